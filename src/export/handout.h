/* What goes into a document: lessons, and exercise sheets with their solutions. */
#ifndef FODS_EXPORT_HANDOUT_H
#define FODS_EXPORT_HANDOUT_H

#include "export/document.h"
#include "lesson/exercise.h"

bool handout_add_lesson(Document *document, const Lesson *lesson, uint64_t seed, GError **error);
bool handout_add_problem(Document *document, const Exercise *exercise, GError **error);
bool handout_add_solution(Document *document, const Exercise *exercise, GError **error);

#endif
