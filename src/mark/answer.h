/* Reads a learner's answer and compares it with the right one. */
#ifndef FODS_MARK_ANSWER_H
#define FODS_MARK_ANSWER_H

#include "base/value.h"

/* Fails, with a message, if the text cannot be read as the kind of thing that is expected.
 * A decimal is right if it is the expected number rounded to two or more significant digits. */
bool answer_mark(const char *typed, const Value *expected, bool *is_correct, GError **error);

#endif
