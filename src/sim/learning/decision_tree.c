/* Grows a decision tree greedily by information gain, then walks new examples down it. */
#include "base/error.h"
#include "sim/input.h"
#include "sim/learning/tree.h"

enum { MOST_NODES = 20000000 };

typedef struct {
    Tree tree;
    Value *queries;
    size_t node;
    double entropy, root_entropy;
    Vector gains, root_gains; /* NaN for a feature that has not been measured */
    Split measured, best;
    size_t mistakes, query;
    GPtrArray *predictions;
    const Move *move;
} Builder;

static const char *const pseudocode[] = {
    "build(F, S):",
    "  S empty: parent's majority",
    "  one label: that label",
    "  F empty: majority of S",
    "  A ← feature of most gain",
    "  for each value v of A",
    "    build(F ∖ {A}, Sᵥ)",
    NULL,
};

static const Move begin = {"start", 1,
                           .sentence = "All {{plural(rows, \"row\")}} start at the root."};
static const Move empty = {
    "empty", 2, .is_traced = true,
    .sentence = "No row has {{path}}, so this leaf takes its parent's majority, {{majority}}."};
static const Move pure = {"pure", 3, .is_traced = true,
                          .sentence = "At {{path}}, every row says {{majority}}: a leaf."};
static const Move exhausted = {
    "exhausted", 4, .is_traced = true,
    .sentence = "At {{path}}, the rows disagree ({{mixture}}), but no feature can tell them apart. "
                "The leaf takes the majority, {{majority}}."};
static const Move visit = {
    "visit", 1,
    .sentence = "At {{path}}, the labels are mixed ({{mixture}}): H = {{decimal(H)}} bits."};
static const Move measure = {
    "measure", 5,
    .sentence = "Gain of {{feature}} = {{decimal(H)}} − ({{terms}}) = {{decimal(gain)}}."};
static const Move divide = {
    "split", 6, .is_traced = true,
    .sentence =
        "{{feature}} gains {{if(gain > 0, \"most\", \"nothing, but nor does any other\")}}, so "
        "this node asks for it, and its {{size}} rows split {{plural(length(parts), \"way\")}}."};
static const Move built = {"built", 0,
                           .sentence = "The tree is finished, with {{plural(nodes, \"node\")}}."};
static const Move arrive = {"arrive", 0,
                            .sentence = "A new example, {{query}}, starts at the root."};
static const Move walk = {"walk", 0,
                          .sentence = "{{query}} has {{path}}, so it goes down that branch."};
static const Move answer = {
    "answer", 0, .sentence = "{{query}} has reached a leaf, and the tree says {{majority}}."};
static const Move finish = {"finished", 0, .is_last = true,
                            .sentence = "The tree has {{plural(nodes, \"node\")}} and gets {{rows "
                                        "- mistakes}} of the {{plural(rows, \"row\")}} right."};

static bool read_queries(Builder *self, const Value *queries, GError **error)
{
    self->queries = value_list();
    bool is_single =
        value_kind(value_at(queries, 0)) == VALUE_TEXT && self->tree.features->count > 1;
    for (size_t i = 0; i < (is_single ? 1 : value_length(queries)); i++) {
        g_autoptr(Value) words = value_ref(is_single ? queries : value_at(queries, i));
        g_autoptr(Value) one_word = value_list();
        value_append(one_word, value_ref(words));
        Value *example = features_read_example(self->tree.features,
                                               value_as_text(words) ? one_word : words, error);
        if (!example) {
            g_prefix_error(error, "queries: ");
            return false;
        }
        value_append(self->queries, example);
    }
    return true;
}

static const Move *start(void *state, Setup *setup, GError **error)
{
    Builder *self = state;
    Features *features = features_read(setup, error);
    if (!features) {
        return NULL;
    }
    tree_start(&self->tree, features);
    self->gains = vector_new(features->count, false);
    vector_fill(self->gains, number_real(NAN));
    self->root_gains = vector_copy(self->gains);
    self->predictions = g_ptr_array_new_with_free_func((GDestroyNotify)value_unref);
    g_autofree uint32_t *counts = gain_count_labels(features, tree_rows(&self->tree, 0));
    self->entropy = self->root_entropy = gain_entropy(counts, value_length(features->labels.names));
    return self->move = read_queries(self, setup_value(setup, "queries"), error) ? &begin : NULL;
}

