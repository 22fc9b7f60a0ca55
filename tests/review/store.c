#include "review/store.h"

#include "support/test.h"

#include <sqlite3.h>

static char *database_with(const char *sql)
{
    char *path = test_write_file("progress.sqlite", "");
    sqlite3 *database = NULL;
    sqlite3_open(path, &database);
    ck_assert_int_eq(sqlite3_exec(database, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(database);
    return path;
}

TEST(opens_a_version_one_file)
{
    g_autofree char *sql = NULL;
    ck_assert(g_file_get_contents(FODS_SOURCE "/tests/review/version-1.sql", &sql, NULL, NULL));
    g_autofree char *path = database_with(sql);
    g_autoptr(Store) store = store_open(path);
    ck_assert_ptr_null(store_problem(store));
    ck_assert(store_bookmark(store, "perceptron")->is_finished);
    ck_assert_uint_eq(store_bookmark(store, "count-min")->page, 3);
    ck_assert_str_eq(store_bookmark(store, "count-min")->heading, "Ask several rows");
    ck_assert_str_eq(store_latest_lesson(store), "count-min");
}

TEST(two_copies_lose_nothing_of_each_other)
{
    g_autofree char *path = test_write_file("progress.sqlite", "");
    g_autoptr(Store) first = store_open(path);
    g_autoptr(Store) second = store_open(path);
    store_set_bookmark(first, "a", 9, "End", true);
    store_set_bookmark(second, "b", 2, "Middle", false);
    store_set_bookmark(second, "a", 1, "Start", false);
    g_autoptr(Store) later = store_open(path);
    ck_assert(store_bookmark(later, "a")->is_finished && store_bookmark(later, "a")->page == 1);
    ck_assert_uint_eq(store_bookmark(later, "b")->page, 2);
}

static const char *const unusable[][2] = {
    {"PRAGMA user_version = 999; CREATE TABLE future (x)", "newer fods"},
    {"CREATE TABLE recipes (x)", "another program"},
    {NULL, "not a database"},
};

TEST_LOOP(an_unusable_file_is_left_alone, G_N_ELEMENTS(unusable))
{
    g_autofree char *path =
        unusable[_i][0] ? database_with(unusable[_i][0])
                        : test_write_file("progress.sqlite",
                                          "These are somebody's notes, and no database at all.");
    g_autofree char *before = NULL;
    g_autofree char *after = NULL;
    size_t sizes[2] = {0};
    g_file_get_contents(path, &before, &sizes[0], NULL);
    g_autoptr(Store) store = store_open(path);
    store_set_bookmark(store, "a", 2, "Middle", false);
    g_file_get_contents(path, &after, &sizes[1], NULL);
    assert_contains(store_problem(store), unusable[_i][1]);
    ck_assert(sizes[0] == sizes[1] && memcmp(before, after, sizes[0]) == 0);
    ck_assert_uint_eq(store_bookmark(store, "a")->page, 2);
}

TEST(a_folder_that_cannot_be_made_is_reported)
{
    g_autoptr(Store) store = store_open("/dev/null/fods/progress.sqlite");
    store_set_bookmark(store, "a", 2, "Middle", false);
    assert_contains(store_problem(store), "not being saved");
}
