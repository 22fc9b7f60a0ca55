#include "sim/chains/structure.h"

#include "base/linear.h"

#include <stdlib.h>

/* Tarjan's search for strongly connected components. */
typedef struct {
    Matrix transitions;
    size_t *found_at;  /* from 1; 0 for a state not yet found */
    size_t *component; /* from 1; 0 while the state is on the stack */
    size_t *stack;
    size_t found, height, components;
} Search;

static bool has_edge(Matrix transitions, size_t from, size_t to)
{
    Number entry = matrix_get(transitions, from, to);
    return entry.kind == NUMBER_REAL ? entry.real > 0 : number_sign(entry) > 0;
}

/* Returns the earliest state on the stack that can be reached from this one. */
static size_t search_from(Search *search, size_t state)
{
    size_t earliest = search->found_at[state] = ++search->found;
    size_t base = search->height;
    search->stack[search->height++] = state;
    for (size_t next = 0; next < search->transitions.rows; next++) {
        if (!search->component[next] && has_edge(search->transitions, state, next)) {
            size_t reached =
                search->found_at[next] ? search->found_at[next] : search_from(search, next);
            earliest = MIN(earliest, reached);
        }
    }
    if (earliest == search->found_at[state]) {
        search->components++;
        while (search->height > base) {
            search->component[search->stack[--search->height]] = search->components;
        }
    }
    return earliest;
}

static size_t *find_components(Matrix transitions, size_t *count)
{
    g_autofree size_t *found_at = g_new0(size_t, transitions.rows);
    g_autofree size_t *stack = g_new(size_t, transitions.rows);
    Search search = {.transitions = transitions,
                     .found_at = found_at,
                     .component = g_new0(size_t, transitions.rows),
                     .stack = stack};
    for (size_t state = 0; state < transitions.rows; state++) {
        if (!found_at[state]) {
            search_from(&search, state);
        }
    }
    *count = search.components;
    return search.component;
}

size_t structure_component_count(Matrix transitions)
{
    size_t count = 0;
    g_free(find_components(transitions, &count));
    return count;
}

static size_t greatest_common_divisor(size_t first, size_t second)
{
    return second == 0 ? first : greatest_common_divisor(second, first % second);
}

/* Breadth first: each edge closes walks whose lengths differ by level(from) + 1 − level(to). */
size_t structure_period(Matrix transitions)
{
    g_autofree size_t *level = g_new0(size_t, transitions.rows);
    g_autofree size_t *queue = g_new0(size_t, transitions.rows);
    size_t period = 0;
    level[0] = 1;
    for (size_t head = 0, tail = 1; head < tail && period != 1; head++) {
        size_t from = queue[head];
        for (size_t to = 0; to < transitions.rows; to++) {
            if (!has_edge(transitions, from, to)) {
                continue;
            }
            if (!level[to]) {
                level[to] = level[from] + 1;
                queue[tail++] = to;
            }
            period = greatest_common_divisor(level[from] + 1 - level[to], period);
        }
    }
    return period;
}

static bool is_closed(Matrix transitions, const size_t *component, const GArray *members)
{
    for (guint i = 0; i < members->len; i++) {
        size_t from = g_array_index(members, size_t, i);
        for (size_t to = 0; to < transitions.rows; to++) {
            if (component[to] != component[from] && has_edge(transitions, from, to)) {
                return false;
            }
        }
    }
    return true;
}

/* Solves π(Q − I) = 0 on the class, with the last equation replaced by Σπ = 1. */
static Value *solve_class(Matrix transitions, const GArray *members)
{
    const size_t *states = (const size_t *)(const void *)members->data;
    size_t size = members->len;
    g_auto(Matrix) system = matrix_new(size, size, matrix_is_exact(transitions));
    g_auto(Matrix) shares = matrix_new(size, 1, matrix_is_exact(transitions));
    g_auto(Vector) leaving = vector_new(size, matrix_is_exact(transitions));
    for (size_t to = 0; to < size; to++) {
        for (size_t from = 0; from < size; from++) {
            matrix_set(system, to, from,
                       from == to ? number_whole(0)
                                  : matrix_get(transitions, states[from], states[to]));
        }
        /* Summing what leaves a state avoids the cancellation in q(i,i) − 1. */
        vector_add_scaled(leaving, number_whole(-1), matrix_row(system, to));
    }
    for (size_t i = 0; i < size; i++) {
        matrix_set(system, i, i, vector_get(leaving, i));
    }
    vector_fill(matrix_row(system, size - 1), number_whole(1));
    matrix_set(shares, size - 1, 0, number_whole(1));
    linear_solve(system, shares);
    g_auto(Vector) distribution = vector_new(transitions.rows, matrix_is_exact(transitions));
    for (size_t i = 0; i < size; i++) {
        Number share = matrix_get(shares, i, 0);
        vector_set(distribution, states[i], number_sign(share) > 0 ? share : number_whole(0));
    }
    return value_from_vector(distribution);
}

Value *structure_stationary(Matrix transitions)
{
    size_t count = 0;
    g_autofree size_t *component = find_components(transitions, &count);
    g_autofree bool *is_seen = g_new0(bool, count + 1);
    Value *distributions = value_list();
    for (size_t first = 0; first < transitions.rows; first++) {
        if (is_seen[component[first]]) {
            continue;
        }
        is_seen[component[first]] = true;
        g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(size_t));
        for (size_t state = first; state < transitions.rows; state++) {
            if (component[state] == component[first]) {
                g_array_append_val(members, state);
            }
        }
        if (is_closed(transitions, component, members)) {
            value_append(distributions, solve_class(transitions, members));
        }
    }
    return distributions;
}
