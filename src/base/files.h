/* Writes files that must not replace anything. */
#ifndef FODS_BASE_FILES_H
#define FODS_BASE_FILES_H

#include <glib.h>
#include <stdbool.h>

/* The file is written whole or not at all. */
bool files_write_new(const char *path, const char *text, GError **error);

#endif
