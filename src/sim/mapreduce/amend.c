/* Reducers trust their keys and values to be well formed. So a learner's pair is taken only if its
 * key is one that the job uses, and its value is the task's own or a number in place of a number.
 */
#include "sim/mapreduce/amend.h"

#include "base/literal.h"
#include "base/text.h"

#include <string.h>

static char *without_spaces(const char *text)
{
    GString *bare = g_string_new(text);
    g_string_replace(bare, " ", "", 0);
    g_string_replace(bare, "−", "-", 0);
    return g_string_free(bare, FALSE);
}

static bool is_spelt(const Value *datum, const char *bare)
{
    g_autofree char *text = datum_text(datum);
    g_autofree char *own = without_spaces(text);
    return strcmp(own, bare) == 0;
}

static bool read_key(const Round *round, const char *text, Sent *pair)
{
    for (pair->group = 0; pair->group < round->keys->len; pair->group++) {
        if (is_spelt(round->keys->pdata[pair->group], text)) {
            return true;
        }
    }
    return false;
}

static bool read_value(const Round *round, Span truths, const char *text, Sent *pair)
{
    g_autoptr(Value) number = literal_read(text, LITERAL_COMPUTED, NULL);
    for (size_t i = truths.first; i < truths.end; i++) {
        Sent truth = g_array_index(round->sent, Sent, i);
        bool are_numbers =
            value_kind(truth.value) == VALUE_NUMBER && value_kind(number) == VALUE_NUMBER;
        if (are_numbers || is_spelt(truth.value, text)) {
            pair->value = value_ref(are_numbers ? number : truth.value);
            pair->input = truth.input;
            return true;
        }
    }
    return false;
}

/* Reads "(key,value), …" or "nothing", in place of those of the round's sent pairs. */
static GArray *read_pairs(const Round *round, Span truths, const char *typed)
{
    g_autofree char *text = without_spaces(typed);
    g_autoptr(GArray) pairs = sent_new();
    for (char *at = text; *at && strcmp(text, "nothing") != 0; at += *at == ',') {
        char *comma = (char *)text_find_outside(at + 1, ",");
        char *close = (char *)text_find_outside(at + 1, ")");
        if (*at != '(' || comma >= close || !*close) {
            return NULL;
        }
        *comma = *close = '\0';
        Sent pair = {0};
        if (!read_key(round, at + 1, &pair) || !read_value(round, truths, comma + 1, &pair)) {
            return NULL;
        }
        g_array_append_val(pairs, pair);
        at = close + 1;
    }
    return g_steal_pointer(&pairs);
}

static bool replace_round(Engine *engine, size_t index, Round *round)
{
    if (round) {
        round_free(engine->rounds->pdata[index]);
        engine->rounds->pdata[index] = round;
    }
    return round != NULL;
}

static bool run_later_rounds(Engine *engine)
{
    for (size_t i = engine->round; i < engine->rounds->len; i++) {
        const Round *before = engine->rounds->pdata[i - 1];
        const Round *old = engine->rounds->pdata[i];
        if (!replace_round(engine, i,
                           round_run(old->stage, old->job, before->outputs, old->wanted_maps,
                                     old->wanted_reduces, NULL))) {
            return false;
        }
    }
    return true;
}

static bool amend_map(Engine *engine, const char *typed)
{
    const Round *old = engine_round(engine);
    g_autoptr(GArray) pairs = read_pairs(old, round_task_sent(old, engine->task), typed);
    if (!pairs || engine->shuffled > 0 ||
        !replace_round(engine, engine->round - 1, round_resend(old, engine->task, pairs, NULL))) {
        return false;
    }
    const Round *round = engine_round(engine);
    g_array_set_size(engine->tasks, (guint)(round->maps + round->reduces));
    return run_later_rounds(engine);
}

/* A later round's MAP passes its pairs on, so its keys and values show what can be emitted here. */
static bool amend_reduce(Engine *engine, const char *typed)
{
    if (engine->round == engine->rounds->len) {
        return true; /* no later row reads it */
    }
    Round *round = engine->rounds->pdata[engine->round - 1];
    const Round *next = engine->rounds->pdata[engine->round];
    g_autoptr(GArray) pairs = read_pairs(next, (Span){0, next->sent->len}, typed);
    if (!pairs) {
        return false;
    }
    Span span = round_task_outputs(round, engine->task);
    guint count = (guint)(span.end - span.first);
    g_array_remove_range(round->outputs, (guint)span.first, count);
    for (guint i = 0; i < pairs->len; i++) {
        Sent sent = g_array_index(pairs, Sent, i);
        Pair pair = {value_ref(next->keys->pdata[sent.group]), value_ref(sent.value)};
        g_array_insert_val(round->outputs, (guint)span.first + i, pair);
    }
    for (size_t task = engine->task + 1; task <= round->reduces; task++) {
        round->output_starts[task] = round->output_starts[task] - count + pairs->len;
    }
    return run_later_rounds(engine);
}

bool amend_output(void *state, const Value *typed)
{
    Engine *engine = state;
    const char *text = value_as_text(typed);
    return text && engine_round(engine)->job &&
           (engine->event == EVENT_MAP
                ? amend_map(engine, text)
                : engine->event == EVENT_REDUCE && amend_reduce(engine, text));
}