/* A category is asked for once on a path; a number, for as long as the rows differ in it. */
static bool is_available(const Builder *self, size_t index)
{
    const Feature *feature = &self->tree.features->features[index];
    Rows rows = tree_rows(&self->tree, self->node);
    if (feature->is_numeric) {
        size_t same = 1;
        while (same < rows.count && feature->values.codes[rows.indices[same]] ==
                                        feature->values.codes[rows.indices[0]]) {
            same++;
        }
        return same < rows.count;
    }
    for (size_t node = self->node; node > 0;) {
        node = tree_node(&self->tree, node)->parent;
        if (tree_node(&self->tree, node)->split.feature == index) {
            return false;
        }
    }
    return true;
}

static size_t next_available(const Builder *self, size_t feature)
{
    while (feature < self->gains.length && !is_available(self, feature)) {
        feature++;
    }
    return feature;
}

/* Labels are numbered in order of appearance, so a tied majority goes to the first in the table. */
static const Move *look_at(Builder *self, size_t index)
{
    TreeNode *node = tree_node(&self->tree, index);
    size_t labels = value_length(self->tree.features->labels.names);
    g_autofree uint32_t *counts =
        gain_count_labels(self->tree.features, tree_rows(&self->tree, index));
    for (uint32_t label = 0; label < labels && node->row_count > 0; label++) {
        node->label = label == 0 || counts[label] > counts[node->label] ? label : node->label;
    }
    self->node = index;
    self->entropy = gain_entropy(counts, labels);
    vector_fill(self->gains, number_real(NAN));
    bool is_pure = counts[node->label] == node->row_count;
    if (!is_pure && next_available(self, 0) < self->gains.length) {
        return &visit;
    }
    node->kind = NODE_LEAF;
    self->mistakes += node->row_count - counts[node->label];
    return node->row_count == 0 ? &empty : is_pure ? &pure : &exhausted;
}

static const Move *measure_or_split(Builder *self, GError **error)
{
    bool is_first = self->move == &visit;
    size_t feature = next_available(self, is_first ? 0 : self->measured.feature + 1);
    if (feature == self->gains.length) {
        self->measured = self->best;
        tree_split(&self->tree, self->node, self->best);
        return self->tree.nodes->len <= MOST_NODES
                   ? &divide
                   : error_null(error,
                                "the tree has passed the limit of %d nodes; leave out columns of "
                                "very many values with ignore=",
                                MOST_NODES);
    }
    self->measured = (Split){.feature = feature};
    double gain =
        self->entropy -
        gain_remainder(self->tree.features, tree_rows(&self->tree, self->node), &self->measured);
    self->gains.real[feature] = gain > GAIN_TIE ? gain : 0;
    if (is_first || gain > self->gains.real[self->best.feature] + GAIN_TIE) {
        self->best = self->measured;
    }
    if (self->node == 0) {
        self->root_gains.real[feature] = self->gains.real[feature];
    }
    return &measure;
}

static const Move *walk_query(Builder *self)
{
    const TreeNode *node = tree_node(&self->tree, self->node);
    if (self->move == &built || self->move == &answer) {
        self->node = 0;
        return self->query++ < value_length(self->queries) ? &arrive : &finish;
    }
    if (node->kind == NODE_TEST) {
        self->node = tree_follow(&self->tree, self->node, value_at(self->queries, self->query - 1));
        return &walk;
    }
    g_ptr_array_add(self->predictions,
                    value_ref(value_at(self->tree.features->labels.names, node->label)));
    return &answer;
}

static const Move *step(void *state, GError **error)
{
    Builder *self = state;
    if (self->move == &visit || self->move == &measure) {
        return self->move = measure_or_split(self, error);
    }
    if (self->move == &built || self->query > 0) {
        return self->move = walk_query(self);
    }
    size_t next = self->move == &begin ? 0 : tree_next(&self->tree, self->node);
    if (next > 0 || self->move == &begin) {
        return self->move = look_at(self, next);
    }
    self->node = 0;
    vector_assign(self->gains, self->root_gains);
    return self->move = value_length(self->queries) > 0 ? &built : &finish;
}

