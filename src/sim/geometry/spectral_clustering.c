/* Spectral clustering with the Laplacian L = D − S. */
#include "base/error.h"
#include "sim/geometry/laplacian.h"
#include "sim/geometry/modes.h"
#include "sim/input.h"
#include "sim/learning/clusters.h"

#include <math.h>

enum { MOST_DRAWN = 24, MOST_TRIES = 10, LEVELS = 4 };
/* k-means gets fewer tries where nodes × k² × tries would pass this. */
static const double most_work = 2e7;
static const double golden_ratio = 1.618033988749895;

typedef struct {
    EdgeList *graph;
    Modes modes;
    Clusters clusters;
    Random random;
    size_t k, found;
    const Move *move;
} Spectral;

static const char *const pseudocode[] = {
    "L ← D − S",
    "for j = 1 … k",
    "  xⱼ ← eigenvector of the",
    "       j-th least eigenvalue",
    "node i → (x₁[i], …, xₖ[i])",
    "k-means on those points",
    NULL,
};

static const Move begin = {"start", 1,
                           .sentence = "The graph has {{plural(size, \"node\")}} and "
                                       "{{plural(edges, \"edge\")}}. We want {{plural(k, "
                                       "\"cluster\")}} with few edges between them."};
static const Move refine = {
    "refine", 3,
    .sentence = "Round {{rounds}}: the guesses at the eigenvectors are smoothed along the edges. "
                "Lx now misses λx by at most {{decimal(error)}} of its length."};
static const Move next_vector = {
    "eigenvector", 3, .is_traced = true,
    .sentence = "λ{{subscript(j)}} = {{eigenvalues[j]}}: {{if(eigenvalues[j] == 0, \"its "
                "eigenvector is the same at both ends of every edge\", \"of the unit vectors at "
                "right angles to those so far, this one varies least along the edges\")}}."};
static const Move embed = {"embed", 5,
                           .sentence = "Each node is placed by its entries in the eigenvectors. "
                                       "Well-connected nodes end up close together."};
static const Move cluster = {"cluster", 6, .is_last = true,
                             .sentence =
                                 "k-means groups those points. The edges between clusters "
                                 "weigh {{cut}}, and the balanced cut is {{balanced_cut}}."};

static const Move *start(void *state, Setup *setup, GError **error)
{
    Spectral *self = state;
    self->graph = laplacian_read(setup, error);
    if (!self->graph) {
        return NULL;
    }
    self->k = setup_size(setup, "k");
    if (self->k > self->graph->nodes) {
        return error_null(error, "k is %zu, but there are only %zu nodes", self->k,
                          self->graph->nodes);
    }
    self->random = setup_random(setup, "centres");
    bool is_ready =
        modes_start(&self->modes, self->graph, self->k, setup_random(setup, "guesses"), error);
    return is_ready ? (self->move = &begin) : NULL;
}

/* The entries of `count` eigenvectors from `first` on, as a row for each node. */
static Matrix entries_of(const Spectral *self, size_t first, size_t count)
{
    Matrix points = matrix_new(self->graph->nodes, count, false);
    for (size_t node = 0; node < points.rows; node++) {
        for (size_t j = 0; j < count; j++) {
            matrix_set(points, node, j, modes_entry(&self->modes, node, first + j));
        }
    }
    return points;
}

/* Numbers the clusters in the order of their first nodes, so that the seed does not show. */
static void renumber(Spectral *self)
{
    g_autofree uint32_t *numbers = g_new0(uint32_t, self->k);
    uint32_t used = 0;
    for (size_t node = 0; node < self->graph->nodes; node++) {
        uint32_t *own = &g_array_index(self->clusters.assignment, uint32_t, node);
        numbers[*own] = numbers[*own] ? numbers[*own] : ++used;
        *own = numbers[*own] - 1;
    }
}

static const Move *step(void *state, GError **error)
{
    Spectral *self = state;
    if (!modes_are_settled(&self->modes) && self->modes.rounds < self->modes.most_rounds) {
        return modes_refine(&self->modes, error) ? &refine : NULL;
    }
    if (self->found < self->k) {
        self->found++;
        return self->move = &next_vector;
    }
    if (self->move == &next_vector) {
        return self->move = &embed;
    }
    g_auto(Matrix) points = entries_of(self, 0, self->k);
    double tries = CLAMP(most_work / (double)(points.entries.length * self->k), 1, MOST_TRIES);
    self->clusters = clusters_find(points, self->k, (size_t)tries, self->random);
    renumber(self);
    return self->move = &cluster;
}

static Value *label_of(const Spectral *self, size_t node)
{
    return value_size(self->move == &cluster ? clusters_of(&self->clusters, node) + 1 : 0);
}

