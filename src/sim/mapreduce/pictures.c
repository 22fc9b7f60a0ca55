#include "sim/mapreduce/pictures.h"

enum { PAGE_BOXES = 36, BOX_ITEMS = 16, KEY_COLOURS = 6, TASK_WIDTH = 5, MOST_TASKS_ABREAST = 4 };

typedef enum { LANE_INPUT, LANE_MAP, LANE_SHUFFLE, LANE_REDUCE, LANE_COUNT } Lane;

char *pictures_task_name(bool is_reduce, size_t task)
{
    return g_strdup_printf("%c%zu", is_reduce ? 'R' : 'M', task + 1);
}

static Value *item_new(char *text, size_t key, Value *style)
{
    Value *item = value_map();
    value_put(item, "text", value_take_text(text));
    value_put(item, "key", value_size(key));
    value_put(item, "style", style);
    return item;
}

static Value *box_new(char *label, Value *items, size_t count, bool has_focus)
{
    Value *box = value_map();
    value_put(box, "label", value_take_text(label));
    value_put(box, "more", value_size(count - value_length(items)));
    value_put(box, "items", items);
    value_put(box, "focus", value_truth(has_focus));
    return box;
}

static Value *column_new(const char *title, Value *boxes)
{
    Value *column = value_map();
    value_put(column, "title", value_text(title));
    value_put(column, "boxes", boxes);
    return column;
}

/* A round's inputs have the keys of the last round's outputs, so they travel back to the left. */
static size_t item_key(const Engine *engine, Lane lane, size_t index)
{
    return index * 16 * LANE_COUNT + engine->round * LANE_REDUCE + lane;
}

static Value *key_colour(size_t group)
{
    return value_size(group % KEY_COLOURS + 1);
}

static char *without_brackets(char *text)
{
    GString *bare = g_string_new(text);
    g_free(text);
    if (bare->len > 2 && *bare->str == '(' && bare->str[bare->len - 1] == ')') {
        g_string_erase(g_string_truncate(bare, bare->len - 1), 0, 1);
    }
    return g_string_free(bare, FALSE);
}

static char *label_of(char *(*label)(Pair), Pair pair)
{
    return label ? label(pair) : without_brackets(pair_text(pair));
}

static bool is_completed(const Engine *engine, size_t task)
{
    return engine_task(engine, task)->status == TASK_COMPLETED;
}

static Value *input_item(const Engine *engine, G_GNUC_UNUSED size_t task, size_t index)
{
    const Round *round = engine_round(engine);
    return item_new(label_of(round->stage->input_label, g_array_index(round->inputs, Pair, index)),
                    item_key(engine, LANE_INPUT, index), value_text("plain"));
}

static bool is_gathered(const Engine *engine, size_t group)
{
    return engine->shuffled > 0 &&
           group < round_task_groups(engine_round(engine), engine->shuffled - 1).end;
}

static Value *travelling(Value *item, size_t from, bool is_there)
{
    value_put(item, "from", value_size(from));
    value_put(item, "hidden", value_truth(!is_there));
    return item;
}

/* A pair that only passes its input on is shown by its key. */
static Value *map_item(const Engine *engine, size_t task, size_t index)
{
    const Round *round = engine_round(engine);
    Sent sent = g_array_index(round->sent, Sent, index);
    Pair pair = {round->keys->pdata[sent.group], sent.value};
    char *text = round->stage->value_label ? datum_text(pair.key) : pair_text(pair);
    Value *item =
        item_new(without_brackets(text), item_key(engine, LANE_MAP, index), key_colour(sent.group));
    bool is_leaving = engine->event == EVENT_SHUFFLE &&
                      sent.group >= round_task_groups(round, engine->task).first;
    value_put(item, "faded", value_truth(is_gathered(engine, sent.group) && !is_leaving));
    return travelling(item, item_key(engine, LANE_INPUT, sent.input), is_completed(engine, task));
}

static Value *shuffle_item(const Engine *engine, size_t task, size_t index)
{
    const Round *round = engine_round(engine);
    Sent sent = g_array_index(round->sent, Sent, round->members[index]);
    char *text =
        round->stage->value_label
            ? round->stage->value_label(g_array_index(round->inputs, Pair, sent.input))
        : round->reduces < round->keys->len
            ? without_brackets(pair_text((Pair){round->keys->pdata[sent.group], sent.value}))
            : datum_text(sent.value);
    return travelling(item_new(text, item_key(engine, LANE_SHUFFLE, index), key_colour(sent.group)),
                      item_key(engine, LANE_MAP, round->members[index]), task < engine->shuffled);
}

static Value *reduce_item(const Engine *engine, size_t task, size_t index)
{
    const Round *round = engine_round(engine);
    size_t group = round_task_groups(round, task).first;
    char *text = label_of(round->stage->output_label, g_array_index(round->outputs, Pair, index));
    return travelling(item_new(text, item_key(engine, LANE_REDUCE, index), key_colour(group)),
                      item_key(engine, LANE_SHUFFLE, round->group_starts[group]),
                      is_completed(engine, round->maps + task));
}

static Span task_members(const Round *round, size_t task)
{
    Span groups = round_task_groups(round, task);
    return (Span){round->group_starts[groups.first], round->group_starts[groups.end]};
}

