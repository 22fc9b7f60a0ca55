#include "sim/mapreduce/round.h"

#include "base/error.h"

enum { MOST_TERMS_WRITTEN = 8 };

static void sent_clear(void *data)
{
    value_unref(((Sent *)data)->value);
}

GArray *sent_new(void)
{
    GArray *sent = g_array_new(FALSE, FALSE, sizeof(Sent));
    g_array_set_clear_func(sent, sent_clear);
    return sent;
}

void round_free(Round *round)
{
    if (round->job) {
        g_rc_box_release_full(round->job, round->stage->clear_job);
    }
    g_array_unref(round->inputs);
    g_array_unref(round->outputs);
    g_array_unref(round->sent);
    g_ptr_array_unref(round->keys);
    g_hash_table_unref(round->groups);
    g_free(round->members);
    g_free(round->group_starts);
    g_free(round->sent_starts);
    g_free(round->output_starts);
    g_free(round);
}

void round_emit(Round *round, const Value *key, const Value *value)
{
    round->is_full |= round->sent->len == ROUND_MOST_PAIRS;
    if (round->is_full) {
        return;
    }
    Sent sent = {value_ref(value), datum_intern(round->groups, round->keys, key),
                 (uint32_t)round->input};
    g_array_append_val(round->sent, sent);
}

void round_output(Round *round, Value *key, Value *value)
{
    pairs_add(round->outputs, key, value);
    if (round->outputs->len > ROUND_MOST_PAIRS) {
        round->is_full = true;
        g_array_set_size(round->outputs, ROUND_MOST_PAIRS);
    }
}

Group round_group(const Round *round, size_t index)
{
    uint32_t first = round->group_starts[index];
    return (Group){round->keys->pdata[index], &g_array_index(round->sent, Sent, 0),
                   round->members + first, round->group_starts[index + 1] - first};
}

static Span share_of(size_t items, size_t tasks, size_t task)
{
    return (Span){task * items / tasks, (task + 1) * items / tasks};
}

Span round_task_inputs(const Round *round, size_t task)
{
    return share_of(round->inputs->len, round->maps, task);
}

Span round_task_sent(const Round *round, size_t task)
{
    return (Span){round->sent_starts[task], round->sent_starts[task + 1]};
}

Span round_task_groups(const Round *round, size_t task)
{
    return share_of(round->keys->len, round->reduces, task);
}

Span round_task_outputs(const Round *round, size_t task)
{
    return (Span){round->output_starts[task], round->output_starts[task + 1]};
}

size_t round_task_load(const Round *round, size_t task)
{
    Span groups = round_task_groups(round, task);
    return round->group_starts[groups.end] - round->group_starts[groups.first];
}

static bool has_room(const Round *round, const char *phase, GError **error)
{
    return !round->is_full ||
           error_false(error, "the %s tasks emit more than the limit of %d million pairs a round",
                       phase, ROUND_MOST_PAIRS / 1000000);
}

static bool end_task(Round *round, void *job, const char *phase, GError **error)
{
    return (!round->stage->end_task || round->stage->end_task(job, round, error)) &&
           has_room(round, phase, error);
}

static bool run_maps(Round *round, void *job, GError **error)
{
    for (size_t task = 0; task < round->maps; task++) {
        Span inputs = round_task_inputs(round, task);
        for (size_t i = inputs.first; i < inputs.end && !round->is_full; i++) {
            round->input = i;
            if (!round->stage->map(job, g_array_index(round->inputs, Pair, i), round, error)) {
                return false;
            }
        }
        if (!end_task(round, job, "map", error)) {
            return false;
        }
        round->sent_starts[task + 1] = round->sent->len;
    }
    return true;
}

/* Sorts the keys, and then the pairs by counting, which keeps each key's values in order. */
static void shuffle(Round *round)
{
    guint count = round->keys->len;
    g_ptr_array_sort(round->keys, datum_compare_at);
    g_autofree uint32_t *ranks = g_new0(uint32_t, count + 1);
    for (guint i = 0; i < count; i++) {
        ranks[GPOINTER_TO_UINT(g_hash_table_lookup(round->groups, round->keys->pdata[i])) - 1] = i;
    }
    g_hash_table_remove_all(round->groups);
    uint32_t *starts = round->group_starts = g_new0(uint32_t, count + 1);
    for (guint i = 0; i < round->sent->len; i++) {
        Sent *sent = &g_array_index(round->sent, Sent, i);
        sent->group = ranks[sent->group];
        starts[sent->group]++;
    }
    for (guint i = 0; i < count; i++) {
        round->max_load = MAX(round->max_load, starts[i]);
        starts[i] += i > 0 ? starts[i - 1] : 0;
    }
    starts[count] = round->sent->len;
    round->members = g_new(uint32_t, round->sent->len + 1);
    for (guint i = round->sent->len; i-- > 0;) {
        round->members[--starts[g_array_index(round->sent, Sent, i).group]] = i;
    }
}

