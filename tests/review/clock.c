/* Clocks that were wrong. The stabilities are those of the FSRS projects' reference sequence, in
 * which right answers on days 0, 0, 2 and 13 give 2.3065, 2.3065, 10.9710 and 46.3169. */
#include "review/bookmarks.h"
#include "review/fixtures.h"
#include "support/test.h"

enum { TEN_YEARS = 3653, END = -99999 };

static int64_t noon(int day)
{
    return moment("2027-03-01T12:00:00Z") + day * G_TIME_SPAN_DAY;
}

static Database *answered_on(const char *name, const int *days)
{
    live_in("UTC0");
    g_autofree char *path = test_write_file(name, "");
    Database *database = database_open(path);
    for (; *days != END; days++) {
        record(database, "sum", noon(*days));
    }
    return database;
}

static Card card_on(Database *database, int day)
{
    g_autoptr(Bank) bank = own_bank();
    g_autoptr(GArray) cards = cards_load(database, bank->entries, noon(day) + G_TIME_SPAN_HOUR);
    return g_array_index(cards, Card, 0);
}

TEST_LOOP(an_answer_from_the_future_is_due_and_not_certain, 2)
{
    g_autoptr(Database) database =
        answered_on("own.sqlite", _i ? (int[]){0, TEN_YEARS, END} : (int[]){TEN_YEARS, END});
    Card card = card_on(database, 3);
    ck_assert_int_le(card.due, noon(3) + G_TIME_SPAN_HOUR);
    ck_assert_double_eq_tol(card.stability, 2.3065, 1e-4);
    ck_assert_double_eq_tol(schedule_recall(card, noon(3)), 0.9, 0.03);
}

/* In each, one of the two answers of day 0 has a wrong date. */
static const int histories[][5] = {
    {0, TEN_YEARS, 2, 13, END}, {0, -TEN_YEARS, 2, 13, END}, {0, 40, 2, 13, END},
    {0, -40, 2, 13, END},       {0, -20878, 2, 13, END}, /* 1970 */
};

TEST_LOOP(one_wrong_date_leaves_the_schedule_as_it_would_have_been, G_N_ELEMENTS(histories))
{
    g_autoptr(Database) database = answered_on("own.sqlite", histories[_i]);
    g_autoptr(Database) elsewhere = answered_on("other.sqlite", (int[]){END});
    g_autofree char *notes = test_write_file("notes", "");
    g_autofree char *copy = g_strconcat(notes, ".sqlite", NULL);
    ck_assert(database_export(database, copy, NULL) && cards_import(elsewhere, copy, NULL));
    for (int day = 13; day < 100; day += 7) {
        Card card = card_on(day % 2 ? database : elsewhere, day);
        ck_assert_int_eq(card.reviews, 4);
        ck_assert_double_eq_tol(card.stability, 46.3169, 1e-4);
        ck_assert_int_eq(card.due, noon(13 + 46) - 8 * G_TIME_SPAN_HOUR);
    }
}

TEST(a_first_answer_from_the_future_is_not_buried_when_its_date_comes)
{
    g_autoptr(Database) database = answered_on("own.sqlite", (int[]){30, 0, 2, 13, END});
    for (int day = 13; day < 100; day++) {
        ck_assert_int_le(card_on(database, day).due, noon(13 + 46));
        ck_assert_double_eq_tol(card_on(database, day).stability, 46.3169, 1e-4);
    }
}

TEST(a_first_answer_from_the_past_is_known_by_the_other_questions)
{
    g_autoptr(Database) database = answered_on("own.sqlite", (int[]){END});
    record(database, "new-name", noon(0));
    record(database, "sum", noon(-TEN_YEARS));
    record(database, "sum", noon(-TEN_YEARS) + 10 * G_TIME_SPAN_MINUTE);
    record(database, "sum", noon(2));
    ck_assert_double_eq_tol(card_on(database, 2).stability, 10.9710, 1e-4);
}

TEST(a_sitting_with_the_clock_behind_neither_loops_nor_harms)
{
    g_autoptr(Database) database = answered_on("own.sqlite", (int[]){0, 0, 2, 13, -TEN_YEARS, END});
    ck_assert_int_gt(card_on(database, -TEN_YEARS).due, noon(1 - TEN_YEARS));
    ck_assert_double_eq_tol(card_on(database, 14).stability, 46.3169, 1e-4);
    ck_assert_double_gt(schedule_recall(card_on(database, 14), noon(14)), 0.99);
    ck_assert_int_eq(cards_review_count(database), 5);
}

TEST(a_bookmark_from_the_future_still_moves)
{
    g_autoptr(Database) database = answered_on("own.sqlite", (int[]){END});
    g_autoptr(Lesson) lesson = lesson_parse("own.md", "# Own\n## First\n## Second\n", NULL);
    int64_t later = g_get_real_time() + TEN_YEARS * G_TIME_SPAN_DAY;
    database_execute(
        database,
        "INSERT INTO bookmarks VALUES ('own', 1, 'First', 0, ?1), ('another', 1, '', 0, ?1 + 1)",
        "i", later);
    bookmarks_set(database, lesson, (Bookmark){.page = 2});
    g_autoptr(Value) bookmarks = bookmarks_load(database);
    g_autofree char *latest = bookmarks_latest(database);
    ck_assert_uint_eq(bookmarks_find(bookmarks, lesson).page, 2);
    ck_assert_str_eq(latest, "own");
}
