/* The product of two sparse matrices by MapReduce, with its costs. */
#include "base/error.h"
#include "sim/mapreduce/products.h"

enum { MOST_ENTRIES = 1000000, LARGEST_DIGIT = 9, MOST_ON_BOARD = 12 };

typedef struct {
    Engine engine;
    Shape shape;
} MatrixProduct;

static bool read_shape(Shape *shape, const Setup *setup, GError **error)
{
    const Value *a = setup_value(setup, "A");
    const Value *b = setup_value(setup, "B");
    size_t sizes[] = {setup_size(setup, "l"), setup_size(setup, "m"), setup_size(setup, "n")};
    bool is_drawn = sizes[0] || sizes[1] || sizes[2];
    if (is_drawn ? a || b || !sizes[2] : !a || !b) {
        return error_false(error, "give either A= and B=, or n= and perhaps l= and m= for random "
                                  "matrices");
    }
    if (!is_drawn && (setup_is_given(setup, "p") || setup_is_given(setup, "q"))) {
        return error_false(error, "p and q are for random matrices, whose sizes are l, m and n");
    }
    *shape = is_drawn ? (Shape){sizes[0] ? sizes[0] : sizes[2], sizes[1] ? sizes[1] : sizes[2],
                                .n = sizes[2]}
                      : (Shape){value_length(a), value_length(value_at(a, 0)),
                                .n = value_length(value_at(b, 0))};
    if (!is_drawn && value_length(b) != shape->m) {
        return error_false(error,
                           "A is %zu×%zu and B is %zu×%zu, but B needs a row for each "
                           "column of A",
                           shape->l, shape->m, value_length(b), shape->n);
    }
    return MAX(MAX(shape->l, shape->n) * shape->m, shape->l * shape->n) <= MOST_ENTRIES ||
           error_false(error, "A, B and their product may each have at most a million entries");
}

static bool read_stripes(Shape *shape, const Setup *setup, GError **error)
{
    size_t most = MIN(shape->l, shape->n);
    if (!setup_is(setup, "method", "stripes")) {
        return (!setup_is_given(setup, "s") && !setup_is_given(setup, "cut")) ||
               error_false(error, "s= and cut= need method=stripes");
    }
    shape->stripes = setup_is_given(setup, "s") ? setup_size(setup, "s") : MIN(2, most);
    shape->cuts_rows_of_b = setup_is(setup, "cut", "rows");
    return shape->stripes <= most ||
           error_false(error, "s must be at most min(ℓ, n) = %zu, or a stripe is empty", most);
}

/* A matrix that is not given has digits from 1 to 9, each there with the chance `density`. */
static void add_entries(GArray *entries, const Setup *setup, const char *name, const char *density,
                        size_t rows, size_t columns)
{
    const Value *given = setup_value(setup, name);
    g_autoptr(Value) tag = value_text(name);
    double chance = number_to_double(setup_number(setup, density));
    Random random = setup_random(setup, name);
    for (size_t i = 0; i < rows * columns; i++) {
        int64_t digit = given ? 0 : 1 + (int64_t)random_below(&random, LARGEST_DIGIT);
        Number number = given ? value_as_number(value_at(value_at(given, i / columns), i % columns))
                              : number_whole(random_unit(&random) < chance ? digit : 0);
        if (number_sign(number) != 0) {
            pairs_add(entries, value_ref(tag),
                      tuple_of(value_size(i / columns + 1), value_size(i % columns + 1),
                               value_number(number), NULL));
        }
    }
}

static const Move *start(void *state, Setup *setup, GError **error)
{
    MatrixProduct *self = state;
    if (!read_shape(&self->shape, setup, error) || !read_stripes(&self->shape, setup, error)) {
        return NULL;
    }
    g_autoptr(GArray) entries = pairs_new();
    add_entries(entries, setup, "A", "p", self->shape.l, self->shape.m);
    add_entries(entries, setup, "B", "q", self->shape.m, self->shape.n);
    return products_run(&self->engine, value_as_text(setup_value(setup, "method")), self->shape,
                        entries, error)
               ? engine_start(&self->engine, setup, error)
               : NULL;
}

