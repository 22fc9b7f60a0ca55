/* A labelled table with every column as small codes: the input of the decision trees. */
#ifndef FODS_SIM_LEARNING_FEATURES_H
#define FODS_SIM_LEARNING_FEATURES_H

#include "data/columns.h"
#include "sim/setup.h"

typedef struct {
    char *name;
    Categories values; /* a numeric feature's are in ascending order */
    bool is_numeric;   /* split at a threshold, not into one part per value */
} Feature;

typedef struct {
    size_t rows, count;
    Feature *features;
    char *label_name;
    Categories labels;
} Features;

/* Obeys the parameter `numeric`: yes, no, or the columns to split at thresholds. */
Features *features_read(Setup *setup, GError **error);
void features_free(Features *features);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Features, features_free)

static inline size_t feature_value_count(const Feature *feature)
{
    return value_length(feature->values.names);
}

Value *features_names(const Features *features);
/* A row's values, then its label. */
Value *features_row(const Features *features, size_t row);
/* Reads the words of a new example into the features' own values. */
Value *features_read_example(const Features *features, const Value *words, GError **error);

#endif
