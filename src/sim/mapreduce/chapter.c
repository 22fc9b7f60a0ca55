#include "sim/registry.h"

const Algorithm *const mapreduce_algorithms[] = {
    NULL,
};
