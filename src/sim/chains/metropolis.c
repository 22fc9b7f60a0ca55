/* Metropolis–Hastings on a graph: a walk whose stationary distribution is the given weights. */
#include "base/error.h"
#include "base/format.h"
#include "sim/chains/sampler.h"

typedef struct {
    Sampler sampler;
    Links *links;
    GArray *proposals;
    size_t d, proposal;
    bool uses_own_degree, is_deciding, is_periodic;
    Number acceptance;
} Metropolis;

static const char *const pseudocode[] = {
    "u ← the start",
    "for t = 1, 2, …",
    "  try each neighbour v with",
    "    chance 1/d, or else stay",
    "  if coin < p(v)/p(u): u ← v",
    "  else stay",
    NULL,
};

#define RATIO "p({{proposed}})/p({{before}}) = {{acceptance}}"
static const Move propose = {"propose", 3,
                             "From {{here}} (weight {{p[position]}}) it tries {{proposed}} (weight "
                             "{{p[proposal]}}); its chance was 1/{{slots}}.",
                             .is_traced = false};
static const Move idle = {
    "idle", 4,
    "{{here}} has {{plural(neighbours, \"neighbour\")}} and d = {{slots}}, so "
    "with chance {{1 - neighbours / max(slots, 1)}} it tries none, and stays.",
    .is_traced = true};
static const Move climb = {
    "climb", 5, "{{here}} weighs no less than {{before}}, so it moves there.", .is_traced = true};
static const Move descend = {
    "descend", 5, "The coin, {{decimal(coin)}}, is below " RATIO ", so it moves to {{here}}.",
    .is_traced = true};
static const Move reject = {"reject", 6,
                            "The coin, {{decimal(coin)}}, is not below " RATIO
                            ", so it stays, and {{here}} counts again.",
                            .is_traced = true};

/* Takes {a: 1, b: 2}, [[a, 1], [b, 2]], or plain numbers in the order of the nodes. */
static bool split_weights(const Value *given, Value *names, Value *numbers, GError **error)
{
    for (size_t i = 0; i < value_length(given); i++) {
        const Value *item = value_at(given, i);
        bool is_pair = !value_key(given, i) && value_length(item) == 2;
        if (is_pair && i == 0 && value_as_text(value_at(item, 1)) && value_length(given) > 1) {
            continue; /* the header of a file */
        }
        if (is_pair || value_key(given, i)) {
            value_append(names,
                         is_pair ? value_ref(value_at(item, 0)) : value_text(value_key(given, i)));
        }
        value_append(numbers, value_ref(is_pair ? value_at(item, 1) : item));
    }
    return (value_length(numbers) > 0 && value_is_vector(numbers) &&
            (value_length(names) == 0 || value_length(names) == value_length(numbers))) ||
           error_false(error, "weights must give a number for each state, as in {a:1, b:2}");
}

/* Renumbers the nodes so that node order[i] becomes state i. */
static bool reorder(Metropolis *self, const GArray *order, GError **error)
{
    Value **states = &self->sampler.walk.states;
    size_t count = self->links->nodes;
    g_autofree uint32_t *numbers = g_new0(uint32_t, count); /* from 1 */
    for (guint i = 0; i < order->len; i++) {
        numbers[states_listed(order, i)] = i + 1;
    }
    for (size_t node = 0; node < count; node++) {
        if (!numbers[node]) {
            g_autofree char *name = format_name(value_at(*states, node));
            return error_false(error, "weights: %s is in the graph, but has no weight", name);
        }
    }
    if (order->len > count) {
        return error_false(error, "weights: a state is listed twice");
    }
    g_autoptr(Value) names = *states;
    g_autoptr(Links) links = self->links;
    g_autofree Edge *edges = g_new(Edge, links->first[count] + 1);
    size_t listed = 0;
    *states = value_list();
    for (uint32_t state = 0; state < count; state++) {
        size_t node = states_listed(order, state);
        value_append(*states, value_ref(value_at(names, node)));
        for (size_t i = 0; i < links_degree(links, node); i++) {
            edges[listed++] = (Edge){state, numbers[links_neighbour(links, node, i)] - 1};
        }
    }
    self->links = links_from_edges(edges, listed, count, false);
    return true;
}

