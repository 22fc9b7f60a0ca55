#include "sim/registry.h"

extern const Algorithm markov_chain_algorithm;

const Algorithm *const chain_algorithms[] = {
    &markov_chain_algorithm,
    NULL,
};
