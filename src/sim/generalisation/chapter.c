#include "sim/registry.h"

const Algorithm *const generalisation_algorithms[] = {
    NULL,
};