static Value *get_labels(const void *state)
{
    Value *labels = value_list();
    for (size_t node = 0; node < ((const Spectral *)state)->graph->nodes; node++) {
        value_append(labels, label_of(state, node));
    }
    return labels;
}

static Value *get_clusters(const void *state)
{
    const Spectral *self = state;
    Value *clusters = value_list();
    for (size_t j = 0; self->move == &cluster && j < self->k; j++) {
        Value *nodes = value_list();
        for (size_t node = 0; node < self->graph->nodes; node++) {
            if (clusters_of(&self->clusters, node) == j) {
                value_append(nodes, edges_name(self->graph, node));
            }
        }
        value_append(clusters, nodes);
    }
    return clusters;
}

static Value *get_cuts(const void *state)
{
    const Spectral *self = state;
    g_auto(Vector) cuts = vector_new(self->move == &cluster ? self->k : 0, true);
    for (size_t i = 0; cuts.length > 0 && i < self->graph->count; i++) {
        Number *one = &cuts.exact[clusters_of(&self->clusters, self->graph->edges[i].from)];
        Number *other = &cuts.exact[clusters_of(&self->clusters, self->graph->edges[i].to)];
        if (one != other) {
            number_add(one, *one, edges_weight(self->graph, i));
            number_add(other, *other, edges_weight(self->graph, i));
        }
    }
    return value_from_vector(cuts);
}

static Value *get_spectrum(const void *state)
{
    const Spectral *self = state;
    Value *values = value_list();
    for (size_t j = 0; j < MIN(self->k + 1, self->graph->nodes); j++) {
        value_append(values, value_number(modes_value(&self->modes, j)));
    }
    return values;
}

static Value *get_settled(const void *state)
{
    return value_truth(modes_are_settled(&((const Spectral *)state)->modes));
}

static Value *get_nodes(const void *state)
{
    return edges_names(((const Spectral *)state)->graph);
}

static Value *get_size(const void *state)
{
    return value_size(((const Spectral *)state)->graph->nodes);
}

static Value *get_edges(const void *state)
{
    return value_size(((const Spectral *)state)->graph->count);
}

static Value *get_laplacian(const void *state)
{
    const EdgeList *graph = ((const Spectral *)state)->graph;
    g_auto(Matrix) laplacian = graph->nodes <= MOST_DRAWN ? laplacian_matrix(graph) : (Matrix){0};
    return laplacian.rows > 0 ? value_from_matrix(laplacian) : value_none();
}

static Value *get_embedding(const void *state)
{
    g_auto(Matrix) points = entries_of(state, 0, ((const Spectral *)state)->k);
    return value_from_matrix(points);
}

/* Steps of the golden ratio leave out no regular group of nodes. The two ends of the second vector
 * come first, as a small cluster may be all that lies there. */
static Value *get_sample(const void *state)
{
    const Spectral *self = state;
    size_t size = self->graph->nodes;
    g_auto(Matrix) across = entries_of(self, MIN(self->k, 2) - 1, 1);
    size_t ends[] = {vector_argmin(across.entries), vector_argmax(across.entries)};
    Value *sample = value_list();
    for (size_t i = 0; i < MIN(size, INPUT_SHOWN_ROWS); i++) {
        size_t spread = (size_t)(fmod((double)i * golden_ratio, 1) * (double)size);
        size_t node = size <= INPUT_SHOWN_ROWS ? i : i < 2 ? ends[i] : spread;
        Value *up =
            self->k > 2 ? value_number(modes_entry(&self->modes, node, 2)) : value_size(node + 1);
        value_append(sample, value_pair(value_pair(value_real(across.entries.real[node]), up),
                                        label_of(self, node)));
    }
    return sample;
}

/* In the order of the second eigenvector, spread out and staggered so that none hides another. */
static Value *get_places(const void *state)
{
    const Spectral *self = state;
    Value *places = value_list();
    g_auto(Matrix) second = entries_of(self, MIN(self->k, 2) - 1, 1);
    Vector x = second.entries;
    double low = vector_real(x, vector_argmin(x));
    double width = vector_real(x, vector_argmax(x)) - low;
    for (size_t i = 0; x.length <= MOST_DRAWN && width > 1e-9 && i < x.length; i++) {
        size_t rank = 0;
        for (size_t other = 0; other < x.length; other++) {
            rank += vector_real(x, other) < vector_real(x, i) ||
                    (vector_real(x, other) == vector_real(x, i) && other < i);
        }
        double across = (vector_real(x, i) - low) / width;
        value_append(places,
                     value_pair(value_real((across + (double)rank / (double)(x.length - 1)) / 2),
                                value_ratio((int64_t)(rank % LEVELS), LEVELS - 1)));
    }
    return places;
}

