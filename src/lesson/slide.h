/* A page as the room sees it: the heading, one sentence or the statement, and the picture. */
#ifndef FODS_LESSON_SLIDE_H
#define FODS_LESSON_SLIDE_H

#include "draw/canvas.h"
#include "lesson/player.h"

/* Fills `room`, below the heading. */
bool slide_draw(const Canvas *room, Player *player, GError **error);
/* Puts a short number in big digits in a top corner, and returns the columns that it took. */
int slide_draw_answer(const Canvas *room, const Value *answer, bool is_left);
/* What the script tells the lecturer here; empty if nothing. */
char *slide_notes(Player *player, GError **error);
/* Thickens lines and brightens greys, for the back row. */
void slide_strengthen(Picture *picture);

#endif
