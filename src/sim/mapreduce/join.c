/* Takes the relations one by one. Each fragment is sorted on the attributes that those before it
 * fix, so its matching tuples are found by bisection. */
#include "sim/mapreduce/join.h"

#include "base/error.h"

enum { MOST_WORK = 30000000 };

typedef struct {
    const Relation *relation;
    GPtrArray *tuples;
    size_t columns[RELATIONS_MOST_ATTRIBUTES]; /* the fixed ones first */
    size_t fixed;
} Fragment;

typedef struct {
    Join *join;
    Round *round;
    Fragment fragments[RELATIONS_MOST];
    uint32_t row[RELATIONS_MOST_ATTRIBUTES];
} Search;

Join join_new(const Relations *relations, bool keeps_duplicates)
{
    const GArray *tuples = relations->tuples;
    Join join = {relations, keeps_duplicates,
                 .data = g_ptr_array_new_with_free_func((GDestroyNotify)value_unref),
                 .starts = g_new0(size_t, tuples->len + 1)};
    g_autoptr(GHashTable) known = datum_table_new();
    GArray *codes = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    for (guint i = 0; i < tuples->len; i++) {
        const Value *tuple = g_array_index(tuples, Pair, i).value;
        for (size_t column = 0; column < value_length(tuple); column++) {
            uint32_t code = datum_intern(known, join.data, value_at(tuple, column));
            g_array_append_val(codes, code);
        }
        join.starts[i + 1] = codes->len;
    }
    join.codes = (uint32_t *)g_array_free(codes, FALSE);
    return join;
}

void join_clear(Join *join)
{
    g_clear_pointer(&join->data, g_ptr_array_unref);
    g_free(join->codes);
    g_free(join->starts);
}

static int compare_codes(uint32_t first, uint32_t second)
{
    return (first > second) - (first < second);
}

static int compare_tuples(const void *first, const void *second, void *data)
{
    const Fragment *fragment = data;
    int order = 0;
    for (size_t i = 0; i < fragment->relation->width && order == 0; i++) {
        order = compare_codes((*(const uint32_t *const *)first)[fragment->columns[i]],
                              (*(const uint32_t *const *)second)[fragment->columns[i]]);
    }
    return order;
}

static int compare_with_row(const Search *search, const Fragment *fragment, size_t index)
{
    const uint32_t *tuple = fragment->tuples->pdata[index];
    int order = 0;
    for (size_t i = 0; i < fragment->fixed && order == 0; i++) {
        size_t column = fragment->columns[i];
        order = compare_codes(tuple[column], search->row[fragment->relation->attributes[column]]);
    }
    return order;
}

static size_t first_match(const Search *search, const Fragment *fragment)
{
    size_t low = 0;
    for (size_t high = fragment->tuples->len; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (compare_with_row(search, fragment, middle) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void extend(Search *search, size_t depth)
{
    Join *join = search->join;
    if (depth == join->relations->count) {
        Value *row = value_list();
        for (size_t i = 0; i < value_length(join->relations->schema); i++) {
            value_append(row, value_ref(join->data->pdata[search->row[i]]));
        }
        round_output(search->round, NULL, row);
        return;
    }
    Fragment *fragment = &search->fragments[depth];
    const uint32_t **tuples = (const uint32_t **)fragment->tuples->pdata;
    for (size_t i = first_match(search, fragment);
         i < fragment->tuples->len && compare_with_row(search, fragment, i) == 0 &&
         !search->round->is_full && ++join->work <= MOST_WORK;
         i++) {
        if (!join->keeps_duplicates && i > 0 &&
            compare_tuples(&tuples[i - 1], &tuples[i], fragment) == 0) {
            continue;
        }
        for (size_t column = 0; column < fragment->relation->width; column++) {
            search->row[fragment->relation->attributes[column]] = tuples[i][column];
        }
        extend(search, depth + 1);
    }
}

static void order_columns(Fragment *fragment, const bool *is_fixed)
{
    size_t last = fragment->relation->width;
    fragment->fixed = 0;
    for (size_t column = 0; column < fragment->relation->width; column++) {
        size_t place =
            is_fixed[fragment->relation->attributes[column]] ? fragment->fixed++ : --last;
        fragment->columns[place] = column;
    }
}

/* The next fragment is the one with the most attributes fixed, which avoids needless products. */
static void plan(Fragment *fragments, size_t count)
{
    bool is_fixed[RELATIONS_MOST_ATTRIBUTES] = {0};
    for (size_t depth = 0; depth < count; depth++) {
        size_t best = depth;
        for (size_t i = depth; i < count; i++) {
            order_columns(&fragments[i], is_fixed);
            best = fragments[i].fixed > fragments[best].fixed ? i : best;
        }
        Fragment next = fragments[best];
        fragments[best] = fragments[depth];
        fragments[depth] = next;
        g_ptr_array_sort_with_data(next.tuples, compare_tuples, &next);
        for (size_t column = 0; column < next.relation->width; column++) {
            is_fixed[next.relation->attributes[column]] = true;
        }
    }
}

bool join_fragments(Join *join, Group group, Round *round, GError **error)
{
    const Relations *relations = join->relations;
    Search search = {.join = join, .round = round};
    for (size_t i = 0; i < relations->count; i++) {
        search.fragments[i].relation = &relations->each[i];
        search.fragments[i].tuples = g_ptr_array_new();
    }
    for (size_t i = 0; i < group.count; i++) {
        const Value *tagged = group_value(group, i);
        g_ptr_array_add(search.fragments[relations_index(relations, value_at(tagged, 0))].tuples,
                        join->codes + join->starts[group.sent[group.members[i]].input]);
    }
    plan(search.fragments, relations->count);
    extend(&search, 0);
    for (size_t i = 0; i < relations->count; i++) {
        g_ptr_array_unref(search.fragments[i].tuples);
    }
    return join->work <= MOST_WORK ||
           error_false(error, "the join tries more than the limit of %d million combinations",
                       MOST_WORK / 1000000);
}
