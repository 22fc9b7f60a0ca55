/* Takes a table's columns as features, labels or a matrix. A gap in a column in use is an error. */
#ifndef FODS_DATA_COLUMNS_H
#define FODS_DATA_COLUMNS_H

#include "data/table.h"

/* By name, ignoring letter case, or by number from 1. */
bool columns_find(const Table *table, const char *name, size_t *column, GError **error);

/* Those with neither a name nor a value. */
size_t columns_count_blank(const Table *table);
/* The indices (size_t) of the columns that hold data, less those that `ignore` lists. Blank columns
 * and a first column of row numbers are not data. */
GArray *columns_in_use(Table *table, const Value *ignore, GError **error);
/* Removes the label column, the last one if `name` is NULL, from `columns`. */
bool columns_take_label(Table *table, GArray *columns, const char *name, size_t *label,
                        GError **error);
Value *columns_names(const Table *table, const GArray *columns);

/* Moves the columns into a matrix. This uses up a large table's cells, so it must come last. */
bool columns_take_matrix(Table *table, const GArray *columns, Matrix *matrix, GError **error);

/* A column as codes 0, 1, … for its distinct values, in order of first appearance. */
typedef struct {
    Value *names;
    uint32_t *codes;
} Categories;

bool categories_read(const Table *table, size_t column, Categories *categories, GError **error);
void categories_clear(Categories *categories);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Categories, categories_clear)

#endif
