/* The perceptron. A common scale factor changes no decision, so it runs on unnormalised vectors. */
#include "base/linear.h"
#include "sim/learning/examples.h"
#include "sim/learning/hull.h"

/* Separability is decided only once this many passes have not ended the run. */
enum { PATIENT_PASSES = 20, STEP_WORK = 15 };
static const double work_limit = 3e9;

/* Worked out on first use, then shared by all copies of the state. */
typedef struct {
    bool is_known, is_separable;
    Vector nearest;
} Verdict;

typedef struct {
    Examples examples;
    Verdict *verdict;
    size_t pass_limit;
    Vector w;
    Number score;
    size_t example; /* under test, from 1; 0 before the first and after the last */
    size_t pass, updates, updates_before_pass;
    const Move *move;
} Perceptron;

static const char *const pseudocode[] = {
    "w ← 0",
    "repeat",
    "  for (x, y) in S",
    "    if sgn(w·x) ≠ y",
    "      w ← w + y·x",
    "until a pass changes nothing",
    NULL,
};

static const Move begin = {
    "start", 1, .sentence = "We start from w = {{w}}, which puts no example on either side."};
static const Move correct = {"correct", 4,
                             .sentence = "Example {{example}} is on the right side: w·x = "
                                         "{{w}}·{{x}} = {{score}}, and y = {{signed(y)}}."};
static const Move mistake = {
    "mistake", 4,
    .sentence = "Example {{example}} is {{if(score == 0, \"on neither side\", \"on the wrong "
                "side\")}}: w·x = {{w}}·{{x}} = {{score}}, but y = {{signed(y)}}."};
static const Move update = {
    "update", 5, .is_traced = true,
    .sentence = "Update {{updates}}: w ← {{before}} {{if(y > 0, \"+\", \"−\")}} {{x}} = {{w}}."};
static const Move separated = {"separated", 6, .is_last = true,
                               .sentence = "Pass {{pass}} changed nothing: after {{plural(updates, "
                                           "\"update\")}}, w = {{w}} separates the examples."};
static const Move inseparable = {"not-separable", 6, .is_last = true,
                                 .sentence =
                                     "Not separable: a weighted average of the y·x is 0, so no w "
                                     "has every y(w·x) > 0. The updates would never end."};
static const Move stopped = {"limit", 6, .is_last = true,
                             .sentence =
                                 "Stopped after {{plural(pass, \"pass\")}}. The examples are "
                                 "separable, but this w is not yet known to separate them."};

static void verdict_free(Verdict *verdict)
{
    vector_clear(&verdict->nearest);
    g_free(verdict);
}

static const Verdict *verdict_of(const Perceptron *self)
{
    if (!self->verdict->is_known) {
        self->verdict->is_separable =
            hull_nearest(self->examples.points, self->examples.signs, &self->verdict->nearest);
        self->verdict->is_known = true;
    }
    return self->verdict;
}

static const Move *start(void *state, Setup *setup, GError **error)
{
    Perceptron *self = state;
    if (!examples_read(&self->examples, setup, error) ||
        !examples_map_features(&self->examples, setup_size(setup, "degree"),
                               setup_truth(setup, "bias"), error)) {
        return NULL;
    }
    examples_make_whole(&self->examples);
    Matrix points = self->examples.points;
    double affordable =
        work_limit / (vector_work(points.entries) + STEP_WORK * (double)points.rows);
    self->pass_limit = setup_value(setup, "passes") ? setup_size(setup, "passes")
                                                    : MAX((size_t)affordable, PATIENT_PASSES);
    self->verdict = g_new0(Verdict, 1);
    self->w = vector_new(points.columns, matrix_is_exact(points));
    self->pass = 1;
    return self->move = &begin;
}

static const Move *end_of_run(const Perceptron *self)
{
    if (self->updates == self->updates_before_pass) {
        return &separated;
    }
    if ((self->pass == PATIENT_PASSES || self->pass == self->pass_limit) &&
        !verdict_of(self)->is_separable) {
        return &inseparable;
    }
    return self->pass == self->pass_limit ? &stopped : NULL;
}

static const Move *step(void *state, G_GNUC_UNUSED GError **error)
{
    Perceptron *self = state;
    Matrix points = self->examples.points;
    const int8_t *signs = self->examples.signs;
    if (self->move == &mistake) {
        vector_add_scaled(self->w, number_whole(signs[self->example - 1]),
                          matrix_row(points, self->example - 1));
        self->updates++;
        return self->move = &update;
    }
    if (self->example == points.rows) {
        self->example = 0;
        if ((self->move = end_of_run(self))) {
            return self->move;
        }
        self->pass++;
        self->updates_before_pass = self->updates;
    }
    size_t row = self->example++;
    vector_dot(&self->score, self->w, matrix_row(points, row));
    return self->move = number_sign(self->score) == signs[row] ? &correct : &mistake;
}

static Value *unscaled(const Perceptron *self, Vector scaled)
{
    g_auto(Vector) vector = vector_copy(scaled);
    vector_divide(vector, self->examples.scale);
    return value_from_vector(vector);
}

static Value *unscaled_square(const Perceptron *self, Number scaled)
{
    g_auto(Number) square = {0};
    number_divide(&square, scaled, self->examples.scale);
    number_divide(&square, square, self->examples.scale);
    return value_number(square);
}

static Value *get_outcome(const void *state)
{
    const Perceptron *self = state;
    return value_text(self->move->is_last ? self->move->name : NULL);
}

static Value *get_w(const void *state)
{
    const Perceptron *self = state;
    return self->move == &inseparable ? value_none() : unscaled(self, self->w);
}

