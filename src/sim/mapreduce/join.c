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
    const Value *row[RELATIONS_MOST_ATTRIBUTES];
} Search;

static int compare_tuples(const void *first, const void *second, void *data)
{
    const Fragment *fragment = data;
    int order = 0;
    for (size_t i = 0; i < fragment->relation->width && order == 0; i++) {
        order = datum_compare(value_at(*(const Value *const *)first, fragment->columns[i]),
                              value_at(*(const Value *const *)second, fragment->columns[i]));
    }
    return order;
}

static int compare_with_row(const Search *search, const Fragment *fragment, size_t index)
{
    int order = 0;
    for (size_t i = 0; i < fragment->fixed && order == 0; i++) {
        size_t column = fragment->columns[i];
        order = datum_compare(value_at(fragment->tuples->pdata[index], column),
                              search->row[fragment->relation->attributes[column]]);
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
            value_append(row, value_ref(search->row[i]));
        }
        round_output(search->round, NULL, row);
        return;
    }
    const Fragment *fragment = &search->fragments[depth];
    void **tuples = fragment->tuples->pdata;
    for (size_t i = first_match(search, fragment);
         i < fragment->tuples->len && compare_with_row(search, fragment, i) == 0 &&
         !search->round->is_full && ++join->work <= MOST_WORK;
         i++) {
        if (!join->keeps_duplicates && i > 0 && datum_compare(tuples[i - 1], tuples[i]) == 0) {
            continue;
        }
        for (size_t column = 0; column < fragment->relation->width; column++) {
            search->row[fragment->relation->attributes[column]] = value_at(tuples[i], column);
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
                        (void *)value_at(tagged, 1));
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
