#include "sim/chains/walk.h"

#include "base/error.h"
#include "base/linear.h"
#include "sim/chains/transitions.h"

enum { USUAL_STEPS = 1000, MOST_COLUMNS = 64, MOST_EXPECTATION_WORK = 100000000 };

const Move walk_begin = {"start", 1, "The walker starts in {{here}}.", .is_traced = true};
const Move walk_end = {
    "end", 0,
    "After {{plural(t, \"step\")}}, {{if(distance == none, \"the walker is in {{here}}\", \"the "
    "shares are at distance {{decimal(distance)}} from the target\")}}.",
    .is_last = true};

bool walk_start(Walk *walk, const Setup *setup, size_t dictated, GError **error)
{
    g_autoptr(GArray) start =
        states_find(walk->states, setup_value(setup, "start"), "start", error);
    if (!start) {
        return false;
    }
    if (start->len > 1) {
        return error_false(error, "start must be one state, as there is one walker");
    }
    walk->origin = start->len > 0 ? states_listed(start, 0) : walk->origin;
    walk->at = walk->from = walk->origin;
    walk->coins = setup_value(setup, "coins");
    dictated = MAX(dictated, value_length(walk->coins));
    walk->last = setup_value(setup, "steps") ? setup_size(setup, "steps")
                 : dictated > 0              ? dictated
                                             : USUAL_STEPS;
    walk->visits = vector_new(value_length(walk->states), false);
    walk->random = setup_random(setup, "walk");
    walk->draws = random_at(walk->random, 0);
    return true;
}

Number walk_toss(Walk *walk)
{
    Number drawn = number_real(random_unit(&walk->draws));
    const Value *dictated = value_at(walk->coins, walk->t);
    number_set(&walk->coin, dictated ? value_as_number(dictated) : drawn);
    return walk->coin;
}

size_t walk_choose(Walk *walk, Vector chances)
{
    g_auto(Number) rest = number_copy(walk_toss(walk));
    size_t chosen = 0;
    for (size_t i = 0; i < chances.length && number_sign(rest) >= 0; i++) {
        Number chance = vector_get(chances, i);
        if (number_sign(chance) > 0) {
            number_subtract(&rest, rest, chance);
            chosen = i;
        }
    }
    return chosen;
}

void walk_arrive(Walk *walk, size_t state)
{
    walk->from = walk->at;
    walk->at = state;
    walk->visits.real[state]++;
    walk->draws = random_at(walk->random, ++walk->t);
}

/* The visit moves with the walker, except at the start, which is not counted. */
static bool set_here(void *state, const Value *name)
{
    Walk *walk = state;
    g_autoptr(Value) names = value_list();
    value_append(names, value_ref(name));
    g_autoptr(GArray) found = states_find(walk->states, names, "state", NULL);
    size_t at = states_listed(found, 0);
    if (!found || (walk->needs_target && number_sign(vector_get(walk->target, at)) == 0)) {
        return false;
    }
    walk->visits.real[walk->at] -= walk->t > 0;
    walk->visits.real[at] += walk->t > 0;
    walk->at = at;
    return true;
}

static Value *get_position(const void *state)
{
    return value_size(((const Walk *)state)->at + 1);
}

static Value *get_last_position(const void *state)
{
    return value_size(((const Walk *)state)->from + 1);
}

static Value *get_matrix(const void *state)
{
    const Walk *walk = state;
    return walk->transitions.rows > 0 && walk->transitions.rows <= WALK_MOST_MATRIX_STATES
               ? value_from_matrix(walk->transitions)
               : value_none();
}

static Value *get_target(const void *state)
{
    const Walk *walk = state;
    return walk->target.length > 0 ? value_from_vector(walk->target) : value_none();
}

static Value *share_of(const Walk *walk, size_t state)
{
    return value_ratio((int64_t)walk->visits.real[state], (int64_t)MAX(walk->t, 1));
}

static Value *get_shares(const void *state)
{
    const Walk *walk = state;
    Value *shares = value_list();
    for (size_t i = 0; i < walk->visits.length; i++) {
        value_append(shares, share_of(walk, i));
    }
    return shares;
}

