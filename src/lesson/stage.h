/* Draws a player's panels, with the step's sentence, a fork beside the run, and the scoreboard. */
#ifndef FODS_LESSON_STAGE_H
#define FODS_LESSON_STAGE_H

#include "draw/layout.h"
#include "lesson/player.h"

/* The panels as they are now, with the scoreboard; of Panel. */
GArray *stage_panels(const Canvas *room, Player *player, GError **error);
/* The sentence gets the last `sentence_rows` rows, if there is a run. */
bool stage_draw(const Canvas *room, Player *player, int sentence_rows, GError **error);
/* Without the sentence, and then also without the side column. */
bool stage_draw_panels(const Canvas *room, Player *player, GError **error);
bool stage_draw_main(const Canvas *room, Player *player, GError **error);
/* The step's sentence, or the page's caption; empty if there is neither. */
char *stage_sentence(Player *player, GError **error);
bool stage_draw_sentence(const Canvas *rows, Player *player, GError **error);
/* Returns the rows that it took from the top of the column; 0 if there is no challenge. */
int stage_draw_scoreboard(const Canvas *column, Player *player);

#endif
