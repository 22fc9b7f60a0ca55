/* The one list of signs. Beside the shape and types of the cells, a layout rests on these alone. */
#ifndef FODS_DATA_LAYOUT_SIGNS_H
#define FODS_DATA_LAYOUT_SIGNS_H

#include <stdbool.h>
#include <stddef.h>

/* Column words, by what they say of the column or row that they head. They can be combined. */
typedef enum {
    WORD_IDENTIFIER = 1 << 0,
    WORD_COUNTER = 1 << 1,
    WORD_TIME = 1 << 2,
    WORD_LABEL = 1 << 3,
    WORD_ITEM = 1 << 4,
    WORD_EXPERT = 1 << 5,
    WORD_OUTCOME = 1 << 6,
    WORD_FROM = 1 << 7,
    WORD_TO = 1 << 8,
    WORD_WEIGHT = 1 << 9,
    WORD_TOTAL = 1 << 10,
    WORD_FUNCTION = 1 << 11,
    WORD_ANY_HEADING = WORD_IDENTIFIER | WORD_COUNTER | WORD_LABEL | WORD_ITEM | WORD_WEIGHT,
} ColumnWord;

bool sign_is_word(const char *text, unsigned kinds);
/* An empty cell, NA, NaN, ? and the like. */
bool sign_is_missing(const char *text);
/* 1 for a word that means yes, −1 for one that means no, and otherwise 0. */
int sign_leaning(const char *text);
bool sign_is_year(const char *text);
/* As in 007, which is a code or follows a decimal comma. */
bool sign_has_leading_zero(const char *text);
/* Whether two names look alike: both with a digit, both single letters, or both longer words. */
bool sign_look_alike(const char *first, const char *second);
/* Whether two spellings that differ only in letter case are surely one word, as Wet and WET are,
 * and Aa and AA are not. */
bool sign_are_one_word(const char *first, const char *second);

#endif
