/* The Hypercube join: the reducers form a grid, with an axis and a hash for each attribute. */
#include "base/error.h"
#include "base/format.h"
#include "sim/mapreduce/engine.h"
#include "sim/mapreduce/join.h"
#include "sim/streams/hashes.h"

#include <string.h>

enum { MOST_REDUCERS = 100000, MOST_SHOWN = 1024, USUAL_SHARE = 2 };

/* The reducers are numbered with the last attribute running fastest. */
typedef struct {
    size_t axes, points;
    size_t shares[RELATIONS_MOST_ATTRIBUTES];
    size_t base; /* the first coordinate on each axis */
} Cube;

typedef struct {
    Engine engine;
    Cube cube;
    Value *schema, *copies, *tuple_counts;
} Hypercube;

typedef struct {
    Cube cube;
    Relations relations;
    Hashes *hashes[RELATIONS_MOST_ATTRIBUTES];
    GPtrArray *keys; /* of each reducer */
    Join join;
} Job;

static void job_clear(void *data)
{
    Job *job = data;
    for (size_t i = 0; i < RELATIONS_MOST_ATTRIBUTES; i++) {
        g_clear_pointer(&job->hashes[i], hashes_free);
    }
    g_clear_pointer(&job->keys, g_ptr_array_unref);
    join_clear(&job->join);
    relations_clear(&job->relations);
}

/* Sorts a parameter out by attribute. It is a map, a list in their order, or one value for all. */
static bool spread(const Job *job, const Setup *setup, const char *name, const Value **each,
                   GError **error)
{
    const Value *given = setup_value(setup, name);
    if (value_kind(given) == VALUE_LIST && value_length(given) != job->cube.axes) {
        return error_false(error, "%s lists %zu values for %zu attributes", name,
                           value_length(given), job->cube.axes);
    }
    for (size_t i = 0; i < job->cube.axes && value_kind(given) != VALUE_MAP; i++) {
        each[i] = value_kind(given) == VALUE_LIST ? value_at(given, i) : given;
    }
    for (size_t i = 0, attribute = 0; value_key(given, i); i++) {
        if (!relations_find(&job->relations, value_key(given, i), &attribute, error)) {
            g_prefix_error(error, "%s: ", name);
            return false;
        }
        each[attribute] = value_at(given, i);
    }
    return true;
}

static bool read_shares(Job *job, const Setup *setup, GError **error)
{
    const Value *shares[RELATIONS_MOST_ATTRIBUTES] = {0};
    Cube *cube = &job->cube;
    *cube = (Cube){value_length(job->relations.schema), 1, .base = setup_size(setup, "base")};
    if (!spread(job, setup, "shares", shares, error)) {
        return false;
    }
    for (size_t i = 0; i < cube->axes; i++) {
        int64_t usual = setup_value(setup, "shares") ? 1 : USUAL_SHARE;
        int64_t share = shares[i] ? value_as_whole(shares[i], 0) : usual;
        if (share < 1) {
            return error_false(
                error, "the share of %s must be a whole number from 1, as in shares=[2,3,4]",
                value_as_text(value_at(job->relations.schema, i)));
        }
        cube->shares[i] = (size_t)share;
        if (share > MOST_REDUCERS || (cube->points *= cube->shares[i]) > MOST_REDUCERS) {
            return error_false(error, "the shares multiply to more than the limit of %d reducers",
                               MOST_REDUCERS);
        }
    }
    return true;
}

/* Each attribute has a range of its own, so its hash is made alone, from a seed of its own. */
static bool read_hashes(Job *job, const Setup *setup, GError **error)
{
    const Value *dictated[RELATIONS_MOST_ATTRIBUTES] = {0};
    if (!spread(job, setup, "hashes", dictated, error)) {
        return false;
    }
    for (size_t i = 0; i < job->cube.axes; i++) {
        g_autoptr(Value) one = dictated[i] ? tuple_of(value_ref(dictated[i]), NULL) : NULL;
        Setup own = *setup;
        own.seed = random_at(setup_random(setup, "axis"), i).state;
        if (!(job->hashes[i] = hashes_new(&own, one, 1, (int64_t)job->cube.shares[i], error))) {
            g_prefix_error(error, "%s: ", value_as_text(value_at(job->relations.schema, i)));
            return false;
        }
    }
    return true;
}

static Value *point_key(const Cube *cube, size_t point)
{
    Value *key = value_list();
    for (size_t axis = 0, stride = cube->points; axis < cube->axes; axis++) {
        stride /= cube->shares[axis];
        value_append(key, value_size(point / stride % cube->shares[axis] + cube->base));
    }
    return key;
}

static size_t key_point(const Cube *cube, const Value *key)
{
    size_t point = 0;
    for (size_t axis = 0; axis < cube->axes; axis++) {
        point = point * cube->shares[axis] + (size_t)value_as_whole(value_at(key, axis), 0) -
                cube->base;
    }
    return point;
}

