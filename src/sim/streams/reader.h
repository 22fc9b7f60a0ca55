/* The part of a state that reads the input stream. */
#ifndef FODS_SIM_STREAMS_READER_H
#define FODS_SIM_STREAMS_READER_H

#include "data/stream.h"
#include "sim/setup.h"

typedef struct {
    Stream stream;
    StreamCursor current, next;
    size_t position; /* the items read */
    int64_t total;   /* the sum of their counts */
    int64_t volume;  /* the sum of the counts' sizes */
    bool has_item, has_failed;
} Reader;

/* An item, with the 64-bit digest of its text that hash functions work on. */
typedef struct {
    StreamItem read;
    uint64_t key;
} Item;

/* position, total, item, count and tape. A Reader owns nothing, so it needs no member row. */
extern const Variable reader_variables[];

bool reader_start(Reader *reader, Setup *setup, GError **error);
/* Returns false at the end of the stream, or with `has_failed` and an error at a bad line. */
bool reader_next(Reader *reader, Item *item, GError **error);
/* The item that was read last, for a variable; false before the first and after the last. */
bool reader_current(const Reader *reader, Item *item);
/* Puts "FILE:LINE: " before an error about the item. Returns NULL, for a step to return. */
void *reader_blame(const Reader *reader, const Item *item, GError **error);

/* The item borrows the text. */
Item item_from_text(const char *text);
Value *item_name(const Item *item);

#endif
