/* The keys that matter at this moment of a lesson or a lab. */
#ifndef FODS_TUI_PLAYER_HINTS_H
#define FODS_TUI_PLAYER_HINTS_H

#include "draw/canvas.h"
#include "lesson/player.h"

void player_hints_draw(const Canvas *row, const Player *player, bool is_answering, bool is_visit);

#endif
