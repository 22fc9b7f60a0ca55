#include "sim/geometry/modes.h"

#include "base/error.h"
#include "base/linear.h"
#include "sim/geometry/eigen.h"
#include "sim/geometry/laplacian.h"
#include "sim/geometry/matrices.h"
#include "sim/geometry/normals.h"

#include <cblas.h>
#include <math.h>
#include <string.h>

enum { MOST_DENSE_NODES = 500, SPARE_VECTORS = 2, FEWEST_ROUNDS = 30, MOST_ROUNDS = 10000 };
static const double tolerance = 1e-6, noise = 1e-13, least_independence = 1e-12;
static const double most_entries = 1e7, most_work = 2e10;

const Member modes_members[] = {{SHARED_WITH(Modes, forest, forest_free)},
                                {SHARED(Modes, parts)},
                                {OWNED(Modes, x)},
                                {OWNED(Modes, before)},
                                {OWNED(Modes, misses)},
                                {OWNED(Modes, values)},
                                {0}};

/* Fills in the least eigenvalues, and returns their unit eigenvectors as columns. */
static bool find_least(Matrix symmetric, Vector values, Matrix *columns, GError **error)
{
    g_auto(Eigen) eigen = {0};
    if (!eigen_find_least(symmetric, values.length, &eigen, error)) {
        return false;
    }
    g_auto(Matrix) units = matrices_unit_rows(eigen.vectors);
    g_auto(Matrix) rising = matrix_new(values.length, units.columns, false);
    for (size_t j = 0; j < values.length; j++) {
        vector_set(values, j, vector_get(eigen.values, units.rows - 1 - j));
        vector_assign(matrix_row(rising, j), matrix_row(units, units.rows - 1 - j));
    }
    *columns = matrix_transpose(rising);
    return true;
}

/* AᵀB */
static Matrix column_products(Matrix first, Matrix second)
{
    Matrix products = matrix_new(first.columns, second.columns, false);
    cblas_dgemm(CblasRowMajor, CblasTrans, CblasNoTrans, (int)first.columns, (int)second.columns,
                (int)first.rows, 1, first.entries.real, (int)first.columns, second.entries.real,
                (int)second.columns, 0, products.entries.real, (int)second.columns);
    return products;
}

static Matrix side_by_side(Matrix left, Matrix right)
{
    Matrix both = matrix_new(right.rows, left.columns + right.columns, false);
    for (size_t row = 0; row < both.rows; row++) {
        double *whole = matrices_reals(both, row);
        memcpy(whole, matrices_reals(left, row), left.columns * sizeof *whole);
        memcpy(whole + left.columns, matrices_reals(right, row), right.columns * sizeof *whole);
    }
    return both;
}

/* Replaces the columns by orthonormal mixtures of them, leaving out what they repeat. */
static bool whiten(Matrix *columns, GError **error)
{
    g_auto(Matrix) gram = matrices_gram(*columns);
    size_t count = gram.rows;
    g_auto(Vector) scales = vector_new(count, false);
    for (size_t i = 0; i < count; i++) {
        scales.real[i] = isnormal(matrix_real(gram, i, i)) ? 1 / sqrt(matrix_real(gram, i, i)) : 0;
    }
    for (size_t i = 0; i < count * count; i++) {
        gram.entries.real[i] *= scales.real[i / count] * scales.real[i % count];
    }
    g_auto(Eigen) eigen = {0};
    if (!eigen_find_least(gram, count, &eigen, error)) {
        return false;
    }
    size_t kept = 0;
    for (; kept < count && vector_real(eigen.values, kept) > least_independence; kept++) {
        for (size_t i = 0; i < count; i++) {
            matrices_reals(eigen.vectors, kept)[i] *=
                scales.real[i] / sqrt(eigen.values.real[kept]);
        }
    }
    g_auto(Matrix) given = *columns;
    *columns = matrices_dot_products(given, matrices_rows(eigen.vectors, 0, kept));
    return true;
}

/* Makes new directions orthonormal, also to x and the vectors for 0. The second pass removes the
 * rounding errors of the first. */
static bool set_apart(const Modes *self, Matrix *fresh, GError **error)
{
    Matrix x = self->x;
    for (int pass = 0; pass < 2 && fresh->columns > 0; pass++) {
        forest_centre(self->forest, *fresh);
        if (x.columns > 0) {
            g_auto(Matrix) shared = column_products(x, *fresh);
            cblas_dgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, (int)x.rows, (int)fresh->columns,
                        (int)x.columns, -1, x.entries.real, (int)x.columns, shared.entries.real,
                        (int)fresh->columns, 1, fresh->entries.real, (int)fresh->columns);
        }
        if (!whiten(fresh, error)) {
            return false;
        }
    }
    return true;
}

