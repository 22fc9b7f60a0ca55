#include "sim/chains/sampler.h"

#include "base/error.h"
#include "base/format.h"
#include "sim/chains/transitions.h"

#include <math.h>

enum { MOST_STATIONARY_ENTRIES = 5000000 };
static const double rounding_noise = 1e-14;

bool sampler_take_weights(Sampler *sampler, GError **error)
{
    Walk *walk = &sampler->walk;
    Vector weights = sampler->weights;
    size_t least = vector_argmin(weights);
    Number greatest = vector_get(weights, vector_argmax(weights));
    if (number_sign(vector_get(weights, least)) < 0) {
        g_autofree char *name = format_name(value_at(walk->states, least));
        return error_false(error, "the weight of %s is negative", name);
    }
    if (number_sign(greatest) == 0) {
        return error_false(error, "every weight is 0; at least one must be positive");
    }
    for (size_t state = weights.length; state-- > 0;) {
        bool is_zero = number_sign(vector_get(weights, state)) == 0;
        sampler->zeros += is_zero;
        walk->origin = is_zero ? walk->origin : state;
    }
    walk->needs_target = true;
    walk->target = vector_copy(weights);
    transitions_normalise(walk->target);
    if (weights.length <= WALK_MOST_MATRIX_STATES) {
        walk->transitions = matrix_new(weights.length, weights.length, vector_is_exact(weights));
    }
    return true;
}

/* States of weight 0 are never entered, so they join nothing. */
static uint32_t *find_parts(const Sampler *sampler, const Links *moves, size_t *count)
{
    if (sampler->zeros == 0) {
        return links_components(moves, count);
    }
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(Edge));
    for (uint32_t from = 0; from < moves->nodes; from++) {
        for (size_t i = 0; i < links_degree(moves, from); i++) {
            Edge edge = {from, (uint32_t)links_neighbour(moves, from, i)};
            if (number_sign(vector_get(sampler->weights, edge.to)) > 0) {
                g_array_append_val(edges, edge);
            }
        }
    }
    g_autoptr(Links) open =
        links_from_edges((const Edge *)(void *)edges->data, edges->len, moves->nodes, false);
    return links_components(open, count);
}

static void find_stationary(Sampler *sampler, const Links *moves, Vector balanced)
{
    size_t count = 0;
    g_autofree uint32_t *parts = find_parts(sampler, moves, &count);
    g_autofree size_t *rows = g_new0(size_t, count); /* from 1 */
    for (size_t state = 0; state < balanced.length; state++) {
        if (!rows[parts[state]] && number_sign(vector_get(balanced, state)) > 0) {
            rows[parts[state]] = ++sampler->classes;
        }
    }
    if (sampler->classes > 1 && sampler->classes * balanced.length > MOST_STATIONARY_ENTRIES) {
        return;
    }
    sampler->stationary = matrix_new(sampler->classes, balanced.length, vector_is_exact(balanced));
    for (size_t state = 0; state < balanced.length; state++) {
        if (rows[parts[state]]) {
            matrix_set(sampler->stationary, rows[parts[state]] - 1, state,
                       vector_get(balanced, state));
        }
    }
    for (size_t row = 0; row < sampler->classes; row++) {
        transitions_normalise(matrix_row(sampler->stationary, row));
    }
}

void sampler_finish(Sampler *sampler, const Links *moves, Vector balanced)
{
    Matrix transitions = sampler->walk.transitions;
    g_auto(Number) rest = {0};
    for (size_t state = 0; state < transitions.rows; state++) {
        matrix_set(transitions, state, state, number_whole(0));
        vector_sum(&rest, matrix_row(transitions, state));
        number_subtract(&rest, number_whole(1), rest);
        matrix_set(transitions, state, state, number_sign(rest) > 0 ? rest : number_whole(0));
    }
    find_stationary(sampler, moves, balanced);
}

static Value *get_stationary(const void *state)
{
    const Sampler *sampler = state;
    return sampler->stationary.rows > 0 ? value_from_matrix(sampler->stationary) : value_none();
}

static Value *get_imbalance(const void *state)
{
    const Walk *walk = &((const Sampler *)state)->walk;
    g_auto(Number) worst = {0};
    g_auto(Number) there = {0};
    g_auto(Number) back = {0};
    for (size_t u = 0; u < walk->transitions.rows; u++) {
        for (size_t v = 0; v < walk->transitions.rows; v++) {
            number_multiply(&there, vector_get(walk->target, u),
                            matrix_get(walk->transitions, u, v));
            number_multiply(&back, vector_get(walk->target, v),
                            matrix_get(walk->transitions, v, u));
            number_subtract(&there, there, back);
            bool is_noise = !number_is_exact(there) && fabs(there.real) < rounding_noise;
            if (!is_noise && number_compare(there, worst) > 0) {
                number_set(&worst, there);
            }
        }
    }
    return walk->transitions.rows > 0 ? value_number(worst) : value_none();
}

const Variable sampler_variables[] = {
    {GROUP(Sampler, walk, walk_variables)},
    {"Q", "the transition matrix, for up to 256 states", .formula = "matrix", .is_result = true},
    {"stationary", "the stationary distribution of each closed class", .get = get_stationary,
     .is_result = true, .is_constant = true},
    {"p", "the states' weights", FIELD(Sampler, weights), .is_constant = true},
    {"classes", "the number of closed classes of states with weight", FIELD(Sampler, classes)},
    {"connected", "whether all states with weight reach each other", .formula = "classes == 1"},
    {"zeros", "the number of states of weight 0", FIELD(Sampler, zeros)},
    {"imbalance", "the greatest difference between an edge's two flows under the target",
     .get = get_imbalance, .is_constant = true},
    {0},
};

const Member sampler_members[] = {
    {PART(Sampler, walk, walk_members)},
    {SHARED(Sampler, weights)},
    {SHARED(Sampler, stationary)},
    {0},
};
