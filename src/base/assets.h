/* The course and its data sets, compiled into the program so that it works from any prefix. */
#ifndef FODS_BASE_ASSETS_H
#define FODS_BASE_ASSETS_H

#include <glib.h>

typedef struct {
    const char *path;
    size_t length;
    const char *text;
} Asset;

/* Made by tools/bundle: sorted by path, and ending in a zeroed row. */
extern const Asset bundle[];

/* Paths are those of the source tree, such as "assets/data/xor.csv". The bytes end in a NUL that
 * is not counted. Returns NULL if there is no such file. */
GBytes *assets_read(const char *path);
/* The sorted names in a folder; those of folders end in "/". */
GPtrArray *assets_list(const char *folder);

#endif
