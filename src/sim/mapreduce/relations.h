/* Named relations as a job's input: a pair of the relation's name and the tuple, for each row. */
#ifndef FODS_SIM_MAPREDUCE_RELATIONS_H
#define FODS_SIM_MAPREDUCE_RELATIONS_H

#include "sim/mapreduce/round.h"
#include "sim/setup.h"

enum { RELATIONS_MOST = 12, RELATIONS_MOST_ATTRIBUTES = 64 };

typedef struct {
    Value *name;
    size_t size, width;
    size_t attributes[RELATIONS_MOST_ATTRIBUTES]; /* for each column, an index into the schema */
} Relation;

typedef struct {
    Value *schema;  /* the names of all attributes, in order of appearance */
    GArray *tuples; /* of Pair */
    size_t count;
    Relation each[RELATIONS_MOST];
} Relations;

/* The rows of a parameter table for what relations_read() reads. */
/* clang-format off */
#define RELATIONS_PARAMETERS \
    {"relations", PARAMETER_WORDS, .is_input = true, \
     .help = "named tables whose first rows are their attributes: {R:[[A,B],[1,2]], S:…}"}, \
    {"R", PARAMETER_WORDS, .help = "or one such table, perhaps as @file", .is_input = true}, \
    {"S", PARAMETER_WORDS, .help = "a second", .is_input = true}, \
    {"T", PARAMETER_WORDS, .help = "a third", .is_input = true}
/* clang-format on */

/* Reads `file`, which may be NULL, as R, then `named`, which may be too, and then the parameters.
 */
bool relations_read(Relations *relations, Setup *setup, Source *file, const Value *named,
                    GError **error);
void relations_clear(Relations *relations);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Relations, relations_clear)

/* The index of the relation with this name. */
size_t relations_index(const Relations *relations, const Value *name);
/* An attribute's index in the schema, whatever the letter case. */
bool relations_find(const Relations *relations, const char *name, size_t *attribute,
                    GError **error);
/* The column that holds the attribute, or the width if none does. */
size_t relation_column(const Relation *relation, size_t attribute);

/* R(1,2), for a row as an input pair. */
char *relations_label(Pair input);
/* (1,2), for a row of a result. */
char *relations_row_label(Pair output);

#endif
