/* Lessons as an asciicast v2 recording, paced for reading. */
#ifndef FODS_EXPORT_CAST_H
#define FODS_EXPORT_CAST_H

#include "lesson/lesson.h"

/* `lessons` holds Lesson. */
char *cast_record(const GPtrArray *lessons, const char *title, uint64_t seed, GError **error);

#endif
