/* What a transition matrix implies for the long run. */
#ifndef FODS_SIM_CHAINS_STRUCTURE_H
#define FODS_SIM_CHAINS_STRUCTURE_H

#include "base/value.h"

/* The number of strongly connected components of the chain's graph. */
size_t structure_component_count(Matrix transitions);
/* The period of a connected chain. */
size_t structure_period(Matrix transitions);
/* A list with the stationary distribution of each closed class, in order of their first states. */
Value *structure_stationary(Matrix transitions);

#endif
