/* Hash functions on items: dictated as maps or formulas, or drawn from a universal family. */
#ifndef FODS_SIM_STREAMS_HASHES_H
#define FODS_SIM_STREAMS_HASHES_H

#include "sim/streams/reader.h"

typedef struct Hashes Hashes;

/* The functions of the parameter `hashes`, whose values count from `base`, or else `count` random
 * ones. All have the values 0, …, range − 1. */
Hashes *hashes_new(const Setup *setup, size_t count, uint64_t range, GError **error);
void hashes_free(Hashes *hashes);

size_t hashes_count(const Hashes *hashes);
/* Writes a value for each function. Only dictated functions can fail. */
bool hashes_apply(const Hashes *hashes, const Item *item, uint64_t *values, GError **error);

#endif
