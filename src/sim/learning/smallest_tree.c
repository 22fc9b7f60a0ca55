/* Finds a smallest decision tree by search, and shows the best tree under each possible root. */
#include "base/error.h"
#include "sim/learning/greedy.h"
#include "sim/learning/smallest.h"

enum { MOST_ROWS = 5000 };

typedef struct {
    Greedy greedy; /* its tree is replaced by each one that is tried */
    Search *search;
    Subtree *roots; /* for each feature; one with more nodes than the greedy tree is given up */
    size_t greedy_nodes, subproblems;
    size_t tried;  /* the features so far */
    size_t branch; /* the node whose subtree has just been filled in */
    const Move *move;
} Seeker;

static const char *const pseudocode[] = {
    "smallest(S):",
    "  one label: a leaf",
    "  for each feature A",
    "    for each value v of A",
    "      smallest(Sᵥ)",
    "  keep the fewest nodes",
    NULL,
};

static const Move begin = {"start", 1,
                           .sentence = "The greedy tree has {{plural(greedy_nodes, \"node\")}}. Is "
                                       "there a smaller one? We try each feature at the root."};
static const Move choose = {
    "try", 3,
    .sentence = "Try {{feature}} as the root. Each branch is now a smaller search of its own."};
static const Move abandon = {
    "abandon", 3, .is_traced = true,
    .sentence = "With {{feature}} at the root, no tree is as small as the greedy one."};
static const Move fill = {
    "fill", 5,
    .sentence =
        "For the rows with {{path}}, the smallest tree has {{plural(branch_nodes, \"node\")}}."};
static const Move count = {"count", 6, .is_traced = true,
                           .sentence = "With {{feature}} at the root, the smallest tree has "
                                       "{{nodes}} nodes. The best so far has {{best}}."};
static const Move finish = {
    "finished", 6, .is_last = true, .is_traced = true,
    .sentence = "A smallest tree has {{plural(nodes, \"node\")}}, and the greedy one "
                "{{greedy_nodes}}. The search met {{plural(subproblems, \"set\")}} of rows."};

static bool search_roots(Seeker *self, GError **error)
{
    Tree *tree = &self->greedy.tree;
    self->search = search_new(tree->features);
    self->roots = g_new(Subtree, tree->features->count);
    g_autofree uint32_t *all = g_new(uint32_t, tree->features->rows);
    for (uint32_t row = 0; row < tree->features->rows; row++) {
        all[row] = row;
    }
    Rows rows = {all, tree->features->rows};
    for (size_t feature = 0; feature < tree->features->count; feature++) {
        self->roots[feature] =
            search_from_feature(self->search, rows, feature, self->greedy_nodes + 1);
    }
    search_smallest(self->search, rows, self->greedy_nodes + 1);
    self->subproblems = g_hash_table_size(self->search->known);
    bool is_complete = self->search->work >= 0;
    self->search->work = INFINITY; /* drawing the trees only looks up what has been found */
    return is_complete ||
           error_false(
               error,
               "the search passed its work limit after %zu sets of rows, as the problem is "
               "NP-hard; leave columns out with ignore=, or take the %zu nodes of decision-tree",
               self->subproblems, self->greedy_nodes);
}

static const Move *start(void *state, Setup *setup, GError **error)
{
    Seeker *self = state;
    Features *features = features_read(setup, error);
    if (!features) {
        return NULL;
    }
    greedy_start(&self->greedy, features);
    if (features->rows > MOST_ROWS) {
        return error_null(
            error, "the search takes at most %d rows, not %zu; decision-tree takes any number",
            MOST_ROWS, features->rows);
    }
    if (!greedy_finish(&self->greedy, error)) {
        return NULL;
    }
    self->greedy_nodes = self->greedy.tree.nodes->len;
    return self->move = search_roots(self, error) ? &begin : NULL;
}

static void fill_in(Seeker *self, size_t node)
{
    Tree *tree = &self->greedy.tree;
    Subtree best = search_smallest(self->search, tree_rows(tree, node), self->greedy_nodes + 1);
    g_autofree uint32_t *counts = tree_vote(tree, node);
    if (best.nodes == 1) {
        tree_node(tree, node)->kind = NODE_LEAF;
        return;
    }
    tree_split(tree, node, best.split);
    for (size_t part = 0; part < tree_child_count(tree, node); part++) {
        fill_in(self, tree_node(tree, node)->first_child + part);
    }
}

