/* Takes a table's columns as features, labels or a matrix. */
#ifndef FODS_DATA_COLUMNS_H
#define FODS_DATA_COLUMNS_H

#include "data/table.h"

/* The indices (size_t) of those that have this role. */
GArray *columns_with_role(const Layout *layout, Role role);
Value *columns_names(const Table *table, const GArray *columns);

/* Moves the columns into a matrix. This uses up a large table's cells, so it must come last. */
bool columns_take_matrix(Table *table, const GArray *columns, Matrix *matrix, GError **error);

/* A column as codes 0, 1, … for its distinct values, in order of first appearance. */
typedef struct {
    Value *names;
    uint32_t *codes;
} Categories;

Categories categories_read(const Table *table, size_t column);
void categories_clear(Categories *categories);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Categories, categories_clear)

#endif
