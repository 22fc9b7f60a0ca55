/* Closed half-spaces, in any dimension. */
#include "base/error.h"
#include "base/format.h"
#include "sim/generalisation/classes.h"
#include "sim/generalisation/guarantee.h"
#include "sim/learning/hull.h"

#include <math.h>

/* In labellings times the cube of the dimension: a few seconds. */
static const double most_work = 1.1e6;

static bool check_work(Family *family, G_GNUC_UNUSED const Setup *setup, GError **error)
{
    size_t dimension = family->points.columns + 1;
    double labellings = exp(guarantee_log_growth((double)family->count, dimension));
    return labellings * pow((double)MIN(dimension, family->count), 3) <= most_work ||
           error_false(error,
                       "%zu points in %zu dimensions are too many for half-spaces; 10 "
                       "points are always allowed, and 16 in up to 4 dimensions",
                       family->count, family->points.columns);
}

/* Scales to the smallest whole numbers. */
static void make_whole(Vector w)
{
    mpq_t entry;
    mpq_t unit;
    mpq_inits(entry, unit, NULL);
    for (size_t i = 0; i < w.length; i++) {
        number_to_rational(entry, vector_get(w, i));
        mpz_gcd(mpq_numref(unit), mpq_numref(unit), mpq_numref(entry));
        mpz_lcm(mpq_denref(unit), mpq_denref(unit), mpq_denref(entry));
    }
    if (mpq_sgn(unit) > 0) {
        g_auto(Number) divisor = number_from_rational(unit);
        vector_divide(w, divisor);
    }
    mpq_clears(entry, unit, NULL);
}

static char *inequality_of(Vector w, size_t coordinates)
{
    GString *text = g_string_new(NULL);
    g_auto(Number) size = {0};
    for (size_t i = 0; i < w.length; i++) {
        int sign = number_sign(vector_get(w, i));
        if (sign == 0) {
            continue;
        }
        number_abs(&size, vector_get(w, i));
        g_string_append(text, text->len ? (sign < 0 ? " − " : " + ") : (sign < 0 ? "−" : ""));
        if (i == coordinates || number_compare(size, number_whole(1)) != 0) {
            numeral_append(text, size, STYLE_LITERAL, numeral_form(size, STYLE_LITERAL));
        }
        if (i < coordinates && coordinates <= 3) {
            g_string_append_c(text, "xyz"[i]);
        } else if (i < coordinates) {
            g_string_append_printf(text, "x%zu", i + 1);
        }
    }
    return g_string_free(g_string_append(text, text->len ? " ≥ 0" : "0 ≥ 0"), FALSE);
}

static void describe(Vector w, size_t coordinates, Value *witness)
{
    make_whole(w);
    value_put(witness, "line", value_from_vector(w));
    value_put(witness, "rule", value_take_text(inequality_of(w, coordinates)));
}

/* A boundary can always be moved off the points, so strict separation decides. */
static bool find_half_space(const Family *family, Subset in, Subset out, Value *witness)
{
    size_t width = family->points.columns;
    g_auto(Matrix) rows = matrix_new(subset_size(in | out), width + 1, true);
    int8_t signs[FAMILY_MOST];
    for (size_t i = 0, row = 0; i < family->count; i++) {
        if (subset_has(in | out, i)) {
            vector_assign(vector_view(matrix_row(rows, row), 0, width),
                          matrix_row(family->points, i));
            matrix_set(rows, row, width, number_whole(1));
            signs[row++] = subset_has(in, i) ? 1 : -1;
        }
    }
    g_auto(Vector) w = {0};
    bool is_separable = hull_nearest(rows, signs, &w);
    if (is_separable && witness) {
        describe(w, width, witness);
    }
    return is_separable;
}

const SetClass half_planes_class = {"half-planes", FAMILY_ANY_WIDTH, find_half_space, check_work};
