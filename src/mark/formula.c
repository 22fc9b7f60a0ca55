#include "mark/formula.h"

#include "base/error.h"
#include "base/expression.h"
#include "base/format.h"
#include "base/functions.h"
#include "base/random.h"
#include "base/symbols.h"

#include <math.h>

enum {
    POINTS = 24,
    LEAST_POINTS = 4,
    LONGEST_FORMULA = 1000,
    MOST_VARIABLES = 50,
    LONGEST_FUNCTION = 12
};

/* Greek letters may be typed by name, and ℓ as l. */
static char *plain_name(const char *name)
{
    GString *plain = g_string_new(name);
    g_string_replace(plain, "ε", "epsilon", 0);
    g_autofree char *owned = g_string_free(plain, FALSE);
    return symbols_to_ascii(owned);
}

/* The length of the longest variable that the text starts with; `name` becomes its plain form. */
static size_t take_variable(const char *text, const Value *variables, char **name)
{
    size_t longest = 0;
    for (size_t i = 0; i < value_length(variables); i++) {
        g_autofree char *plain = plain_name(value_as_text(value_at(variables, i)));
        const Symbol *symbol = symbols_by_name(strcmp(plain, "l") == 0 ? "ell" : plain);
        const char *spellings[] = {plain, symbol ? symbol->unicode : plain,
                                   symbol ? symbol->ascii : plain};
        for (size_t j = 0; j < G_N_ELEMENTS(spellings); j++) {
            if (g_str_has_prefix(text, spellings[j]) && strlen(spellings[j]) > longest) {
                longest = strlen(spellings[j]);
                g_free(*name);
                *name = g_strdup(plain);
            }
        }
    }
    return longest;
}

static size_t function_length(const char *text)
{
    for (size_t length = MIN(strspn(text, G_CSET_a_2_z G_CSET_DIGITS), LONGEST_FUNCTION);
         length > 1; length--) {
        g_autofree char *name = g_strndup(text, length);
        if (functions_find(name)) {
            return length;
        }
    }
    return 0;
}

static bool is_exponent(const char *at)
{
    const char *end = NULL;
    int exponent = 0;
    return symbols_read_exponent(at, &end, &exponent);
}

static char *spell_out_products(const char *at, const Value *variables)
{
    GString *text = g_string_new(NULL);
    bool follows_factor = false;
    bool needs_bracket = false; /* after a function that was typed without one, as in "ln n" */
    for (at += strspn(at, " "); *at; at += strspn(at, " ")) {
        g_autofree char *name = NULL;
        size_t variable = take_variable(at, variables, &name);
        size_t function = function_length(at);
        size_t number = strspn(at, G_CSET_DIGITS ".");
        bool is_function = function > variable;
        bool is_operand = !is_function && (variable > 0 || number > 0 || g_ascii_isalpha(*at));
        size_t length = is_function            ? function
                        : variable             ? variable
                        : number               ? number
                        : g_ascii_isalpha(*at) ? strspn(at, G_CSET_a_2_z G_CSET_A_2_Z)
                                               : (size_t)(g_utf8_next_char(at) - at);
        bool starts_factor = is_function || is_operand || *at == '(' || g_str_has_prefix(at, "√");
        g_string_append(text, follows_factor && starts_factor ? "*"
                              : needs_bracket && is_operand   ? "("
                                                              : "");
        g_string_append_len(text, variable && !is_function ? name : at,
                            variable && !is_function ? -1 : (gssize)length);
        g_string_append(text, needs_bracket && is_operand ? ")" : "");
        follows_factor = is_operand || *at == ')' || is_exponent(at);
        needs_bracket = is_function;
        at += length;
    }
    return g_string_free(text, FALSE);
}

/* Half of the points lie below 1, so that a formula in a probability is defined at some. */
static Value *evaluate_at(const char *formula, const Value *variables, uint64_t point,
                          Budget *budget, GError **error)
{
    Random random = random_new(point, "formula");
    g_autoptr(Value) values = value_map();
    for (size_t i = 0; i < value_length(variables); i++) {
        g_autofree char *name = plain_name(value_as_text(value_at(variables, i)));
        value_put(values, name,
                  value_ratio(2 + (int64_t)random_below(&random, 11), point % 2 ? 13 : 1));
    }
    Scope scope = scope_of_map(values, NULL);
    scope.budget = budget;
    return expression_compute(formula, &scope, error);
}

char *formula_read(const char *typed, const Value *variables, GError **error)
{
    if (strlen(typed) > LONGEST_FORMULA || value_extent(variables) > MOST_VARIABLES + 1) {
        return error_null(error, "a formula may have %d characters and %d variables",
                          LONGEST_FORMULA, MOST_VARIABLES);
    }
    const char *sign = strrchr(typed, '=');
    g_autofree char *formula = g_utf8_validate(typed, -1, NULL)
                                   ? spell_out_products(sign ? sign + 1 : typed, variables)
                                   : g_strdup("");
    g_autoptr(GError) cause = NULL;
    g_autoptr(Value) value = evaluate_at(formula, variables, 0, NULL, &cause);
    if (cause && cause->code != ERROR_INPUT) {
        g_autofree char *names = format_value(variables, STYLE_SCREEN);
        return error_null(error, "that is not a formula in %s: %s", names, cause->message);
    }
    return g_steal_pointer(&formula);
}

bool formula_equal(const char *first, const char *second, const Value *variables)
{
    Budget budget = {0};
    int agreements = 0;
    for (uint64_t point = 0; point < POINTS; point++) {
        g_autoptr(Value) left = evaluate_at(first, variables, point, &budget, NULL);
        g_autoptr(Value) right = evaluate_at(second, variables, point, &budget, NULL);
        double one = value_as_real(left, NAN);
        double other = value_as_real(right, NAN);
        if (fabs(one - other) > 1e-9 * fmax(fabs(one), fabs(other)) &&
            fabs(one) + fabs(other) > 1e-300 && !(one * other == 0 && fabs(one - other) < 1e-12)) {
            return false;
        }
        agreements += !isnan(one - other);
    }
    return agreements >= LEAST_POINTS && budget_spend(&budget, 0, NULL);
}
