#include "sim/registry.h"

const Algorithm *const weight_algorithms[] = {
    NULL,
};
