/* Puts a page's pictures into words, for a reader who cannot see them. */
#ifndef FODS_LESSON_NARRATOR_H
#define FODS_LESSON_NARRATOR_H

#include "lesson/player.h"

/* Panel name → the lines of its last description. */
typedef GHashTable Narrator;

Narrator *narrator_new(void);
/* Describes the panels that are new and, of the others, what has changed. */
char *narrator_describe(Narrator *narrator, Player *player, GError **error);

#endif
