/* The simulated cluster: the part of a state that hands tasks to workers and counts the costs.
 *
 * MAP and REDUCE are pure functions, so each round's pairs are made once, at the start. The steps
 * then play the tasks out, and neither a replay nor a failure runs a job's functions again. */
#ifndef FODS_SIM_MAPREDUCE_ENGINE_H
#define FODS_SIM_MAPREDUCE_ENGINE_H

#include "sim/mapreduce/round.h"
#include "sim/setup.h"

enum { ENGINE_MOST_WORKERS = 16 };

typedef enum { TASK_IDLE, TASK_RUNNING, TASK_COMPLETED } TaskStatus;

typedef struct {
    uint8_t status, worker;
    bool was_reset, was_counted;
} Task;

typedef struct {
    size_t task;
    size_t ticket;   /* the order in which the running tasks began; 0 for a worker with none */
    size_t fails_at; /* a step, or 0 */
    bool is_dead;
} Worker;

/* What the last step did. */
typedef enum { EVENT_NONE, EVENT_MAP, EVENT_SHUFFLE, EVENT_REDUCE, EVENT_FAILURE } Event;

typedef struct {
    GPtrArray *rounds;
    size_t round;  /* from 1 */
    GArray *tasks; /* of Task: this round's map tasks, and then its reduce tasks */
    Worker workers[ENGINE_MOST_WORKERS];
    size_t worker_count, tickets, steps;
    size_t first_idle; /* no task before this one is idle */
    size_t maps_done, shuffled, reduces_done;
    size_t communication, reset;
    Event event;
    size_t task, worker; /* of the event; a task counts from 0 among those of its kind */
    size_t lost_maps, kept_reduces;
    bool was_running;
} Engine;

extern const Member engine_members[];
extern const Variable engine_variables[];
extern const char *const engine_pseudocode[];
extern const TraceColumn engine_trace[];

/* Runs a further round, on the last one's output if `inputs` is NULL. */
bool engine_add_round(Engine *engine, const Stage *stage, void *job, GArray *inputs, size_t maps,
                      size_t reduces, GError **error);
/* Reads workers= and failures=, if the algorithm has them. */
const Move *engine_start(Engine *engine, const Setup *setup, GError **error);
/* An algorithm's step(), for a state that begins with its Engine. */
const Move *engine_step(void *state, GError **error);

const Round *engine_round(const Engine *engine);
const Round *engine_last_round(const Engine *engine);

static inline Task *engine_task(const Engine *engine, size_t index)
{
    return &g_array_index(engine->tasks, Task, index);
}

/* The indices of the pairs that the last step emitted, gathered or reduced, up to `most`. */
GArray *engine_pairs_in_play(const Engine *engine, size_t most);

#endif
