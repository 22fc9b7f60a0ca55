/* Lets the learner do a run by hand: each row of its trace is asked for before it is shown. */
#include "base/error.h"
#include "lesson/call.h"
#include "sim/report.h"

/* The first column that the run carries on from, or else the last that can be typed. */
static size_t column_to_ask(const Machine *machine, const Value *row)
{
    const TraceColumn *columns = machine_setup(machine)->algorithm->trace;
    size_t chosen = value_length(row);
    for (size_t i = 0; i < value_length(row); i++) {
        ValueKind kind = value_kind(value_at(row, i));
        if (kind != VALUE_NONE && machine_can_assign(machine, columns[i].formula)) {
            return i;
        }
        bool is_typable = kind != VALUE_NONE && kind != VALUE_MAP &&
                          (kind != VALUE_TEXT || chosen == value_length(row));
        chosen = is_typable ? i : chosen;
    }
    return chosen;
}

bool practice_ask(Player *player)
{
    Scene *scene = player->scene;
    const SceneRun *run = scene_find_run(scene, NULL, NULL);
    g_clear_pointer(&player->question, question_free);
    for (uint64_t step = scene->position + 1;
         run && step < scene->position + SCENE_LONGEST_SEARCH && scene_clamp(scene, step) == step;
         step++) {
        const Machine *machine = timeline_at(run->timeline, step);
        g_autoptr(Value) row = machine->move->is_traced && machine->step == step
                                   ? report_trace_row(machine, NULL)
                                   : NULL;
        size_t column = column_to_ask(machine, row);
        if (column < value_length(row)) {
            player->question = g_new0(Question, 1);
            player->question->text =
                g_strdup_printf("In the next row of the table, what is \"%s\"?",
                                machine_setup(machine)->algorithm->trace[column].heading);
            player->question->answer = value_ref(value_at(row, column));
            scene_seek(scene, step - 1);
            return true;
        }
    }
    return false;
}

bool call_practise(Call *call, GError **error)
{
    Player *player = call->player;
    if (player->is_practising) {
        player->is_practising = false;
        g_clear_pointer(&player->question, question_free);
        return true;
    }
    if (!call_is_typed(call) || !player_is_at_page_end(player)) {
        return error_false(error, "working by hand starts once the page has nothing more to show");
    }
    player->is_playing = false;
    scene_seek(player->scene, scene_is_at_end(player->scene) ? 0 : player->scene->position);
    player->is_practising = practice_ask(player);
    return player->is_practising || error_false(error, "this run has no further row to work out");
}
