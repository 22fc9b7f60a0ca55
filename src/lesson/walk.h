/* Goes through a page as a reader who only presses PageDown would, for the checker, the narrator
 * and the exporters. */
#ifndef FODS_LESSON_WALK_H
#define FODS_LESSON_WALK_H

#include "lesson/player.h"

/* Sees the player at one moment. Returns false with an error to stop the walk. */
typedef bool Visitor(void *data, Player *player, GError **error);

/* Of a stretch that plays, at most `most_steps` steps are visited, evenly spread. */
bool walk_page(Player *player, size_t page, uint64_t most_steps, Visitor *visit, void *data,
               GError **error);
/* Visits the steps that are left of the runs. */
bool walk_to_end(Player *player, uint64_t most_steps, Visitor *visit, void *data, GError **error);

#endif
