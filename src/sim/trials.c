#include "sim/trials.h"

#include <math.h>

enum { STEPS_AT_ONCE = 16 };

Trials *trials_new(const Setup *setup)
{
    Trials *trials = g_new(Trials, 1);
    *trials = (Trials){setup_fork(setup), .outcomes = g_array_new(FALSE, FALSE, sizeof(Outcome)),
                       .risk = NAN, .mean = NAN};
    return trials;
}

void trials_free(Trials *trials)
{
    setup_free(trials->setup);
    machine_free(trials->running);
    g_array_unref(trials->outcomes);
    g_clear_error(&trials->error);
    g_free(trials->label);
    g_free(trials);
}

static double measure(Trials *trials, const char *formula)
{
    g_autoptr(Value) value = formula && !trials->error
                                 ? machine_compute(trials->running, formula, &trials->error)
                                 : NULL;
    return value_kind(value) == VALUE_TRUTH ? value_is_true(value) : value_as_real(value, NAN);
}

static void record(Trials *trials)
{
    const Trial *trial = &trials->setup->algorithm->trial;
    if (trials->outcomes->len == 0) {
        trials->label = machine_expand(trials->running, trial->label, &trials->error);
        trials->risk = measure(trials, trial->risk);
        trials->mean = measure(trials, trial->mean);
    }
    Outcome outcome = {.value = measure(trials, trial->value)};
    outcome.has_failed = measure(trials, trial->fails) > 0;
    trials->failures += outcome.has_failed;
    g_array_append_val(trials->outcomes, outcome);
    g_clear_pointer(&trials->running, machine_free);
}

void trials_work(Trials *trials, size_t count, int64_t microseconds)
{
    int64_t deadline = g_get_monotonic_time() + microseconds;
    while (trials->outcomes->len < count && !trials->error && g_get_monotonic_time() < deadline) {
        if (!trials->running) {
            Setup *setup = setup_fork(trials->setup);
            setup->seed += trials->outcomes->len;
            trials->running = machine_start(setup, &trials->error);
        } else if (machine_advance(trials->running, STEPS_AT_ONCE, &trials->error) &&
                   machine_is_done(trials->running)) {
            record(trials);
        }
    }
}
