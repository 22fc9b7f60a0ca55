/* A stream of items, perhaps with counts, read in constant memory. */
#ifndef FODS_DATA_STREAM_H
#define FODS_DATA_STREAM_H

#include "data/source.h"

/* How the text is laid out. It never changes, so copies of a run share it. */
typedef struct {
    Source *source; /* borrowed */
    bool has_counts;
    bool has_index;     /* each line starts with its number, as pandas and R write it */
    bool is_one_line;   /* split at commas and blanks */
    const char *closer; /* the bracket after the last item, or NULL */
    char newline;
    char separator;           /* before a count; a space stands for any blank */
    uint64_t doubtful_header; /* a line taken for a header that may be a faulty update, or 0 */
} Stream;

/* Where the next item starts. */
typedef struct {
    uint64_t offset, line;
} StreamCursor;

/* `text` has no NUL at its end, and lasts until the source is next read. */
typedef struct {
    const char *text;
    size_t length;
    int64_t count;
    uint64_t line;
} StreamItem;

bool stream_open(Stream *stream, Source *source, bool has_counts, StreamCursor *start,
                 GError **error);
/* Advice, if the first lines look like updates, lists or totals, not items; otherwise NULL. */
const char *stream_doubt(const Stream *stream, StreamCursor start);
/* Returns false at the end of the stream, and also, with `error` set, at a bad line. */
bool stream_next(const Stream *stream, StreamCursor *cursor, StreamItem *item, GError **error);

#endif
