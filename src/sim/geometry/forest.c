#include "sim/geometry/forest.h"

#include "sim/chains/parts.h"
#include "sim/geometry/matrices.h"

/* What is left of the forest at a node while it is taken apart from the leaves inwards. */
typedef struct {
    uint32_t count, edges; /* how many edges, and the exclusive or of their indices */
    double excess;         /* by how much the diagonal entry exceeds their weights */
    bool is_gone;
} Fork;

/* This share of the greatest degree is added to D, or a very weak edge would swamp a solution. */
static const double stiffness = 1e-12;

static double weight_of(const EdgeList *graph, size_t edge)
{
    return number_to_double(edges_weight(graph, edge));
}

static int heavier_first(const void *first, const void *second, void *graph)
{
    return number_compare(edges_weight(graph, *(const uint32_t *)second),
                          edges_weight(graph, *(const uint32_t *)first));
}

/* Kruskal's method. */
static Fork *grow(Forest *forest, const EdgeList *graph)
{
    g_autofree uint32_t *order = g_new(uint32_t, graph->count + 1);
    g_autofree double *degrees = g_new0(double, graph->nodes);
    for (uint32_t i = 0; i < graph->count; i++) {
        order[i] = i;
    }
    g_qsort_with_data(order, (int)graph->weights.length, sizeof *order, heavier_first,
                      (void *)graph);
    Fork *forks = g_new0(Fork, graph->nodes);
    for (size_t i = 0; i < graph->count; i++) {
        Edge edge = graph->edges[order[i]];
        double weight = weight_of(graph, order[i]);
        bool is_taken = parts_join(forest->tree, edge.from, edge.to);
        for (int end = 0; end < 2; end++) {
            uint32_t node = end ? edge.to : edge.from;
            forks[node].count += is_taken;
            forks[node].edges ^= is_taken ? order[i] : 0;
            forks[node].excess += is_taken ? 0 : weight;
            degrees[node] += weight;
            forest->greatest_degree = MAX(forest->greatest_degree, degrees[node]);
        }
    }
    for (size_t node = 0; node < graph->nodes; node++) {
        forks[node].excess += stiffness * forest->greatest_degree;
    }
    return forks;
}

/* A step of Gaussian elimination, written so that nothing is subtracted. */
static Branch prune(Fork *forks, const EdgeList *graph, uint32_t node)
{
    Fork *leaf = &forks[node];
    leaf->is_gone = true;
    if (leaf->count == 0) {
        return (Branch){node, node, 0, leaf->excess};
    }
    Edge edge = graph->edges[leaf->edges];
    double weight = weight_of(graph, leaf->edges);
    Branch branch = {node, edge.from ^ edge.to ^ node, weight, leaf->excess + weight};
    forks[branch.parent].count--;
    forks[branch.parent].edges ^= leaf->edges;
    forks[branch.parent].excess += weight / branch.pivot * leaf->excess;
    return branch;
}

Forest *forest_new(const EdgeList *graph)
{
    Forest *forest = g_new(Forest, 1);
    *forest = (Forest){graph->nodes, .tree = parts_new(graph->nodes),
                       .branches = g_new(Branch, graph->nodes)};
    g_autofree Fork *forks = grow(forest, graph);
    forest->trees = parts_number(forest->tree, graph->nodes);
    forest->sizes = g_new0(size_t, forest->trees);
    Branch *next = forest->branches;
    for (uint32_t first = 0; first < graph->nodes; first++) {
        forest->sizes[forest->tree[first]]++;
        for (uint32_t node = first; !forks[node].is_gone && forks[node].count <= 1; next++) {
            *next = prune(forks, graph, node);
            node = next->parent;
        }
    }
    return forest;
}

void forest_free(Forest *forest)
{
    g_free(forest->tree);
    g_free(forest->sizes);
    g_free(forest->branches);
    g_free(forest);
}

void forest_solve_upwards(const Forest *forest, Indices branches, Matrix matrix, Indices columns)
{
    for (size_t i = branches.first; i < branches.end; i++) {
        Branch branch = forest->branches[i];
        double *own = matrices_reals(matrix, branch.node);
        double *parent = matrices_reals(matrix, branch.parent);
        for (size_t j = columns.first; j < columns.end; j++) {
            own[j] /= branch.pivot;
            parent[j] += branch.weight * own[j];
        }
    }
}

void forest_solve_downwards(const Forest *forest, Indices branches, Matrix matrix, Indices columns)
{
    for (size_t i = branches.first; i < branches.end; i++) {
        Branch branch = forest->branches[forest->nodes - 1 - i];
        double *own = matrices_reals(matrix, branch.node);
        const double *parent = matrices_reals(matrix, branch.parent);
        for (size_t j = columns.first; branch.weight > 0 && j < columns.end; j++) {
            own[j] += branch.weight / branch.pivot * parent[j];
        }
    }
}
