/* Pushes a distribution through a Markov chain. */
#include "base/error.h"
#include "base/format.h"
#include "base/linear.h"
#include "sim/chains/structure.h"
#include "sim/chains/transitions.h"

enum { MOST_SHOWN_STATES = 30 };

typedef struct {
    Matrix transitions;
    Value *states;
    size_t t, last;
    Vector p, previous, sum;
} Chain;

static const char *const pseudocode[] = {
    "p₀ ← the start", "for t = 1, 2, …", "  pₜ ← pₜ₋₁ Q", "  aₜ ← (p₁ + … + pₜ)/t", NULL,
};

#define START "The walk starts from p₀ = {{p}}."
#define FLOW "p{{subscript(t)}} = p{{subscript(t - 1)}}Q = {{p}}. {{inflow}}"
static const Move begin = {"start", 1, START, .is_traced = true};
static const Move stay = {"start", 1, START, .is_traced = true, .is_last = true};
static const Move flow = {"flow", 3, FLOW, .is_traced = true};
static const Move last_flow = {"flow", 3, FLOW, .is_traced = true, .is_last = true};

static size_t find_state(const Chain *self, const Value *start, GError **error)
{
    g_autofree char *wanted = format_value(start, STYLE_REPORT);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < self->p.length; i++) {
        g_ptr_array_add(names, format_value(value_at(self->states, i), STYLE_REPORT));
        if (g_ascii_strcasecmp(names->pdata[i], wanted) == 0) {
            return i;
        }
    }
    size_t numbered = (size_t)value_as_whole(start, 0) - 1;
    if (numbered >= self->p.length) {
        error_unknown(error, "start state", wanted, names);
        error_recode(error, ERROR_INPUT);
    }
    return numbered;
}

static bool read_start(Chain *self, const Value *start, GError **error)
{
    const Value *first = value_at(start, 0);
    if (value_length(start) <= 1) {
        size_t state = first ? find_state(self, first, error) : 0;
        if (state < self->p.length) {
            vector_set(self->p, state, number_whole(1));
        }
        return state < self->p.length;
    }
    g_auto(Vector) given = value_to_vector(start);
    if (!value_is_vector(start) || given.length != self->p.length ||
        !transitions_is_distribution(given)) {
        return error_false(error, "start must be a state, or %zu probabilities that sum to 1",
                           self->p.length);
    }
    vector_assign(self->p, given);
    transitions_normalise(self->p);
    return true;
}

/* Q ← αQ + (1 − α)I */
static void make_lazy(Matrix transitions, Number alpha)
{
    g_auto(Number) entry = {0};
    vector_scale(transitions.entries, alpha);
    for (size_t i = 0; i < transitions.rows; i++) {
        number_subtract(&entry, number_whole(1), alpha);
        number_add(&entry, entry, matrix_get(transitions, i, i));
        matrix_set(transitions, i, i, entry);
    }
}

static const Move *start(void *state, Setup *setup, GError **error)
{
    Chain *self = state;
    if (!transitions_read(setup, &self->transitions, &self->states, error)) {
        return NULL;
    }
    if (setup_value(setup, "lazy")) {
        make_lazy(self->transitions, setup_number(setup, "lazy"));
    }
    self->last = setup_size(setup, "steps");
    self->p = vector_new(self->transitions.rows, matrix_is_exact(self->transitions));
    self->previous = vector_copy(self->p);
    self->sum = vector_copy(self->p);
    if (!read_start(self, setup_value(setup, "start"), error)) {
        return NULL;
    }
    return self->last > 0 ? &begin : &stay;
}

static const Move *step(void *state, G_GNUC_UNUSED GError **error)
{
    Chain *self = state;
    vector_assign(self->previous, self->p);
    linear_apply_left(self->p, self->previous, self->transitions);
    vector_add_scaled(self->sum, number_whole(1), self->p);
    return ++self->t < self->last ? &flow : &last_flow;
}

static Value *get_connected(const void *state)
{
    return value_truth(structure_component_count(((const Chain *)state)->transitions) == 1);
}

static Value *get_cycle_divisor(const void *state)
{
    return value_size(structure_period(((const Chain *)state)->transitions));
}

static Value *get_stationary(const void *state)
{
    return structure_stationary(((const Chain *)state)->transitions);
}

static Value *get_matrix(const void *state)
{
    const Chain *self = state;
    return self->p.length <= MOST_SHOWN_STATES ? value_from_matrix(self->transitions)
                                               : value_none();
}

