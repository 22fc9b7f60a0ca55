/* The commands that move through a run. */
#include "base/error.h"
#include "lesson/call.h"

#include <string.h>

/* Reads "end", "until CONDITION" or the number of a step. */
static bool read_step(Call *call, uint64_t *step, GError **error)
{
    Scene *scene = call->player->scene;
    if (!scene_find_run(scene, NULL, error)) {
        return false;
    }
    *step = PLAYER_END;
    if (!*call->text || strcmp(call->text, "end") == 0) {
        return true;
    }
    if (!g_str_has_prefix(call->text, "until ")) {
        g_autoptr(Value) number = expression_compute(call->text, &call->scope, error);
        *step = (uint64_t)value_as_whole(number, -1);
        return number &&
               (value_as_whole(number, -1) >= 0 ||
                error_false(error, "expected a step's number, \"end\" or \"until CONDITION\""));
    }
    g_autoptr(Expression) condition = expression_parse(call->text + strlen("until "), error);
    if (!condition ||
        !scene_search(scene, condition, &call->scope, scene->position + 1, step, error)) {
        return false;
    }
    return *step != PLAYER_END || !(call->player->is_strict || call_is_typed(call)) ||
           error_false(error, "the condition holds at no later step");
}

/* A script's playing waits for the learner to read the prose, but not the feedback on an answer. */
static void play_to(Call *call, uint64_t step)
{
    Player *player = call->player;
    player->has_goal = true;
    player->goal = step;
    player->is_playing = call_is_typed(call) || !player->is_unread || player->question;
    player->due = call_is_typed(call) || player->question ? 0 : player->due;
}

bool call_play(Call *call, GError **error)
{
    uint64_t step = 0;
    if (!read_step(call, &step, error)) {
        return false;
    }
    play_to(call, step);
    return true;
}

bool call_step(Call *call, GError **error)
{
    g_autoptr(Value) count =
        *call->text ? expression_compute(call->text, &call->scope, error) : value_whole(1);
    if (!count || !scene_find_run(call->player->scene, NULL, error)) {
        return false;
    }
    if (value_as_whole(count, 0) < 1) {
        return error_false(error, "step needs a whole number of at least 1");
    }
    play_to(call, call->player->scene->position + (uint64_t)value_as_whole(count, 0));
    return true;
}

bool call_seek(Call *call, GError **error)
{
    uint64_t step = 0;
    if (!read_step(call, &step, error)) {
        return false;
    }
    if (call_is_typed(call) && step == PLAYER_END) {
        player_seek(call->player, step);
    } else {
        call->player->is_playing = false;
        scene_seek(call->player->scene,
                   MIN(step, MAX(scene_known_steps(call->player->scene), SCENE_LONGEST_RUN)));
    }
    return true;
}

bool call_speed(Call *call, GError **error)
{
    g_autoptr(Value) value = expression_compute(call->text, &call->scope, error);
    double speed = value_as_real(value, 0);
    if (!(speed >= 0.1 && speed <= 1e5)) {
        return value &&
               error_false(error, "speed needs a number of steps a second, from 0.1 to 100000");
    }
    call->player->speed = call_is_typed(call) ? speed : speed * call->player->pace;
    return true;
}

bool call_pause(Call *call, G_GNUC_UNUSED GError **error)
{
    call->player->is_playing = false;
    return true;
}
