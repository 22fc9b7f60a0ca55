/* Tells a first column that only numbers the rows from one that holds data. */
#ifndef FODS_DATA_ROW_NUMBERS_H
#define FODS_DATA_ROW_NUMBERS_H

#include "data/table.h"

/* Whether the first column holds 1, 2, 3, … or 0, 1, 2, … */
bool row_numbers_count_up(const Table *table);
/* Whether its heading shows that the first column is no data. If so, the table gets a note. */
bool row_numbers_are_evident(Table *table);
/* Whether it counts the rows of a table that is long enough for that to be no accident. */
bool row_numbers_are_likely(const Table *table, bool is_labelled);

#endif