static Value *get_x(const void *state)
{
    const Perceptron *self = state;
    return self->example ? unscaled(self, matrix_row(self->examples.points, self->example - 1))
                         : value_none();
}

static Value *get_y(const void *state)
{
    const Perceptron *self = state;
    return self->example ? value_whole(self->examples.signs[self->example - 1]) : value_none();
}

static Value *get_score(const void *state)
{
    const Perceptron *self = state;
    return self->example ? unscaled_square(self, self->score) : value_none();
}

static Value *get_scores(const void *state)
{
    const Perceptron *self = state;
    Value *scores = value_list();
    g_auto(Number) score = {0};
    for (size_t row = 0; row < self->examples.points.rows; row += self->examples.stride) {
        vector_dot(&score, self->w, matrix_row(self->examples.points, row));
        value_append(scores, unscaled_square(self, score));
    }
    return scores;
}

/* The least y(w·x) over all examples. */
static Value *get_least_score(const void *state)
{
    const Perceptron *self = state;
    g_auto(Number) least = {0};
    g_auto(Number) score = {0};
    for (size_t row = 0; row < self->examples.points.rows; row++) {
        vector_dot(&score, self->w, matrix_row(self->examples.points, row));
        number_multiply(&score, score, number_whole(self->examples.signs[row]));
        if (row == 0 || number_compare(score, least) < 0) {
            number_set(&least, score);
        }
    }
    return unscaled_square(self, least);
}

static Value *get_radius_squared(const void *state)
{
    const Perceptron *self = state;
    g_auto(Vector) squares = vector_new(self->examples.points.rows, vector_is_exact(self->w));
    g_auto(Number) square = {0};
    for (size_t row = 0; row < squares.length; row++) {
        vector_dot(&square, matrix_row(self->examples.points, row),
                   matrix_row(self->examples.points, row));
        vector_set(squares, row, square);
    }
    return unscaled_square(self, vector_get(squares, vector_argmax(squares)));
}

static Value *get_widest(const void *state)
{
    const Verdict *verdict = verdict_of(state);
    return verdict->is_separable ? unscaled(state, verdict->nearest) : value_none();
}

static const Variable variables[] = {
    {"outcome", "separated, not-separable or limit", .get = get_outcome, .is_result = true},
    {"separable", "whether any w separates the examples",
     .formula = "move == \"separated\" or widest != none", .is_result = true},
    {"updates", "the updates so far", FIELD(Perceptron, updates), .is_result = true},
    {"w", "the weights, unscaled, with the bias last", .get = get_w, .is_result = true},
    {"margin", "the margin of the finished w",
     .formula = "if(move == \"separated\", least_score / norm(w))", .is_result = true},
    {"pass", "the current pass", FIELD(Perceptron, pass)},
    {"example", "the number of the example under test", FIELD(Perceptron, example)},
    {"x", "its vector, with the 1 for the bias", .get = get_x},
    {"y", "its label", .get = get_y},
    {"score", "w·x when it was tested", .get = get_score},
    {"before", "w before this step", .formula = "if(move == \"update\", w - y * x, w)"},
    {"scores", "w·x for each of the points", .get = get_scores},
    {"least_score", "the least y(w·x) over all examples", .get = get_least_score},
    {"widest", "the normal of the widest separator, as long as its margin", .get = get_widest,
     .is_constant = true},
    {"radius_squared", "R², the greatest squared length of an x", .get = get_radius_squared,
     .is_constant = true},
    {"bound", "1/γ², the most updates there can be",
     .formula = "radius_squared / (widest * widest)", .is_constant = true},
    {"gamma", "γ, the widest margin once all ‖x‖ ≤ 1", .formula = "1 / sqrt(bound)",
     .is_constant = true},
    {GROUP(Perceptron, examples, examples_variables)},
    {0},
};

static const Parameter parameters[] = {
    {"bias", PARAMETER_TRUTH, "append a coordinate 1, so that the boundary can leave the origin",
     .preset = "yes"},
    {"passes", PARAMETER_WHOLE, "stop after this many passes; otherwise after some seconds' work",
     .range = "[1, ∞)"},
    {"degree", PARAMETER_WHOLE, "use all monomials up to this degree as features", .preset = "1",
     .range = "[1, 20]"},
    {0},
};

static const TraceColumn trace[] = {
    {"update", "updates"},
    {"pass", "pass"},
    {"example", "example"},
    {"x", "x"},
    {"y", "y"},
    {"w·x", "score"},
    {"new w", "w"},
    {0},
};

static const Warning warnings[] = {
    {"move == \"limit\"",
     "the run stopped after {{plural(pass, \"pass\")}}, so w is not a solution; the examples are "
     "separable, and it would end within {{floor(bound)}} updates"},
    {0},
};

static const Member members[] = {
    {PART(Perceptron, examples, examples_members)},
    {SHARED_WITH(Perceptron, verdict, verdict_free)},
    {OWNED(Perceptron, w)},
    {OWNED(Perceptron, score)},
    {0},
};

const Algorithm perceptron_algorithm = {
    .name = "perceptron",
    .title = "The perceptron",
    .summary = "finds a separating hyperplane by correcting one mistake at a time",
    .input = INPUT_LABELLED,
    .example = "data=@two-clouds.csv",
    .parameters = parameters,
    .pseudocode = pseudocode,
    .variables = variables,
    .trace = trace,
    .theorem = {"On separable examples, scaled so that all ‖x‖ ≤ 1, updates ≤ 1/γ².", "updates",
                "bound", "separable",
                .costly = "rows * length(features) > 20000 and move == \"separated\""},
    .warnings = warnings,
    .state_size = sizeof(Perceptron),
    .members = members,
    .start = start,
    .step = step,
};
