/* Slips that can befall any answer, whatever the question. */
#ifndef FODS_MARK_SLIPS_H
#define FODS_MARK_SLIPS_H

#include "mark/answer.h"

/* What would turn the right answer into the given one, in words; NULL if nothing usual does. */
const char *slips_explain(const Value *given, const Value *expected, Rules rules);

#endif
