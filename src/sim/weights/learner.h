/* Boosting's weak learner. It offers the hypothesis of least weighted error from a dictated list,
 * or from the stumps on a table: by column, then rising threshold, and the two constants last. */
#ifndef FODS_SIM_WEIGHTS_LEARNER_H
#define FODS_SIM_WEIGHTS_LEARNER_H

#include "sim/learning/examples.h"
#include "sim/weights/given.h"
#include "sim/weights/weights.h"

typedef struct {
    Examples examples;
    Bits labels;
    Bits listed;     /* no rows if the hypotheses are stumps */
    uint32_t *order; /* for each column, the examples by rising value */
    bool *is_cut;    /* for each of those, whether its value exceeds the one before */
} Learner;

/* A listed hypothesis has only an index. A stump says `above` from that place in its column's
 * order onwards, so index 0 makes it constant. */
typedef struct {
    size_t index, column;
    bool above;
} Hypothesis;

extern const Member learner_members[];

bool learner_read(Learner *learner, Setup *setup, GError **error);
/* The numbers that a search visits. */
size_t learner_work(const Learner *learner);
/* The first of least error. Ties are exact while the weights are, and otherwise within 1e-12. */
Hypothesis learner_best(const Learner *learner, const Weights *weights);
/* Writes 1 for each example that the hypothesis gets wrong, and 0 for the others. */
void learner_mark_wrong(const Learner *learner, Hypothesis hypothesis, int8_t *wrong);
/* For a stump that is not constant: halfway between the values on its two sides. */
void learner_threshold(const Learner *learner, Hypothesis stump, Number *threshold);
/* A stump on one of the first two columns as a line, positive where it says 1; otherwise none. */
Value *learner_cut(const Learner *learner, Hypothesis stump);
Value *learner_name(const Learner *learner, Hypothesis hypothesis);
/* Looks for the hypothesis of that name. */
bool learner_find(const Learner *learner, const Value *name, Hypothesis *found);

#endif