/* Since aₜQ − aₜ = (pₜ₊₁ − p₁)/t, this is at most 2/t. */
static Value *get_average_moved(const void *state)
{
    const Chain *self = state;
    g_auto(Vector) moved = vector_copy(self->sum);
    linear_apply_left(moved, self->sum, self->transitions);
    vector_divide(moved, number_whole((int64_t)self->t));
    return self->t > 0 ? value_from_vector(moved) : value_none();
}

static const Variable variables[] = {
    {"p", "the distribution pₜ", FIELD(Chain, p), .is_result = true},
    {"average", "aₜ, the average of p₁, …, pₜ", .formula = "if(t > 0, total / t)",
     .is_result = true},
    {"connected", "whether every state can reach every other", .get = get_connected,
     .is_result = true, .is_constant = true},
    {"period", "the period of a connected chain", .formula = "if(connected, cycle_divisor)",
     .is_result = true, .is_constant = true},
    {"stationary", "the stationary distribution of each closed class", .get = get_stationary,
     .is_result = true, .is_constant = true},
    {"t", "the steps taken", FIELD(Chain, t)},
    {"states", "the names of the states", FIELD(Chain, states)},
    {"Q", "the transition matrix, if it is small enough to show", .get = get_matrix,
     .is_constant = true},
    {"previous", "pₜ₋₁", FIELD(Chain, previous)},
    {"total", "p₁ + … + pₜ", FIELD(Chain, sum)},
    {"flow", "the mass that has just moved along each edge",
     .formula = "if(Q != none, [previous[i] * Q[i] for i in range(length(p))])"},
    {"inflow", "the sum behind the first entry of pₜ, in words",
     .formula = "if(length(p) > 4 or t == 0, \"\", p[1] == 0, \"Nothing reaches {{states[1]}}.\", "
                "\"Into {{states[1]}}: {{inflow_terms}} = {{p[1]}}.\")"},
    {"inflow_terms", "the terms of that sum",
     .formula = "join([\"{{if(t > 3, decimal(previous[i]), previous[i])}}·{{Q[i][1]}}\" for i in "
                "range(length(p)) if flow[i][1] > 0], \" + \")"},
    {"pi", "π, if there is only one stationary distribution",
     .formula = "if(length(stationary) == 1, stationary[1])", .is_constant = true},
    {"distance", "the total variation distance from pₜ to π", .formula = "sum(abs(p - pi)) / 2"},
    {"average_distance", "the same for aₜ", .formula = "sum(abs(average - pi)) / 2"},
    {"average_moved", "aₜQ", .get = get_average_moved},
    {"cycle_divisor", "the greatest common divisor of the cycles' lengths",
     .get = get_cycle_divisor},
    {0},
};

static const Parameter parameters[] = {
    {"start", PARAMETER_LIST, .help = "a state, or a distribution; otherwise the first state"},
    {"steps", PARAMETER_WHOLE, "how many steps to take", .preset = "10", .range = "[0, 100000000]"},
    {"lazy", PARAMETER_NUMBER, "α: use αQ + (1−α)I instead of Q", .range = "(0, 1]"},
    {"transpose", PARAMETER_TRUTH, "the file's columns, not its rows, sum to 1", .preset = "no"},
    {0},
};

static const TraceColumn trace[] = {
    {"t", "t"}, {"pₜ", "p"}, {"aₜ", "average"}, {"distance to π", "distance"}, {0}};

static const Warning warnings[] = {
    {"length(stationary) > 1", "the chain has {{length(stationary)}} closed classes, so π is not "
                               "unique and the long run depends on the start"},
    {"period > 1",
     "the chain has period {{period}}, so pₜ need not converge; the average aₜ still tends to π"},
    {0},
};

static const Member members[] = {
    {SHARED(Chain, transitions)}, {SHARED(Chain, states)}, {OWNED(Chain, p)},
    {OWNED(Chain, previous)},     {OWNED(Chain, sum)},     {0},
};

const Algorithm markov_chain_algorithm = {
    .name = "markov-chain",
    .title = "Markov chains",
    .summary = "moves a distribution along a chain, towards the stationary one",
    .input = INPUT_TABLE,
    .example = "data=@weather.csv",
    .parameters = parameters,
    .pseudocode = pseudocode,
    .variables = variables,
    .trace = trace,
    .theorem = {"The average is nearly stationary, ‖aₜQ − aₜ‖₁ ≤ 2/t, so in a connected chain it "
                "tends to π.",
                "sum(abs(average_moved - average))", "if(t > 0, 2 / t)", "connected"},
    .warnings = warnings,
    .state_size = sizeof(Chain),
    .members = members,
    .start = start,
    .step = step,
};
