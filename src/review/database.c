#include "review/database.h"

#include "base/error.h"

#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { BUSY_MILLISECONDS = 5000, RETRY_MILLISECONDS = 5 };
/* After Ctrl-C or a closed terminal, the next start reads the whole log, so that is kept short. */
enum { LOG_PAGES = 50 };

/* The step from each version of the format to the next. Released steps never change. */
static const char *const migrations[] = {
    "CREATE TABLE bookmarks (lesson TEXT PRIMARY KEY, page INTEGER NOT NULL, heading TEXT NOT NULL,"
    " is_finished INTEGER NOT NULL, time INTEGER NOT NULL);"
    "CREATE TABLE reviews (question TEXT NOT NULL, time INTEGER NOT NULL, grade INTEGER NOT NULL,"
    " seed INTEGER NOT NULL, answer TEXT NOT NULL, PRIMARY KEY (question, time));"
    "CREATE TABLE cards (question TEXT PRIMARY KEY, reviews INTEGER NOT NULL, stability REAL NOT "
    "NULL,"
    " difficulty REAL NOT NULL, stage INTEGER NOT NULL, last INTEGER NOT NULL, due INTEGER NOT "
    "NULL);"
    "CREATE TABLE exam (position INTEGER PRIMARY KEY, question TEXT NOT NULL, seed INTEGER NOT "
    "NULL, answer TEXT NOT NULL);"
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value INTEGER NOT NULL)",
};

struct Database {
    char *path;
    sqlite3 *connection;
    bool is_file, is_changing, has_failed;
    char *problem;
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3, sqlite3_close_v2)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3_stmt, sqlite3_finalize)

static bool execute(sqlite3 *connection, const char *sql, GError **error)
{
    return sqlite3_exec(connection, sql, NULL, NULL, NULL) == SQLITE_OK ||
           error_false(error, "%s", sqlite3_errmsg(connection));
}

static bool read_version(sqlite3 *connection, int *version, GError **error)
{
    g_autoptr(sqlite3_stmt) statement = NULL;
    sqlite3_prepare_v2(
        connection,
        "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version", -1,
        &statement, NULL);
    if (!statement || sqlite3_step(statement) != SQLITE_ROW) {
        return error_false(error, "%s", sqlite3_errmsg(connection));
    }
    *version = sqlite3_column_int(statement, 0);
    if (*version < 0 || (*version == 0 && sqlite3_column_int(statement, 1) > 0)) {
        return error_false(error, "the file belongs to another program");
    }
    return *version <= (int)G_N_ELEMENTS(migrations) ||
           error_false(error, "the file is from a newer fods");
}

/* The version is read again under the write lock, as another copy may be migrating too. */
static bool migrate(sqlite3 *connection, GError **error)
{
    int version = 0;
    if (!read_version(connection, &version, error) || version == (int)G_N_ELEMENTS(migrations)) {
        return version == (int)G_N_ELEMENTS(migrations);
    }
    /* This one statement does not wait for a lock by itself. */
    for (int waited = 0;
         sqlite3_exec(connection, "PRAGMA journal_mode = WAL", NULL, NULL, NULL) == SQLITE_BUSY &&
         waited < BUSY_MILLISECONDS;) {
        waited += sqlite3_sleep(RETRY_MILLISECONDS);
    }
    bool is_fine = execute(connection, "PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE", error) &&
                   read_version(connection, &version, error);
    for (; is_fine && version < (int)G_N_ELEMENTS(migrations); version++) {
        is_fine = execute(connection, migrations[version], error);
    }
    g_autofree char *finish = g_strdup_printf("PRAGMA user_version = %d; COMMIT", version);
    return is_fine && execute(connection, finish, error);
}

static sqlite3 *open_file(const char *path, int flags, GError **error)
{
    g_autoptr(sqlite3) connection = NULL;
    if (sqlite3_open_v2(path, &connection, flags, NULL) != SQLITE_OK || !connection) {
        return error_null(error, "%s", sqlite3_errmsg(connection));
    }
    sqlite3_busy_timeout(connection, BUSY_MILLISECONDS);
    sqlite3_wal_autocheckpoint(connection, LOG_PAGES);
    return g_steal_pointer(&connection);
}

/* As much of `original`, which may be NULL, as can be read, at today's version. */
static sqlite3 *copy_into_memory(sqlite3 *original, GError **error)
{
    g_autoptr(sqlite3) memory = open_file(":memory:", SQLITE_OPEN_READWRITE, NULL);
    sqlite3_backup *backup =
        original ? sqlite3_backup_init(memory, "main", original, "main") : NULL;
    if (backup && (sqlite3_backup_step(backup, -1), sqlite3_backup_finish(backup)) != SQLITE_OK) {
        return error_null(error, "%s", sqlite3_errmsg(memory));
    }
    return migrate(memory, error) ? g_steal_pointer(&memory) : NULL;
}

static void give_up(Database *database, const char *cause, bool keeps_contents)
{
    g_autofree char *name = g_filename_display_name(database->path);
    if (!database->problem) {
        database->problem = g_strdup_printf("Progress is not being saved: %s (%s).", cause, name);
    }
    g_autoptr(sqlite3) failed = database->connection;
    sqlite3_exec(failed, "ROLLBACK", NULL, NULL, NULL);
    database->connection = keeps_contents ? copy_into_memory(failed, NULL) : NULL;
    database->connection =
        database->connection ? database->connection : copy_into_memory(NULL, NULL);
    database->is_file = false;
}

static void connect_to_file(Database *database)
{
    g_autoptr(GError) error = NULL;
    g_clear_pointer(&database->connection, sqlite3_close_v2);
    database->connection =
        open_file(database->path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, &error);
    database->is_file = database->connection && migrate(database->connection, &error);
    if (!database->is_file) {
        give_up(database, error->message, false);
    }
}

