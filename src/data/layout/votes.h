/* Weighs each cell of a row against the column below it: one of another type speaks for a header,
 * and one that fits speaks for data. */
#ifndef FODS_DATA_LAYOUT_VOTES_H
#define FODS_DATA_LAYOUT_VOTES_H

#include "data/layout/sample.h"

typedef struct {
    size_t names;     /* words above numbers */
    size_t slips;     /* the same, but they start with a digit, as a mistyped number does */
    size_t numbers;   /* above numbers */
    size_t recurring; /* words that turn up again below */
    size_t signs;     /* column words above words, and other words above yes and no */
    size_t strangers; /* new words above a column that keeps repeating a few */
    bool has_numbers; /* some column does */
    bool is_named;    /* a column word stands above numbers */
} Votes;

Votes votes_weigh(const Layout *layout, const SampleRow *row, const Sample *below);

#endif
