/* The grid of counters of a Count-Min sketch, with the stream that feeds it. */
#ifndef FODS_SIM_STREAMS_SKETCH_H
#define FODS_SIM_STREAMS_SKETCH_H

#include "sim/streams/hashes.h"
#include "sim/streams/tally.h"

enum { SKETCH_MOST_ROWS = 64 };

typedef struct {
    Reader reader;
    Tally tally;
    Hashes *hashes;
    size_t width, depth;
    GArray *counters; /* of int64_t, row by row */
    bool has_focus;
    uint64_t columns[SKETCH_MOST_ROWS]; /* of the item in focus */
    bool was_negative;                  /* whether a count has ever been seen below zero */
} Sketch;

extern const Member sketch_members[];
extern const Variable sketch_variables[];

/* Obeys the parameters width, depth, epsilon, delta, hashes and base. */
bool sketch_start(Sketch *sketch, Setup *setup, GError **error);
/* Points `columns` at the item's counters. */
bool sketch_focus(Sketch *sketch, const Item *item, GError **error);
/* Adds the item in focus. */
void sketch_add(Sketch *sketch, const Item *item);
/* The estimate for any item, by its name; none if a dictated hash has no value for it. */
Value *sketch_estimate(const Sketch *sketch, const char *name);

#endif
