/* Composes a player's page: heading, text, stage and the step's sentence. */
#ifndef FODS_LESSON_VIEW_H
#define FODS_LESSON_VIEW_H

#include "lesson/prose.h"

/* The size that every lesson must fit, and the rows at the bottom that a page leaves free. */
enum { VIEW_WIDTH = 80, VIEW_HEIGHT = 24, VIEW_FOOTER_ROWS = 2 };

/* An error in the script is drawn in place of the stage, and also reported. */
bool view_draw_page(Picture *picture, Player *player, GError **error);
/* The player's prose above its main panels, for the course map. */
bool view_draw_preview(const Canvas *canvas, Player *player, const char *summary, GError **error);
/* Writes "lead › title" at the top, and returns the room between that and the footer. The lead
 * may be NULL, and gives way if both do not fit. */
Canvas view_draw_title(Picture *picture, const char *lead, const char *title);
Canvas view_title_row(Picture *picture);
int view_margin(int width);

#endif
