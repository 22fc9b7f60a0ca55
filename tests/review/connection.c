/* Progress on a network home and on a full disk, which are made by failing SQLite's system calls.
 */
#include "review/fixtures.h"
#include "support/test.h"

#include <errno.h>
#include <sqlite3.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

static void *refuse_to_map(G_GNUC_UNUSED void *place, G_GNUC_UNUSED size_t length,
                           G_GNUC_UNUSED int protection, G_GNUC_UNUSED int flags,
                           G_GNUC_UNUSED int descriptor, G_GNUC_UNUSED off_t offset)
{
    errno = ENODEV;
    return MAP_FAILED;
}

static ssize_t refuse_to_write(G_GNUC_UNUSED int descriptor, G_GNUC_UNUSED const void *bytes,
                               G_GNUC_UNUSED size_t length, G_GNUC_UNUSED off_t offset)
{
    errno = ENOSPC;
    return -1;
}

static void replace_call(const char *name, sqlite3_syscall_ptr call)
{
    sqlite3_vfs *system = sqlite3_vfs_find(NULL);
    if (system->xGetSystemCall(system, name)) {
        system->xSetSystemCall(system, name, call);
    }
}

/* Which of these SQLite uses depends on how it was built. */
static void set_disk_full(bool is_full)
{
    static const char *const names[] = {"write", "pwrite", "pwrite64"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        replace_call(names[i], is_full ? (sqlite3_syscall_ptr)refuse_to_write : NULL);
    }
}

static bool has_log(const char *path)
{
    g_autofree char *log = g_strconcat(path, "-wal", NULL);
    return g_file_test(log, G_FILE_TEST_EXISTS);
}

static sqlite3 *add_answer_to_log(const char *path)
{
    sqlite3 *connection = NULL;
    sqlite3_open(path, &connection);
    sqlite3_exec(connection,
                 "PRAGMA journal_mode = WAL; INSERT INTO reviews VALUES ('late', 5, 3, 1, '2');"
                 "INSERT INTO cards VALUES ('late', 1, 2.3065, 2.1181, 1, 5, 600000005)",
                 NULL, NULL, NULL);
    return connection;
}

/* As a program leaves it that is killed: the fifth answer is only in the write-ahead log. */
static char *file_with_log(void)
{
    char *path = version_one_file();
    pid_t writer = fork();
    if (writer == 0) {
        add_answer_to_log(path);
        _exit(0);
    }
    waitpid(writer, NULL, 0);
    ck_assert(has_log(path));
    return path;
}

static void lose_shared_memory(const char *logged)
{
    replace_call("mmap", (sqlite3_syscall_ptr)refuse_to_map);
    sqlite3 *ordinary = NULL;
    sqlite3_open(logged, &ordinary);
    sqlite3_db_config(ordinary, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    ck_assert_int_eq(sqlite3_exec(ordinary, "SELECT * FROM cards", NULL, NULL, NULL), SQLITE_IOERR);
    sqlite3_close(ordinary);
}

TEST(without_shared_memory_a_log_is_imported_opened_and_written_on)
{
    g_autofree char *path = file_with_log();
    g_autofree char *fresh = test_write_file("fresh.sqlite", "");
    lose_shared_memory(path);
    g_autoptr(Database) importer = database_open(fresh);
    ck_assert(cards_import(importer, path, NULL));
    ck_assert_int_eq(stored_reviews(fresh), 5);
    g_autoptr(Database) first = database_open(path);
    g_autoptr(Database) second = database_open(path);
    record(first, "sum", 1799100000000000);
    record(second, "sum", 1799200000000000);
    ck_assert(stored_reviews(path) == 7 && !has_log(path));
}

TEST_LOOP(copies_that_start_together_on_a_log_all_save, 5)
{
    enum { COPIES = 4 };
    g_autofree char *path = file_with_log();
    lose_shared_memory(path);
    for (int i = 0; i < COPIES; i++) {
        if (fork() == 0) {
            record(database_open(path), "sum", 1799100000000000);
            _exit(0);
        }
    }
    while (wait(NULL) > 0) {
    }
    ck_assert_int_eq(stored_reviews(path), 5 + COPIES);
}

TEST(a_log_that_is_still_in_use_is_shared)
{
    g_autofree char *path = version_one_file();
    sqlite3 *running = add_answer_to_log(path);
    g_autoptr(Database) database = database_open(path);
    record(database, "sum", 1799100000000000);
    sqlite3_close(running);
    ck_assert_int_eq(stored_reviews(path), 6);
}

TEST_LOOP(a_file_on_a_full_disk_is_exported_whole, 2)
{
    g_autofree char *path = _i ? file_with_log() : version_one_file();
    g_autofree char *copy = g_strconcat(path, ".export", NULL);
    set_disk_full(true);
    g_autoptr(Database) database = database_open(path);
    record(database, "sum", 1799100000000000);
    ck_assert(!database_is_saved(database, NULL));
    set_disk_full(false);
    ck_assert(database_export(database, copy, NULL));
    ck_assert_int_eq(stored_reviews(copy), 5 + _i);
    ck_assert_int_eq(stored_reviews(path), 4 + _i);
}

TEST(a_file_that_cannot_be_read_is_not_exported_as_empty)
{
    g_autofree char *path = database_with("new.sqlite", "PRAGMA user_version = 999");
    g_autofree char *copy = g_strconcat(path, ".export", NULL);
    g_autoptr(Database) database = database_open(path);
    ck_assert(!database_export(database, copy, NULL) && !g_file_test(copy, G_FILE_TEST_EXISTS));
}