/* The value after the k-th only has to be told from it. */
static void measure(Modes *self)
{
    size_t count = self->values.length;
    const double *values = self->values.real;
    for (size_t node = 0; node < self->x.rows; node++) {
        for (size_t j = 0; j < count; j++) {
            matrices_reals(self->misses, node)[j] -= values[j] * matrix_real(self->x, node, j);
        }
    }
    g_auto(Matrix) squares = matrices_gram(self->misses);
    size_t last = self->k - self->parts->len;
    self->error = 0;
    for (size_t j = 0; j <= last && last > 0; j++) {
        double miss = sqrt(matrix_real(squares, j, j));
        bool is_apart = j == last && miss < (values[j] - values[j - 1]) / 10;
        if (!is_apart && miss > noise * self->forest->greatest_degree) {
            self->error = MAX(self->error, miss / MAX(values[j], miss));
        }
    }
}

/* Makes x the cheapest orthonormal vectors among the mixtures of x and some fresh directions. */
static bool improve(Modes *self, Matrix *fresh, GError **error)
{
    if (!set_apart(self, fresh, error)) {
        return false;
    }
    g_auto(Matrix) basis = side_by_side(self->x, *fresh);
    matrix_clear(fresh);
    matrix_clear(&self->misses);
    g_auto(Matrix) image = laplacian_apply(self->graph, basis);
    g_auto(Matrix) costs = column_products(basis, image);
    g_auto(Matrix) mixtures = {0};
    if (!find_least(costs, self->values, &mixtures, error)) {
        return false;
    }
    for (size_t j = 0; j < mixtures.columns; j++) {
        double sign = copysign(1, matrix_real(mixtures, j, j)); /* so that no picture flips */
        cblas_dscal((int)mixtures.rows, sign, mixtures.entries.real + j, (int)mixtures.columns);
    }
    matrix_clear(&self->before);
    self->before = self->x;
    self->x = linear_product(basis, mixtures);
    self->misses = linear_product(image, mixtures);
    measure(self);
    return true;
}

bool modes_refine(Modes *self, GError **error)
{
    forest_solve(self->forest, self->misses);
    g_auto(Matrix) fresh = side_by_side(self->before, self->misses);
    self->rounds++;
    return improve(self, &fresh, error);
}

static void choose_parts(Modes *self)
{
    const Forest *forest = self->forest;
    g_autofree size_t *sizes = g_memdup2(forest->sizes, forest->trees * sizeof *sizes);
    while (self->parts->len < MIN(forest->trees, self->k + 1)) {
        size_t largest = 0;
        for (size_t tree = 1; tree < forest->trees; tree++) {
            largest = sizes[tree] > sizes[largest] ? tree : largest;
        }
        sizes[largest] = 0;
        g_array_append_val(self->parts, largest);
    }
}

bool modes_start(Modes *self, const EdgeList *graph, size_t k, Random random, GError **error)
{
    *self = (Modes){graph, .k = k, .parts = g_array_new(FALSE, FALSE, sizeof(size_t))};
    if (graph->nodes <= MOST_DENSE_NODES) {
        g_auto(Matrix) laplacian = laplacian_matrix(graph);
        self->values = vector_new(MIN(k + 1, graph->nodes), true);
        return find_least(laplacian, self->values, &self->x, error);
    }
    double width = (double)(k + SPARE_VECTORS);
    double entries = (double)graph->nodes * width;
    double work = 8 * width * (double)graph->count + entries * (60 + 5 * width);
    self->most_rounds = (size_t)MIN(most_work / work, MOST_ROUNDS);
    if (entries > most_entries || self->most_rounds < FEWEST_ROUNDS) {
        return error_false(error,
                           "%s: %zu nodes and %zu edges are past the limit for k = %zu; take "
                           "a smaller k or a part of the graph",
                           graph->source, graph->nodes, graph->count, k);
    }
    self->forest = forest_new(graph);
    choose_parts(self);
    if (self->parts->len > k) {
        return true;
    }
    self->values = vector_new(k + 1 - self->parts->len + SPARE_VECTORS, false);
    self->x = matrix_new(graph->nodes, 0, false);
    g_auto(Matrix) guesses = matrix_new(graph->nodes, self->values.length, false);
    normals_draw(guesses.entries, random);
    return improve(self, &guesses, error);
}

bool modes_are_settled(const Modes *self)
{
    return self->error <= tolerance;
}

double modes_progress(const Modes *self)
{
    return modes_are_settled(self) ? 1
                                   : MAX(log(self->error) / log(tolerance),
                                         (double)self->rounds / (double)self->most_rounds);
}

Number modes_value(const Modes *self, size_t index)
{
    size_t zeros = self->parts->len;
    return index < zeros ? number_whole(0) : vector_get(self->values, index - zeros);
}

Number modes_entry(const Modes *self, size_t node, size_t index)
{
    size_t zeros = self->parts->len;
    if (index >= zeros) {
        return matrix_get(self->x, node, index - zeros);
    }
    size_t part = g_array_index(self->parts, size_t, index);
    bool is_inside = self->forest->tree[node] == part;
    return number_real(is_inside ? 1 / sqrt((double)self->forest->sizes[part]) : 0);
}
