/* Reads and checks a transition matrix. */
#ifndef FODS_SIM_CHAINS_TRANSITIONS_H
#define FODS_SIM_CHAINS_TRANSITIONS_H

#include "sim/setup.h"

/* Obeys the parameter `transpose`. The states are named by the header or a first column of words,
 * and otherwise numbered from 1. */
bool transitions_read(Setup *setup, Matrix *matrix, Value **states, GError **error);

/* Whether no entry is negative and they sum to 1, up to the rounding of a computer's output. */
bool transitions_is_distribution(Vector vector);
/* Removes that rounding. */
void transitions_normalise(Vector vector);

#endif
