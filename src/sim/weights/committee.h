/* The hypotheses that boosting has chosen, with a vote for each time. A tied vote says 1. */
#ifndef FODS_SIM_WEIGHTS_COMMITTEE_H
#define FODS_SIM_WEIGHTS_COMMITTEE_H

#include "sim/weights/learner.h"

GArray *committee_new(void);
void committee_add(GArray *committee, Hypothesis hypothesis);
/* A list of [name, votes], in order of first choice. */
Value *committee_value(const GArray *committee, const Learner *learner);

/* The rest is for stumps. This is the majority's answer, 0 or 1, for each of some new points. */
Value *committee_answers(const GArray *committee, const Learner *learner, Matrix points);
/* The segments [from, to] at which that answer changes; none for more than two columns. */
Value *committee_border(const GArray *committee, const Learner *learner);

#endif