static bool read_weights(Metropolis *self, const Value *given, GError **error)
{
    Vector *weights = &self->sampler.weights;
    size_t count = self->links->nodes;
    if (!given) {
        *weights = vector_new(count, count <= ARRAY_EXACT_ENTRIES);
        vector_fill(*weights, number_whole(1));
        return true;
    }
    g_autoptr(Value) names = value_list();
    g_autoptr(Value) numbers = value_list();
    if (!split_weights(given, names, numbers, error)) {
        return false;
    }
    *weights = value_to_vector(numbers);
    if (value_length(names) == 0) {
        return weights->length == count ||
               error_false(error, "there are %zu weights for %zu states", weights->length, count);
    }
    g_autoptr(GArray) order = states_find(self->sampler.walk.states, names, "weights", error);
    return order && reorder(self, order, error);
}

static bool read_degree(Metropolis *self, const Setup *setup, GError **error)
{
    size_t greatest = 0;
    for (size_t node = 0; node < self->links->nodes; node++) {
        greatest = MAX(greatest, links_degree(self->links, node));
    }
    self->uses_own_degree = setup_is(setup, "degree", "own");
    self->d = setup_value(setup, "d") ? setup_size(setup, "d") : greatest;
    if (greatest == 0) {
        return error_false(error, "the graph needs an edge between two different states");
    }
    return self->d >= greatest ||
           error_false(error, "d must be at least %zu, the greatest degree", greatest);
}

static size_t slots_of(const Metropolis *self, size_t state)
{
    return self->uses_own_degree ? MAX(links_degree(self->links, state), 1) : self->d;
}

/* min(1, p(v)/p(u)) */
static void find_acceptance(Number *result, Vector weights, size_t u, size_t v)
{
    if (number_compare(vector_get(weights, v), vector_get(weights, u)) >= 0) {
        number_set(result, number_whole(1));
    } else {
        number_divide(result, vector_get(weights, v), vector_get(weights, u));
    }
}

static void build_chain(Metropolis *self)
{
    Sampler *sampler = &self->sampler;
    g_auto(Vector) balanced = vector_copy(sampler->walk.target);
    g_auto(Number) entry = {0};
    bool never_stays = true;
    for (size_t u = 0; u < self->links->nodes; u++) {
        Number slots = number_whole((int64_t)slots_of(self, u));
        never_stays &=
            slots_of(self, u) == links_degree(self->links, u) &&
            !number_compare(vector_get(sampler->weights, u), vector_get(sampler->weights, 0));
        vector_scale(vector_view(balanced, u, 1), slots);
        for (size_t i = 0; sampler->walk.transitions.rows && i < links_degree(self->links, u);
             i++) {
            size_t v = links_neighbour(self->links, u, i);
            find_acceptance(&entry, sampler->weights, u, v);
            number_divide(&entry, entry, slots);
            matrix_set(sampler->walk.transitions, u, v, entry);
        }
    }
    self->is_periodic = never_stays && links_period(self->links, 0) == 2;
    sampler_finish(sampler, self->links, balanced);
}

static const Move *start(void *state, Setup *setup, GError **error)
{
    Metropolis *self = state;
    Walk *walk = &self->sampler.walk;
    g_autoptr(EdgeList) list = NULL;
    self->links = links_read(setup, true, &list, error);
    walk->states = self->links ? edges_names(list) : NULL;
    if (!self->links || !read_weights(self, setup_value(setup, "weights"), error) ||
        !read_degree(self, setup, error) || !sampler_take_weights(&self->sampler, error)) {
        return NULL;
    }
    self->proposals =
        states_find(walk->states, setup_value(setup, "proposals"), "proposals", error);
    if (!self->proposals || !walk_start(walk, setup, self->proposals->len, error)) {
        return NULL;
    }
    build_chain(self);
    self->proposal = walk->at;
    return &walk_begin;
}

static const Move *make_proposal(Metropolis *self, GError **error)
{
    Walk *walk = &self->sampler.walk;
    size_t degree = links_degree(self->links, walk->at);
    size_t slot = random_below(&walk->draws, slots_of(self, walk->at));
    self->proposal = states_listed(self->proposals, walk->t);
    if (self->proposal == SIZE_MAX) {
        self->proposal = slot < degree ? links_neighbour(self->links, walk->at, slot) : walk->at;
    } else if (self->proposal == walk->at ? degree == slots_of(self, walk->at)
                                          : !links_has(self->links, walk->at, self->proposal)) {
        g_autofree char *name = format_name(value_at(walk->states, walk->at));
        return error_null(error, "proposals: number %zu must be a neighbour of %s", walk->t + 1,
                          name);
    }
    if (self->proposal == walk->at) {
        walk_arrive(walk, walk->at);
        return &idle;
    }
    find_acceptance(&self->acceptance, self->sampler.weights, walk->at, self->proposal);
    self->is_deciding = true;
    return &propose;
}

