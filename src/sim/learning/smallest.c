#include "sim/learning/smallest.h"

/* Work is counted in roughly nanoseconds, and memory is charged for so that it stays bounded. */
enum {
    ROW_WORK = 4,
    SORTED_ROW_WORK = 40,
    CALL_WORK = 150,
    REMEMBERED_BYTE_WORK = 12,
    ENTRY_BYTES = 128
};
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

static int compare_codes(const void *first, const void *second)
{
    return (*(const uint32_t *)first > *(const uint32_t *)second) -
           (*(const uint32_t *)first < *(const uint32_t *)second);
}

/* The distinct values among the rows, in ascending order. */
static size_t list_codes(const Feature *feature, Rows rows, uint32_t *codes)
{
    for (size_t i = 0; i < rows.count; i++) {
        codes[i] = feature_code(feature, rows.indices[i]);
    }
    qsort(codes, rows.count, sizeof *codes, compare_codes);
    size_t count = 1;
    for (size_t i = 1; i < rows.count; i++) {
        codes[count] = codes[i];
        count += codes[i] != codes[count - 1];
    }
    return count;
}

static size_t size_of_side(Search *search, Rows rows, Split split, size_t side, size_t limit)
{
    search->work -= (double)(CALL_WORK + ROW_WORK * rows.count);
    g_autofree uint32_t *dealt = g_new(uint32_t, rows.count);
    g_autofree uint32_t *starts = split_deal(search->features, split, rows, dealt);
    return search_smallest(search, (Rows){dealt + starts[side], starts[side + 1] - starts[side]},
                           limit)
        .nodes;
}

/* More rows never need a smaller tree. So for each size of the lower side's tree, only the highest
 * threshold that allows it is worth trying, and bisection finds that. */
static Subtree search_thresholds(Search *search, Rows rows, size_t feature, size_t limit)
{
    g_autofree uint32_t *codes = g_new(uint32_t, rows.count);
    size_t count = list_codes(&search->features->features[feature], rows, codes);
    search->work -= (double)(SORTED_ROW_WORK * rows.count);
    Subtree best = {limit, {.feature = feature}};
    for (size_t lower = 1, reached = 0; lower + 2 < best.nodes && search->work >= 0; lower++) {
        size_t before = reached;
        for (size_t beyond = count; beyond - reached > 1;) {
            size_t middle = lower > 1 && reached == before ? reached + 1 : (reached + beyond) / 2;
            Split split = {feature, codes[middle - 1], codes[middle]};
            *(size_of_side(search, rows, split, 0, lower + 1) <= lower ? &reached : &beyond) =
                middle;
        }
        if (reached > before) {
            Split split = {feature, codes[reached - 1], codes[reached]};
            size_t nodes = 1 + lower + size_of_side(search, rows, split, 1, best.nodes - 1 - lower);
            best = nodes < best.nodes ? (Subtree){nodes, split} : best;
        }
    }
    return best;
}

Subtree search_from_feature(Search *search, Rows rows, size_t feature, size_t limit)
{
    if (search->features->features[feature].is_numeric) {
        return search_thresholds(search, rows, feature, limit);
    }
    Split split = {.feature = feature};
    return (Subtree){size_with_split(search, rows, split, limit), split};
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
    if (limit <= SMALLEST_TEST) {
        return (Subtree){.nodes = SMALLEST_TEST};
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
