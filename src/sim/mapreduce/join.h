/* The natural join of the fragments that one reducer receives. */
#ifndef FODS_SIM_MAPREDUCE_JOIN_H
#define FODS_SIM_MAPREDUCE_JOIN_H

#include "sim/mapreduce/relations.h"

typedef struct {
    const Relations *relations;
    bool keeps_duplicates;
    uint64_t work;   /* tuples tried by all reducers so far */
    GPtrArray *data; /* each distinct value; its index is its code */
    uint32_t *codes; /* of all cells, tuple by tuple: far quicker to compare than values */
    size_t *starts;  /* where each tuple's codes are */
} Join;

/* For a round whose inputs are the tuples of these relations. */
Join join_new(const Relations *relations, bool keeps_duplicates);
void join_clear(Join *join);

/* Each value of the group is a relation's name and a tuple. Outputs rows over the whole schema. */
bool join_fragments(Join *join, Group group, Round *round, GError **error);

#endif