Database *database_open(const char *path)
{
    Database *database = g_new0(Database, 1);
    database->path = g_strdup(path);
    if (g_file_test(database->path, G_FILE_TEST_EXISTS)) {
        connect_to_file(database);
    } else {
        database->connection = copy_into_memory(NULL, NULL);
    }
    return database;
}

/* Two courses may share a name, so the whole of the folder's path tells them apart. */
Database *database_open_course(const char *course)
{
    g_autofree char *folder = course ? realpath(course, NULL) : NULL;
    g_autofree char *base = folder ? g_path_get_basename(folder) : NULL;
    g_autofree char *digest =
        folder ? g_compute_checksum_for_string(G_CHECKSUM_SHA256, folder, -1) : NULL;
    g_autofree char *name = folder ? g_strdup_printf("courses/%.64s-%.12s.sqlite", base, digest)
                                   : g_strdup("progress.sqlite");
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), "fods", name, NULL);
    return database_open(path);
}

void database_close(Database *database)
{
    sqlite3_close_v2(database->connection);
    g_free(database->problem);
    g_free(database->path);
    g_free(database);
}

const char *database_problem(const Database *database)
{
    return database->problem;
}

static Value *read_row(sqlite3_stmt *statement)
{
    Value *row = value_list();
    for (int i = 0; i < sqlite3_column_count(statement); i++) {
        int type = sqlite3_column_type(statement, i);
        if (type == SQLITE_INTEGER || type == SQLITE_FLOAT) {
            value_append(row, type == SQLITE_FLOAT
                                  ? value_real(sqlite3_column_double(statement, i))
                                  : value_whole(sqlite3_column_int64(statement, i)));
        } else {
            const char *text = (const char *)sqlite3_column_text(statement, i);
            value_append(row, value_take_text(g_utf8_make_valid(text ? text : "", -1)));
        }
    }
    return row;
}

static int run_statement(sqlite3 *connection, const char *sql, const char *kinds,
                         va_list parameters, Value *rows)
{
    g_autoptr(sqlite3_stmt) statement = NULL;
    int status = sqlite3_prepare_v2(connection, sql, -1, &statement, NULL);
    for (int i = 0; statement && kinds[i]; i++) {
        if (kinds[i] == 's') {
            sqlite3_bind_text(statement, i + 1, va_arg(parameters, const char *), -1,
                              SQLITE_STATIC);
        } else if (kinds[i] == 'd') {
            sqlite3_bind_double(statement, i + 1, va_arg(parameters, double));
        } else {
            sqlite3_bind_int64(statement, i + 1, va_arg(parameters, int64_t));
        }
    }
    while (statement && (status = sqlite3_step(statement)) == SQLITE_ROW) {
        value_append(rows, read_row(statement));
    }
    return status;
}

Value *database_query(Database *database, const char *sql, const char *kinds, ...)
{
    Value *rows = value_list();
    if (database->has_failed) {
        return rows;
    }
    va_list parameters;
    va_start(parameters, kinds);
    int status = run_statement(database->connection, sql, kinds, parameters, rows);
    va_end(parameters);
    if (status != SQLITE_DONE) {
        give_up(database, sqlite3_errstr(status),
                status != SQLITE_CORRUPT && status != SQLITE_ERROR);
        database->has_failed = database->is_changing;
    }
    return rows;
}

void database_change(Database *database, DatabaseChange *change, const void *data, bool is_durable)
{
    if (!database->is_file && !database->problem) {
        g_autofree char *folder = g_path_get_dirname(database->path);
        g_mkdir_with_parents(folder, S_IRWXU);
        connect_to_file(database);
    }
    database->is_changing = database->has_failed = true;
    for (int attempt = 0; attempt < 2 && database->has_failed; attempt++) {
        database->has_failed = false;
        database_execute(
            database, is_durable ? "PRAGMA synchronous = FULL" : "PRAGMA synchronous = NORMAL", "");
        database_execute(database, "BEGIN IMMEDIATE", "");
        change(database, data);
        database_execute(database, "COMMIT", "");
    }
    database->is_changing = database->has_failed = false;
}

static bool has_no_problem(const Database *database, GError **error)
{
    return !database->problem || error_false(error, "%s", database->problem);
}

bool database_export(Database *database, const char *path, GError **error)
{
    if (g_file_test(path, G_FILE_TEST_EXISTS)) {
        return error_false(error, "%s: the file exists; choose another name", path);
    }
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    char *sql = sqlite3_mprintf("VACUUM INTO %Q", absolute);
    bool is_written = has_no_problem(database, error) && execute(database->connection, sql, error);
    sqlite3_free(sql);
    if (!is_written) {
        remove(absolute);
        g_prefix_error(error, "%s: ", path);
    }
    return is_written;
}

bool database_merge(Database *database, const char *path, DatabaseChange *change, GError **error)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autoptr(sqlite3) file = open_file(absolute, SQLITE_OPEN_READONLY, error);
    int version = 0;
    bool is_ours = file && read_version(file, &version, error) &&
                   (version > 0 || error_false(error, "the file holds no progress"));
    Database other = {.path = absolute,
                      .connection = is_ours ? copy_into_memory(file, error) : NULL};
    if (!other.connection) {
        g_prefix_error(error, "%s: ", path);
        return false;
    }
    database_change(database, change, &other, true);
    bool is_merged =
        has_no_problem(database, error) &&
        (!other.problem ||
         error_false(error, "%s: the file is damaged; only a part of it was read", path));
    sqlite3_close_v2(other.connection);
    g_free(other.problem);
    return is_merged;
}