/* `fixed` has a hash value for each axis, or −1 where the coordinate ranges freely. */
static void emit_to_points(const Job *job, const int64_t *fixed, size_t axis, size_t point,
                           const Value *value, Round *round)
{
    if (axis == job->cube.axes) {
        round_emit(round, job->keys->pdata[point], value);
        return;
    }
    size_t share = job->cube.shares[axis];
    size_t first = (size_t)MAX(fixed[axis], 0);
    for (size_t i = first; i < (fixed[axis] < 0 ? share : first + 1); i++) {
        emit_to_points(job, fixed, axis + 1, point * share + i, value, round);
    }
}

static bool map_tuple(void *data, Pair input, Round *round, GError **error)
{
    const Job *job = data;
    const Relation *relation = &job->relations.each[relations_index(&job->relations, input.key)];
    int64_t fixed[RELATIONS_MOST_ATTRIBUTES];
    memset(fixed, UINT8_MAX, sizeof fixed);
    for (size_t column = 0; column < relation->width; column++) {
        const Value *cell = value_at(input.value, column);
        size_t axis = relation->attributes[column];
        g_autofree char *text =
            value_as_text(cell) ? g_strdup(value_as_text(cell)) : format_value(cell, STYLE_LITERAL);
        Item item = item_from_text(text);
        if (!hashes_apply(job->hashes[axis], &item, &fixed[axis], error)) {
            g_prefix_error(error, "%s: ", value_as_text(value_at(job->relations.schema, axis)));
            return false;
        }
    }
    g_autoptr(Value) tagged = value_pair(value_ref(input.key), value_ref(input.value));
    emit_to_points(job, fixed, 0, 0, tagged, round);
    return true;
}

static bool reduce_point(void *data, Group group, Round *round, GError **error)
{
    return join_fragments(&((Job *)data)->join, group, round, error);
}

static const Stage stage = {
    map_tuple,
    reduce_point,
    .map_rule = "MAP: send the tuple to every point that agrees with its hashes",
    .reduce_rule = "REDUCE at a point: join the tuples that came",
    .input_label = relations_label,
    .value_label = relations_label,
    .output_label = relations_row_label,
    .clear_job = job_clear,
};

/* The costs that the shares alone decide, which the pairs that move must then bear out. */
static bool foresee(Hypercube *self, const Job *job, GError **error)
{
    self->copies = value_map();
    self->tuple_counts = value_list();
    size_t pairs = 0;
    for (size_t i = 0; i < job->relations.count; i++) {
        const Relation *relation = &job->relations.each[i];
        size_t copies = job->cube.points;
        for (size_t column = 0; column < relation->width; column++) {
            copies /= job->cube.shares[relation->attributes[column]];
        }
        value_put(self->copies, value_as_text(relation->name), value_size(copies));
        value_append(self->tuple_counts, value_size(relation->size));
        pairs += copies * relation->size;
    }
    return pairs <= ROUND_MOST_PAIRS ||
           error_false(error, "these shares make %zu copies, more than the limit of %d million",
                       pairs, ROUND_MOST_PAIRS / 1000000);
}

static bool run_job(Hypercube *self, Job *job, Setup *setup, GError **error)
{
    if (!relations_read(&job->relations, setup, NULL, NULL, error) ||
        !read_shares(job, setup, error) || !read_hashes(job, setup, error) ||
        !foresee(self, job, error)) {
        return false;
    }
    self->cube = job->cube;
    self->schema = value_ref(job->relations.schema);
    job->join = join_new(&job->relations, false);
    job->keys = g_ptr_array_new_with_free_func((GDestroyNotify)value_unref);
    for (size_t point = 0; point < job->cube.points; point++) {
        g_ptr_array_add(job->keys, point_key(&job->cube, point));
    }
    return engine_add_round(&self->engine, &stage, job, job->relations.tuples, 0, 0, error);
}

static const Move *start(void *state, Setup *setup, GError **error)
{
    Job *job = g_rc_box_new0(Job);
    bool has_run = run_job(state, job, setup, error);
    g_rc_box_release_full(job, job_clear);
    return has_run ? engine_start(state, setup, error) : NULL;
}

static Value *get_join(const void *state)
{
    return round_rows(engine_last_round(state));
}

static Value *get_sides(const void *state)
{
    const Cube *cube = &((const Hypercube *)state)->cube;
    Value *sides = value_list();
    for (size_t axis = 0; axis < cube->axes; axis++) {
        value_append(sides, value_size(cube->shares[axis]));
    }
    return sides;
}

static Value *get_points(const void *state)
{
    const Cube *cube = &((const Hypercube *)state)->cube;
    Value *points = value_list();
    for (size_t point = 0; point < MIN(cube->points, MOST_SHOWN); point++) {
        value_append(points, point_key(cube, point));
    }
    return points;
}

