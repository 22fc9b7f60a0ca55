/* What the keys for time, pages and options do to a player. */
#ifndef FODS_TUI_PLAYER_KEYS_H
#define FODS_TUI_PLAYER_KEYS_H

#include "lesson/player.h"

/* Returns whether the action was one of those. */
bool player_keys_act(Player *player, int action, int index);

#endif
