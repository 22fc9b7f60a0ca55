#include "tui/player_keys.h"

#include "lesson/prose.h"
#include "tui/footer.h"

static void choose(Player *player, int option)
{
    if (player_is_choosing(player) && (size_t)option < value_length(player->question->options)) {
        question_choose(player->question, (size_t)option);
        player_resume(player);
    }
}

static void move_choice(Player *player, int change)
{
    if (player_is_choosing(player)) {
        int count = (int)value_length(player->question->options);
        size_t *selected = &player->question->selected;
        int from = *selected != QUESTION_NO_OPTION ? (int)*selected : change > 0 ? -1 : 0;
        *selected = (size_t)((from + change + count) % count);
        player->revision++;
    }
}

static bool act_on_time(Player *player, int action, int index)
{
    uint64_t position = player->scene->position;
    switch (action) {
    case ACTION_PLAY:
        player_toggle(player);
        return true;
    case ACTION_FORWARD:
    case ACTION_BACKWARD:
        player_seek(player, action == ACTION_FORWARD ? position + 1 : MAX(position, 1) - 1);
        return true;
    case ACTION_FIRST:
    case ACTION_LAST:
        player_seek(player, action == ACTION_FIRST ? 0 : PLAYER_END);
        return true;
    case ACTION_SEEK:
        player_seek(
            player,
            (uint64_t)((double)scene_known_steps(player->scene) * index / FOOTER_SEEK_SCALE + 0.5));
        return true;
    case ACTION_FASTER:
    case ACTION_SLOWER:
        player_change_speed(player, action == ACTION_FASTER ? 1 : -1);
        return true;
    default:
        return false;
    }
}

bool player_keys_act(Player *player, int action, int index)
{
    switch (action) {
    case ACTION_PREVIOUS:
        player_back(player);
        return true;
    case ACTION_SKIP:
        player_open(player, MIN(player->page + 1, player->lesson->pages->len - 1));
        return true;
    case SPOT_PAGE:
        player_open(player, (size_t)index);
        return true;
    case ACTION_UP:
    case ACTION_DOWN:
        move_choice(player, action == ACTION_UP ? -1 : 1);
        return true;
    case ACTION_CHOOSE:
    case SPOT_OPTION:
        choose(player, index);
        return true;
    default:
        return act_on_time(player, action, index);
    }
}
