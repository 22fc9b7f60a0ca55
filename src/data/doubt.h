/* The error for a file that can be read in several ways. It holds each reading, so that a command
 * can list them and a screen can offer them. */
#ifndef FODS_DATA_DOUBT_H
#define FODS_DATA_DOUBT_H

#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *setting; /* as it is typed, such as "header=yes" */
    const char *meaning;
} Alternative;

/* Reports "FILE:LINE: cause; add SETTING (meaning) or …", and returns false. A reading with no
 * setting is left out. */
bool doubt_raise(GError **error, const char *file, size_t line, const char *cause,
                 const Alternative *readings, size_t count);

/* 0 for any other error. */
size_t doubt_count(const GError *error);
/* It lasts as long as the error. */
Alternative doubt_alternative(const GError *error, size_t index);
/* The message without its readings. */
char *doubt_cause(const GError *error);

#endif