/* One matrix from the first `count` pairs, with `blank` wherever they have no entry. */
static Value *gather_matrix(const GArray *pairs, size_t count, char matrix, size_t rows,
                            size_t columns, const Value *blank)
{
    g_autofree const Value **cells = g_new0(const Value *, rows *columns + 1);
    for (size_t i = 0; i < count; i++) {
        Entry entry = entry_of(g_array_index(pairs, Pair, i));
        if (entry.matrix == matrix) {
            cells[(entry.row - 1) * columns + entry.column - 1] = entry.number;
        }
    }
    Value *result = value_list();
    for (size_t row = 0; row < rows; row++) {
        Value *line = value_list();
        for (size_t i = row * columns; i < (row + 1) * columns; i++) {
            value_append(line, value_ref(cells[i] ? cells[i] : blank));
        }
        value_append(result, line);
    }
    return result;
}

static Value *whole_matrix(const GArray *pairs, char matrix, size_t rows, size_t columns)
{
    g_autoptr(Value) zero = value_whole(0);
    return gather_matrix(pairs, pairs->len, matrix, rows, columns, zero);
}

static const GArray *entries_of(const MatrixProduct *self)
{
    return ((const Round *)self->engine.rounds->pdata[0])->inputs;
}

static Value *get_left(const void *state)
{
    const MatrixProduct *self = state;
    return whole_matrix(entries_of(self), 'A', self->shape.l, self->shape.m);
}

static Value *get_right(const void *state)
{
    const MatrixProduct *self = state;
    return whole_matrix(entries_of(self), 'B', self->shape.m, self->shape.n);
}

static Value *get_product(const void *state)
{
    const MatrixProduct *self = state;
    return whole_matrix(engine_last_round(&self->engine)->outputs, 'C', self->shape.l,
                        self->shape.n);
}

static Value *get_shape(const void *state)
{
    Shape shape = ((const MatrixProduct *)state)->shape;
    return tuple_of(value_size(shape.l), value_size(shape.m), value_size(shape.n),
                    value_size(shape.stripes), NULL);
}

static bool fits_board(Shape shape)
{
    return MAX(MAX(shape.l, shape.n), shape.m) <= MOST_ON_BOARD;
}

static Value *get_filled(const void *state)
{
    const MatrixProduct *self = state;
    const Engine *engine = &self->engine;
    const Round *last = engine_last_round(engine);
    g_autoptr(Value) dot = value_text("·");
    size_t count = engine_round(engine) == last ? last->output_starts[engine->reduces_done] : 0;
    return fits_board(self->shape)
               ? gather_matrix(last->outputs, count, 'C', self->shape.l, self->shape.n, dot)
               : value_none();
}

static Value *board_cell(Shape shape, Entry entry)
{
    return value_pair(value_size(entry.row + (entry.matrix == 'B' ? 0 : shape.m + 1)),
                      value_size(entry.column + (entry.matrix == 'A' ? 0 : shape.m + 1)));
}

static Value *get_sources(const void *state)
{
    const MatrixProduct *self = state;
    const Round *round = engine_round(&self->engine);
    bool is_shown = fits_board(self->shape) && self->engine.round == 1;
    g_autoptr(GArray) pairs = engine_pairs_in_play(&self->engine, is_shown ? SIZE_MAX : 0);
    Value *cells = value_list();
    for (guint i = 0; i < pairs->len; i++) {
        Sent sent = g_array_index(round->sent, Sent, g_array_index(pairs, uint32_t, i));
        value_append(cells, board_cell(self->shape,
                                       entry_of(g_array_index(round->inputs, Pair, sent.input))));
    }
    return cells;
}

static Value *get_targets(const void *state)
{
    const MatrixProduct *self = state;
    const Round *last = engine_last_round(&self->engine);
    bool is_shown = fits_board(self->shape) && engine_round(&self->engine) == last &&
                    self->engine.event == EVENT_REDUCE;
    Span outputs = is_shown ? round_task_outputs(last, self->engine.task) : (Span){0};
    Value *cells = value_list();
    for (size_t i = outputs.first; i < outputs.end; i++) {
        value_append(cells,
                     board_cell(self->shape, entry_of(g_array_index(last->outputs, Pair, i))));
    }
    return cells;
}

/* The communication for densities p and q, with ℓ, m, n and s taken from `shape`. */
#define COMMUNICATION(p, q)                                                                        \
    "if(method == \"two-rounds\", 2 * " p " * cells[1] + 2 * " q " * cells[2] + 2 * " p " * " q    \
    " * volume, method == \"one-round\", " p " * cells[1] + " q " * cells[2] + (" p " + " q        \
    ") * volume, (1 + shape[4]) * (" p " * cells[1] + " q " * cells[2]))"

