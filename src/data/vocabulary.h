/* Numbers the words of a column. Spellings that differ only in letter case are one word. */
#ifndef FODS_DATA_VOCABULARY_H
#define FODS_DATA_VOCABULARY_H

#include "data/rows.h"

typedef struct Vocabulary Vocabulary;

/* Each new word is appended to `words`, which is borrowed, as it is first spelt. */
Vocabulary *vocabulary_new(GPtrArray *words);
void vocabulary_free(Vocabulary *vocabulary);

/* The word's index in `words`. */
uint32_t vocabulary_find(Vocabulary *vocabulary, Cell cell);

#endif
