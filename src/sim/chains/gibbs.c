/* Gibbs sampling: redraws one coordinate of a tuple at a time. */
#include "base/error.h"
#include "sim/chains/joint.h"
#include "sim/chains/sampler.h"
#include "sim/chains/transitions.h"

enum { MOST_SHOWN_SIDE = 64 };

typedef struct {
    Sampler sampler;
    Joint joint;
    const Value *coordinates, *values;
    size_t coordinate;
    bool is_redrawing;
    Vector conditional; /* room for the longest coordinate */
} Gibbs;

static const char *const pseudocode[] = {
    "x ← the start",
    "for t = 1, 2, …",
    "  pick a coordinate i",
    "  redraw xᵢ from p, given",
    "    the other coordinates",
    NULL,
};

static const Move pick = {
    "pick", 3,
    "It picks coordinate {{coordinate}} of {{here}}{{if(length(chances) <= 4, "
    "\": {{join([states[i] for i in candidates], \", \")}} weigh "
    "{{join([p[i] for i in candidates], \", \")}}\", \", which has "
    "{{sizes[coordinate]}} values\")}}.",
    .is_traced = false};
static const Move redraw = {"redraw", 4,
                            "It draws {{here}}, whose chance was its weight over their sum: "
                            "{{p[position]}} in {{line_weight}}.",
                            .is_traced = true};

/* Fills in the weights of the tuples that differ from this one at most in the coordinate. */
static Vector line_through(const Gibbs *self, size_t tuple, size_t coordinate, Vector room)
{
    Vector line = vector_view(room, 0, self->joint.sizes[coordinate]);
    size_t first = joint_with(&self->joint, tuple, coordinate, 0);
    for (size_t value = 0; value < line.length; value++) {
        vector_set(
            line, value,
            vector_get(self->sampler.weights, first + value * self->joint.strides[coordinate]));
    }
    return line;
}

/* Adds a line's moves to Q, and joins each of its tuples that has weight to the one before. */
static void add_line(Gibbs *self, size_t first, size_t coordinate, GArray *edges)
{
    Matrix transitions = self->sampler.walk.transitions;
    Vector line = line_through(self, first, coordinate, self->conditional);
    size_t stride = self->joint.strides[coordinate];
    Edge edge = {.to = UINT32_MAX};
    for (size_t value = 0; value < line.length; value++) {
        if (number_sign(vector_get(line, value)) > 0) {
            edge = (Edge){edge.to, (uint32_t)(first + value * stride)};
            g_array_append_vals(edges, &edge, edge.from != UINT32_MAX);
        }
    }
    if (transitions.rows == 0 || edge.to == UINT32_MAX) {
        return;
    }
    transitions_normalise(line);
    vector_divide(line, number_whole((int64_t)self->joint.coordinates));
    for (size_t from = 0; from < line.length; from++) {
        for (size_t to = 0; to < line.length; to++) {
            matrix_set(transitions, first + from * stride, first + to * stride,
                       vector_get(line, to));
        }
    }
}

static void build_chain(Gibbs *self)
{
    const Joint *joint = &self->joint;
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(Edge));
    for (size_t coordinate = 0; coordinate < joint->coordinates; coordinate++) {
        for (size_t tuple = 0; tuple < joint->tuples; tuple++) {
            if (joint_value(joint, tuple, coordinate) == 0) {
                add_line(self, tuple, coordinate, edges);
            }
        }
    }
    g_autoptr(Links) moves =
        links_from_edges((const Edge *)(void *)edges->data, edges->len, joint->tuples, true);
    sampler_finish(&self->sampler, moves, self->sampler.weights);
}

static const Move *start(void *state, Setup *setup, GError **error)
{
    Gibbs *self = state;
    Sampler *sampler = &self->sampler;
    if (!joint_read(setup, &self->joint, &sampler->weights, error)) {
        return NULL;
    }
    self->coordinates = setup_value(setup, "coordinates");
    self->values = setup_value(setup, "values");
    sampler->walk.states = joint_names(&self->joint);
    if (!sampler_take_weights(sampler, error) ||
        !walk_start(&sampler->walk, setup,
                    MAX(value_length(self->coordinates), value_length(self->values)), error)) {
        return NULL;
    }
    if (number_sign(vector_get(sampler->weights, sampler->walk.at)) == 0) {
        return error_null(error, "start must be a tuple whose weight is positive");
    }
    size_t longest = 0;
    for (size_t i = 0; i < self->joint.coordinates; i++) {
        longest = MAX(longest, self->joint.sizes[i]);
    }
    self->conditional = vector_new(longest, vector_is_exact(sampler->weights));
    build_chain(self);
    return &walk_begin;
}

static const Move *pick_coordinate(Gibbs *self, GError **error)
{
    Walk *walk = &self->sampler.walk;
    int64_t drawn = (int64_t)random_below(&walk->draws, self->joint.coordinates) + 1;
    self->coordinate = (size_t)value_as_whole(value_at(self->coordinates, walk->t), drawn) - 1;
    if (self->coordinate >= self->joint.coordinates) {
        return error_null(error, "coordinates: there are only %zu", self->joint.coordinates);
    }
    transitions_normalise(line_through(self, walk->at, self->coordinate, self->conditional));
    self->is_redrawing = true;
    return &pick;
}

static Vector chances_of(const Gibbs *self)
{
    return vector_view(self->conditional, 0, self->joint.sizes[self->coordinate]);
}

