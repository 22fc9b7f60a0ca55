/* Opens progress files with SQLite, and brings them to today's format. */
#ifndef FODS_REVIEW_CONNECTION_H
#define FODS_REVIEW_CONNECTION_H

#include <glib.h>
#include <sqlite3.h>
#include <stdbool.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3, sqlite3_close_v2)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3_stmt, sqlite3_finalize)

/* For reading and writing. A missing file is made, and a damaged or newer one is an error. */
sqlite3 *connection_open(const char *path, GError **error);
/* A copy of the file in memory. This needs no room on its disk, and no right to change it. */
sqlite3 *connection_read(const char *path, GError **error);
/* A copy of `original` in memory; of NULL, one with no progress yet. */
sqlite3 *connection_copy(sqlite3 *original, GError **error);

bool connection_execute(sqlite3 *connection, const char *sql, GError **error);

#endif
