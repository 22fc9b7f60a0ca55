#include "review/store.h"

#include <sqlite3.h>
#include <sys/stat.h>

enum { BUSY_MILLISECONDS = 2000 };

/* The step from each version of the format to the next. Released steps never change. */
static const char *const migrations[] = {
    "CREATE TABLE bookmarks (lesson TEXT PRIMARY KEY, page INTEGER NOT NULL, heading TEXT NOT NULL,"
    " is_finished INTEGER NOT NULL, time INTEGER NOT NULL)",
};

struct Store {
    char *path;
    sqlite3 *database; /* NULL before the first write, and after a problem */
    char *problem;
    GHashTable *bookmarks; /* lesson → Bookmark */
    char *latest;
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3_stmt, sqlite3_finalize)

static void bookmark_free(void *bookmark)
{
    g_free(((Bookmark *)bookmark)->heading);
    g_free(bookmark);
}

static bool give_up(Store *store, const char *cause)
{
    g_autofree char *name = g_filename_display_name(store->path);
    store->problem = g_strdup_printf("Progress is not being saved: %s (%s).", cause ? cause : sqlite3_errmsg(store->database), name);
    g_clear_pointer(&store->database, sqlite3_close_v2);
    return false;
}

static bool execute(Store *store, const char *sql)
{
    return sqlite3_exec(store->database, sql, NULL, NULL, NULL) == SQLITE_OK || give_up(store, NULL);
}

static sqlite3_stmt *prepare(Store *store, const char *sql)
{
    sqlite3_stmt *statement = NULL;
    if (sqlite3_prepare_v2(store->database, sql, -1, &statement, NULL) != SQLITE_OK) {
        give_up(store, NULL);
    }
    return statement;
}

static bool read_version(Store *store, int *version)
{
    g_autoptr(sqlite3_stmt) statement = prepare(store, "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version");
    if (!statement || sqlite3_step(statement) != SQLITE_ROW) {
        return statement && give_up(store, NULL);
    }
    *version = sqlite3_column_int(statement, 0);
    if (*version < 0 || (*version == 0 && sqlite3_column_int(statement, 1) > 0)) {
        return give_up(store, "the file belongs to another program");
    }
    return *version <= (int)G_N_ELEMENTS(migrations) || give_up(store, "the file is from a newer fods");
}

/* The version is read again under the write lock, as another copy may be migrating too. */
static bool migrate(Store *store)
{
    int version = 0;
    if (!execute(store, "PRAGMA journal_mode = WAL; BEGIN IMMEDIATE") || !read_version(store, &version)) {
        return false;
    }
    for (; version < (int)G_N_ELEMENTS(migrations); version++) {
        if (!execute(store, migrations[version])) {
            return false;
        }
    }
    g_autofree char *finish = g_strdup_printf("PRAGMA user_version = %d; COMMIT", version);
    return execute(store, finish);
}

static bool connect_to_file(Store *store)
{
    int version = 0;
    if (sqlite3_open(store->path, &store->database) != SQLITE_OK) {
        return give_up(store, NULL);
    }
    sqlite3_busy_timeout(store->database, BUSY_MILLISECONDS);
    /* A turned page need not wait for the disk: a crash of the program alone loses nothing. */
    return read_version(store, &version) && execute(store, "PRAGMA synchronous = NORMAL") &&
           (version == (int)G_N_ELEMENTS(migrations) || migrate(store));
}

static void remember(Store *store, const char *lesson, size_t page, const char *heading, bool is_finished)
{
    Bookmark bookmark = {page, g_strdup(heading), is_finished || store_bookmark(store, lesson)->is_finished};
    g_hash_table_insert(store->bookmarks, g_strdup(lesson), g_memdup2(&bookmark, sizeof bookmark));
    g_free(store->latest);
    store->latest = g_strdup(lesson);
}

static void read_bookmarks(Store *store)
{
    g_autoptr(sqlite3_stmt) rows = prepare(store, "SELECT lesson, page, heading, is_finished FROM bookmarks WHERE lesson NOT NULL ORDER BY time");
    int status = SQLITE_DONE;
    while (rows && (status = sqlite3_step(rows)) == SQLITE_ROW) {
        int page = sqlite3_column_int(rows, 1);
        remember(store, (const char *)sqlite3_column_text(rows, 0), (size_t)MAX(page, 0), (const char *)sqlite3_column_text(rows, 2), sqlite3_column_int(rows, 3));
    }
    if (status != SQLITE_DONE) {
        give_up(store, NULL);
    }
}

Store *store_open(const char *path)
{
    Store *store = g_new0(Store, 1);
    store->path = path ? g_strdup(path) : g_build_filename(g_get_user_data_dir(), "fods", "progress.sqlite", NULL);
    store->bookmarks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, bookmark_free);
    if (g_file_test(store->path, G_FILE_TEST_EXISTS) && connect_to_file(store)) {
        read_bookmarks(store);
    }
    return store;
}

void store_close(Store *store)
{
    sqlite3_close_v2(store->database);
    g_hash_table_unref(store->bookmarks);
    g_free(store->latest);
    g_free(store->problem);
    g_free(store->path);
    g_free(store);
}

const char *store_problem(const Store *store)
{
    return store->problem;
}

const Bookmark *store_bookmark(const Store *store, const char *lesson)
{
    static const Bookmark unopened = {0};
    const Bookmark *bookmark = g_hash_table_lookup(store->bookmarks, lesson);
    return bookmark ? bookmark : &unopened;
}

static bool is_writable(Store *store)
{
    if (!store->database && !store->problem) {
        g_autofree char *folder = g_path_get_dirname(store->path);
        g_mkdir_with_parents(folder, S_IRWXU);
        connect_to_file(store);
    }
    return store->database != NULL;
}

void store_set_bookmark(Store *store, const char *lesson, size_t page, const char *heading, bool is_finished)
{
    remember(store, lesson, page, heading, is_finished);
    g_autoptr(sqlite3_stmt) statement = !is_writable(store) ? NULL : prepare(store,
        "INSERT INTO bookmarks VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (lesson) DO UPDATE"
        " SET page = ?2, heading = ?3, is_finished = max(is_finished, ?4), time = ?5");
    if (!statement) {
        return;
    }
    sqlite3_bind_text(statement, 1, lesson, -1, SQLITE_STATIC);
    sqlite3_bind_int64(statement, 2, (sqlite3_int64)page);
    sqlite3_bind_text(statement, 3, heading, -1, SQLITE_STATIC);
    sqlite3_bind_int(statement, 4, is_finished);
    sqlite3_bind_int64(statement, 5, g_get_real_time());
    if (sqlite3_step(statement) != SQLITE_DONE) {
        give_up(store, NULL);
    }
}

const char *store_latest_lesson(const Store *store)
{
    return store->latest;
}
