#include "sim/registry.h"

extern const Algorithm count_min_algorithm;

const Algorithm *const stream_algorithms[] = {
    &count_min_algorithm,
    NULL,
};
