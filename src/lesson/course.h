/* The built-in course: a folder for each chapter, with its lessons and its labs' scenes. */
#ifndef FODS_LESSON_COURSE_H
#define FODS_LESSON_COURSE_H

#include "lesson/lesson.h"
#include "sim/algorithm.h"

typedef struct {
    char *title;        /* with its number */
    GPtrArray *lessons; /* of Lesson */
    GPtrArray *labs;    /* of const Algorithm */
} Chapter;

/* The chapters, in order. */
GPtrArray *course_load(GError **error);
/* The same, but several times as fast: after its cover, a lesson's pages have only their titles. */
GPtrArray *course_load_outline(GError **error);
/* A lesson by its id or its file. */
Lesson *course_find_lesson(const char *name, GError **error);

/* The files in the chapters' questions/ folders; of Lesson. */
GPtrArray *course_load_questions(GError **error);

/* The ids of all the topics that the course teaches. */
GPtrArray *course_topics(void);
/* The first page that covers a topic, or NULL. The lesson is borrowed from the chapters. */
const Lesson *course_find_topic(const GPtrArray *chapters, const char *topic, size_t *page);

/* A lesson whose one page holds the commands of the algorithm's default scene. */
Lesson *course_lab(const Algorithm *algorithm, GError **error);

#endif
