/* Wolfe's method. It runs in doubles; small input is then finished in exact arithmetic. */
#include "sim/learning/hull.h"

#include "base/linear.h"

#include <math.h>

enum { MOST_EXACT_COLUMNS = 40, MOST_EXACT_ENTRIES = 40000, MOST_ROUNDS = 100000 };

/* The current point, as a mixture of a few affinely independent y·x. */
typedef struct {
    Matrix points;
    const int8_t *signs;
    size_t *members;
    size_t count;
    Vector weights;
    Vector point;
} Corral;

static void add_member(const Corral *corral, Vector target, size_t index, Number factor)
{
    size_t row = corral->members[index];
    g_auto(Number) signed_factor = {0};
    number_multiply(&signed_factor, factor, number_whole(corral->signs[row]));
    vector_add_scaled(target, signed_factor, matrix_row(corral->points, row));
}

/* The weights, summing to 1 but perhaps negative, of the members' shortest combination. */
static bool find_affine_minimum(const Corral *corral, Vector weights)
{
    bool exact = matrix_is_exact(corral->points);
    g_auto(Vector) first = vector_new(corral->points.columns, exact);
    g_auto(Matrix) edges = matrix_new(corral->count - 1, first.length, exact);
    add_member(corral, first, 0, number_whole(1));
    for (size_t i = 1; i < corral->count; i++) {
        vector_assign(matrix_row(edges, i - 1), first);
        add_member(corral, matrix_row(edges, i - 1), i, number_whole(-1));
    }
    Vector others = vector_view(weights, 1, corral->count - 1);
    if (!linear_least_squares(others, edges, first)) {
        return false;
    }
    g_auto(Number) rest = {0};
    vector_sum(&rest, others);
    number_subtract(&rest, number_whole(1), rest);
    vector_set(weights, 0, rest);
    return number_is_finite(rest);
}

/* The member whose weight first falls to 0 on the way to `target`, and how far along that is. */
static size_t find_leaving(const Corral *corral, Vector target, Number *share)
{
    size_t leaving = corral->count;
    g_auto(Number) own = {0};
    number_set(share, number_whole(1));
    for (size_t i = 0; i < corral->count; i++) {
        if (number_sign(vector_get(target, i)) > 0) {
            continue;
        }
        number_subtract(&own, vector_get(corral->weights, i), vector_get(target, i));
        if (number_sign(own) > 0) {
            number_divide(&own, vector_get(corral->weights, i), own);
        }
        if (number_compare(own, *share) <= 0) {
            number_set(share, own);
            leaving = i;
        }
    }
    return leaving;
}

/* Moves to the nearest point of the members' hull, dropping those that it does not need. */
static bool settle(Corral *corral)
{
    g_auto(Number) share = {0};
    for (bool is_settled = false; !is_settled;) {
        g_auto(Vector) target = vector_new(corral->count, matrix_is_exact(corral->points));
        if (!find_affine_minimum(corral, target)) {
            return false;
        }
        size_t leaving = find_leaving(corral, target, &share);
        Vector weights = vector_view(corral->weights, 0, corral->count);
        vector_add_scaled(target, number_whole(-1), weights);
        vector_add_scaled(weights, share, target);
        is_settled = leaving == corral->count;
        if (!is_settled) {
            corral->count--;
            corral->members[leaving] = corral->members[corral->count];
            vector_set(weights, leaving, vector_get(weights, corral->count));
        }
    }
    vector_fill(corral->point, number_whole(0));
    for (size_t i = 0; i < corral->count; i++) {
        add_member(corral, corral->point, i, vector_get(corral->weights, i));
    }
    return true;
}

/* The row with the least y·x·point, and that score. */
static size_t find_lowest(const Corral *corral, Number *lowest)
{
    g_auto(Vector) scores = vector_new(corral->points.rows, matrix_is_exact(corral->points));
    linear_apply(scores, corral->points, corral->point);
    for (size_t row = 0; row < scores.length; row++) {
        if (scores.real) {
            scores.real[row] *= corral->signs[row];
        } else {
            number_multiply(&scores.exact[row], scores.exact[row],
                            number_whole(corral->signs[row]));
        }
    }
    size_t row = vector_argmin(scores);
    number_set(lowest, vector_get(scores, row));
    return row;
}

/* Exact arithmetic ends when no score is below the squared length. Doubles also end when rounding
 * stops the point from getting shorter. */
static bool descend(Corral *corral)
{
    g_auto(Number) squared = {0};
    g_auto(Number) before = number_real(INFINITY);
    g_auto(Number) lowest = {0};
    if (!settle(corral)) {
        corral->count = 1;
        settle(corral);
    }
    for (size_t round = 0; round < MOST_ROUNDS; round++) {
        size_t row = find_lowest(corral, &lowest);
        vector_dot(&squared, corral->point, corral->point);
        if (number_compare(lowest, squared) >= 0 || number_compare(squared, before) >= 0 ||
            corral->count > corral->points.columns) {
            break;
        }
        number_set(&before, squared);
        corral->members[corral->count] = row;
        vector_set(corral->weights, corral->count++, number_whole(0));
        if (!settle(corral)) {
            corral->count--;
            break;
        }
    }
    return number_sign(lowest) > 0;
}

static bool search(Corral *corral, Matrix points, bool exact, Vector *nearest)
{
    g_auto(Matrix) converted =
        matrix_is_exact(points) == exact ? (Matrix){0} : matrix_convert(points, exact);
    g_auto(Vector) weights = vector_new(points.columns + 1, exact);
    g_auto(Number) equal_share = number_ratio(1, (int64_t)corral->count);
    vector_fill(weights, equal_share);
    vector_clear(nearest);
    *nearest = vector_new(points.columns, exact);
    corral->points = converted.rows > 0 ? converted : points;
    corral->weights = weights;
    corral->point = *nearest;
    return descend(corral);
}

bool hull_nearest(Matrix points, const int8_t *signs, Vector *nearest)
{
    g_autofree size_t *members = g_new0(size_t, points.columns + 1);
    Corral corral = {.signs = signs, .members = members, .count = 1};
    bool is_separable = search(&corral, points, false, nearest);
    if (points.columns <= MOST_EXACT_COLUMNS && points.entries.length <= MOST_EXACT_ENTRIES) {
        is_separable = search(&corral, points, true, nearest);
    }
    return is_separable;
}
