#include "sim/mapreduce/engine.h"

#include "base/error.h"

const char *const engine_pseudocode[] = {
    "for each input pair",
    "  MAP emits pairs",
    "group the pairs by key",
    "for each key",
    "  REDUCE emits pairs",
    "on a failure, reset tasks",
    NULL,
};

const Member engine_members[] = {
    {SHARED_WITH(Engine, rounds, g_ptr_array_unref)},
    {OWNED(Engine, tasks)},
    {0},
};

static const Move begin = {
    "start", 1,
    .sentence = "The input is {{plural(map_input[1], \"pair\")}}, for {{plural(map_tasks, \"map "
                "task\")}}."};
static const Move next_round = {
    "round", 1,
    .sentence = "Round {{round}} reads the {{plural(map_input[round], \"pair\")}} that round "
                "{{round - 1}} emitted."};
static const Move map = {"map", 2, .is_traced = true,
                         .sentence = "MAP reads {{taken}} and emits {{emitted}}."};
static const Move map_again = {
    "map", 2, .is_traced = true,
    .sentence = "Worker {{worker}} starts {{task}} afresh, and it emits {{emitted}}."};
static const Move shuffle = {
    "shuffle", 3, .sentence = "The shuffle gathers {{plural(load, \"value\")}} for {{taken}}."};
static const Move reduce = {
    "reduce", 5, .is_traced = true,
    .sentence = "REDUCE at {{taken}} {{if(working, \"works out {{working}}\", \"gets "
                "{{plural(load, \"value\")}}\")}} and emits {{emitted}}."};
static const Move failure = {
    "failure", 6, .is_traced = true,
    .sentence = "Worker {{worker}} fails. Back to idle go {{plural(lost_maps, \"completed "
                "map\")}} and {{plural(lost_running, \"running task\")}}{{if(kept_reduces, \"; "
                "the output of its {{plural(kept_reduces, \"completed reduce\")}} is safe\", "
                "\"\")}}."};
static const Move finish = {
    "finished", 0, .is_last = true,
    .sentence = "The map tasks read {{plural(sum(map_input), \"pair\")}} and the reduce tasks "
                "{{sum(map_output)}}: the communication is {{communication}}."};

const Round *engine_round(const Engine *engine)
{
    return engine->rounds->pdata[engine->round - 1];
}

const Round *engine_last_round(const Engine *engine)
{
    return engine->rounds->pdata[engine->rounds->len - 1];
}

bool engine_add_round(Engine *engine, const Stage *stage, void *job, GArray *inputs, size_t maps,
                      size_t reduces, GError **error)
{
    if (!engine->rounds) {
        engine->rounds = g_ptr_array_new_with_free_func((GDestroyNotify)round_free);
    }
    Round *round = round_run(stage, job, inputs ? inputs : engine_last_round(engine)->outputs, maps,
                             reduces, error);
    if (round) {
        g_ptr_array_add(engine->rounds, round);
    }
    return round != NULL;
}

/* A reduce task can start only while all of the map output is there to be read. */
static void assign_tasks(Engine *engine)
{
    const Round *round = engine_round(engine);
    bool may_reduce = engine->maps_done == round->maps && engine->shuffled == round->reduces;
    size_t end = may_reduce ? engine->tasks->len : round->maps;
    for (size_t i = 0; i < engine->worker_count; i++) {
        while (engine->first_idle < end &&
               engine_task(engine, engine->first_idle)->status != TASK_IDLE) {
            engine->first_idle++;
        }
        Worker *worker = &engine->workers[i];
        if (engine->first_idle < end && !worker->is_dead && worker->ticket == 0) {
            worker->task = engine->first_idle;
            worker->ticket = ++engine->tickets;
            engine_task(engine, worker->task)->status = TASK_RUNNING;
            engine_task(engine, worker->task)->worker = (uint8_t)i;
        }
    }
}

static void begin_round(Engine *engine)
{
    engine->round++;
    const Round *round = engine_round(engine);
    g_array_set_size(engine->tasks, 0);
    g_array_set_size(engine->tasks, (guint)(round->maps + round->reduces));
    engine->first_idle = engine->maps_done = engine->shuffled = engine->reduces_done = 0;
    assign_tasks(engine);
}

static bool read_failures(Engine *engine, const Value *failures, GError **error)
{
    if (failures && value_kind(failures) != VALUE_MAP) {
        return error_false(error, "failures must give a step for each worker that fails: {2: 5} "
                                  "makes worker 2 fail at step 5");
    }
    for (size_t i = 0; i < value_length(failures); i++) {
        guint64 number = 0;
        int64_t step = value_as_whole(value_at(failures, i), 0);
        if (!g_ascii_string_to_unsigned(value_key(failures, i), 10, 1, engine->worker_count,
                                        &number, NULL)) {
            return error_false(error, "failures: there is no worker %s; the workers are 1 to %zu",
                               value_key(failures, i), engine->worker_count);
        }
        if (step < 1) {
            return error_false(error, "failures: a step must be a whole number from 1");
        }
        engine->workers[number - 1].fails_at = (size_t)step;
    }
    return value_length(failures) < engine->worker_count ||
           error_false(error, "failures: at least one worker must survive to finish the job");
}