static const Move *step(void *state, GError **error)
{
    Gibbs *self = state;
    Walk *walk = &self->sampler.walk;
    if (!self->is_redrawing) {
        return walk->t < walk->last ? pick_coordinate(self, error) : &walk_end;
    }
    Vector chances = chances_of(self);
    int64_t drawn = (int64_t)walk_choose(walk, chances);
    size_t value = (size_t)value_as_whole(value_at(self->values, walk->t), drawn);
    if (value >= chances.length || number_sign(vector_get(chances, value)) == 0) {
        return error_null(error, "values: at step %zu, coordinate %zu cannot become %zu",
                          walk->t + 1, self->coordinate + 1, value);
    }
    self->is_redrawing = false;
    walk_arrive(walk, joint_with(&self->joint, walk->at, self->coordinate, value));
    return &redraw;
}

static bool has_picked(const Gibbs *self)
{
    return self->is_redrawing || self->sampler.walk.t > 0;
}

static Value *get_coordinate(const void *state)
{
    return has_picked(state) ? value_size(((const Gibbs *)state)->coordinate + 1) : value_none();
}

static Value *get_chances(const void *state)
{
    return has_picked(state) ? value_from_vector(chances_of(state)) : value_list();
}

static Value *get_candidates(const void *state)
{
    const Gibbs *self = state;
    Value *tuples = value_list();
    for (size_t value = 0; has_picked(self) && value < chances_of(self).length; value++) {
        size_t tuple = joint_with(&self->joint, self->sampler.walk.at, self->coordinate, value);
        value_append(tuples, value_size(tuple + 1));
    }
    return tuples;
}

static Value *get_sizes(const void *state)
{
    const Joint *joint = &((const Gibbs *)state)->joint;
    Value *sizes = value_list();
    for (size_t i = 0; i < joint->coordinates; i++) {
        value_append(sizes, value_size(joint->sizes[i]));
    }
    return sizes;
}

/* The first half of the coordinates choose the row, and the others the column. */
static size_t table_width(const Joint *joint)
{
    return joint->strides[(joint->coordinates - 1) / 2];
}

static Value *as_table(const Joint *joint, Vector entries)
{
    Matrix table = {joint->tuples / table_width(joint), table_width(joint), entries};
    return MAX(table.rows, table.columns) <= MOST_SHOWN_SIDE ? value_from_matrix(table)
                                                             : value_none();
}

static Value *get_table(const void *state)
{
    const Gibbs *self = state;
    return as_table(&self->joint, self->sampler.weights);
}

static Value *get_tally(const void *state)
{
    const Gibbs *self = state;
    return as_table(&self->joint, self->sampler.walk.visits);
}

static Value *get_width(const void *state)
{
    return value_size(table_width(&((const Gibbs *)state)->joint));
}

#define CELL(number) "[ceil(" number " / width), (" number " - 1) mod width + 1]"
static const Variable variables[] = {
    {GROUP(Gibbs, sampler, sampler_variables)},
    {"sizes", "how many values each coordinate has", .get = get_sizes, .is_constant = true},
    {"coordinate", "the coordinate last picked", .get = get_coordinate},
    {"candidates", "the numbers of the tuples that it can lead to", .get = get_candidates},
    {"chances", "their chances, given the other coordinates", .get = get_chances},
    {"line_weight", "the sum of their weights", .formula = "sum([p[i] for i in candidates])"},
    {"table", "the weights as a matrix, if it is small enough to show", .get = get_table,
     .is_constant = true},
    {"tally", "the visits, in the same layout", .get = get_tally},
    {"width", "its number of columns", .get = get_width, .is_constant = true},
    {"cell", "the walker's [row, column] in it", .formula = CELL("position")},
    {"cells", "the same for each candidate", .formula = "[" CELL("i") " for i in candidates]"},
    {0},
};

static const Parameter parameters[] = {
    {"weights", PARAMETER_ANY,
     .help = "instead of a table: nested lists, 2ᵏ numbers for k bits, or a map such as {00:1}",
     .is_input = true},
    {"coordinates", PARAMETER_WHOLES, "the coordinate picked at each step", .range = "[1, 20]"},
    {"values", PARAMETER_WHOLES, "the value, from 0, that it takes; otherwise the coins decide",
     .range = "[0, ∞)"},
    WALK_PARAMETERS("it picks the first value at which the chances' running sum exceeds it"),
    {0},
};

static const TraceColumn trace[] = {
    {"t", "t"}, {"i", "coordinate"}, {"p(xᵢ | the others)", "if(t > 0, chances)"}, {"x", "here"},
    {0},
};

static const Warning warnings[] = {SAMPLER_WARNINGS, {0}};

static const Member members[] = {
    {PART(Gibbs, sampler, sampler_members)}, {OWNED(Gibbs, conditional)}, {0}};

const Algorithm gibbs_algorithm = {
    .name = "gibbs",
    .title = "Gibbs sampling",
    .summary = "samples tuples by redrawing one coordinate at a time",
    .input = INPUT_TABLE,
    .example = "data=[[6,3,1,1],[3,8,4,1],[1,3,7,2]]",
    .parameters = parameters,
    .pseudocode = pseudocode,
    .variables = variables,
    .trace = trace,
    .theorem = SAMPLER_THEOREM("connected"),
    .trial = WALK_TRIAL,
    .warnings = warnings,
    .state_size = sizeof(Gibbs),
    .members = members,
    .start = start,
    .step = step,
};
