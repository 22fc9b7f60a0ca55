/* The true counts, kept beside a sketch to show its error while there are few enough items. */
#ifndef FODS_SIM_STREAMS_TALLY_H
#define FODS_SIM_STREAMS_TALLY_H

#include "sim/streams/reader.h"

enum { TALLY_MOST_ITEMS = 10000 };

typedef struct Dictionary Dictionary;

typedef struct {
    /* Every replay meets the items in the same order, so copies share one numbering of them. */
    Dictionary *dictionary;
    GArray *counts; /* of int64_t, for the items met so far */
    bool has_overflowed;
    size_t negatives; /* the counts now below zero */
} Tally;

extern const Member tally_members[];

void tally_start(Tally *tally);
void tally_add(Tally *tally, const Item *item);
/* The item's true count, or none once there have been too many items. */
Value *tally_count(const Tally *tally, const Item *item);
/* The first distinct items, as a list of at most `limit` texts. */
Value *tally_names(const Tally *tally, size_t limit);

#endif