static bool run_reduces(Round *round, void *job, GError **error)
{
    round->output_starts = g_new0(uint32_t, round->reduces + 1);
    for (size_t task = 0; task < round->reduces; task++) {
        Span groups = round_task_groups(round, task);
        for (size_t i = groups.first; i < groups.end && !round->is_full; i++) {
            if (!round->stage->reduce(job, round_group(round, i), round, error)) {
                return false;
            }
        }
        if (!end_task(round, job, "reduce", error)) {
            return false;
        }
        round->output_starts[task + 1] = round->outputs->len;
    }
    return true;
}

static size_t task_count(size_t wanted, size_t items)
{
    return wanted > 0 ? MIN(wanted, items) : items;
}

static Round *round_new(const Stage *stage, void *job, GArray *inputs, size_t maps, size_t reduces)
{
    Round *round = g_new(Round, 1);
    *round = (Round){stage,
                     stage->clear_job ? g_rc_box_acquire(job) : NULL,
                     g_array_ref(inputs),
                     pairs_new(),
                     sent_new(),
                     g_ptr_array_new_with_free_func((GDestroyNotify)value_unref),
                     datum_table_new(),
                     .maps = task_count(maps, inputs->len),
                     .wanted_maps = maps,
                     .wanted_reduces = reduces};
    round->sent_starts = g_new0(uint32_t, round->maps + 1);
    return round;
}

/* Shuffles and reduces, or frees the round if either phase fails. */
static Round *complete(Round *round, void *job, bool is_mapped, GError **error)
{
    if (is_mapped) {
        shuffle(round);
        round->reduces = task_count(round->wanted_reduces, round->keys->len);
        if (run_reduces(round, job, error)) {
            return round;
        }
    }
    round_free(round);
    return NULL;
}

Round *round_run(const Stage *stage, void *job, GArray *inputs, size_t maps, size_t reduces,
                 GError **error)
{
    Round *round = round_new(stage, job, inputs, maps, reduces);
    return complete(round, job, run_maps(round, job, error), error);
}

Round *round_resend(const Round *old, size_t task, const GArray *sent, GError **error)
{
    Round *round =
        round_new(old->stage, old->job, old->inputs, old->wanted_maps, old->wanted_reduces);
    for (size_t each = 0; each < round->maps; each++) {
        Span span = each == task ? (Span){0, sent->len} : round_task_sent(old, each);
        for (size_t i = span.first; i < span.end; i++) {
            Sent pair = g_array_index(each == task ? sent : old->sent, Sent, i);
            round->input = pair.input;
            round_emit(round, old->keys->pdata[pair.group], pair.value);
        }
        round->sent_starts[each + 1] = round->sent->len;
    }
    return complete(round, old->job, has_room(round, "map", error), error);
}

Value *round_rows(const Round *round)
{
    g_autoptr(GPtrArray) sorted = g_ptr_array_new();
    for (guint i = 0; i < round->outputs->len; i++) {
        g_ptr_array_add(sorted, g_array_index(round->outputs, Pair, i).value);
    }
    g_ptr_array_sort(sorted, datum_compare_at);
    Value *rows = value_list();
    for (guint i = 0; i < sorted->len; i++) {
        value_append(rows, value_ref(sorted->pdata[i]));
    }
    return rows;
}

Value *group_sum(Group group)
{
    g_auto(Number) sum = {0};
    for (size_t i = 0; i < group.count; i++) {
        number_add(&sum, sum, value_as_number(group_value(group, i)));
    }
    return value_number(sum);
}

bool reduce_to_sum(G_GNUC_UNUSED void *job, Group group, Round *round, G_GNUC_UNUSED GError **error)
{
    round_output(round, value_ref(group.key), group_sum(group));
    return true;
}

char *group_sum_working(Group group)
{
    if (group.count < 2 || group.count > MOST_TERMS_WRITTEN) {
        return NULL;
    }
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < group.count; i++) {
        datum_append(g_string_append(text, i > 0 ? " + " : ""), group_value(group, i));
    }
    g_autoptr(Value) sum = group_sum(group);
    datum_append(g_string_append(text, " = "), sum);
    return g_string_free(text, FALSE);
}
