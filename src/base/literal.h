/* Values as they are typed after `name=`, where words need no quotes: [a, b], {a: 1/2}. */
#ifndef FODS_BASE_LITERAL_H
#define FODS_BASE_LITERAL_H

#include "base/budget.h"

typedef enum {
    LITERAL_COMPUTED, /* what can be calculated is; the rest, such as (3*x+7) mod 32, stays text */
    LITERAL_VERBATIM, /* every item stays the text that was typed */
} LiteralMode;

Value *literal_read(const char *text, LiteralMode mode, GError **error);
Value *literal_read_within(const char *text, LiteralMode mode, Budget *budget, GError **error);
/* Whether it is like "4 -1", which in a list is two numbers and no subtraction. */
bool literal_is_spaced_numbers(const char *text, size_t length);
/* Whether it reads as itself without quotes, and not as a constant such as e or no. */
bool literal_is_word(const char *text);

#endif
