#include "sim/learning/clusters.h"

#include "sim/learning/points.h"

#include <cblas.h>
#include <float.h>
#include <math.h>

/* Rounding could make a run in doubles go round in a circle. */
enum { MOST_ROUNDS = 1000 };
enum { PRODUCTS_AT_ONCE = 16384 };

const Member clusters_members[] = {{OWNED(Clusters, centres)}, {OWNED(Clusters, assignment)}, {0}};

Clusters clusters_new(Matrix centres, size_t point_count)
{
    GArray *assignment = g_array_sized_new(FALSE, FALSE, sizeof(uint32_t), (guint)point_count);
    g_array_set_size(assignment, (guint)point_count);
    for (size_t point = 0; point < point_count; point++) {
        g_array_index(assignment, uint32_t, point) = CLUSTER_NONE;
    }
    return (Clusters){centres, assignment};
}

void clusters_clear(Clusters *clusters)
{
    matrix_clear(&clusters->centres);
    g_clear_pointer(&clusters->assignment, g_array_unref);
}

/* A negative weight marks a row that is taken. If all the others are 0, it is the first of them. */
static size_t draw_row(const double *weights, size_t rows, Random *random)
{
    double total = 0;
    for (size_t row = 0; row < rows; row++) {
        total += MAX(weights[row], 0);
    }
    double left = random_unit(random) * total;
    size_t chosen = rows;
    for (size_t row = 0; row < rows && left >= 0; row++) {
        if (weights[row] > 0 || (weights[row] == 0 && chosen == rows)) {
            chosen = row;
            left -= weights[row];
        }
    }
    return chosen;
}

Matrix clusters_draw_centres(Matrix points, size_t k, bool spread, Random *random)
{
    Matrix centres = matrix_new(k, points.columns, matrix_is_exact(points));
    g_auto(Vector) weights = vector_new(points.rows, false);
    g_auto(Number) distance = {0};
    vector_fill(weights, number_whole(1));
    for (size_t j = 0; j < k; j++) {
        size_t chosen = draw_row(weights.real, points.rows, random);
        vector_assign(matrix_row(centres, j), matrix_row(points, chosen));
        weights.real[chosen] = -1;
        for (size_t row = 0; spread && j + 1 < k && row < points.rows; row++) {
            points_distance(&distance, METRIC_EUCLIDEAN, matrix_row(points, row),
                            matrix_row(centres, j));
            if (row != chosen && (j == 0 || number_to_double(distance) < weights.real[row])) {
                weights.real[row] = number_to_double(distance);
            }
        }
    }
    return centres;
}

static uint32_t nearest_centre(Matrix centres, Vector point, Number *least)
{
    uint32_t nearest = 0;
    g_auto(Number) distance = {0};
    for (uint32_t j = 0; j < centres.rows; j++) {
        points_distance(&distance, METRIC_EUCLIDEAN, point, matrix_row(centres, j));
        if (j == 0 || points_is_nearer(distance, *least)) {
            number_set(least, distance);
            nearest = j;
        }
    }
    return nearest;
}

/* ‖c‖² − 2x·c ranks the centres, and BLAS finds the products quickly. But it rounds worse than the
 * distance does, so a close call is measured properly. */
static uint32_t nearest_by_products(Matrix centres, Vector point, const double *squares,
                                    const double *products, Number *least)
{
    uint32_t nearest = 0;
    double best = INFINITY;
    double second = INFINITY;
    double largest = 0;
    for (uint32_t j = 0; j < centres.rows; j++) {
        double own = squares[j] - 2 * products[j];
        nearest = own < best ? j : nearest;
        second = MIN(second, MAX(own, best));
        best = MIN(own, best);
        largest = MAX(largest, squares[j]);
    }
    *least = number_real(
        points_squared_distance(point.real, matrix_row(centres, nearest).real, point.length));
    double doubt = (largest + least->real) * (POINTS_TIE + 8 * (double)point.length * DBL_EPSILON);
    return second - best > doubt ? nearest : nearest_centre(centres, point, least);
}

size_t clusters_assign(Clusters *clusters, Matrix points, size_t first, size_t count, Number *cost)
{
    Matrix centres = clusters->centres;
    int width = (int)points.columns;
    size_t batch = MIN(PRODUCTS_AT_ONCE / centres.rows + 1, count);
    g_autofree double *products = g_new(double, batch *centres.rows);
    g_autofree double *squares = g_new(double, centres.rows);
    for (size_t j = 0; points.entries.real && j < centres.rows; j++) {
        squares[j] =
            cblas_ddot(width, matrix_row(centres, j).real, 1, matrix_row(centres, j).real, 1);
    }
    size_t changed = 0;
    g_auto(Number) distance = {0};
    for (size_t i = 0, place = 0; i < count; i++, place = place + 1 < batch ? place + 1 : 0) {
        Vector point = matrix_row(points, first + i);
        if (point.real && place == 0) {
            cblas_dgemm(CblasRowMajor, CblasNoTrans, CblasTrans, (int)MIN(batch, count - i),
                        (int)centres.rows, width, 1, point.real, width, centres.entries.real, width,
                        0, products, (int)centres.rows);
        }
        uint32_t nearest = point.real
                               ? nearest_by_products(centres, point, squares,
                                                     products + place * centres.rows, &distance)
                               : nearest_centre(centres, point, &distance);
        changed += nearest != clusters_of(clusters, first + i);
        g_array_index(clusters->assignment, uint32_t, first + i) = nearest;
        number_add(cost, *cost, distance);
    }
    return changed;
}

size_t clusters_move(Clusters *clusters, Matrix points)
{
    Matrix centres = clusters->centres;
    g_autofree int64_t *sizes = g_new0(int64_t, centres.rows);
    for (size_t row = 0; row < points.rows; row++) {
        Vector centre = matrix_row(centres, clusters_of(clusters, row));
        if (sizes[clusters_of(clusters, row)]++ == 0) {
            vector_assign(centre, matrix_row(points, row));
        } else {
            vector_add_scaled(centre, number_whole(1), matrix_row(points, row));
        }
    }
    size_t empty = 0;
    for (size_t j = 0; j < centres.rows; j++) {
        vector_divide(matrix_row(centres, j), number_whole(MAX(sizes[j], 1)));
        empty += sizes[j] == 0;
    }
    return empty;
}

void clusters_cost(Number *cost, const Clusters *clusters, Matrix points)
{
    g_auto(Number) distance = {0};
    number_clear(cost);
    for (size_t row = 0; row < points.rows; row++) {
        points_distance(&distance, METRIC_EUCLIDEAN, matrix_row(points, row),
                        matrix_row(clusters->centres, clusters_of(clusters, row)));
        number_add(cost, *cost, distance);
    }
}

Clusters clusters_find(Matrix points, size_t k, size_t tries, Random random)
{
    Clusters best = {0};
    g_auto(Number) least = {0};
    for (size_t attempt = 0; attempt < MAX(tries, 1); attempt++) {
        Clusters own = clusters_new(clusters_draw_centres(points, k, true, &random), points.rows);
        g_auto(Number) cost = {0};
        for (size_t round = 1;
             clusters_assign(&own, points, 0, points.rows, &cost) > 0 && round < MOST_ROUNDS;
             round++) {
            clusters_move(&own, points);
            number_clear(&cost);
        }
        if (attempt == 0 || number_compare(cost, least) < 0) {
            number_set(&least, cost);
            clusters_clear(&best);
            best = own;
        } else {
            clusters_clear(&own);
        }
    }
    return best;
}
