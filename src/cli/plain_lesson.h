/* A lesson line by line, with no screen: for screen readers, pipes and slow links. */
#ifndef FODS_CLI_PLAIN_LESSON_H
#define FODS_CLI_PLAIN_LESSON_H

#include "lesson/lesson.h"
#include "review/database.h"

/* It waits for Enter, and keeps a bookmark, only if a person is typing. Otherwise each line of
 * input answers a question, and at the end of input the answers are given. */
bool plain_lesson(const Lesson *lesson, size_t page, uint64_t seed, Database *database,
                  GError **error);

#endif
