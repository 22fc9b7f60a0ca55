#include "mark/answer.h"

#include "base/error.h"
#include "base/literal.h"
#include "base/numeral.h"
#include "base/text.h"

#include <string.h>

enum { LONGEST_ANSWER = 100000 };

typedef struct {
    bool any_length;
    Budget budget; /* for all that has to be calculated */
    GError **error;
} Reader;

static Value *read_like(Reader *reader, const char *typed, const Value *model);

static Value *read_number(Reader *reader, const char *typed)
{
    Numeral numeral = {0};
    g_auto(Number) number = {0};
    if (numeral_scan(typed, strlen(typed), &numeral) &&
        numeral_read(typed, strlen(typed), &number)) {
        return numeral.mark == ',' && numeral.may_be_grouped
                   ? error_null(
                         reader->error,
                         "the comma in %s could mean two things; leave it out, or use a point",
                         typed)
                   : value_number(number);
    }
    g_autoptr(Value) value = literal_read_within(typed, LITERAL_COMPUTED, &reader->budget, NULL);
    g_autofree char *excerpt = text_excerpt(typed, strlen(typed));
    return value_kind(value) == VALUE_NUMBER
               ? g_steal_pointer(&value)
               : error_null(reader->error,
                            "\"%s\" is not a number; type one such as 3, 0.25 or 1/3", excerpt);
}

/* Brackets are optional. Semicolons part items before commas do, and commas before spaces. */
static Value *split_list(const char *typed)
{
    g_autofree char *inside =
        g_strdup(g_ascii_strcasecmp(typed, "none") == 0 || strcmp(typed, "∅") == 0 ? "" : typed);
    if (*inside && strchr("([{", *inside)) {
        char *close = (char *)text_find_outside(inside + 1, ")]}");
        if (*close && !close[1]) {
            *inside = *close = ' ';
        }
    }
    g_strstrip(inside);
    const char *separator = *text_find_outside(inside, ";")   ? ";"
                            : *text_find_outside(inside, ",") ? ","
                                                              : " ";
    Value *items = value_list();
    for (const char *at = inside; *at; at += strspn(at, " ")) {
        const char *end = text_find_outside(at, separator);
        value_append(items, value_take_text(g_strndup(at, (size_t)(end - at))));
        at = end + (*end != '\0');
    }
    return items;
}

static Value *read_list(Reader *reader, const char *typed, const Value *model)
{
    bool is_scaled =
        strpbrk(typed, "([") && !*text_find_outside(typed, ",;") && *text_find_outside(typed, "*/");
    g_autoptr(Value) scaled =
        is_scaled ? literal_read_within(typed, LITERAL_COMPUTED, &reader->budget, NULL) : NULL;
    if (value_is_vector(scaled) && value_is_vector(model) &&
        value_length(scaled) == value_length(model)) {
        return g_steal_pointer(&scaled);
    }
    g_autoptr(Value) items = split_list(typed);
    bool holds_lists = value_kind(value_at(model, 0)) == VALUE_LIST;
    /* "(1, 2)" for a list of pairs is one pair, not two rows. */
    if (holds_lists && value_length(items) > 0 &&
        !strpbrk(value_as_text(value_at(items, 0)), "([{, ") &&
        (reader->any_length || value_length(model) == 1) && !strchr(typed, ';')) {
        value_unref(items);
        items = value_list();
        value_append(items, value_text(typed));
    }
    if (!reader->any_length && value_length(items) != value_length(model)) {
        return error_null(reader->error,
                          holds_lists ? "type %zu rows, with semicolons between them"
                                      : "type %zu values, with commas between them",
                          value_length(model));
    }
    g_autoptr(Value) list = value_list();
    for (size_t i = 0; i < value_length(items); i++) {
        Value *item = read_like(reader, value_as_text(value_at(items, i)),
                                value_at(model, reader->any_length ? 0 : i));
        if (!item) {
            return NULL;
        }
        value_append(list, item);
    }
    return g_steal_pointer(&list);
}

static Value *read_truth(const Reader *reader, const char *typed)
{
    static const char *const yes[] = {"yes", "y", "true", NULL};
    static const char *const no[] = {"no", "n", "false", NULL};
    g_autofree char *word = text_fold(typed);
    bool is_yes = g_strv_contains(yes, word);
    return is_yes || g_strv_contains(no, word) ? value_truth(is_yes)
                                               : error_null(reader->error, "type yes or no");
}

static const char *last_sign(const char *typed)
{
    static const char *const signs[] = {"≈", "=", "≤", "≥"};
    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++) {
        if (strstr(typed, signs[i])) {
            return g_strrstr(typed, signs[i]);
        }
    }
    return NULL;
}

static Value *read_like(Reader *reader, const char *typed, const Value *model)
{
    /* "w = (1, 2)" and "≈ 0.33" answer as well as the bare value does. */
    const char *sign = value_as_text(model) ? NULL : last_sign(typed);
    bool names_parts =
        value_kind(model) == VALUE_LIST && sign && text_find_outside(typed, ",;") < sign;
    const char *rest = sign && !names_parts ? g_utf8_next_char(sign) : typed;
    g_autofree char *text = text_unquote(rest, strlen(rest));
    switch (value_kind(model)) {
    case VALUE_NUMBER:
        return read_number(reader, text);
    case VALUE_LIST:
        return read_list(reader, text, model);
    case VALUE_TRUTH:
        return read_truth(reader, text);
    case VALUE_TEXT:
        return value_text(text);
    default:
        return literal_read_within(text, LITERAL_COMPUTED, &reader->budget, reader->error);
    }
}

Value *answer_read(const char *typed, const Value *model, bool any_length, GError **error)
{
    if (strlen(typed) > LONGEST_ANSWER || !g_utf8_validate(typed, -1, NULL)) {
        return error_null(error, "that is too long, or is not UTF-8 text");
    }
    return read_like(&(Reader){any_length, .error = error}, typed, model);
}

bool answer_mark(const char *typed, const Value *expected, bool *is_correct, GError **error)
{
    g_autoptr(Value) given = answer_read(typed, expected, false, error);
    *is_correct = given && answer_credit(given, expected, (Rules){0}) == 1;
    return given != NULL;
}
