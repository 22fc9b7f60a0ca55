#include "sim/learning/tree.h"

#include "base/format.h"

enum { MOST_SHOWN_NODES = 120, MOST_SHOWN_ROWS = 60 };

const Member tree_members[] = {
    {SHARED_WITH(Tree, features, features_free)},
    {OWNED(Tree, nodes)},
    {OWNED(Tree, order)},
    {0},
};

void tree_start(Tree *tree, Features *features)
{
    tree->features = features;
    tree->nodes = g_array_new(FALSE, FALSE, sizeof(TreeNode));
    tree->order = g_array_sized_new(FALSE, FALSE, sizeof(uint32_t), (guint)features->rows);
    for (uint32_t row = 0; row < features->rows; row++) {
        g_array_append_val(tree->order, row);
    }
    g_array_append_vals(tree->nodes, &(TreeNode){.row_count = (uint32_t)features->rows}, 1);
}

Rows tree_rows(const Tree *tree, size_t node)
{
    return (Rows){&g_array_index(tree->order, uint32_t, tree_node(tree, node)->first_row),
                  tree_node(tree, node)->row_count};
}

static size_t child_count(const Tree *tree, size_t node)
{
    return tree_node(tree, node)->kind == NODE_TEST
               ? split_part_count(tree->features, tree_node(tree, node)->split)
               : 0;
}

void tree_split(Tree *tree, size_t node, Split split)
{
    const Feature feature = tree->features->features[split.feature];
    Rows rows = tree_rows(tree, node);
    g_autofree uint32_t *indices = g_memdup2(rows.indices, rows.count * sizeof *indices);
    g_autofree uint32_t *places = g_new0(uint32_t, split_part_count(tree->features, split));
    for (size_t i = 0; i < rows.count; i++) {
        places[split_part_of(&feature, split, indices[i])]++;
    }
    TreeNode *parent = tree_node(tree, node);
    parent->kind = NODE_TEST;
    parent->split = split;
    parent->first_child = tree->nodes->len;
    TreeNode child = {
        .parent = (uint32_t)node, .first_row = parent->first_row, .label = parent->label};
    for (size_t part = 0; part < child_count(tree, node); part++) {
        child.first_row += child.row_count;
        child.row_count = places[part];
        places[part] = child.first_row;
        g_array_append_val(tree->nodes, child);
    }
    for (size_t i = 0; i < rows.count; i++) {
        g_array_index(tree->order, uint32_t, places[split_part_of(&feature, split, indices[i])]++) =
            indices[i];
    }
}

static size_t part_in_parent(const Tree *tree, size_t node)
{
    return node - tree_node(tree, tree_node(tree, node)->parent)->first_child;
}

size_t tree_next(const Tree *tree, size_t node)
{
    if (tree_node(tree, node)->kind == NODE_TEST) {
        return tree_node(tree, node)->first_child;
    }
    while (node > 0 &&
           part_in_parent(tree, node) + 1 == child_count(tree, tree_node(tree, node)->parent)) {
        node = tree_node(tree, node)->parent;
    }
    return node > 0 ? node + 1 : 0;
}

/* Halfway between the values on either side. */
static Value *threshold_of(const Tree *tree, Split split)
{
    const Value *values = tree->features->features[split.feature].values.names;
    g_auto(Number) middle = {0};
    number_add(&middle, value_as_number(value_at(values, split.below)),
               value_as_number(value_at(values, split.above)));
    number_divide(&middle, middle, number_whole(2));
    return value_number(middle);
}

size_t tree_follow(const Tree *tree, size_t node, const Value *example)
{
    const TreeNode *test = tree_node(tree, node);
    const Feature *feature = &tree->features->features[test->split.feature];
    const Value *value = value_at(example, test->split.feature);
    if (!feature->is_numeric) {
        return test->first_child + value_find(feature->values.names, value);
    }
    g_autoptr(Value) threshold = threshold_of(tree, test->split);
    return test->first_child +
           (number_compare(value_as_number(value), value_as_number(threshold)) > 0);
}

Value *tree_part_name(const Tree *tree, Split split, size_t part)
{
    const Feature *feature = &tree->features->features[split.feature];
    if (!feature->is_numeric) {
        return value_take_text(format_value(value_at(feature->values.names, part), STYLE_REPORT));
    }
    g_autoptr(Value) threshold = threshold_of(tree, split);
    return value_take_text(
        g_strdup_printf("%s %.12g", part == 0 ? "≤" : ">", value_as_real(threshold, 0)));
}

static Value *edge_name(const Tree *tree, size_t node)
{
    return node > 0 ? tree_part_name(tree, tree_node(tree, tree_node(tree, node)->parent)->split,
                                     part_in_parent(tree, node))
                    : value_none();
}

