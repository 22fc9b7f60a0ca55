#include "mark/answer.h"

#include "base/error.h"
#include "base/format.h"
#include "base/literal.h"
#include "base/text.h"

#include <math.h>
#include <string.h>

/* Rounding to the digits typed may move a number by at most this share of it. */
static const double coarsest_rounding = 0.05;

static bool mark_number(const char *typed, const Value *expected, bool *is_correct, GError **error)
{
    Numeral numeral = {0};
    g_auto(Number) number = {0};
    bool is_numeral =
        numeral_scan(typed, strlen(typed), &numeral) && numeral_read(typed, strlen(typed), &number);
    if (is_numeral && numeral.mark == ',' && numeral.may_be_grouped) {
        return error_false(
            error, "the comma in %s could mean two things; leave it out, or use a point", typed);
    }
    g_autoptr(Value) given =
        is_numeral ? value_number(number) : literal_read(typed, LITERAL_COMPUTED, NULL);
    if (value_kind(given) != VALUE_NUMBER) {
        return error_false(error, "\"%s\" is not a number; type one such as 3, 0.25 or 1/3", typed);
    }
    double truth = value_as_real(expected, 0);
    double half_place =
        is_numeral && numeral.decimals > 0 ? 0.5 * pow(10, -numeral.decimals) * (1 + 1e-9) : 0;
    *is_correct = value_equal(given, expected) ||
                  (fabs(numeral.real - truth) <= half_place &&
                   half_place <= coarsest_rounding * fabs(numeral.real) * (1 + 1e-6));
    return true;
}

/* Brackets are optional, and without commas spaces separate the items. */
static Value *read_list(const char *typed)
{
    g_autofree char *inside = g_strdup(typed);
    if (*inside && strchr("([{", *inside)) {
        char *close = (char *)text_find_outside(inside + 1, ")]}");
        if (*close && !close[1]) {
            *inside = *close = ' ';
        }
    }
    g_strstrip(inside);
    const char *separators = *text_find_outside(inside, ",;") ? ",;" : " ";
    Value *items = value_list();
    for (const char *at = inside; *at; at += strspn(at, ",; ")) {
        const char *end = text_find_outside(at, separators);
        value_append(items, value_take_text(g_strndup(at, (size_t)(end - at))));
        at = end;
    }
    return items;
}

static bool mark_list(const char *typed, const Value *expected, bool *is_correct, GError **error)
{
    g_autoptr(Value) items = read_list(typed);
    if (value_length(items) != value_length(expected)) {
        return error_false(error, "type %zu values, with commas between them",
                           value_length(expected));
    }
    *is_correct = true;
    for (size_t i = 0; i < value_length(items); i++) {
        bool is_item_correct = false;
        if (!answer_mark(value_as_text(value_at(items, i)), value_at(expected, i), &is_item_correct,
                         error)) {
            return false;
        }
        *is_correct &= is_item_correct;
    }
    return true;
}

static bool mark_word(const char *typed, const Value *expected, bool *is_correct, GError **error)
{
    static const char *const yes[] = {"yes", "y", "true", NULL};
    static const char *const no[] = {"no", "n", "false", NULL};
    g_autofree char *given = text_fold(typed);
    if (value_kind(expected) == VALUE_TRUTH) {
        *is_correct = g_strv_contains(value_is_true(expected) ? yes : no, given);
        return g_strv_contains(yes, given) || g_strv_contains(no, given) ||
               error_false(error, "type yes or no");
    }
    g_autofree char *word = format_value(expected, STYLE_SCREEN);
    g_autofree char *wanted = text_fold(word);
    *is_correct = strcmp(given, wanted) == 0;
    return true;
}

bool answer_mark(const char *typed, const Value *expected, bool *is_correct, GError **error)
{
    /* "w = (1, 2)" and "≈ 0.33" answer as well as the bare value does. */
    const char *sign =
        value_as_text(expected) ? NULL : g_strrstr(typed, strstr(typed, "≈") ? "≈" : "=");
    const char *rest = sign ? g_utf8_next_char(sign) : typed;
    g_autofree char *text = text_unquote(rest, strlen(rest));
    if (value_kind(expected) == VALUE_NUMBER) {
        return mark_number(text, expected, is_correct, error);
    }
    return (value_kind(expected) == VALUE_LIST ? mark_list : mark_word)(text, expected, is_correct,
                                                                        error);
}