static double progress(const void *state)
{
    const Spectral *self = state;
    return modes_progress(&self->modes);
}

static const Variable variables[] = {
    {"eigenvalues", "the k least eigenvalues of L", .formula = "first(spectrum, j)",
     .is_result = true},
    {"clusters", "the nodes of each cluster", .get = get_clusters, .is_result = true,
     .outline =
         "if(size <= 1000, clusters, [\"{{plural(length(c), \"node\")}}: {{join(first(c, "
         "6))}}{{if(length(c) > 6, \", … (--json prints all)\", \"\")}}\" for c in clusters])"},
    {"cut", "the weight of the edges between clusters", .formula = "if(done, sum(cuts) / 2)",
     .is_result = true},
    {"balanced_cut", "the sum of cut(C)/|C| over the clusters", .is_result = true,
     .formula = "if(done, sum([cuts[i] / max(length(clusters[i]), 1) for i in range(k)]))"},
    {"cuts", "the weight of the edges that leave each cluster", .get = get_cuts},
    {"spectrum", "the k + 1 least eigenvalues, or the estimates so far", .get = get_spectrum},
    {"rounds", "how often a large graph's eigenvectors have been refined",
     FIELD(Spectral, modes.rounds)},
    {"error", "the greatest ‖Lx − λx‖/λ that is left", FIELD(Spectral, modes.error)},
    {"settled", "whether that is at most 10⁻⁶", .get = get_settled},
    {"j", "how many eigenvectors have been found", FIELD(Spectral, found)},
    {"x", "the latest", .formula = "if(j > 0, [row[j] for row in embedding])"},
    {"embedding", "each node's entries in the k eigenvectors", .get = get_embedding},
    {"sample", "[[x₂, x₃], label] for some nodes; if k < 3, the node's number stands for x₃",
     .get = get_sample},
    {"labels", "each node's cluster, or 0", .get = get_labels},
    {"nodes", "the nodes' names", .get = get_nodes, .is_constant = true},
    {"size", "how many there are", .get = get_size},
    {"edges", "the number of distinct edges", .get = get_edges},
    {"L", "the Laplacian, for up to 24 nodes", .get = get_laplacian, .is_constant = true},
    {"S", "the similarities, likewise", .is_constant = true,
     .formula = "if(L, [[max(-entry, 0) for entry in row] for row in L])"},
    {"places", "a layout by the second eigenvector", .get = get_places, .is_constant = true},
    {0},
};

static const Parameter parameters[] = {
    {"k", PARAMETER_WHOLE, "the number of clusters", .preset = "2", .range = "[1, 100]"},
    {0},
};

static const TraceColumn trace[] = {
    {"j", "j"},
    {"λⱼ", "eigenvalues[j]"},
    {"xⱼ", "if(size <= 24, x)"},
    {0},
};

static const TraceColumn leeway[] = {{"xⱼ", UP_TO_SIGN}, {0}};

static const Warning warnings[] = {
    {"done and not settled",
     "the eigenvectors had not settled at the limit of {{rounds}} rounds, so the eigenvalues are "
     "upper bounds and the clusters may be worse than the method's"},
    {"k < size and spectrum[k + 1] == 0",
     "the graph has more than k = {{k}} components, counting edges too weak for rounding as cut, "
     "so which of them share a cluster is arbitrary"},
    {"k < size and spectrum[k] > 0 and spectrum[k + 1] - spectrum[k] < 1e-9 * spectrum[k]",
     "λ{{subscript(k)}} equals the next eigenvalue, so other eigenvectors, and other clusters, "
     "would do as well"},
    {0},
};

static const Member members[] = {
    {SHARED_WITH(Spectral, graph, edges_free)},
    {PART(Spectral, modes, modes_members)},
    {PART(Spectral, clusters, clusters_members)},
    {0},
};

const Algorithm spectral_clustering_algorithm = {
    .name = "spectral-clustering",
    .title = "Spectral clustering",
    .summary = "splits a graph by the eigenvectors that vary least along its edges",
    .input = INPUT_EDGES,
    .example = "data=@two-choirs.txt",
    .parameters = parameters,
    .pseudocode = pseudocode,
    .variables = variables,
    .trace = trace,
    .leeway = leeway,
    .theorem = {"The k least eigenvalues add up to at most the balanced cut of any k clusters.",
                "sum(eigenvalues)", "balanced_cut", "settled", .measure = "their sum",
                .ceiling = "balanced cut"},
    .trial = {"the balanced cut", "balanced_cut", "settled and sum(eigenvalues) > balanced_cut",
              "0"},
    .warnings = warnings,
    .state_size = sizeof(Spectral),
    .members = members,
    .start = start,
    .step = step,
    .progress = progress,
};
