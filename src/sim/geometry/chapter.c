#include "sim/registry.h"

const Algorithm *const geometry_algorithms[] = {
    NULL,
};
