#include "sim/geometry/subspace.h"

#include "base/error.h"
#include "base/linear.h"
#include "sim/geometry/matrices.h"
#include "sim/input.h"

enum { MOST_EXACT_ENTRIES = 600, PICTURE_ROWS = 64 };
static const double most_work = 1e11, rounding = 1e-12;

const Member subspace_members[] = {{SHARED(Subspace, rows)},
                                   {PART(Subspace, eigen, eigen_members)},
                                   {SHARED(Subspace, total)},
                                   {0}};

bool subspace_start(Subspace *self, Setup *setup, size_t k, size_t wanted, double noise,
                    GError **error)
{
    Matrix rows = self->rows;
    double side = (double)MIN(rows.rows, rows.columns);
    if (side * ((double)rows.entries.length + 10 * side * side) > most_work) {
        return error_false(error,
                           "%zu × %zu is too large: with s the shorter side, s × (entries + 10s²) "
                           "may be at most %g",
                           rows.rows, rows.columns, most_work);
    }
    if (rows.entries.length > MOST_EXACT_ENTRIES || rows.columns > MATRICES_EXACT_SIZE) {
        matrices_make_real(&self->rows);
    }
    vector_dot(&self->total, self->rows.entries, self->rows.entries);
    if (!eigen_find_singular(self->rows, wanted, noise, &self->eigen, error)) {
        return false;
    }
    self->kept = MIN(k, self->eigen.values.length);
    self->tries = rows.columns == 2 && self->kept > 0 ? setup_size(setup, "tries") : 0;
    return true;
}

bool subspace_try(Subspace *self)
{
    bool has_more = self->found == 0 && self->tried < self->tries;
    self->tried += has_more;
    return has_more;
}

/* Each row's dot product with each direction. */
static Matrix dot_products(Matrix rows, Matrix directions)
{
    g_auto(Matrix) columns = matrix_transpose(directions);
    if (!matrix_is_exact(rows)) {
        matrices_make_real(&columns);
    }
    return linear_product(rows, columns);
}

Matrix subspace_coordinates(const Subspace *self, Matrix rows, size_t count)
{
    g_auto(Matrix) units = eigen_unit_vectors(&self->eigen, count);
    Matrix coordinates = dot_products(rows, units);
    matrices_tidy(coordinates.entries);
    return coordinates;
}

/* With directions d of any length, (x·d)d/(d·d) needs no square root and so can stay exact. */
Matrix subspace_project(const Subspace *self, Matrix rows, size_t count)
{
    if (count == 0) {
        return matrix_new(rows.rows, rows.columns, matrix_is_exact(rows));
    }
    if (count == self->eigen.values.length) {
        return matrix_copy(rows);
    }
    g_auto(Matrix) directions = matrix_copy(matrices_top(self->eigen.vectors, count));
    g_auto(Matrix) products = dot_products(rows, directions);
    g_auto(Number) square = {0};
    for (size_t j = 0; j < count; j++) {
        vector_dot(&square, matrix_row(directions, j), matrix_row(directions, j));
        vector_divide(matrix_row(directions, j), square);
    }
    Matrix projected = linear_product(products, directions);
    matrices_tidy(projected.entries);
    return projected;
}

Value *subspace_singular_values(const Subspace *self, size_t count)
{
    Value *list = value_list();
    g_auto(Number) root = {0};
    for (size_t j = 0; j < count; j++) {
        number_sqrt(&root, vector_get(self->eigen.values, j));
        value_append(list, value_number(root));
    }
    return list;
}

Value *subspace_vectors(const Subspace *self, size_t count)
{
    g_auto(Matrix) units = eigen_unit_vectors(&self->eigen, count);
    return value_from_matrix(units);
}

static void sum_after(Number *sum, const Subspace *self, size_t count)
{
    Vector squares = self->eigen.values;
    vector_sum(sum, vector_view(squares, count, squares.length - count));
}

static Value *get_left(const void *state)
{
    const Subspace *self = state;
    g_auto(Number) sum = {0};
    sum_after(&sum, self, self->found);
    return value_number(self->found == 0 ? self->total : sum);
}

static Value *get_least_error(const void *state)
{
    g_auto(Number) sum = {0};
    sum_after(&sum, state, ((const Subspace *)state)->kept);
    return value_number(sum);
}

/* Measured on the rows themselves. A difference from the promise that is only rounding is dropped.
 */
static Value *get_error(const void *state)
{
    const Subspace *self = state;
    g_auto(Matrix) gaps = subspace_project(self, self->rows, self->kept);
    vector_add_scaled(gaps.entries, number_whole(-1), self->rows.entries);
    g_auto(Number) measured = {0};
    g_auto(Number) promised = {0};
    vector_dot(&measured, gaps.entries, gaps.entries);
    sum_after(&promised, self, self->kept);
    double difference = fabs(number_to_double(measured) - number_to_double(promised));
    bool is_noise =
        !number_is_exact(measured) && difference <= rounding * number_to_double(self->total);
    return value_number(is_noise ? promised : measured);
}

static Value *get_latest(const void *state)
{
    const Subspace *self = state;
    if (self->found == 0) {
        return value_none();
    }
    g_auto(Vector) unit = vector_copy(matrix_row(self->eigen.vectors, self->found - 1));
    matrices_normalise(unit);
    return value_from_vector(unit);
}

/* The line on show is the one being tried, and then the best. Its direction is 0 before either. */
static Vector line_on_show(const Subspace *self)
{
    Vector line = vector_new(self->rows.columns, false);
    if (self->found > 0) {
        vector_assign(line, matrix_row(self->eigen.vectors, 0));
        matrices_normalise(line);
    } else if (self->tried > 0) {
        double angle = G_PI * (double)(self->tried - 1) / (double)self->tries;
        line.real[0] = cos(angle);
        line.real[1] = sin(angle);
        matrices_tidy(line);
    }
    return line;
}

