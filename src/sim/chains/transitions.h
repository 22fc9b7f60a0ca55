/* Reads and checks a transition matrix. */
#ifndef FODS_SIM_CHAINS_TRANSITIONS_H
#define FODS_SIM_CHAINS_TRANSITIONS_H

#include "sim/setup.h"

/* clang-format off */
#define TRANSITIONS_PARAMETERS \
    {"lazy", PARAMETER_NUMBER, "α: use αQ + (1−α)I instead of Q", .range = "(0, 1]"}, \
    {"transpose", PARAMETER_TRUTH, "the file's columns, not its rows, sum to 1", .preset = "no"}
/* clang-format on */

/* Obeys these parameters. The states are named by the header or a first column of words,
 * and otherwise numbered from 1. */
bool transitions_read(Setup *setup, Matrix *matrix, Value **states, GError **error);

/* Whether no entry is negative and they sum to 1, up to the rounding of a computer's output. */
bool transitions_is_distribution(Vector vector);
/* Divides by the sum, which must be positive. */
void transitions_normalise(Vector vector);
/* Takes a learner's row in place of a distribution, whether or not it sums to 1. Returns false if
 * it is not a list of as many numbers. */
bool transitions_adopt(Vector distribution, const Value *row);
/* The total variation distance. */
void transitions_distance(Number *result, Vector first, Vector second);

#endif