/* A group's members are in the order of emission, so those sent so far are found by bisection. */
static size_t count_before(Group group, size_t end)
{
    size_t low = 0;
    for (size_t high = group.count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (group.members[middle] < end) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static Value *get_received(const void *state)
{
    const Hypercube *self = state;
    const Round *round = engine_round(&self->engine);
    size_t loads[MOST_SHOWN] = {0};
    for (size_t i = 0; i < MIN(round->keys->len, MOST_SHOWN); i++) {
        size_t point = key_point(&self->cube, round->keys->pdata[i]);
        if (point < MOST_SHOWN) {
            loads[point] =
                count_before(round_group(round, i), round->sent_starts[self->engine.maps_done]);
        }
    }
    Value *received = value_list();
    for (size_t point = 0; point < MIN(self->cube.points, MOST_SHOWN); point++) {
        value_append(received, value_size(loads[point]));
    }
    return received;
}

static Value *get_lit(const void *state)
{
    const Hypercube *self = state;
    const Round *round = engine_round(&self->engine);
    g_autoptr(GArray) pairs =
        engine_pairs_in_play(&self->engine, self->engine.event == EVENT_MAP ? MOST_SHOWN : 1);
    Value *lit = value_list();
    for (guint i = 0; i < pairs->len; i++) {
        Sent sent = g_array_index(round->sent, Sent, g_array_index(pairs, uint32_t, i));
        size_t point = key_point(&self->cube, round->keys->pdata[sent.group]);
        if (point < MOST_SHOWN) {
            value_append(lit, value_size(point + 1));
        }
    }
    return lit;
}

static Value *get_tuple(const void *state)
{
    const Engine *engine = state;
    return value_take_text(
        engine->event == EVENT_MAP
            ? relations_label(g_array_index(engine_round(engine)->inputs, Pair, engine->task))
            : NULL);
}

static const Variable variables[] = {
    {"schema", "the attributes, in order of appearance", FIELD(Hypercube, schema),
     .is_result = true},
    {"join", "the rows of the natural join, sorted", .get = get_join, .is_result = true,
     .is_constant = true},
    {GROUP(Hypercube, engine, engine_variables)},
    {"copies", "the reducers that each relation's tuples go to", FIELD(Hypercube, copies),
     .is_result = true},
    {"expected_load", "Σ|Rᵢ|/Pᵢ", .formula = "tuple_counts * values(copies) / s",
     .is_result = true},
    {"tuple_counts", "the size of each relation", FIELD(Hypercube, tuple_counts)},
    {"s", "the number of grid points", FIELD(Hypercube, cube.points)},
    {"sides", "the share of each attribute", .get = get_sides, .is_constant = true},
    {"points", "the first 1,024 grid points", .get = get_points, .is_constant = true},
    {"received", "the tuples sent to each of them so far", .get = get_received},
    {"lit", "the numbers of those that this step concerns", .get = get_lit},
    {"tuple", "the tuple being mapped", .get = get_tuple},
    {0},
};

static const Parameter parameters[] = {
    RELATIONS_PARAMETERS,
    {"shares", PARAMETER_ANY,
     .help = "each attribute's share, as {A:2,B:3} (others get 1) or a list; otherwise all are 2"},
    {"hashes", PARAMETER_ANY,
     .help = "a map, or a formula in x, for each attribute; otherwise the seed decides"},
    {"base", PARAMETER_WHOLE, "the first hash value", .preset = "0", .range = "[0, 1]"},
    {0},
};

static const Warning warnings[] = {
    {"max_load[1] > 3 * expected_load + 4 * ln(s) + 5",
     "one reducer gets {{max_load[1]}} tuples where {{expected_load}} are expected: with frequent "
     "values (skew) or uneven hashes, the maximum load need not be near the expected load"},
    {0},
};

static const Member members[] = {
    {PART(Hypercube, engine, engine_members)},
    {SHARED(Hypercube, schema)},
    {SHARED(Hypercube, copies)},
    {SHARED(Hypercube, tuple_counts)},
    {0},
};

const Algorithm hypercube_algorithm = {
    .name = "hypercube",
    .title = "The Hypercube join",
    .summary = "joins any number of relations in one round, on a grid of reducers",
    .example = "relations={R:[[A,B],[1,2],[2,3],[4,1]], S:[[B,C],[2,3],[3,4],[1,1]], "
               "T:[[C,A],[3,1],[4,2],[2,4]]}",
    .parameters = parameters,
    .pseudocode = engine_pseudocode,
    .variables = variables,
    .trace = engine_trace,
    .theorem = {"Whatever the hashes, a tuple of Rᵢ is copied s/Pᵢ times, so the communication is "
                "Σ|Rᵢ|(1 + s/Pᵢ).",
                .observed = "communication",
                .bound = "sum(tuple_counts) + tuple_counts * values(copies)"},
    .trial = {"the load of reducer {{points[1]}}", "received[1]", .mean = "expected_load"},
    .warnings = warnings,
    .state_size = sizeof(Hypercube),
    .members = members,
    .start = start,
    .step = engine_step,
};
