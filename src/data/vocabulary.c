#include "data/vocabulary.h"

#include "base/text.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

enum { RECENT_WORDS = 64 };

typedef struct {
    uint64_t digest;
    uint32_t word;
} Recent;

/* Most cells repeat one of a few words, which are then known by their digest alone. */
struct Vocabulary {
    GPtrArray *words;
    LetterCase letters;
    GHashTable *spellings; /* a spelling, or its folded form → word index + 1 */
    Recent recent[RECENT_WORDS];
};

Vocabulary *vocabulary_new(GPtrArray *words, LetterCase letters)
{
    Vocabulary *vocabulary = g_new0(Vocabulary, 1);
    vocabulary->words = words;
    vocabulary->letters = letters;
    vocabulary->spellings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return vocabulary;
}

void vocabulary_free(Vocabulary *vocabulary)
{
    g_hash_table_unref(vocabulary->spellings);
    g_free(vocabulary);
}

static uint32_t look_up(Vocabulary *vocabulary, const char *text)
{
    void *known = g_hash_table_lookup(vocabulary->spellings, text);
    if (known) {
        return GPOINTER_TO_UINT(known) - 1;
    }
    char *folded = vocabulary->letters == CASE_KEPT ? g_strdup(text) : text_fold(text);
    bool differs = strcmp(folded, text) != 0;
    known = differs ? g_hash_table_lookup(vocabulary->spellings, folded) : NULL;
    if (!known) {
        g_ptr_array_add(vocabulary->words, g_strdup(text));
        known = GUINT_TO_POINTER(vocabulary->words->len);
    }
    g_hash_table_insert(vocabulary->spellings, folded, known);
    if (differs) {
        g_hash_table_insert(vocabulary->spellings, g_strdup(text), known);
    }
    return GPOINTER_TO_UINT(known) - 1;
}

uint32_t vocabulary_find(Vocabulary *vocabulary, Cell cell)
{
    uint64_t digest = XXH3_64bits(cell.text, cell.length) | 1U;
    Recent *recent = &vocabulary->recent[digest / 2 % RECENT_WORDS];
    if (recent->digest != digest) {
        *recent = (Recent){digest, look_up(vocabulary, cell.text)};
    }
    return recent->word;
}
