#include "sim/registry.h"

extern const Algorithm perceptron_algorithm, decision_tree_algorithm, k_means_algorithm;

const Algorithm *const learning_algorithms[] = {
    &perceptron_algorithm,
    &decision_tree_algorithm,
    &k_means_algorithm,
    NULL,
};
