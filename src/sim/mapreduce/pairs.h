/* Key-value pairs, and the order, hash and notation of the numbers, words and tuples in them. */
#ifndef FODS_SIM_MAPREDUCE_PAIRS_H
#define FODS_SIM_MAPREDUCE_PAIRS_H

#include "base/value.h"

/* A row of a result has no key. */
typedef struct {
    Value *key, *value;
} Pair;

/* An array of Pair that owns their keys and values. */
GArray *pairs_new(void);
/* Takes over the key and the value. */
void pairs_add(GArray *pairs, Value *key, Value *value);

/* Numbers come before words, and words before tuples. Words are in the order of their bytes. */
int datum_compare(const Value *first, const Value *second);
/* The same for sorting an array of pointers. */
int datum_compare_at(const void *first, const void *second);
/* A table from each datum in a list to 1 + its index there. */
GHashTable *datum_table_new(void);
/* The datum's index in that list, which gets a reference to it if it is new. */
uint32_t datum_intern(GHashTable *table, GPtrArray *data, const Value *datum);

/* Takes over the items, which end with NULL. */
Value *tuple_of(Value *first, ...) G_GNUC_NULL_TERMINATED;

/* As in (A,(1,2,5)), with no spaces. */
void datum_append(GString *text, const Value *datum);
char *datum_text(const Value *datum);
char *pair_text(Pair pair);

#endif
