/* Numbers the words of a column. */
#ifndef FODS_DATA_VOCABULARY_H
#define FODS_DATA_VOCABULARY_H

#include "data/rows.h"

typedef struct Vocabulary Vocabulary;

/* Whether spellings that differ only in letter case are one word, or several. */
typedef enum { CASE_FOLDED, CASE_KEPT } LetterCase;

/* Each new word is appended to `words`, which is borrowed, as it is first spelt. */
Vocabulary *vocabulary_new(GPtrArray *words, LetterCase letters);
void vocabulary_free(Vocabulary *vocabulary);

/* The word's index in `words`. Words are compared, and kept, in Unicode's composed form. */
uint32_t vocabulary_find(Vocabulary *vocabulary, Cell cell);
/* A spelling that was taken for an earlier word, and that word; NULL if there was none. One that
 * may be a word of its own, as Aa beside AA, comes before any other. */
const char *vocabulary_variant(const Vocabulary *vocabulary, const char **word);

#endif