static Value *get_tree(const void *state)
{
    return tree_as_value(&((const Builder *)state)->tree, 0);
}

static Value *get_rules(const void *state)
{
    return tree_outline(&((const Builder *)state)->tree);
}

static Value *get_nodes(const void *state)
{
    return value_size(((const Builder *)state)->tree.nodes->len);
}

static Value *named_gains(const Builder *self, Vector gains)
{
    Value *map = value_map();
    for (size_t i = 0; i < gains.length; i++) {
        value_put(map, self->tree.features->features[i].name, value_real(gains.real[i]));
    }
    return map;
}

static Value *get_root_gains(const void *state)
{
    return named_gains(state, ((const Builder *)state)->root_gains);
}

static Value *get_node_gains(const void *state)
{
    return named_gains(state, ((const Builder *)state)->gains);
}

static Value *get_node(const void *state)
{
    const Builder *self = state;
    return self->move == &built || self->move == &finish ? value_none()
                                                         : value_size(self->node + 1);
}

static Value *get_path(const void *state)
{
    const Builder *self = state;
    return tree_path(&self->tree, self->node);
}

static Value *get_shape(const void *state)
{
    const Builder *self = state;
    return tree_shape(&self->tree, self->node);
}

static Value *list_counts(const Builder *self, const uint32_t *counts)
{
    Value *list = value_list();
    for (size_t label = 0; label < value_length(self->tree.features->labels.names); label++) {
        value_append(list, value_size(counts[label]));
    }
    return list;
}

static Value *get_counts(const void *state)
{
    const Builder *self = state;
    g_autofree uint32_t *counts =
        gain_count_labels(self->tree.features, tree_rows(&self->tree, self->node));
    return list_counts(self, counts);
}

static Value *get_majority(const void *state)
{
    const Builder *self = state;
    return value_ref(
        value_at(self->tree.features->labels.names, tree_node(&self->tree, self->node)->label));
}

static Value *get_feature(const void *state)
{
    const Builder *self = state;
    bool has_feature = self->move == &measure || self->move == &divide;
    return value_text(has_feature ? self->tree.features->features[self->measured.feature].name
                                  : NULL);
}

static Value *get_parts(const void *state)
{
    const Builder *self = state;
    if (self->move != &measure && self->move != &divide) {
        return value_none();
    }
    const Features *features = self->tree.features;
    g_autofree uint32_t *counts =
        gain_count_parts(features, tree_rows(&self->tree, self->node), self->measured);
    Value *parts = value_map();
    for (size_t part = 0; part < split_part_count(features, self->measured); part++) {
        g_autoptr(Value) name = tree_part_name(&self->tree, self->measured, part);
        value_put(parts, value_as_text(name),
                  list_counts(self, counts + part * value_length(features->labels.names)));
    }
    return parts;
}

static Value *get_members(const void *state)
{
    const Builder *self = state;
    Rows rows = tree_rows(&self->tree, self->node);
    Value *list = value_list();
    for (size_t i = 0; i < MIN(rows.count, INPUT_SHOWN_ROWS); i++) {
        value_append(list, value_size(rows.indices[i] + 1));
    }
    return list;
}

static Value *get_table(const void *state)
{
    const Features *features = ((const Builder *)state)->tree.features;
    Value *rows = value_list();
    for (size_t row = 0; row < MIN(features->rows, INPUT_SHOWN_ROWS); row++) {
        value_append(rows, features_row(features, row));
    }
    return rows;
}

static Value *get_columns(const void *state)
{
    const Features *features = ((const Builder *)state)->tree.features;
    Value *names = features_names(features);
    value_append(names, value_text(features->label_name));
    return names;
}

static Value *get_rows(const void *state)
{
    return value_size(((const Builder *)state)->tree.features->rows);
}

static Value *get_classes(const void *state)
{
    return value_ref(((const Builder *)state)->tree.features->labels.names);
}

static Value *get_query(const void *state)
{
    const Builder *self = state;
    return value_ref(value_at(self->queries, self->query - 1));
}

