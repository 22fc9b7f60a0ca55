/* One round of map, shuffle and reduce: every pair that it makes, and the task that makes it. */
#ifndef FODS_SIM_MAPREDUCE_ROUND_H
#define FODS_SIM_MAPREDUCE_ROUND_H

#include "sim/mapreduce/pairs.h"

/* The most pairs that the map tasks of a round may emit, and likewise its reduce tasks. */
enum { ROUND_MOST_PAIRS = 5000000 };

typedef struct Round Round;

/* A pair that MAP emitted, with the indices of its key and of the input that it came from. */
typedef struct {
    Value *value;
    uint32_t group, input;
} Sent;

/* What one reducer gets: a key, and its pairs in the order in which they were emitted. */
typedef struct {
    const Value *key;
    const Sent *sent;
    const uint32_t *members; /* indices into `sent` */
    size_t count;
} Group;

static inline const Value *group_value(Group group, size_t index)
{
    return group.sent[group.members[index]].value;
}

/* The functions of a round, which are handed the `job` given to round_run(). */
typedef struct {
    bool (*map)(void *job, Pair input, Round *round, GError **error);
    bool (*reduce)(void *job, Group group, Round *round, GError **error);
    bool (*end_task)(void *job, Round *round, GError **error); /* optional */
    const char *map_rule, *reduce_rule;                        /* a line each, for people */
    /* Optional: short names for pictures, and a reducer's arithmetic. */
    char *(*input_label)(Pair input);
    char *(*value_label)(Pair input); /* for a value that only passes its input on */
    char *(*output_label)(Pair output);
    char *(*working)(Group group);
    /* Optional: the job is then a g_rc_box, which the round keeps so that it can be run again. */
    GDestroyNotify clear_job;
} Stage;

typedef struct {
    size_t first, end;
} Span;

struct Round {
    const Stage *stage;
    void *job;                /* NULL unless it is kept */
    GArray *inputs, *outputs; /* of Pair */
    GArray *sent;             /* of Sent */
    GPtrArray *keys;          /* sorted, once the map tasks have run */
    GHashTable *groups;       /* key → 1 + its index, while they run */
    uint32_t *members, *group_starts;
    size_t maps, reduces; /* tasks */
    size_t wanted_maps, wanted_reduces;
    uint32_t *sent_starts, *output_starts;
    size_t max_load, input;
    bool is_full; /* a pair was dropped at the limit, so the round will fail */
};

/* `maps` and `reduces` are the numbers of tasks; 0 gives one to each input, or each key. */
Round *round_run(const Stage *stage, void *job, GArray *inputs, size_t maps, size_t reduces,
                 GError **error);
/* A round that keeps its job, run again as if one map task had emitted `sent`, whose groups are
 * indices of the old round's keys. */
Round *round_resend(const Round *old, size_t task, const GArray *sent, GError **error);
/* An empty array of Sent that owns their values. */
GArray *sent_new(void);
void round_free(Round *round);

/* For MAP, which lends the pair, and for REDUCE, which gives it. */
void round_emit(Round *round, const Value *key, const Value *value);
void round_output(Round *round, Value *key, Value *value);

Group round_group(const Round *round, size_t index);
/* What a map task reads and emits, and what a reduce task reads and emits. */
Span round_task_inputs(const Round *round, size_t task);
Span round_task_sent(const Round *round, size_t task);
Span round_task_groups(const Round *round, size_t task);
Span round_task_outputs(const Round *round, size_t task);
/* The number of values that a reduce task reads. */
size_t round_task_load(const Round *round, size_t task);
/* The values of the outputs, sorted. */
Value *round_rows(const Round *round);

/* A reducer that emits its key with the sum of its values, and the working of that. */
bool reduce_to_sum(void *job, Group group, Round *round, GError **error);
Value *group_sum(Group group);
char *group_sum_working(Group group);

#endif