static const Variable variables[] = {
    {"C", "the product", .get = get_product, .is_result = true, .is_constant = true},
    {GROUP(MatrixProduct, engine, engine_variables)},
    {"expected_communication", "its mean over random matrices, if these are random",
     .formula = "if(A == none, " COMMUNICATION("p", "q") ")", .is_result = true},
    {"dense_communication", "the communication if no entry were 0",
     .formula = COMMUNICATION("1", "1")},
    {"left", "A, given or drawn", .get = get_left, .is_constant = true},
    {"right", "B, likewise", .get = get_right, .is_constant = true},
    {"shape", "ℓ, m, n and the number of stripes", .get = get_shape, .is_constant = true},
    {"cells", "ℓm and mn", .formula = "[shape[1] * shape[2], shape[2] * shape[3]]"},
    {"volume", "ℓmn", .formula = "cells[1] * shape[3]"},
    {"filled", "the entries of C so far, up to size 12", .get = get_filled},
    {"board", "a grid with A to the left of those and B above them",
     .formula = "if(filled != none, concat(concat([concat([if(i == 1 and j > shape[2], \"B\") for "
                "j in range(shape[2] + 1)], right[i]) for i in range(shape[2])], "
                "[[if(j == 1, \"A\", j == shape[2] + 1, \"C\") for j in range(shape[2] + shape[3] "
                "+ 1)]]), "
                "[concat(concat(left[i], [none]), filled[i]) for i in range(shape[1])]))"},
    {"sources", "the cells of the board that this task reads", .get = get_sources},
    {"targets", "those that it writes", .get = get_targets},
    {0},
};

static const Parameter parameters[] = {
    {"A", PARAMETER_MATRIX, "the left factor, ℓ×m", .is_input = true},
    {"B", PARAMETER_MATRIX, "the right factor, m×n", .is_input = true},
    {"method", PARAMETER_CHOICE, "how the entries meet", .preset = "two-rounds",
     .range = "two-rounds|one-round|stripes"},
    {"s", PARAMETER_WHOLE, "the number of stripes; otherwise 2", .range = "[1, 1000]"},
    {"cut", PARAMETER_CHOICE, "what B's stripes are made of; rows is a common mistake",
     .preset = "columns", .range = "columns|rows"},
    {"n", PARAMETER_WHOLE, "for random matrices instead: the columns of B", .range = "[1, 1000000]",
     .is_input = true},
    {"l", PARAMETER_WHOLE, "ℓ, the rows of A; otherwise n", .range = "[1, 1000000]",
     .is_input = true},
    {"m", PARAMETER_WHOLE, "the columns of A; otherwise n", .range = "[1, 1000000]",
     .is_input = true},
    {"p", PARAMETER_NUMBER, "the chance that an entry of A is not 0", .preset = "1",
     .range = "[0, 1]"},
    {"q", PARAMETER_NUMBER, "the same for B", .preset = "1", .range = "[0, 1]"},
    {0},
};

static const Warning warnings[] = {
    {"cut == \"rows\" and shape[4] > 1",
     "B is cut into rows, so a reducer lacks whole columns and the guarantee that C = AB is lost"},
    {0},
};

static const Member members[] = {{PART(MatrixProduct, engine, engine_members)}, {0}};

const Algorithm matrix_product_algorithm = {
    .name = "matrix-product",
    .title = "Matrix product in MapReduce",
    .summary = "multiplies sparse matrices in two rounds, in one, or by stripes",
    .example = "A=[[1,2],[3,4]] B=[[5,6],[7,8]]",
    .parameters = parameters,
    .pseudocode = engine_pseudocode,
    .variables = variables,
    .trace = engine_trace,
    .theorem = {"The communication is at most {{if(method == \"two-rounds\", \"2ℓm + 2mn + "
                "2ℓmn\", method == \"one-round\", \"ℓm + mn + 2ℓmn\", \"(1 + s)(ℓm + mn)\")}}, "
                "which it reaches if no entry is 0.",
                .observed = "communication", .bound = "dense_communication"},
    .trial = {"the communication", "communication", .mean = "expected_communication"},
    .warnings = warnings,
    .state_size = sizeof(MatrixProduct),
    .members = members,
    .start = start,
    .step = engine_step,
};