const Move *engine_start(Engine *engine, const Setup *setup, GError **error)
{
    engine->worker_count = MAX(setup_size(setup, "workers"), 1);
    engine->tasks = g_array_new(FALSE, TRUE, sizeof(Task));
    if (!read_failures(engine, setup_value(setup, "failures"), error)) {
        return NULL;
    }
    begin_round(engine);
    return &begin;
}

static const Move *fail(Engine *engine, size_t index)
{
    Worker *worker = &engine->workers[index];
    engine->event = EVENT_FAILURE;
    engine->worker = index + 1;
    engine->was_running = worker->ticket != 0;
    engine->lost_maps = engine->kept_reduces = engine->first_idle = 0;
    *worker = (Worker){.is_dead = true};
    size_t maps = engine_round(engine)->maps;
    for (size_t i = 0; i < engine->tasks->len; i++) {
        Task *task = engine_task(engine, i);
        if (task->status == TASK_IDLE || task->worker != index) {
            continue;
        }
        if (task->status == TASK_COMPLETED && i >= maps) {
            engine->kept_reduces++;
            continue;
        }
        engine->lost_maps += task->status == TASK_COMPLETED;
        engine->reset++;
        task->status = TASK_IDLE;
        task->was_reset = true;
    }
    engine->maps_done -= engine->lost_maps;
    return &failure;
}

/* All tasks take equally long, so the one that began first is the next to end. */
static const Move *complete_oldest(Engine *engine)
{
    Worker *oldest = engine->workers;
    for (Worker *worker = oldest; worker < engine->workers + engine->worker_count; worker++) {
        if (worker->ticket != 0 && (oldest->ticket == 0 || worker->ticket < oldest->ticket)) {
            oldest = worker;
        }
    }
    const Round *round = engine_round(engine);
    Task *task = engine_task(engine, oldest->task);
    oldest->ticket = 0;
    task->status = TASK_COMPLETED;
    engine->worker = (size_t)task->worker + 1;
    if (oldest->task >= round->maps) {
        engine->event = EVENT_REDUCE;
        engine->task = oldest->task - round->maps;
        engine->reduces_done++;
        return &reduce;
    }
    engine->event = EVENT_MAP;
    engine->task = oldest->task;
    engine->maps_done++;
    Span inputs = round_task_inputs(round, engine->task);
    engine->communication += task->was_counted ? 0 : inputs.end - inputs.first;
    task->was_counted = true;
    return task->was_reset ? &map_again : &map;
}

static const Move *gather(Engine *engine)
{
    engine->event = EVENT_SHUFFLE;
    engine->task = engine->shuffled++;
    engine->communication += round_task_load(engine_round(engine), engine->task);
    return &shuffle;
}

const Move *engine_step(void *state, G_GNUC_UNUSED GError **error)
{
    Engine *engine = state;
    const Round *round = engine_round(engine);
    bool is_mapped = engine->maps_done == round->maps;
    if (engine->event == EVENT_FAILURE) {
        assign_tasks(engine); /* a step late, so that the reset tasks are seen to be idle */
    }
    engine->steps++;
    engine->event = EVENT_NONE;
    engine->worker = 0;
    if (is_mapped && engine->reduces_done == round->reduces) {
        if (engine->round == engine->rounds->len) {
            return &finish;
        }
        begin_round(engine);
        return &next_round;
    }
    for (size_t i = 0; i < engine->worker_count; i++) {
        if (engine->workers[i].fails_at != 0 && engine->workers[i].fails_at <= engine->steps) {
            return fail(engine, i);
        }
    }
    const Move *move =
        is_mapped && engine->shuffled < round->reduces ? gather(engine) : complete_oldest(engine);
    assign_tasks(engine);
    return move;
}

GArray *engine_pairs_in_play(const Engine *engine, size_t most)
{
    const Round *round = engine_round(engine);
    GArray *pairs = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    Span span = {0};
    if (engine->event == EVENT_MAP) {
        span = round_task_sent(round, engine->task);
    } else if (engine->event == EVENT_SHUFFLE || engine->event == EVENT_REDUCE) {
        Span groups = round_task_groups(round, engine->task);
        span = (Span){round->group_starts[groups.first], round->group_starts[groups.end]};
    }
    for (size_t i = span.first; i < span.end && pairs->len < most; i++) {
        uint32_t index = engine->event == EVENT_MAP ? (uint32_t)i : round->members[i];
        g_array_append_val(pairs, index);
    }
    return pairs;
}
