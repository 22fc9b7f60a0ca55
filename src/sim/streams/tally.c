#include "sim/streams/tally.h"

struct Dictionary {
    GHashTable *numbers; /* key → index + 1 */
    Value *names;
};

static void dictionary_free(Dictionary *dictionary)
{
    g_hash_table_unref(dictionary->numbers);
    value_unref(dictionary->names);
    g_free(dictionary);
}

const Member tally_members[] = {
    {SHARED_WITH(Tally, dictionary, dictionary_free)},
    {OWNED(Tally, counts)},
    {0},
};

void tally_start(Tally *tally)
{
    tally->dictionary = g_new(Dictionary, 1);
    *tally->dictionary = (Dictionary){g_hash_table_new(NULL, NULL), value_list()};
    tally->counts = g_array_new(FALSE, TRUE, sizeof(int64_t));
}

static size_t number_of(const Tally *tally, const Item *item)
{
    return GPOINTER_TO_SIZE(
        g_hash_table_lookup(tally->dictionary->numbers, GSIZE_TO_POINTER(item->key)));
}

void tally_add(Tally *tally, const Item *item)
{
    if (tally->has_overflowed) {
        return;
    }
    size_t number = number_of(tally, item);
    if (number == 0 && tally->counts->len == TALLY_MOST_ITEMS) {
        tally->has_overflowed = true;
        return;
    }
    if (number == 0) {
        value_append(tally->dictionary->names, item_name(item));
        number = value_length(tally->dictionary->names);
        g_hash_table_insert(tally->dictionary->numbers, GSIZE_TO_POINTER(item->key),
                            GSIZE_TO_POINTER(number));
    }
    if (number > tally->counts->len) {
        g_array_set_size(tally->counts, (guint)number);
    }
    int64_t *count = &g_array_index(tally->counts, int64_t, number - 1);
    tally->negatives -= *count < 0;
    *count += item->read.count;
    tally->negatives += *count < 0;
}

Value *tally_count(const Tally *tally, const Item *item)
{
    if (tally->has_overflowed) {
        return value_none();
    }
    size_t number = number_of(tally, item);
    return value_whole(number > 0 && number <= tally->counts->len
                           ? g_array_index(tally->counts, int64_t, number - 1)
                           : 0);
}

Value *tally_names(const Tally *tally, size_t limit)
{
    Value *names = value_list();
    for (size_t i = 0; i < MIN(limit, tally->counts->len); i++) {
        value_append(names, value_ref(value_at(tally->dictionary->names, i)));
    }
    return names;
}
