/* An item of a stream, with the 64-bit digest of its text that hash functions work on. */
#ifndef FODS_SIM_STREAMS_ITEM_H
#define FODS_SIM_STREAMS_ITEM_H

#include "base/value.h"
#include "data/stream.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

/* Products of two counts, or of two residues, need 128 bits. */
__extension__ typedef __int128 Wide;

typedef struct {
    StreamItem read;
    uint64_t key;
} Item;

static inline uint64_t item_digest(const char *text, size_t length)
{
    return XXH3_64bits(text, length);
}

/* The item borrows the text. */
Item item_from_text(const char *text);
Value *item_name(const Item *item);
/* Whether the value is a list of texts. */
bool items_are_named(const Value *list);

/* For a sum of squares: from 0 to below 2¹²⁴. */
Value *wide_value(Wide wide);

/* A zeroed array of int64_t, the kind that counters and hash values are kept in. */
GArray *wholes_new(size_t length);
Value *wholes_list(const int64_t *wholes, size_t length);

/* A counter that a learner gives is at most this in size, so that no stream can overflow it. */
#define MOST_ASSIGNED INT64_C(1000000000000000)
/* Overwrites the numbers, if the list has as many and all are whole, from `least` to `most`. */
bool wholes_assign(int64_t *wholes, size_t length, const Value *list, int64_t least, int64_t most);
/* The same for one number. */
bool whole_assign(int64_t *whole, const Value *value, int64_t least, int64_t most);

static inline int64_t *wholes_of(const GArray *array)
{
    return (int64_t *)(void *)array->data;
}

#endif