static const Move *step(void *state, GError **error)
{
    Metropolis *self = state;
    Walk *walk = &self->sampler.walk;
    if (!self->is_deciding) {
        return walk->t < walk->last ? make_proposal(self, error) : &walk_end;
    }
    self->is_deciding = false;
    bool is_certain = number_compare(self->acceptance, number_whole(1)) == 0;
    bool is_accepted = is_certain || number_compare(walk_toss(walk), self->acceptance) < 0;
    walk_arrive(walk, is_accepted ? self->proposal : walk->at);
    return is_certain ? &climb : is_accepted ? &descend : &reject;
}

static Value *get_proposal(const void *state)
{
    const Metropolis *self = state;
    return value_size(self->proposal + 1);
}

static Value *get_neighbours(const void *state)
{
    const Metropolis *self = state;
    return value_size(links_degree(self->links, self->sampler.walk.at));
}

static Value *get_slots(const void *state)
{
    const Metropolis *self = state;
    return value_size(slots_of(self, self->sampler.walk.at));
}

static Value *get_edges(const void *state)
{
    return links_value(((const Metropolis *)state)->links);
}

static const Variable variables[] = {
    {GROUP(Metropolis, sampler, sampler_variables)},
    {"edges", "the graph as a matrix, if it is small enough to draw", .get = get_edges,
     .is_constant = true},
    {"proposal", "the number of the state last tried", .get = get_proposal},
    {"proposed", "its name", .formula = "states[proposal]"},
    {"acceptance", "the chance of accepting it, min(1, p(v)/p(u))", FIELD(Metropolis, acceptance)},
    {"tried", "whether this step tried a neighbour",
     .formula = "move in [\"propose\", \"climb\", \"descend\", \"reject\"]"},
    {"edge", "the edge [u, v] that it tried",
     .formula = "if(move == \"propose\", [position, proposal], tried, [last_position, proposal])"},
    {"neighbours", "the degree of the walker's state", .get = get_neighbours},
    {"slots", "the d in use there", .get = get_slots},
    {"periodic", "whether the chain has period 2", FIELD(Metropolis, is_periodic)},
    {"balances", "whether the rule is the right one", .formula = "degree == \"greatest\""},
    {0},
};

static const Parameter parameters[] = {
    {"weights", PARAMETER_ANY, .help = "p, as {a:1, b:2}, a list or @file; otherwise all are 1"},
    {"d", PARAMETER_WHOLE, "at least the greatest degree, which is the default",
     .range = "[1, 1000000000]"},
    {"degree", PARAMETER_CHOICE, "own makes the mistake of taking deg(u) for d",
     .preset = "greatest", .range = "greatest|own"},
    {"proposals", PARAMETER_WORDS,
     .help = "the neighbour tried at each step, or the walker's own state for none"},
    WALK_PARAMETERS("the move is made if it is below p(v)/p(u)"),
    {0},
};

static const TraceColumn trace[] = {
    {"t", "t"},
    {"u", "if(t > 0, before)"},
    {"v", "if(tried, proposed)"},
    {"min(1, p(v)/p(u))", "if(tried, acceptance)"},
    {"coin", "if(move in [\"descend\", \"reject\"], coin)"},
    {"state", "here"},
    {0},
};

static const Warning warnings[] = {
    SAMPLER_WARNINGS,
    {"not balances", "with deg(u) for d, π is in proportion to deg(u)·p(u), and not to p"},
    {"periodic", "the walker never stays and the graph is bipartite, so the chain has period 2: "
                 "the shares converge, but pₜ does not; a larger d cures that"},
    {0},
};

static const Member members[] = {
    {PART(Metropolis, sampler, sampler_members)},
    {SHARED_WITH(Metropolis, links, links_free)},
    {SHARED(Metropolis, proposals)},
    {OWNED(Metropolis, acceptance)},
    {0},
};

const Algorithm metropolis_algorithm = {
    .name = "metropolis",
    .title = "Metropolis–Hastings",
    .summary = "walks a graph so that each state's share of the time follows its weight",
    .input = INPUT_EDGES,
    .example = "data=@skerries.txt weights={Ayre:1,Bress:4,Calf:2,Deer:6,Eyn:3}",
    .parameters = parameters,
    .pseudocode = pseudocode,
    .variables = variables,
    .trace = trace,
    .theorem = SAMPLER_THEOREM("balances and connected"),
    .trial = WALK_TRIAL,
    .warnings = warnings,
    .state_size = sizeof(Metropolis),
    .members = members,
    .start = start,
    .step = step,
};
