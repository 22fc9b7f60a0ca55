/* Reads a learner's answer and compares it with the right one. */
#ifndef FODS_MARK_ANSWER_H
#define FODS_MARK_ANSWER_H

#include "base/value.h"

/* The significant digits that a rounded answer needs, unless its question says otherwise. */
enum { ANSWER_DIGITS = 3 };

typedef enum {
    MATCH_VALUE,
    MATCH_SIGN,     /* a vector or its opposite */
    MATCH_MULTIPLE, /* any multiple of a vector but 0 */
    MATCH_SET,      /* in any order; so are the lists inside it, if `match` is MATCH_SETS */
    MATCH_SETS,
    MATCH_PARTITION, /* the same groups under any names */
    MATCH_ANY,       /* the right answer is a list of equally good ones */
} Match;

/* A whole number must be exact. Any other must be right to `digits` significant digits or, if that
 * is 0, be the right one rounded to two or more. */
typedef struct {
    Match match;
    int digits;
} Rules;

/* Reads the text as the same kind of thing as `model`. With `any_length`, a list may be longer or
 * shorter. Fails, with a message for the learner, if it cannot be read so. */
Value *answer_read(const char *typed, const Value *model, bool any_length, GError **error);
/* 1 if it is right; otherwise the share of a list's entries that are. */
double answer_credit(const Value *given, const Value *expected, Rules rules);

/* Both at once, for a plain value at the lenient precision. */
bool answer_mark(const char *typed, const Value *expected, bool *is_correct, GError **error);

#endif
