/* A parameter's value from a file that holds a table. */
#ifndef FODS_SIM_PARAMETER_FILE_H
#define FODS_SIM_PARAMETER_FILE_H

#include "data/source.h"
#include "sim/algorithm.h"

/* Appends to `notes`, unless that is NULL, what had to be guessed. */
Value *parameter_from_table(const Parameter *parameter, Source *source, GPtrArray *notes,
                            GError **error);

#endif
