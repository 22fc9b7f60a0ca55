/* Finds states by the names that a user typed. */
#ifndef FODS_SIM_CHAINS_STATES_H
#define FODS_SIM_CHAINS_STATES_H

#include "base/value.h"

/* Exact elimination on more states than this takes seconds, and a picture of more is a blur. */
enum { STATES_MOST_EXACT = 40 };

/* The index of each of `names` among `states`, as size_t. Letter case matters only if it must,
 * and a state that is named by a word can also be given by its number from 1. */
GArray *states_find(const Value *states, const Value *names, const char *parameter, GError **error);

/* SIZE_MAX if the list is NULL or has no item at this index. */
static inline size_t states_listed(const GArray *found, size_t index)
{
    return found && index < found->len ? g_array_index(found, size_t, index) : SIZE_MAX;
}

#endif