static const Variable variables[] = {
    {"tree", "the tree, as nested maps", .get = get_tree, .outline = "rules", .is_result = true},
    {"nodes", "its number of nodes, leaves included", .get = get_nodes, .is_result = true},
    {"entropy", "the entropy at the root", FIELD(Builder, root_entropy), .is_result = true},
    {"gains", "each feature's gain at the root", .get = get_root_gains, .is_result = true},
    {"training_error", "the share of rows in leaves of another label", .formula = "mistakes / rows",
     .is_result = true},
    {"predictions", "the tree's labels for the queries", FIELD(Builder, predictions),
     .is_result = true},
    {"mistakes", "the rows in leaves of another label", FIELD(Builder, mistakes)},
    {"rules", "the tree as indented lines", .get = get_rules},
    {"shape", "the nodes, for the tree widget", .get = get_shape},
    {"node", "the id of the current node", .get = get_node},
    {"path", "the answers that lead to it", .get = get_path},
    {"members", "the numbers of its first rows", .get = get_members},
    {"counts", "how many of its rows have each label", .get = get_counts},
    {"size", "its number of rows", .formula = "sum(counts)"},
    {"mixture", "those counts in words",
     .formula = "join(first([\"{{counts[i]}} {{classes[i]}}\" for i in range(length(classes)) if "
                "counts[i] > 0], 5))"},
    {"majority", "its commonest label", .get = get_majority},
    {"H", "its entropy", FIELD(Builder, entropy)},
    {"node_gains", "the gains measured there so far", .get = get_node_gains},
    {"feature", "the feature just measured or chosen", .get = get_feature},
    {"gain", "its gain", .formula = "node_gains[feature]"},
    {"parts", "the label counts for each of its values", .get = get_parts},
    {"terms", "the parts' weighted entropies, as a sum",
     .formula = "if(length(parts) > 4, decimal(H - gain), "
                "join([\"{{sum(part)}}/{{size}}·{{decimal(entropy(part))}}\" for part in parts if "
                "sum(part) > 0], \" + \"))"},
    {"query", "the new example that is walking down", .get = get_query},
    {"rows", "the number of rows", .get = get_rows},
    {"classes", "the labels, in order of appearance", .get = get_classes},
    {"columns", "the names of the features, then the label's", .get = get_columns,
     .is_constant = true},
    {"table", "the first rows of the input", .get = get_table, .is_constant = true},
    {0},
};

static const Parameter parameters[] = {
    {"numeric", PARAMETER_WORDS,
     .help = "columns to split at thresholds, or yes or no for all; otherwise those of more than "
             "eight distinct numbers"},
    {"queries", PARAMETER_WORDS, .help = "new examples to classify, each a list of values"},
    {0},
};

static const TraceColumn trace[] = {
    {"node", "path"},
    {"labels", "mixture"},
    {"H", "H"},
    {"gains", "join([\"{{name}} {{decimal(node_gains[name], 4)}}\" for name in keys(node_gains) if "
              "node_gains[name] != none])"},
    {"decision", "if(feature != none, \"split on {{feature}}\", \"leaf {{majority}}\")"},
    {0},
};

static const Warning warnings[] = {
    {"mistakes > 0", "some rows agree in every feature but differ in their label, so no tree fits "
                     "them all; this one gets {{plural(mistakes, \"row\")}} wrong"},
    {0},
};

static const Member members[] = {
    {PART(Builder, tree, tree_members)}, {SHARED(Builder, queries)},    {OWNED(Builder, gains)},
    {OWNED(Builder, root_gains)},        {OWNED(Builder, predictions)}, {0},
};

const Algorithm decision_tree_algorithm = {
    .name = "decision-tree",
    .title = "Decision trees",
    .summary = "grows a tree by always asking the most informative question",
    .input = INPUT_LABELLED,
    .example = "data=@ferry.csv",
    .parameters = parameters,
    .pseudocode = pseudocode,
    .variables = variables,
    .trace = trace,
    .theorem = {"If no two rows contradict each other, the tree makes no training error.",
                "training_error", "0", "mistakes == 0"},
    .warnings = warnings,
    .state_size = sizeof(Builder),
    .members = members,
    .start = start,
    .step = step,
};
