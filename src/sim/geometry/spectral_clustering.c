/* Spectral clustering with the Laplacian L = D − S. */
#include "base/error.h"
#include "base/format.h"
#include "data/edges.h"
#include "sim/geometry/eigen.h"
#include "sim/geometry/matrices.h"
#include "sim/learning/clusters.h"
#include "sim/learning/points.h"
#include "sim/setup.h"

enum { MOST_NODES = 3000, MOST_EXACT_NODES = 100, MOST_DRAWN = 24, TRIES = 10, LEVELS = 4 };

typedef struct {
    Value *names;
    Matrix laplacian;
    Vector eigenvalues; /* one more than k, if there is one */
    Matrix embedding;   /* a row for each node */
    Clusters clusters;
    Random random;
    size_t k, edges, found;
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

static bool report_conflict(const EdgeList *list, Edge edge, const Value *names, GError **error)
{
    g_autofree char *from = format_value(value_at(names, edge.from), STYLE_REPORT);
    g_autofree char *to = format_value(value_at(names, edge.to), STYLE_REPORT);
    return error_false(error,
                       "%s: %s and %s are joined with two different weights; a similarity is the "
                       "same both ways, so keep one",
                       list->source, from, to);
}

/* An edge counts once however often, and whichever way round, it is listed. Loops cancel in L. */
static bool build_laplacian(Spectral *self, const EdgeList *list, GError **error)
{
    self->laplacian = matrix_new(list->nodes, list->nodes, list->nodes <= MOST_EXACT_NODES);
    g_auto(Number) entry = {0};
    for (size_t i = 0; i < list->count; i++) {
        Edge edge = list->edges[i];
        Number known = matrix_get(self->laplacian, edge.from, edge.to);
        number_subtract(&entry, number_whole(0), edges_weight(list, i));
        if (number_sign(known) != 0 && number_to_double(known) != number_to_double(entry)) {
            return report_conflict(list, edge, self->names, error);
        }
        if (edge.from != edge.to && number_sign(known) == 0 && number_sign(entry) != 0) {
            matrix_set(self->laplacian, edge.from, edge.to, entry);
            matrix_set(self->laplacian, edge.to, edge.from, entry);
            self->edges++;
        }
    }
    for (size_t node = 0; node < list->nodes; node++) {
        vector_sum(&entry, matrix_row(self->laplacian, node));
        number_subtract(&entry, number_whole(0), entry);
        matrix_set(self->laplacian, node, node, entry);
    }
    return points_check_size(self->laplacian, NULL) ||
           error_false(error, "%s: the weights are too large or too small; rescale them",
                       list->source);
}

static bool find_embedding(Spectral *self, GError **error)
{
    size_t size = self->laplacian.rows;
    size_t count = MIN(self->k + 1, size);
    g_auto(Eigen) eigen = {0};
    if (!eigen_find_least(self->laplacian, count, &eigen, error)) {
        return false;
    }
    g_auto(Matrix) units = matrices_unit_rows(eigen.vectors);
    g_auto(Matrix) least = matrix_new(self->k, size, false);
    self->eigenvalues = vector_new(count, true);
    for (size_t j = 0; j < count; j++) {
        vector_set(self->eigenvalues, j, vector_get(eigen.values, units.rows - 1 - j));
        if (j < self->k) {
            vector_assign(matrix_row(least, j), matrix_row(units, units.rows - 1 - j));
        }
    }
    self->embedding = matrix_transpose(least);
    return true;
}

static const Move *start(void *state, Setup *setup, GError **error)
{
    Spectral *self = state;
    g_autoptr(EdgeList) list = edges_read(setup->source, error);
    if (!list) {
        return NULL;
    }
    for (guint i = 0; i < list->notes->len; i++) {
        setup_note(setup, "%s", (const char *)list->notes->pdata[i]);
    }
    self->k = setup_size(setup, "k");
    if (list->nodes > MOST_NODES) {
        return error_null(error, "%s has %zu nodes, but spectral-clustering takes at most %d",
                          list->source, list->nodes, MOST_NODES);
    }
    if (self->k > list->nodes) {
        return error_null(error, "k is %zu, but there are only %zu nodes", self->k, list->nodes);
    }
    self->names = edges_names(list);
    self->random = setup_random(setup, "centres");
    bool is_ready = build_laplacian(self, list, error) && find_embedding(self, error);
    return is_ready ? (self->move = &begin) : NULL;
}

/* Numbers the clusters in the order of their first nodes, so that the seed does not show. */
static void renumber(Spectral *self)
{
    g_autofree uint32_t *numbers = g_new0(uint32_t, self->k);
    uint32_t used = 0;
    for (size_t node = 0; node < self->embedding.rows; node++) {
        uint32_t *own = &g_array_index(self->clusters.assignment, uint32_t, node);
        numbers[*own] = numbers[*own] ? numbers[*own] : ++used;
        *own = numbers[*own] - 1;
    }
}

static const Move *step(void *state, G_GNUC_UNUSED GError **error)
{
    Spectral *self = state;
    if (self->found < self->k) {
        self->found++;
        return self->move = &next_vector;
    }
    if (self->move == &next_vector) {
        return self->move = &embed;
    }
    self->clusters = clusters_find(self->embedding, self->k, TRIES, self->random);
    renumber(self);
    return self->move = &cluster;
}

static Value *get_labels(const void *state)
{
    const Spectral *self = state;
    Value *labels = value_list();
    for (size_t node = 0; node < self->embedding.rows; node++) {
        value_append(
            labels,
            value_size(self->move == &cluster ? clusters_of(&self->clusters, node) + 1 : 0));
    }
    return labels;
}

static Value *get_clusters(const void *state)
{
    const Spectral *self = state;
    Value *clusters = value_list();
    for (size_t j = 0; self->move == &cluster && j < self->k; j++) {
        Value *nodes = value_list();
        for (size_t node = 0; node < self->embedding.rows; node++) {
            if (clusters_of(&self->clusters, node) == j) {
                value_append(nodes, value_ref(value_at(self->names, node)));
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
    for (size_t i = 0; cuts.length > 0 && i < self->laplacian.rows; i++) {
        uint32_t own = clusters_of(&self->clusters, i);
        for (size_t j = 0; j < self->laplacian.rows; j++) {
            Number entry = matrix_get(self->laplacian, i, j);
            if (clusters_of(&self->clusters, j) != own && number_sign(entry) != 0) {
                number_subtract(&cuts.exact[own], cuts.exact[own], entry);
            }
        }
    }
    return value_from_vector(cuts);
}

static Value *get_laplacian(const void *state)
{
    const Spectral *self = state;
    return self->laplacian.rows <= MOST_DRAWN ? value_from_matrix(self->laplacian) : value_none();
}

static Value *get_vector(const void *state)
{
    const Spectral *self = state;
    g_auto(Matrix) vectors = matrix_transpose(self->embedding);
    return self->found ? value_from_vector(matrix_row(vectors, self->found - 1)) : value_none();
}

/* In the order of the second eigenvector, spread out and staggered so that none hides another. */
static Value *get_places(const void *state)
{
    const Spectral *self = state;
    Value *places = value_list();
    g_auto(Matrix) vectors = matrix_transpose(self->embedding);
    Vector x = matrix_row(vectors, MIN(self->k, 2) - 1);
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

static const Variable variables[] = {
    {"eigenvalues", "the k least eigenvalues of L", .formula = "first(spectrum, j)",
     .is_result = true},
    {"clusters", "the nodes of each cluster", .get = get_clusters, .is_result = true},
    {"cut", "the weight of the edges between clusters", .formula = "if(done, sum(cuts) / 2)",
     .is_result = true},
    {"balanced_cut", "the sum of cut(C)/|C| over the clusters", .is_result = true,
     .formula = "if(done, sum([cuts[i] / max(length(clusters[i]), 1) for i in range(k)]))"},
    {"cuts", "the weight of the edges that leave each cluster", .get = get_cuts},
    {"spectrum", "the k + 1 least eigenvalues", FIELD(Spectral, eigenvalues)},
    {"j", "how many eigenvectors have been found", FIELD(Spectral, found)},
    {"x", "the latest", .get = get_vector},
    {"embedding", "each node's entries in the k eigenvectors", FIELD(Spectral, embedding),
     .is_constant = true},
    {"labels", "each node's cluster, or 0", .get = get_labels},
    {"nodes", "the nodes' names", FIELD(Spectral, names)},
    {"size", "how many there are", FIELD(Spectral, laplacian.rows)},
    {"edges", "the number of distinct edges", FIELD(Spectral, edges)},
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

static const Warning warnings[] = {
    {"k < size and spectrum[k + 1] == 0",
     "the graph has more than k = {{k}} components, so which of them share a cluster is arbitrary"},
    {"k < size and spectrum[k] > 0 and spectrum[k + 1] - spectrum[k] < 1e-9 * spectrum[k]",
     "λ{{subscript(k)}} equals the next eigenvalue, so other eigenvectors, and other clusters, "
     "would do as well"},
    {0},
};

static const Member members[] = {
    {SHARED(Spectral, names)},
    {SHARED(Spectral, laplacian)},
    {SHARED(Spectral, eigenvalues)},
    {SHARED(Spectral, embedding)},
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
    .theorem = {"The k least eigenvalues add up to at most the balanced cut of any k clusters.",
                "sum(eigenvalues)", "balanced_cut"},
    .trial = {"the balanced cut", "balanced_cut", "sum(eigenvalues) > balanced_cut", "0"},
    .warnings = warnings,
    .state_size = sizeof(Spectral),
    .members = members,
    .start = start,
    .step = step,
};
