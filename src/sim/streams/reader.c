#include "sim/streams/reader.h"

#include "base/error.h"

#include <string.h>
#include <xxhash.h>

enum { TAPE_LENGTH = 60 };
static const int64_t largest_volume = 4000000000000000000;

bool reader_start(Reader *reader, Setup *setup, GError **error)
{
    return stream_open(&reader->stream, setup->source, setup_truth(setup, "counts"), &reader->next,
                       error);
}

void *reader_blame(const Reader *reader, const Item *item, GError **error)
{
    g_prefix_error(error, "%s:%" G_GUINT64_FORMAT ": ", source_name(reader->stream.source),
                   item->read.line);
    return NULL;
}

bool reader_next(Reader *reader, Item *item, GError **error)
{
    GError *cause = NULL;
    reader->current = reader->next;
    reader->has_item = stream_next(&reader->stream, &reader->next, &item->read, &cause);
    if (reader->has_item) {
        item->key = XXH3_64bits(item->read.text, item->read.length);
        reader->position++;
        reader->total += item->read.count;
        reader->volume += ABS(item->read.count);
    }
    if (reader->volume > largest_volume) {
        reader->has_item =
            error_false(&cause, "the counts add up to more than the limit of 4·10¹⁸");
        reader_blame(reader, item, &cause);
    }
    if (cause) {
        reader->has_failed = true;
        g_propagate_error(error, cause);
    }
    return reader->has_item;
}

bool reader_current(const Reader *reader, Item *item)
{
    Reader again = {.stream = reader->stream, .next = reader->current};
    return reader->has_item && reader_next(&again, item, NULL);
}

Item item_from_text(const char *text)
{
    return (Item){{.text = text, .length = strlen(text)}, XXH3_64bits(text, strlen(text))};
}

Value *item_name(const Item *item)
{
    return value_take_text(g_strndup(item->read.text, item->read.length));
}

static Value *get_item(const void *state)
{
    Item item;
    return reader_current(state, &item) ? item_name(&item) : value_none();
}

static Value *get_count(const void *state)
{
    Item item;
    return reader_current(state, &item) ? value_whole(item.read.count) : value_none();
}

static Value *get_tape(const void *state)
{
    Reader ahead = *(const Reader *)state;
    Value *tape = value_list();
    for (Item item; value_length(tape) < TAPE_LENGTH && reader_next(&ahead, &item, NULL);) {
        g_autofree char *count = ahead.stream.has_counts
                                     ? g_strdup_printf(" %+" G_GINT64_FORMAT, item.read.count)
                                     : g_strdup("");
        value_append(tape, value_take_text(g_strdup_printf("%.*s%s", (int)item.read.length,
                                                           item.read.text, count)));
    }
    return tape;
}

const Variable reader_variables[] = {
    {"position", "the items read", FIELD(Reader, position)},
    {"total", "the sum of their counts", FIELD(Reader, total)},
    {"item", "the item just read", .get = get_item},
    {"count", "its count", .get = get_count},
    {"tape", "the items that come next", .get = get_tape},
    {0},
};
