#include "base/literal.h"

#include "base/error.h"
#include "base/expression.h"
#include "base/numeral.h"
#include "base/text.h"

#include <string.h>

enum { DEEPEST_NESTING = 30 };

static Value *read_value(const char *begin, const char *end, LiteralMode mode, int depth,
                         GError **error);

static Value *read_atom(const char *text, LiteralMode mode, GError **error)
{
    if (mode == LITERAL_VERBATIM || text_is_quoted(text)) {
        return value_take_text(text_unquote(text, strlen(text)));
    }
    g_auto(Number) number = {0};
    if (!strchr(text, ',') && numeral_read(text, strlen(text), &number)) {
        return value_number(number);
    }
    g_autoptr(GError) cause = NULL;
    Value *value = expression_compute(text, NULL, &cause);
    if (!value && cause->code == ERROR_INPUT) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return NULL;
    }
    return value ? value : value_text(text);
}

static bool read_entry(Value *map, const char *begin, const char *end, LiteralMode mode, int depth,
                       GError **error)
{
    const char *colon = text_find_outside(begin, ":,}");
    g_autofree char *key = text_unquote(begin, (size_t)(MIN(colon, end) - begin));
    if (*colon != ':') {
        return error_false(error, "\"%s\" has no value; write a map as {a:0, b:1}", key);
    }
    if (value_get(map, key)) {
        return error_false(error, "the map has the key \"%s\" twice", key);
    }
    Value *item = read_value(colon + 1, end, mode, depth, error);
    if (item) {
        value_put(map, key, item);
    }
    return item != NULL;
}

/* Reads the items between the brackets at `open` and `close`. */
static Value *read_items(const char *open, const char *close, LiteralMode mode, int depth,
                         GError **error)
{
    g_autoptr(Value) items = *open == '{' ? value_map() : value_list();
    for (const char *at = open + 1; at + strspn(at, " \t\r\n") < close;) {
        const char *end = text_find_outside(at, ",)]}");
        if (*open == '{') {
            if (!read_entry(items, at, end, mode, depth, error)) {
                return NULL;
            }
        } else {
            Value *item = read_value(at, end, mode, depth, error);
            if (!item) {
                return NULL;
            }
            value_append(items, item);
        }
        at = MIN(end + 1, close);
    }
    return g_steal_pointer(&items);
}

static Value *read_value(const char *begin, const char *end, LiteralMode mode, int depth,
                         GError **error)
{
    if (depth > DEEPEST_NESTING) {
        return error_null(error, "lists are nested more than %d deep", DEEPEST_NESTING);
    }
    g_autofree char *text = g_strstrip(g_strndup(begin, (size_t)(end - begin)));
    if (!*text) {
        return error_null(error, "a value is missing");
    }
    bool is_tuple = *text == '(' && *text_find_outside(text + 1, ",)") == ',';
    if (*text != '[' && *text != '{' && !is_tuple) {
        return read_atom(text, mode, error);
    }
    const char *close = text_find_outside(text + 1, ")]}");
    if (*close != (is_tuple ? ')' : *text == '[' ? ']' : '}')) {
        return error_null(error, "a \"%c\" is not closed", *text);
    }
    return close[1] ? read_atom(text, mode, error)
                    : read_items(text, close, mode, depth + 1, error);
}

Value *literal_read(const char *text, LiteralMode mode, GError **error)
{
    if (!g_utf8_validate(text, -1, NULL)) {
        return error_null(error, "the value is not UTF-8 text");
    }
    return read_value(text, text + strlen(text), mode, 0, error);
}
