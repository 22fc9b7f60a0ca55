#include "base/literal.h"

#include "base/error.h"
#include "base/expression.h"
#include "base/functions.h"
#include "base/numeral.h"
#include "base/text.h"

#include <string.h>

enum { DEEPEST_NESTING = 30 };

typedef struct {
    LiteralMode mode;
    Scope scope; /* it has no names, only the budget that all items share */
    GError **error;
} Reader;

static Value *read_value(const char *begin, const char *end, const Reader *reader, int depth);

bool literal_is_word(const char *text)
{
    g_autoptr(Value) constant = functions_constant(text);
    return !constant && g_ascii_isalpha(*text) &&
           !text[strspn(text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_")];
}

bool literal_is_spaced_numbers(const char *text, size_t length)
{
    size_t count = 0;
    for (const char *end = text + length; (text += strspn(text, " ")) < end; count++) {
        size_t size = MIN(strcspn(text, " ,"), (size_t)(end - text));
        if (size == 0 || !numeral_scan(text, size, &(Numeral){0})) {
            return false;
        }
        text += size;
    }
    return count > 1;
}

static Value *read_atom(const char *text, const Reader *reader)
{
    if (reader->mode == LITERAL_VERBATIM || text_is_quoted(text)) {
        return value_take_text(text_unquote(text, strlen(text)));
    }
    g_auto(Number) number = {0};
    if (!strchr(text, ',') && numeral_read(text, strlen(text), &number)) {
        return value_number(number);
    }
    if (literal_is_word(text)) {
        return value_text(text);
    }
    g_autoptr(GError) cause = NULL;
    Value *value = expression_compute(text, &reader->scope, &cause);
    if (!value && cause->code == ERROR_INPUT) {
        g_propagate_error(reader->error, g_steal_pointer(&cause));
        return NULL;
    }
    return value ? value : value_text(text);
}

static bool read_entry(Value *map, GHashTable *keys, const char *begin, const char *end,
                       const Reader *reader, int depth)
{
    const char *colon = text_find_outside(begin, ":,}");
    g_autofree char *key = text_unquote(begin, (size_t)(MIN(colon, end) - begin));
    if (*colon != ':') {
        return error_false(reader->error, "\"%s\" has no value; write a map as {a:0, b:1}", key);
    }
    if (!g_hash_table_add(keys, g_strdup(key))) {
        return error_false(reader->error, "the map has the key \"%s\" twice", key);
    }
    Value *item = read_value(colon + 1, end, reader, depth);
    if (item) {
        value_put(map, key, item);
    }
    return item != NULL;
}

/* Reads the items between the brackets at `open` and `close`. */
static Value *read_items(const char *open, const char *close, const Reader *reader, int depth)
{
    /* Braces without a colon, or anything that might be meant as one, hold a set. */
    bool is_map = *open == '{' && (close == open + 1 || strpbrk(open, ":=>") || strstr(open, "→"));
    g_autoptr(Value) items = is_map ? value_map() : value_list();
    g_autoptr(GHashTable) keys =
        is_map ? g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL) : NULL;
    for (const char *at = open + 1; at + strspn(at, " \t\r\n") < close;) {
        const char *end = text_find_outside(at, ",)]}");
        if (is_map) {
            if (!read_entry(items, keys, at, end, reader, depth)) {
                return NULL;
            }
        } else {
            Value *item = read_value(at, end, reader, depth);
            if (!item) {
                return NULL;
            }
            value_append(items, item);
        }
        at = MIN(end + 1, close);
    }
    return g_steal_pointer(&items);
}

/* Reads [1 2; 3 4] or [1, 2; 3, 4]. A row may also have brackets of its own. */
static Value *read_rows(const char *open, const char *close, const Reader *reader, int depth)
{
    g_autoptr(Value) rows = value_list();
    for (const char *at = open + 1; at + strspn(at, " \t\r\n") < close;) {
        const char *end = text_find_outside(at, ";)]}");
        g_autofree char *row = g_strstrip(g_strndup(at, (size_t)(end - at)));
        bool has_commas = *text_find_outside(row, ",");
        for (char *gap = row; !has_commas && *(gap = (char *)text_find_outside(gap, " "));
             gap += strspn(gap, " ")) {
            *gap++ = ',';
        }
        bool is_bracketed = (*row == '[' || *row == '(') && !*text_find_outside(row, ",");
        g_autofree char *list = g_strdup_printf(is_bracketed ? "%s" : "[%s]", row);
        Value *items = read_value(list, list + strlen(list), reader, depth);
        if (!items) {
            return NULL;
        }
        value_append(rows, items);
        at = MIN(end + 1, close);
    }
    return g_steal_pointer(&rows);
}

static Value *read_value(const char *begin, const char *end, const Reader *reader, int depth)
{
    if (depth > DEEPEST_NESTING) {
        return error_null(reader->error, "lists are nested more than %d deep", DEEPEST_NESTING);
    }
    g_autofree char *text = g_strstrip(g_strndup(begin, (size_t)(end - begin)));
    if (!*text) {
        return error_null(reader->error, "a value is missing");
    }
    bool is_tuple = *text == '(' && *text_find_outside(text + 1, ",)") == ',';
    if (*text != '[' && *text != '{' && !is_tuple) {
        return read_atom(text, reader);
    }
    const char *close = text_find_outside(text + 1, ")]}");
    if (*close != (is_tuple ? ')' : *text == '[' ? ']' : '}')) {
        return error_null(reader->error, "a \"%c\" is not closed", *text);
    }
    if (*text == '[' && !close[1] && text_find_outside(text + 1, ";") < close) {
        return read_rows(text, close, reader, depth + 1);
    }
    if (*text == '[' && !close[1] &&
        literal_is_spaced_numbers(text + 1, (size_t)(close - text - 1))) {
        g_autoptr(Value) rows = read_rows(text, close, reader, depth + 1);
        return value_ref(value_at(rows, 0));
    }
    return close[1] ? read_atom(text, reader) : read_items(text, close, reader, depth + 1);
}

Value *literal_read_within(const char *text, LiteralMode mode, Budget *budget, GError **error)
{
    if (!g_utf8_validate(text, -1, NULL)) {
        return error_null(error, "the value is not UTF-8 text");
    }
    Reader reader = {mode, scope_with_budget(NULL, budget), error};
    return read_value(text, text + strlen(text), &reader, 0);
}

Value *literal_read(const char *text, LiteralMode mode, GError **error)
{
    return literal_read_within(text, mode, &(Budget){0}, error);
}