static const struct {
    const char *title;
    Event event;
    Span (*span)(const Round *round, size_t task);
    Value *(*item)(const Engine *engine, size_t task, size_t index);
} lanes[] = {
    [LANE_INPUT] = {"input", EVENT_MAP, round_task_inputs, input_item},
    [LANE_MAP] = {"map", EVENT_MAP, round_task_sent, map_item},
    [LANE_SHUFFLE] = {"shuffle", EVENT_SHUFFLE, task_members, shuffle_item},
    [LANE_REDUCE] = {"reduce", EVENT_REDUCE, round_task_outputs, reduce_item},
};

static Value *flow_box(const Engine *engine, Lane lane, size_t task)
{
    const Round *round = engine_round(engine);
    Span span = lanes[lane].span(round, task);
    Value *items = value_list();
    for (size_t i = span.first; i < MIN(span.end, span.first + BOX_ITEMS); i++) {
        value_append(items, lanes[lane].item(engine, task, i));
    }
    char *label = lane != LANE_SHUFFLE ? NULL
                  : round->reduces < round->keys->len
                      ? pictures_task_name(true, task)
                      : without_brackets(datum_text(round->keys->pdata[task]));
    Value *box = box_new(label, items, span.end - span.first,
                         engine->event == lanes[lane].event && engine->task == task);
    value_put(box, "hidden", value_truth(lane == LANE_SHUFFLE && task >= engine->shuffled));
    return box;
}

/* The task that a column keeps in view: the one of this step, or else the last to have ended. */
static size_t task_in_view(const Engine *engine, Lane lane)
{
    if (engine->event == EVENT_MAP) {
        return lane <= LANE_MAP ? engine->task : 0;
    }
    if (lane > LANE_MAP && (engine->event == EVENT_SHUFFLE || engine->event == EVENT_REDUCE)) {
        return engine->task;
    }
    return 0;
}

static Value *flow_column(const Engine *engine, Lane lane)
{
    const Round *round = engine_round(engine);
    size_t count = lane <= LANE_MAP ? round->maps : round->reduces;
    size_t in_view = task_in_view(engine, lane);
    size_t first = in_view - in_view % PAGE_BOXES;
    Value *boxes = value_list();
    for (size_t task = first; task < MIN(count, first + PAGE_BOXES); task++) {
        value_append(boxes, flow_box(engine, lane, task));
    }
    bool shows_keys = lane == LANE_MAP && round->stage->value_label;
    Value *column = column_new(shows_keys ? "map to key" : lanes[lane].title, boxes);
    value_put(column, "view", value_size(in_view - first + 1));
    value_put(column, "more", value_size(count - value_length(boxes)));
    return column;
}

Value *pictures_flow(const void *state)
{
    Value *columns = value_list();
    for (Lane lane = LANE_INPUT; lane < LANE_COUNT; lane++) {
        value_append(columns, flow_column(state, lane));
    }
    return columns;
}

/* The tasks of a span that have this status; `worker` counts from 1, and 0 stands for any. */
static Value *task_box(const Engine *engine, Span span, TaskStatus status, size_t worker,
                       char *label)
{
    size_t maps = engine_round(engine)->maps;
    Value *items = value_list();
    size_t count = 0;
    for (size_t i = span.first; i < span.end; i++) {
        const Task *task = engine_task(engine, i);
        if (task->status != status || (worker > 0 && task->worker != worker - 1) ||
            count++ >= BOX_ITEMS) {
            continue;
        }
        bool is_reduce = i >= maps;
        Value *style = task->was_reset && status != TASK_COMPLETED ? value_text("bad")
                                                                   : value_size(is_reduce ? 3 : 1);
        value_append(items,
                     item_new(pictures_task_name(is_reduce, is_reduce ? i - maps : i), i, style));
    }
    Value *box = box_new(label, items, count, false);
    value_put(box, "dead", value_truth(worker > 0 && engine->workers[worker - 1].is_dead));
    return box;
}

static void add_task_column(Value *columns, const char *title, Value *boxes, size_t abreast)
{
    Value *column = column_new(title, boxes);
    value_put(column, "width",
              value_size(CLAMP(abreast, 1, MOST_TASKS_ABREAST) * (TASK_WIDTH + 1) - 1));
    value_append(columns, column);
}

Value *pictures_cluster(const void *state)
{
    const Engine *engine = state;
    Span maps = {0, engine_round(engine)->maps};
    Span reduces = {maps.end, engine->tasks->len};
    Value *running = value_list();
    Value *disks = value_list();
    for (size_t worker = 1; worker <= engine->worker_count; worker++) {
        size_t task = engine->workers[worker - 1].task;
        value_append(running,
                     task_box(engine, (Span){task, MIN(task + 1, reduces.end)}, TASK_RUNNING,
                              worker, g_strdup_printf("worker %zu", worker)));
        value_append(disks, task_box(engine, maps, TASK_COMPLETED, worker, NULL));
    }
    Value *columns = value_list();
    add_task_column(columns, "idle",
                    value_pair(task_box(engine, maps, TASK_IDLE, 0, NULL),
                               task_box(engine, reduces, TASK_IDLE, 0, NULL)),
                    2);
    add_task_column(columns, "running", running, 1);
    add_task_column(columns, "its own disk", disks, 3);
    add_task_column(columns, "shared files",
                    tuple_of(task_box(engine, reduces, TASK_COMPLETED, 0, NULL), NULL), 2);
    return columns;
}