static Value *get_distance(const void *state)
{
    const Walk *walk = state;
    if (walk->target.length == 0 || walk->t == 0) {
        return value_none();
    }
    g_auto(Vector) shares = vector_copy(walk->visits);
    g_auto(Number) distance = {0};
    vector_divide(shares, number_whole((int64_t)walk->t));
    transitions_distance(&distance, shares, walk->target);
    return value_number(distance);
}

static Value *pooled(Vector vector, size_t divisor)
{
    size_t width = (vector.length + MOST_COLUMNS - 1) / MOST_COLUMNS;
    Value *columns = value_list();
    g_auto(Number) sum = {0};
    for (size_t first = 0; first < vector.length; first += width) {
        vector_sum(&sum, vector_view(vector, first, MIN(width, vector.length - first)));
        value_append(columns, value_real(number_to_double(sum) / (double)divisor));
    }
    return columns;
}

static Value *get_columns(const void *state)
{
    const Walk *walk = state;
    return pooled(walk->visits, MAX(walk->t, 1));
}

static Value *get_target_columns(const void *state)
{
    return pooled(((const Walk *)state)->target, 1);
}

static size_t watched_state(const Walk *walk)
{
    return walk->target.length > 0 ? vector_argmax(walk->target) : walk->origin;
}

static Value *get_watched(const void *state)
{
    return value_size(watched_state(state) + 1);
}

static Value *get_watched_share(const void *state)
{
    return share_of(state, watched_state(state));
}

static Value *get_expected(const void *state)
{
    const Walk *walk = state;
    size_t entries = walk->transitions.entries.length;
    if (entries == 0 || walk->last * (entries + MOST_COLUMNS) > MOST_EXPECTATION_WORK) {
        return value_none();
    }
    g_auto(Matrix) transitions = matrix_convert(walk->transitions, false);
    g_auto(Vector) p = vector_new(transitions.rows, false);
    g_auto(Vector) previous = vector_copy(p);
    g_auto(Vector) average = vector_copy(p);
    vector_set(p, walk->origin, number_whole(1));
    for (size_t t = 0; t < walk->last; t++) {
        vector_assign(previous, p);
        linear_apply_left(p, previous, transitions);
        vector_add_scaled(average, number_real(1 / (double)walk->last), p);
    }
    return value_from_vector(average);
}

const Variable walk_variables[] = {
    {"states", "the names of the states", FIELD(Walk, states), .is_result = true},
    {"shares", "the share of the steps that ended in each state", .get = get_shares,
     .is_result = true},
    {"distance", "the total variation distance from the shares to the target", .get = get_distance,
     .is_result = true},
    {"target", "the shares that the walk should approach", .get = get_target, .is_constant = true},
    {"matrix", "Q, for up to 256 states", .get = get_matrix, .is_constant = true},
    {"count", "the number of states", .formula = "length(states)", .is_constant = true},
    {"t", "the steps taken", FIELD(Walk, t)},
    {"duration", "the steps that it will take", FIELD(Walk, last)},
    {"position", "the number of the walker's state", .get = get_position},
    {"last_position", "the same, a step ago", .get = get_last_position},
    {"here", "the name of the walker's state", .formula = "states[position]", .set = set_here},
    {"before", "the same, a step ago", .formula = "states[last_position]"},
    {"coin", "the last number drawn from [0, 1)", FIELD(Walk, coin)},
    {"columns", "the shares, with neighbours pooled until there are at most 64",
     .get = get_columns},
    {"target_columns", "the same for the target", .get = get_target_columns, .is_constant = true},
    {"watched", "the number of the state with the greatest target", .get = get_watched,
     .is_constant = true},
    {"watched_share", "its share", .get = get_watched_share},
    {"expected", "the expectation of the final shares, which is aₜ; none if that is much work",
     .get = get_expected, .is_constant = true},
    {0},
};

const Member walk_members[] = {
    {SHARED(Walk, states)}, {SHARED(Walk, transitions)}, {SHARED(Walk, target)},
    {OWNED(Walk, visits)},  {OWNED(Walk, coin)},         {0},
};
