#include "data/edge_doubts.h"

#include "base/text.h"

#include <string.h>

enum { MOST_FOLDED = 10000, MOST_SEARCHED = 100 };
enum { LONGEST_LIST = 10 }; /* "B, C" may be a list, but "Austin, Texas" is a name */

/* Letter case matters in addresses and identifiers, but in a typed list it may be a slip. */
static void note_lookalikes(EdgeList *list)
{
    g_autoptr(GHashTable) folded = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; list->words->len <= MOST_FOLDED && i < list->words->len; i++) {
        char *word = list->words->pdata[i];
        char *key = text_fold(word);
        const char *other = g_hash_table_lookup(folded, key);
        g_hash_table_insert(folded, key, word);
        if (other) {
            g_ptr_array_add(list->notes,
                            g_strdup_printf("%s: \"%s\" and \"%s\" were taken as different nodes",
                                            list->source, other, word));
            return;
        }
    }
}

static bool is_node(const EdgeList *list, const char *name)
{
    for (guint i = 0; i < MIN(list->words->len, MOST_SEARCHED); i++) {
        if (strcmp(list->words->pdata[i], name) == 0) {
            return true;
        }
    }
    return false;
}

/* Such as "B C" beside B and C, or "1-2". */
static bool is_compound(const EdgeList *list, const char *word)
{
    g_auto(GStrv) parts = g_strsplit_set(word, " -", 0);
    bool are_nodes = parts[1] != NULL;
    for (char **part = parts; *part; part++) {
        are_nodes &= (strlen(*part) == 1 && g_ascii_isdigit(**part) == g_ascii_isdigit(*word)) ||
                     is_node(list, *part);
    }
    return are_nodes;
}

static void note_punctuation(EdgeList *list)
{
    for (guint i = 0; i < MIN(list->words->len, MOST_FOLDED); i++) {
        const char *word = list->words->pdata[i];
        size_t length = strlen(word);
        bool is_list = (length <= LONGEST_LIST && strchr(word, ',')) ||
                       (i < MOST_SEARCHED && is_compound(list, word));
        if (is_list || strchr("([{<>", *word) || strchr("]}<>", word[length - 1]) ||
            strcmp(word, "-") == 0) {
            g_autofree char *excerpt = text_excerpt(word, length);
            g_ptr_array_add(list->notes,
                            g_strdup_printf("%s: \"%s\" was taken as the name of one node",
                                            list->source, excerpt));
            return;
        }
    }
}

/* Two long names that are joined to each other alone, and come first, may head the columns. */
static void note_possible_header(EdgeList *list)
{
    g_autoptr(Value) first = edges_name(list, 0);
    bool is_alone = list->count > 2 && list->words->len > 2 && list->edges[0].to == 1 &&
                    value_as_text(first) && strlen(value_as_text(first)) > 1;
    for (size_t i = 1; is_alone && i < list->count; i++) {
        is_alone = MIN(list->edges[i].from, list->edges[i].to) > 1;
    }
    if (is_alone) {
        g_ptr_array_add(
            list->notes,
            g_strdup_printf(
                "%s: the first line was taken as an edge; if it is a header, add header=yes",
                list->source));
    }
}

void edge_doubts_note(EdgeList *list, bool may_have_header)
{
    note_lookalikes(list);
    note_punctuation(list);
    if (may_have_header) {
        note_possible_header(list);
    }
}
