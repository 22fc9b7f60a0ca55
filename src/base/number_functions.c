/* Expression functions of single numbers, and those that write a number as text. */
#include "base/error.h"
#include "base/format.h"
#include "base/functions.h"
#include "base/operators.h"
#include "base/symbols.h"

#include <math.h>
#include <string.h>

enum { LARGEST_FACTORIAL = 500, MOST_FACTORS = 5000, MOST_PLACES = 15 };

static void sign_of(Number *result, Number number)
{
    number_set(result, number_whole(number_sign(number)));
}

static void natural_log(Number *result, Number number)
{
    number_log2(result, number);
    number_multiply(result, *result, number_real(G_LN2));
}

static Value *call_not(const Value *truth, G_GNUC_UNUSED const Value *unused,
                       G_GNUC_UNUSED GError **error)
{
    return value_truth(!value_is_true(truth));
}

static Value *call_round(const Value *value, const Value *places, GError **error)
{
    g_auto(Number) scale = {0};
    g_auto(Number) rounded = number_ratio(1, 2);
    g_auto(Number) size = {0};
    number_power(&scale, number_whole(10), value_as_number(places));
    number_abs(&size, value_as_number(value));
    number_add_product(&rounded, size, scale);
    number_floor(&rounded, rounded);
    number_multiply(&rounded, rounded, number_whole(number_sign(value_as_number(value))));
    number_divide(&rounded, rounded, scale);
    return operator_result(rounded, error);
}

static Value *call_choose(const Value *from, const Value *taken, GError **error)
{
    int64_t total = value_as_whole(from, 0);
    int64_t count = value_as_whole(taken, 0);
    if (count < 0 || count > total) {
        return total < 0 ? error_null(error, "cannot choose from fewer than 0 things")
                         : value_whole(0);
    }
    count = MIN(count, total - count);
    g_auto(Number) ways = number_whole(1);
    for (int64_t i = 1; i <= MIN(count, MOST_FACTORS); i++) {
        number_multiply(&ways, ways, number_whole(total - count + i));
        number_divide(&ways, ways, number_whole(i));
    }
    return operator_result(ways, error);
}

static Value *call_factorial(const Value *value, G_GNUC_UNUSED const Value *unused, GError **error)
{
    int64_t count = value_as_whole(value, 0);
    if (count < 0 || count > LARGEST_FACTORIAL) {
        return error_null(error, "factorial needs a number from 0 to %d", LARGEST_FACTORIAL);
    }
    g_auto(Number) product = number_whole(1);
    for (int64_t i = 2; i <= count; i++) {
        number_multiply(&product, product, number_whole(i));
    }
    return value_number(product);
}

/* A decimal that soon ends is written in full, so that sums in the text come out right. */
static char *short_decimal(const Value *value)
{
    double real = value_as_real(value, 0);
    g_autofree char *full = g_strdup_printf("%.5g", fabs(real));
    bool ends = real != floor(real) && !strchr(full, 'e') &&
                fabs(g_ascii_strtod(full, NULL) / fabs(real) - 1) < 1e-12;
    return ends ? g_strconcat(real < 0 ? "−" : "", full, NULL) : format_value(value, STYLE_BRIEF);
}

static Value *call_decimal(const Value *value, const Value *places, G_GNUC_UNUSED GError **error)
{
    if (!places || value_kind(value) != VALUE_NUMBER) {
        return value_take_text(short_decimal(value));
    }
    double real = value_as_real(value, 0);
    int digits = (int)CLAMP(value_as_whole(places, 0), 0, MOST_PLACES);
    return value_take_text(g_strdup_printf("%s%.*f", real < 0 ? "−" : "", digits, fabs(real)));
}

static Value *call_percent(const Value *share, G_GNUC_UNUSED const Value *unused,
                           G_GNUC_UNUSED GError **error)
{
    g_autoptr(Value) hundredfold = value_real(100 * value_as_real(share, 0));
    g_autofree char *digits = short_decimal(hundredfold);
    return value_take_text(g_strconcat(digits, "%", NULL));
}

static Value *call_signed(const Value *value, G_GNUC_UNUSED const Value *unused,
                          G_GNUC_UNUSED GError **error)
{
    g_autofree char *digits = format_in_form(value, STYLE_SCREEN, format_form(value, STYLE_SCREEN));
    return value_take_text(g_strconcat(value_as_real(value, 0) > 0 ? "+" : "", digits, NULL));
}

static Value *call_subscript(const Value *value, G_GNUC_UNUSED const Value *unused,
                             G_GNUC_UNUSED GError **error)
{
    g_autofree char *text = format_value(value, STYLE_SCREEN);
    return value_take_text(symbols_script(text, false));
}

static Value *call_plural(const Value *count, const Value *noun, G_GNUC_UNUSED GError **error)
{
    GString *text = g_string_new(NULL);
    format_append(text, count, STYLE_SCREEN);
    g_string_append_c(text, ' ');
    format_append(text, noun, STYLE_SCREEN);
    if (value_as_whole(count, 0) != 1) {
        if (g_regex_match_simple("[^aeiou ]y$", text->str, 0, 0)) {
            g_string_append_c(g_string_truncate(text, text->len - 1), 'i');
        }
        g_string_append(text,
                        g_regex_match_simple("[^ ]([sxi]|[cs]h)$", text->str, 0, 0) ? "es" : "s");
    }
    return value_take_text(g_string_free(text, FALSE));
}

const Function number_functions[] = {
    {"abs", "a", .exact = number_abs},
    {"ceil", "a", .exact = number_ceil},
    {"choose", "ww", .call = call_choose},
    {"cos", "a", .real = cos},
    {"decimal", "aW", .call = call_decimal},
    {"exp", "a", .real = exp},
    {"factorial", "w", .call = call_factorial},
    {"floor", "a", .exact = number_floor},
    {"ln", "a", .exact = natural_log},
    {"log", "a", .exact = number_log2},
    {"log10", "a", .real = log10},
    {"log2", "a", .exact = number_log2},
    {"not", "a", .call = call_not},
    {"percent", "n", .call = call_percent},
    {"plural", "na", .call = call_plural},
    {"round", "nW", .call = call_round},
    {"sgn", "a", .exact = sign_of},
    {"signed", "n", .call = call_signed},
    {"sin", "a", .real = sin},
    {"sqrt", "a", .exact = number_sqrt},
    {"subscript", "a", .call = call_subscript},
    {0},
};
