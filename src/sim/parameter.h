/* Turns the text after `name=` into a checked value. */
#ifndef FODS_SIM_PARAMETER_H
#define FODS_SIM_PARAMETER_H

#include "data/locate.h"
#include "sim/algorithm.h"

/* The algorithm's own parameters, then those of its kind of input; of const Parameter. */
GPtrArray *parameters_of(const Algorithm *algorithm);
const Parameter *parameter_find(const Algorithm *algorithm, const char *name, GError **error);
/* Appends to `notes`, unless that is NULL, what had to be guessed. */
Value *parameter_read(const Parameter *parameter, const char *text, Reach reach, GPtrArray *notes,
                      GError **error);
/* What it takes, such as "a number in (0, 1]; default 1/2". */
char *parameter_describe(const Parameter *parameter);

#endif