/* The answer that leads from its parent to a node other than the root. */
static char *condition_of(const Tree *tree, size_t node)
{
    const Feature *feature =
        &tree->features->features[tree_node(tree, tree_node(tree, node)->parent)->split.feature];
    g_autoptr(Value) edge = edge_name(tree, node);
    return g_strconcat(feature->name, feature->is_numeric ? " " : " = ", value_as_text(edge), NULL);
}

Value *tree_path(const Tree *tree, size_t node)
{
    GString *path = g_string_new(node > 0 ? "" : "the root");
    for (; node > 0; node = tree_node(tree, node)->parent) {
        g_autofree char *condition = condition_of(tree, node);
        g_string_prepend(g_string_prepend(path, path->len > 0 ? ", " : ""), condition);
    }
    return value_take_text(g_string_free(path, FALSE));
}

static void append_outline(const Tree *tree, size_t node, int depth, Value *lines)
{
    const TreeNode *own = tree_node(tree, node);
    g_autofree char *condition = node > 0 ? condition_of(tree, node) : g_strdup("always");
    if (own->kind == NODE_LEAF) {
        g_autofree char *label =
            format_value(value_at(tree->features->labels.names, own->label), STYLE_REPORT);
        value_append(
            lines, value_take_text(g_strdup_printf("%*s%s → %s", 2 * depth, "", condition, label)));
    } else if (node > 0) {
        value_append(lines, value_take_text(g_strdup_printf("%*s%s", 2 * depth, "", condition)));
    }
    for (size_t part = 0; part < child_count(tree, node); part++) {
        append_outline(tree, own->first_child + part, depth + (node > 0), lines);
    }
}

Value *tree_outline(const Tree *tree)
{
    Value *lines = value_list();
    append_outline(tree, 0, 0, lines);
    return lines;
}

Value *tree_as_value(const Tree *tree, size_t node)
{
    const TreeNode *own = tree_node(tree, node);
    Value *map = value_map();
    if (own->kind != NODE_TEST) {
        value_put(map, "label",
                  value_ref(own->kind == NODE_LEAF
                                ? value_at(tree->features->labels.names, own->label)
                                : NULL));
        return map;
    }
    const Feature *feature = &tree->features->features[own->split.feature];
    value_put(map, "feature", value_text(feature->name));
    if (feature->is_numeric) {
        value_put(map, "threshold", threshold_of(tree, own->split));
    }
    Value *children = value_map();
    for (size_t part = 0; part < child_count(tree, node); part++) {
        g_autoptr(Value) name = tree_part_name(tree, own->split, part);
        value_put(children, value_as_text(name), tree_as_value(tree, own->first_child + part));
    }
    value_put(map, "children", children);
    return map;
}

/* Each row is [its number, its label's number]. */
static Value *shown_rows(const Tree *tree, size_t node)
{
    Rows rows = tree_rows(tree, node);
    Value *list = value_list();
    for (size_t i = 0; i < rows.count; i++) {
        value_append(list,
                     value_pair(value_size(rows.indices[i] + 1),
                                value_size(tree->features->labels.codes[rows.indices[i]] + 1)));
    }
    return list;
}

static Value *shown_node(const Tree *tree, size_t node)
{
    const TreeNode *own = tree_node(tree, node);
    Value *map = value_map();
    value_put(map, "id", value_size(node + 1));
    value_put(map, "parent", node > 0 ? value_size(own->parent + 1) : value_none());
    value_put(map, "edge", edge_name(tree, node));
    if (own->kind == NODE_TEST) {
        value_put(map, "text",
                  value_take_text(
                      g_strconcat(tree->features->features[own->split.feature].name, "?", NULL)));
        value_put(map, "inner", value_truth(true));
        return map;
    }
    if (own->kind == NODE_LEAF) {
        value_put(map, "text", value_ref(value_at(tree->features->labels.names, own->label)));
        value_put(map, "class", value_size(own->label + 1));
    }
    value_put(map, "items",
              tree->features->rows <= MOST_SHOWN_ROWS ? shown_rows(tree, node)
                                                      : value_size(own->row_count));
    return map;
}

static bool leads_to(const Tree *tree, size_t node, size_t descendant)
{
    while (descendant > node) {
        descendant = tree_node(tree, descendant)->parent;
    }
    return descendant == node;
}

Value *tree_shape(const Tree *tree, size_t focus)
{
    Value *shape = value_list();
    g_autoptr(GArray) queue = g_array_new(FALSE, TRUE, sizeof(size_t));
    g_array_set_size(queue, 1);
    for (guint i = 0; i < queue->len; i++) {
        size_t node = g_array_index(queue, size_t, i);
        value_append(shape, shown_node(tree, node));
        size_t room = leads_to(tree, node, focus) ? 2 * MOST_SHOWN_NODES : MOST_SHOWN_NODES;
        for (size_t part = 0, left = room - MIN(room, queue->len);
             child_count(tree, node) <= left && part < child_count(tree, node); part++) {
            size_t child = tree_node(tree, node)->first_child + part;
            g_array_append_val(queue, child);
        }
    }
    return shape;
}
