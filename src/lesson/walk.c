#include "lesson/walk.h"

typedef struct {
    uint64_t most_steps;
    Visitor *visit;
    void *data;
} Walk;

/* The script is held back, so that the last step is seen under the text that it belongs to. */
static bool play_to(const Walk *walk, Player *player, uint64_t goal, GError **error)
{
    uint64_t first = player->scene->position;
    uint64_t last = scene_clamp(player->scene, MIN(goal, SCENE_LONGEST_RUN));
    uint64_t count = MIN(last - MIN(first, last), walk->most_steps);
    for (uint64_t i = 1; i <= count; i++) {
        scene_seek(player->scene, first + (last - first) * i / count);
        if (!walk->visit(walk->data, player, error)) {
            return false;
        }
    }
    return true;
}

bool walk_page(Player *player, size_t page, uint64_t most_steps, Visitor *visit, void *data,
               GError **error)
{
    Walk walk = {most_steps, visit, data};
    bool has_played = false;
    player_open(player, page);
    while (!player->error && visit(data, player, error)) {
        if (player_is_at_page_end(player) && !player->error) {
            /* A run that the page leaves for the reader to start is played for them. */
            bool is_waiting = !has_played && page > 0 && player->scene->position == 0;
            return !is_waiting || play_to(&walk, player, PLAYER_END, error);
        }
        if (player->error) {
            break;
        }
        if (!player->has_goal) {
            player_continue(player);
        } else if (play_to(&walk, player, player->goal, error)) {
            has_played = true;
            player_reach_goal(player);
        } else {
            return false;
        }
    }
    if (player->error && !(error && *error)) {
        g_propagate_error(error, g_error_copy(player->error));
    }
    return false;
}

bool walk_to_end(Player *player, uint64_t most_steps, Visitor *visit, void *data, GError **error)
{
    return play_to(&(Walk){most_steps, visit, data}, player, PLAYER_END, error);
}
