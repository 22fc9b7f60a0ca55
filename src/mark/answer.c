#include "mark/answer.h"

#include "base/error.h"
#include "base/format.h"
#include "base/literal.h"
#include "base/operators.h"
#include "base/text.h"

#include <math.h>
#include <string.h>

enum { USUAL_DIGITS = 3, LONGEST_ANSWER = 100000 };

static Value *read_number(const char *typed, GError **error)
{
    Numeral numeral = {0};
    g_auto(Number) number = {0};
    if (numeral_scan(typed, strlen(typed), &numeral) &&
        numeral_read(typed, strlen(typed), &number)) {
        return numeral.mark == ',' && numeral.may_be_grouped
                   ? error_null(
                         error,
                         "the comma in %s could mean two things; leave it out, or use a point",
                         typed)
                   : value_number(number);
    }
    g_autoptr(Value) value = literal_read(typed, LITERAL_COMPUTED, NULL);
    g_autofree char *excerpt = text_excerpt(typed, strlen(typed));
    return value_kind(value) == VALUE_NUMBER
               ? g_steal_pointer(&value)
               : error_null(error, "\"%s\" is not a number; type one such as 3, 0.25 or 1/3",
                            excerpt);
}

/* Brackets are optional. Semicolons part items before commas do, and commas before spaces. */
static Value *split_list(const char *typed, bool strips_brackets)
{
    g_autofree char *inside =
        g_strdup(g_ascii_strcasecmp(typed, "none") == 0 || strcmp(typed, "∅") == 0 ? "" : typed);
    if (strips_brackets && *inside && strchr("([{", *inside)) {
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

static Value *read_list(const char *typed, const Value *model, bool any_length, GError **error)
{
    g_autoptr(Value) items = split_list(typed, true);
    bool holds_lists = value_kind(value_at(model, 0)) == VALUE_LIST;
    /* "(1, 2)" for a list of pairs is one pair, not two rows. */
    if (holds_lists && value_length(items) > 0 &&
        !strpbrk(value_as_text(value_at(items, 0)), "([{, ") &&
        (any_length || value_length(model) == 1) && !strchr(typed, ';')) {
        value_unref(items);
        items = value_list();
        value_append(items, value_text(typed));
    }
    if (!any_length && value_length(items) != value_length(model)) {
        return error_null(error,
                          holds_lists ? "type %zu rows, with semicolons between them"
                                      : "type %zu values, with commas between them",
                          value_length(model));
    }
    g_autoptr(Value) list = value_list();
    for (size_t i = 0; i < value_length(items); i++) {
        Value *item = answer_read(value_as_text(value_at(items, i)),
                                  value_at(model, any_length ? 0 : i), any_length, error);
        if (!item) {
            return NULL;
        }
        value_append(list, item);
    }
    return g_steal_pointer(&list);
}

static Value *read_truth(const char *typed, GError **error)
{
    static const char *const yes[] = {"yes", "y", "true", NULL};
    static const char *const no[] = {"no", "n", "false", NULL};
    g_autofree char *word = text_fold(typed);
    bool is_yes = g_strv_contains(yes, word);
    return is_yes || g_strv_contains(no, word) ? value_truth(is_yes)
                                               : error_null(error, "type yes or no");
}

Value *answer_read(const char *typed, const Value *model, bool any_length, GError **error)
{
    if (strlen(typed) > LONGEST_ANSWER || !g_utf8_validate(typed, -1, NULL)) {
        return error_null(error, "that is too long, or is not UTF-8 text");
    }
    /* "w = (1, 2)" and "≈ 0.33" answer as well as the bare value does. */
    const char *sign =
        value_as_text(model) ? NULL : g_strrstr(typed, strstr(typed, "≈") ? "≈" : "=");
    bool names_parts =
        value_kind(model) == VALUE_LIST && sign && text_find_outside(typed, ",;") < sign;
    const char *rest = sign && !names_parts ? g_utf8_next_char(sign) : typed;
    g_autofree char *text = text_unquote(rest, strlen(rest));
    switch (value_kind(model)) {
    case VALUE_NUMBER:
        return read_number(text, error);
    case VALUE_LIST:
        return read_list(text, model, any_length, error);
    case VALUE_TRUTH:
        return read_truth(text, error);
    case VALUE_TEXT:
        return value_text(text);
    default:
        return literal_read(text, LITERAL_COMPUTED, error);
    }
}

static double last_place(double number, int digits)
{
    return pow(10, floor(log10(fabs(number))) + 1 - digits);
}

static bool numbers_match(const Value *given, const Value *expected, int digits)
{
    double typed = value_as_real(given, NAN);
    double truth = value_as_real(expected, 0);
    Number number = value_as_number(expected);
    if (value_equal(given, expected) || (number_is_exact(number) && number_is_integer(number))) {
        return value_equal(given, expected);
    }
    double tolerance = last_place(truth, digits ? digits : USUAL_DIGITS) / 2 * (1 + 1e-9);
    double coarser = last_place(truth, USUAL_DIGITS - 1);
    bool is_rounded = fabs(typed - truth) <= coarser / 2 * (1 + 1e-9) &&
                      fabs(remainder(typed, coarser)) < coarser * 1e-6;
    return fabs(typed - truth) <= tolerance || (digits == 0 && is_rounded);
}

static char *spelling_of(const Value *value)
{
    g_autofree char *text = format_value(value, STYLE_REPORT);
    g_autofree char *folded = text_fold(text);
    GString *spelling = g_string_new(folded);
    g_string_replace(spelling, "−", "-", 0);
    g_string_replace(spelling, " ", "", 0);
    return g_string_free(spelling, FALSE);
}

/* Beside the other entries of its list, a double this small is what rounding has left of 0. */
static bool is_noise(const Value *list, size_t index)
{
    double largest = 0;
    for (size_t i = 0; i < value_length(list); i++) {
        largest = fmax(largest, fabs(value_as_real(value_at(list, i), 0)));
    }
    return !number_is_exact(value_as_number(value_at(list, index))) &&
           fabs(value_as_real(value_at(list, index), 0)) < 1e-13 * largest;
}
static double value_credit(const Value *given, const Value *expected, int digits)
{
    if (value_kind(expected) == VALUE_NUMBER) {
        return numbers_match(given, expected, digits);
    }
    if (value_kind(expected) != VALUE_LIST) {
        g_autofree char *typed = spelling_of(given);
        g_autofree char *wanted = spelling_of(expected);
        return strcmp(typed, wanted) == 0;
    }
    size_t count = MAX(value_length(given), value_length(expected));
    double sum = 0;
    for (size_t i = 0; i < MIN(value_length(given), value_length(expected)); i++) {
        bool is_zero = value_as_real(value_at(given, i), 1) == 0 && is_noise(expected, i);
        sum += is_zero ? 1 : value_credit(value_at(given, i), value_at(expected, i), digits);
    }
    return count > 0 ? sum / (double)count : value_kind(given) == VALUE_LIST;
}

static double set_credit(const Value *given, const Value *expected, Rules inner)
{
    g_autofree bool *is_used = g_new0(bool, value_length(given) + 1);
    size_t found = 0;
    for (size_t i = 0; i < value_length(expected); i++) {
        size_t match = 0;
        while (match < value_length(given) &&
               (is_used[match] ||
                answer_credit(value_at(given, match), value_at(expected, i), inner) < 1)) {
            match++;
        }
        is_used[match] = true;
        found += match < value_length(given);
    }
    size_t count = MAX(value_length(given), value_length(expected));
    return count > 0 ? (double)found / (double)count : 1;
}

/* Two labellings make the same groups if each entry first appears at the same place in both. */
static double partition_credit(const Value *given, const Value *expected)
{
    for (size_t i = 0; i < value_length(expected); i++) {
        if (value_find(given, value_at(given, i)) != value_find(expected, value_at(expected, i))) {
            return 0;
        }
    }
    return value_length(given) == value_length(expected);
}

static double scaled_credit(const Value *given, const Value *expected, const Value *factor,
                            int digits)
{
    g_autoptr(Value) scaled = operator_apply(OPERATOR_MULTIPLY, factor, expected, NULL);
    return scaled ? value_credit(given, scaled, digits) : 0;
}

/* The multiple is read off the largest entry, whose own rounding is allowed for by a digit. */
static double multiple_credit(const Value *given, const Value *expected, int digits)
{
    size_t largest = 0;
    for (size_t i = 0; i < value_length(expected); i++) {
        largest = fabs(value_as_real(value_at(expected, i), 0)) >
                          fabs(value_as_real(value_at(expected, largest), 0))
                      ? i
                      : largest;
    }
    double factor =
        value_as_real(value_at(given, largest), 0) / value_as_real(value_at(expected, largest), 1);
    double tolerance = pow(10, 1 - (digits ? digits : USUAL_DIGITS)) *
                       fabs(value_as_real(value_at(given, largest), 0));
    for (size_t i = 0; i < value_length(expected); i++) {
        if (!(fabs(value_as_real(value_at(given, i), NAN) -
                   factor * value_as_real(value_at(expected, i), 0)) < tolerance)) {
            return 0;
        }
    }
    return 1;
}

double answer_credit(const Value *given, const Value *expected, Rules rules)
{
    g_autoptr(Value) minus_one = value_whole(-1);
    double best = 0;
    switch (rules.match) {
    case MATCH_SIGN:
        return fmax(value_credit(given, expected, rules.digits),
                    scaled_credit(given, expected, minus_one, rules.digits));
    case MATCH_MULTIPLE:
        return multiple_credit(given, expected, rules.digits);
    case MATCH_SET:
    case MATCH_SETS:
        return set_credit(
            given, expected,
            (Rules){rules.match == MATCH_SETS ? MATCH_SET : MATCH_VALUE, rules.digits});
    case MATCH_PARTITION:
        return partition_credit(given, expected);
    case MATCH_ANY:
        for (size_t i = 0; i < value_length(expected); i++) {
            best = fmax(best, value_credit(given, value_at(expected, i), rules.digits));
        }
        return best;
    default:
        return value_credit(given, expected, rules.digits);
    }
}

bool answer_mark(const char *typed, const Value *expected, bool *is_correct, GError **error)
{
    g_autoptr(Value) given = answer_read(typed, expected, false, error);
    *is_correct = given && answer_credit(given, expected, (Rules){0}) == 1;
    return given != NULL;
}