static Value *get_direction(const void *state)
{
    g_auto(Vector) line = line_on_show(state);
    return matrices_extent(line) > 0 ? value_from_vector(line) : value_none();
}

/* ‖Av‖² is the sum of σⱼ²(v·vⱼ)², which spares a pass over the rows. */
static Value *get_captured(const void *state)
{
    const Subspace *self = state;
    if (self->found > 0) {
        return value_number(vector_get(self->eigen.values, 0));
    }
    g_auto(Vector) line = line_on_show(self);
    double sum = 0;
    g_auto(Number) product = {0};
    for (size_t j = 0; self->tried > 0 && j < self->eigen.values.length; j++) {
        Vector direction = matrix_row(self->eigen.vectors, j);
        vector_dot(&product, line, direction);
        sum += vector_real(self->eigen.values, j) *
               pow(number_to_double(product) / matrices_length(direction), 2);
    }
    return value_real(sum > rounding * number_to_double(self->total) ? sum : 0);
}

static Value *get_points(const void *state)
{
    const Subspace *self = state;
    g_auto(Matrix) some = matrices_some_rows(self->rows, INPUT_SHOWN_ROWS);
    bool is_whole = some.rows == self->rows.rows;
    return some.columns <= 2 ? value_from_matrix(is_whole ? self->rows : some) : value_list();
}

static Value *get_plane(const void *state)
{
    const Subspace *self = state;
    g_auto(Matrix) some = matrices_some_rows(self->rows, INPUT_SHOWN_ROWS);
    g_auto(Matrix) known = subspace_coordinates(self, some, MIN(self->eigen.values.length, 2));
    g_auto(Matrix) plane = matrix_new(some.rows, 2, false);
    for (size_t row = 0; row < some.rows; row++) {
        vector_assign(vector_view(matrix_row(plane, row), 0, known.columns),
                      matrix_row(known, row));
    }
    return value_from_matrix(plane);
}

static Value *get_picture(const void *state)
{
    return matrices_picture(((const Subspace *)state)->rows);
}

static Value *get_sketch(const void *state)
{
    const Subspace *self = state;
    g_auto(Matrix) some = matrices_some_rows(self->rows, PICTURE_ROWS);
    g_auto(Matrix) projected =
        subspace_project(self, matrix_is_exact(self->rows) ? self->rows : some, self->found);
    return matrices_picture(projected);
}

static Value *get_range(const void *state)
{
    g_auto(Matrix) some = matrices_some_rows(((const Subspace *)state)->rows, PICTURE_ROWS);
    return value_pair(value_real(some.entries.real[vector_argmin(some.entries)]),
                      value_real(some.entries.real[vector_argmax(some.entries)]));
}

const Variable subspace_variables[] = {
    {"rows", "the number of rows", FIELD(Subspace, rows.rows)},
    {"columns", "the number of columns", FIELD(Subspace, rows.columns)},
    {"rank", "the number of positive singular values", FIELD(Subspace, eigen.values.length)},
    {"kept", "k, or the rank if that is less", FIELD(Subspace, kept)},
    {"j", "how many singular vectors have been found", FIELD(Subspace, found)},
    {"squares", "every σⱼ², the positive eigenvalues of AᵀA", FIELD(Subspace, eigen.values),
     .is_constant = true},
    {"v_j", "the latest singular vector", .get = get_latest},
    {"sigma_j", "its singular value", .formula = "if(j > 0, sqrt(squares[j]))"},
    {"total", "the sum of the squares of the entries", FIELD(Subspace, total)},
    {"left", "the sum of the squared distances to the span so far", .get = get_left},
    {"error", "that sum for the first k vectors, measured on the rows", .get = get_error,
     .is_constant = true},
    {"least_error", "the sum of σⱼ² over j > k", .get = get_least_error, .is_constant = true},
    {"is_tied", "whether σₖ equals the next, so that other choices are as good",
     .formula = "kept > 0 and kept < rank and squares[kept] == squares[kept + 1]"},
    {"tried", "how many lines have been tried", FIELD(Subspace, tried)},
    {"angle", "the angle of the last of them, in degrees",
     .formula = "if(tried > 0, 180 * (tried - 1) / tries)"},
    {"direction", "a unit vector v along the line being tried, and then v₁", .get = get_direction},
    {"captured", "‖Av‖², the sum of the squared shadows on that line", .get = get_captured},
    {"missed", "the sum of the squared distances to it",
     .formula = "if(total == captured, 0, total - captured)"},
    {"points", "rows in the plane; of many, an even selection", .get = get_points,
     .is_constant = true},
    {"plane", "an even selection of the rows, along v₁ and v₂", .get = get_plane,
     .is_constant = true},
    {"fit", "the line, and the way to it from each of a few points, as shapes",
     .formula = "if(columns == 2 and direction != none, concat([{path: [x, (x * direction) * "
                "direction], style: 2, key: x} for x in if(rows <= 40, points, [])], [{line: "
                "[-direction[2], direction[1]], style: if(j > 0, \"good\", \"plain\"), key: "
                "\"line\"}]), [])"},
    {"picture", "the matrix, thinned to at most 64 × 64", .get = get_picture, .is_constant = true},
    {"sketch", "the same entries of the approximation so far", .get = get_sketch},
    {"shades", "the least and the greatest entry there", .get = get_range, .is_constant = true},
    {0},
};
