#include "sim/learning/smallest.h"

/* Work is counted in roughly nanoseconds, and memory is charged for so that it stays bounded. */
enum { ROW_WORK = 4, CALL_WORK = 150, REMEMBERED_BYTE_WORK = 12, ENTRY_BYTES = 128 };
enum { SMALLEST_TEST = 3 };
static const double work_limit = 4e9;

typedef struct {
    Subtree tree; /* unless it is found, `nodes` is only a lower bound */
    bool is_found;
} Knowledge;

Search *search_new(const Features *features)
{
    Search *search = g_new(Search, 1);
    *search = (Search){
        features,
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, g_free),
        work_limit,
    };
    return search;
}

void search_free(Search *search)
{
    g_hash_table_unref(search->known);
    g_free(search);
}

/* Rows that no feature tells apart make a leaf, even if their labels differ. */
static bool is_leaf(const Features *features, Rows rows)
{
    size_t same = 0;
    while (same < rows.count &&
           features->labels.codes[rows.indices[same]] == features->labels.codes[rows.indices[0]]) {
        same++;
    }
    for (size_t feature = 0; same < rows.count && feature < features->count; feature++) {
        if (gain_rows_differ(&features->features[feature], rows)) {
            return false;
        }
    }
    return true;
}

static size_t size_with_split(Search *search, Rows rows, Split split, size_t limit)
{
    size_t parts = split_part_count(search->features, split);
    search->work -= (double)(CALL_WORK + ROW_WORK * (rows.count + parts));
    g_autofree uint32_t *dealt = g_new(uint32_t, rows.count);
    g_autofree uint32_t *starts = split_deal(search->features, split, rows, dealt);
    g_autofree size_t *least = g_new(size_t, parts);
    size_t nodes = 1;
    for (size_t part = 0; part < parts; part++) {
        Rows own = {dealt + starts[part], starts[part + 1] - starts[part]};
        least[part] = is_leaf(search->features, own) ? 1 : SMALLEST_TEST;
        nodes += least[part];
    }
    for (size_t part = 0; part < parts && nodes < limit; part++) {
        nodes -= least[part];
        Rows own = {dealt + starts[part], starts[part + 1] - starts[part]};
        nodes += search_smallest(search, own, limit - nodes).nodes;
    }
    return nodes;
}

/* Moves a threshold up to the next gap between the rows' values, if there is one. */
static bool next_threshold(const Feature *feature, Rows rows, Split *split)
{
    split->below = split->above;
    split->above = UINT32_MAX;
    for (size_t i = 0; i < rows.count; i++) {
        uint32_t code = feature_code(feature, rows.indices[i]);
        split->above = code > split->below ? MIN(code, split->above) : split->above;
    }
    return split->above < UINT32_MAX;
}

Subtree search_from_feature(Search *search, Rows rows, size_t feature, size_t limit)
{
    const Feature *own = &search->features->features[feature];
    Split split = {feature, .above = own->is_numeric ? UINT32_MAX : 0};
    if (!own->is_numeric) {
        return (Subtree){size_with_split(search, rows, split, limit), split};
    }
    for (size_t i = 0; i < rows.count; i++) {
        split.above = MIN(split.above, feature_code(own, rows.indices[i]));
    }
    Subtree best = {limit, split};
    while (search->work >= 0 && next_threshold(own, rows, &split)) {
        size_t nodes = size_with_split(search, rows, split, best.nodes);
        best = nodes < best.nodes ? (Subtree){nodes, split} : best;
    }
    return best;
}

static Knowledge *recall(Search *search, Rows rows)
{
    g_autoptr(GBytes) key = g_bytes_new(rows.indices, rows.count * sizeof *rows.indices);
    Knowledge *knowledge = g_hash_table_lookup(search->known, key);
    search->work -= (double)(CALL_WORK + ROW_WORK * rows.count);
    if (!knowledge) {
        knowledge = g_new(Knowledge, 1);
        *knowledge = (Knowledge){.tree.nodes = SMALLEST_TEST};
        search->work -= (double)(REMEMBERED_BYTE_WORK * (ENTRY_BYTES + g_bytes_get_size(key)));
        g_hash_table_insert(search->known, g_steal_pointer(&key), knowledge);
    }
    return knowledge;
}

Subtree search_smallest(Search *search, Rows rows, size_t limit)
{
    const Features *features = search->features;
    if (is_leaf(features, rows)) {
        return (Subtree){.nodes = 1};
    }
    Knowledge *knowledge = recall(search, rows);
    if (knowledge->is_found || knowledge->tree.nodes >= limit) {
        return knowledge->tree;
    }
    Subtree best = {.nodes = limit};
    for (size_t feature = 0;
         feature < features->count && best.nodes > knowledge->tree.nodes && search->work >= 0;
         feature++) {
        if (gain_rows_differ(&features->features[feature], rows)) {
            Subtree own = search_from_feature(search, rows, feature, best.nodes);
            best = own.nodes < best.nodes ? own : best;
        }
    }
    *knowledge = (Knowledge){best, best.nodes < limit};
    return best;
}
