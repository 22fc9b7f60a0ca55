/* A prediction above the stage, with the text that it depends on still in view. */
#ifndef FODS_LESSON_PREDICTION_VIEW_H
#define FODS_LESSON_PREDICTION_VIEW_H

#include "lesson/prose.h"

/* Draws the prose, which is the text and then the question, and the stage below it. If there is no
 * way to fit both, it draws nothing and returns false. */
bool prediction_view_draw(const Canvas *room, Player *player, const Prose *prose, int width,
                          int sentence_rows);

#endif