static const Move *next_root(Seeker *self)
{
    Tree *tree = &self->greedy.tree;
    tree_reset(tree);
    self->branch = 0;
    if (self->tried == tree->features->count) {
        fill_in(self, 0);
        return &finish;
    }
    Subtree root = self->roots[self->tried++];
    g_autofree uint32_t *counts = tree_vote(tree, 0);
    if (!tree->features->features[root.split.feature].is_numeric ||
        root.nodes <= self->greedy_nodes) {
        tree_split(tree, 0, root.split);
    }
    return root.nodes <= self->greedy_nodes ? &choose : &abandon;
}

static const Move *step(void *state, G_GNUC_UNUSED GError **error)
{
    Seeker *self = state;
    if (self->move != &choose && self->move != &fill) {
        return self->move = next_root(self);
    }
    if (self->branch == tree_child_count(&self->greedy.tree, 0)) {
        self->branch = 0;
        return self->move = &count;
    }
    fill_in(self, ++self->branch);
    return self->move = &fill;
}

static Value *get_by_root(const void *state)
{
    const Seeker *self = state;
    const Features *features = self->greedy.tree.features;
    size_t counted = self->tried - (self->move == &choose || self->move == &fill);
    Value *sizes = value_map();
    for (size_t i = 0; i < features->count; i++) {
        bool is_known = i < counted && self->roots[i].nodes <= self->greedy_nodes;
        value_put(sizes, features->features[i].name,
                  is_known ? value_size(self->roots[i].nodes) : value_none());
    }
    return sizes;
}

static Value *get_feature(const void *state)
{
    const Seeker *self = state;
    bool has_feature = self->tried > 0 && self->move != &finish;
    return value_text(has_feature ? self->greedy.tree.features->features[self->tried - 1].name
                                  : NULL);
}

static Value *get_path(const void *state)
{
    const Seeker *self = state;
    return tree_path(&self->greedy.tree, self->branch);
}

static Value *get_branch_nodes(const void *state)
{
    const Seeker *self = state;
    return self->move == &fill
               ? value_size(search_smallest(self->search,
                                            tree_rows(&self->greedy.tree, self->branch),
                                            self->greedy_nodes + 1)
                                .nodes)
               : value_none();
}

static Value *get_shape(const void *state)
{
    const Seeker *self = state;
    return tree_shape(&self->greedy.tree, self->branch);
}

static const Variable variables[] = {
    {GROUP(Seeker, greedy.tree, tree_variables)},
    {"greedy_nodes", "the nodes of the greedy tree", FIELD(Seeker, greedy_nodes),
     .is_result = true},
    {"by_root",
     "the fewest nodes with each feature at the root; none if more than the greedy tree's",
     .get = get_by_root},
    {"best", "the fewest nodes so far",
     .formula = "min(concat([greedy_nodes], [n for n in values(by_root) if n != none]))"},
    {"subproblems", "the sets of rows that the search met", FIELD(Seeker, subproblems)},
    {"feature", "the feature being tried at the root", .get = get_feature},
    {"branch", "the number of the branch just filled in, or 0", FIELD(Seeker, branch)},
    {"path", "the answer that leads to it", .get = get_path},
    {"branch_nodes", "the nodes of its smallest tree", .get = get_branch_nodes},
    {"shape", "the nodes, for the tree widget", .get = get_shape},
    {0},
};

static const Parameter parameters[] = {{FEATURES_NUMERIC}, {0}};

static const TraceColumn trace[] = {
    {"root", "feature or \"best of all\""},
    {"fewest nodes", "if(move == \"abandon\", \"more than {{greedy_nodes}}\", nodes)"},
    {0},
};

static const Warning warnings[] = {
    {"not consistent",
     "some rows agree in every feature but differ in their label, so no tree is consistent; this "
     "is a smallest one in which only such rows share a mixed leaf"},
    {0},
};

static const Member members[] = {{PART(Seeker, greedy, greedy_members)},
                                 {SHARED_WITH(Seeker, search, search_free)},
                                 {SHARED(Seeker, roots)},
                                 {0}};

const Algorithm smallest_tree_algorithm = {
    .name = "smallest-tree",
    .title = "Smallest trees",
    .summary = "searches for a decision tree with the fewest nodes that fits every row",
    .input = INPUT_LABELLED,
    .example = "data=@landing-lamp.csv",
    .parameters = parameters,
    .pseudocode = pseudocode,
    .variables = variables,
    .trace = trace,
    .theorem = {"No consistent tree has fewer nodes, so the greedy one has at least as many.",
                "nodes", "greedy_nodes", "consistent"},
    .warnings = warnings,
    .state_size = sizeof(Seeker),
    .members = members,
    .start = start,
    .step = step,
};
