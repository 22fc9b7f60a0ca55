#include "review/bookmarks.h"
#include "review/exam.h"
#include "review/quiz.h"
#include "support/program.h"

#include <signal.h>
#include <sqlite3.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static const char questions[] =
    "# Own\n## sum\n```scene\ncovers 1.a\ndraw n = random(1, 999)\n```\n{{n}} + "
    "1?\n```scene\nanswer n + 1\nhint \"Count.\"\n```\nSo.\n"
    "## new-name\n```scene\ncovers 2.b\nwas old-name\n```\nPair?\n```scene\nanswer [1, "
    "2]\n```\nSo.\n";

static Bank *own_bank(void)
{
    return bank_of_file(lesson_parse("own.md", questions, NULL));
}

static char *database_with(const char *name, const char *sql)
{
    char *path = test_write_file(name, "");
    sqlite3 *connection = NULL;
    sqlite3_open(path, &connection);
    ck_assert_int_eq(sqlite3_exec(connection, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(connection);
    return path;
}

static char *version_one_file(void)
{
    g_autofree char *sql = NULL;
    ck_assert(g_file_get_contents(FODS_SOURCE "/tests/review/version-1.sql", &sql, NULL, NULL));
    return database_with("one.sqlite", sql);
}

static void record(Database *database, const char *question, int64_t time)
{
    database_change(database, cards_record, &(Review){question, "an answer", GRADE_GOOD, 1, time},
                    true);
}

static int64_t stored_reviews(const char *path)
{
    g_autoptr(Database) database = database_open(path);
    g_autoptr(Value) rows = database_query(
        database, "SELECT count(*), (SELECT * FROM pragma_integrity_check) FROM reviews", "");
    ck_assert_ptr_null(database_problem(database));
    ck_assert_str_eq(value_as_text(value_at(value_at(rows, 0), 1)), "ok");
    ck_assert_int_eq(value_as_whole(value_at(value_at(rows, 0), 0), -1),
                     cards_review_count(database));
    return cards_review_count(database);
}

TEST(a_version_one_file_opens_whole_with_renamed_and_removed_questions)
{
    g_autofree char *path = version_one_file();
    g_autoptr(Database) database = database_open(path);
    g_autoptr(Bank) bank = own_bank();
    g_autoptr(Lesson) lesson = lesson_parse("own.md", "# Own\n## First\n## Second\n", NULL);
    g_autoptr(GArray) cards = cards_load(database, bank->entries);
    g_autoptr(Exam) exam = exam_resume(database, bank);
    ck_assert(bookmarks_get(database, lesson).page == 2 &&
              bookmarks_get(database, lesson).is_finished);
    ck_assert(g_array_index(cards, Card, 0).reviews == 2 &&
              g_array_index(cards, Card, 0).due == 1799073400000000);
    ck_assert_double_eq(g_array_index(cards, Card, 1).stability, 0.212);
    ck_assert_int_eq(cards_exam_time(database), 1814400000000000);
    ck_assert(exam->items->len == 2 && exam->time_left == 90000000);
    ck_assert_str_eq(exam_item(exam, 0)->answer, "12");
    ck_assert_int_eq(stored_reviews(path), 4);
}

static const char *const unusable[][2] = {
    {"PRAGMA user_version = 999; CREATE TABLE future (x)", "newer fods"},
    {"CREATE TABLE recipes (x)", "another program"},
    {"PRAGMA user_version = 1; CREATE TABLE cards (x)", "not being saved"},
    {NULL, "not a database"},
};

TEST_LOOP(an_unusable_file_is_left_alone, G_N_ELEMENTS(unusable))
{
    g_autofree char *path =
        unusable[_i][0]
            ? database_with("bad.sqlite", unusable[_i][0])
            : test_write_file("bad.sqlite", "These are somebody's notes, and no database at all.");
    g_autofree char *before = NULL;
    g_autofree char *after = NULL;
    size_t sizes[2] = {0};
    g_file_get_contents(path, &before, &sizes[0], NULL);
    g_autoptr(Database) database = database_open(path);
    record(database, "sum", 1);
    g_file_get_contents(path, &after, &sizes[1], NULL);
    assert_contains(database_problem(database), unusable[_i][1]);
    ck_assert(sizes[0] == sizes[1] && memcmp(before, after, sizes[0]) == 0);
    ck_assert_int_eq(cards_review_count(database), 1);
}

TEST(a_home_that_cannot_be_written_is_reported_and_the_quiz_goes_on)
{
    g_auto(Outcome) outcome =
        program_run("printf '\\n\\n' | XDG_DATA_HOME=/dev/null/home fods quiz --plain");
    ck_assert_int_eq(outcome.status, 0);
    assert_contains(outcome.errors, "Progress is not being saved");
    assert_contains(outcome.out, "0 of 2 right");
}

/* The writer reports each answer through a pipe once it is stored, as feedback would. */
static pid_t start_writer(const char *path, int count, int report)
{
    pid_t writer = fork();
    if (writer == 0) {
        Database *database = database_open(path);
        for (int i = 0; i < count; i++) {
            record(database, "sum", g_get_real_time());
            if (database_problem(database) || (report >= 0 && write(report, "!", 1) != 1)) {
                _exit(1);
            }
        }
        _exit(0);
    }
    return writer;
}

TEST_LOOP(a_kill_at_any_moment_loses_no_answer_that_was_confirmed, 25)
{
    g_autofree char *path = test_write_file("killed.sqlite", "");
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    pid_t writer = start_writer(path, 100000, ends[1]);
    close(ends[1]);
    int confirmed = 0;
    char byte = 0;
    while (confirmed < _i / 2 && read(ends[0], &byte, 1) == 1) {
        confirmed++;
    }
    for (volatile int spin = 0; spin < _i * 37000; spin++) {
    }
    kill(writer, SIGKILL);
    waitpid(writer, NULL, 0);
    while (read(ends[0], &byte, 1) == 1) {
        confirmed++;
    }
    int64_t stored = stored_reviews(path);
    ck_assert(stored == confirmed || stored == confirmed + 1);
}

TEST(two_copies_at_once_lose_nothing)
{
    g_autofree char *path = test_write_file("shared.sqlite", "");
    pid_t writers[] = {start_writer(path, 40, -1), start_writer(path, 40, -1)};
    for (size_t i = 0; i < G_N_ELEMENTS(writers); i++) {
        int status = -1;
        waitpid(writers[i], &status, 0);
        ck_assert_int_eq(status, 0);
    }
    ck_assert_int_eq(stored_reviews(path), 80);
}

/* A limit on the size of files stands in for the disk, and each round fails a later write. */
TEST_LOOP(a_full_disk_keeps_what_was_stored_and_says_so, 8)
{
    g_autofree char *path = version_one_file();
    Database *database = database_open(path);
    database_execute(database, "PRAGMA journal_mode = WAL", "");
    record(database, "sum", 1);
    struct rlimit unlimited;
    getrlimit(RLIMIT_FSIZE, &unlimited);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){33000 + 4100 * (rlim_t)_i, unlimited.rlim_max});
    int64_t attempts = 0;
    for (; attempts < 100 && !database_problem(database); attempts++) {
        record(database, "sum", 1);
    }
    setrlimit(RLIMIT_FSIZE, &unlimited);
    assert_contains(database_problem(database), "not being saved");
    ck_assert_int_eq(cards_review_count(database), 5 + attempts);
    database_close(database);
    ck_assert_int_eq(stored_reviews(path), 4 + attempts);
}

TEST(an_export_merges_into_another_machine_once)
{
    g_autofree char *first_path = version_one_file();
    g_autofree char *second_path = test_write_file("second.sqlite", "");
    g_autofree char *copy = g_strconcat(second_path, ".export", NULL);
    g_autofree char *notes =
        test_write_file("notes.txt", "These are somebody's notes, and no database at all.");
    g_autoptr(Database) first = database_open(first_path);
    g_autoptr(Database) second = database_open(second_path);
    record(second, "sum", 1799100000000000);
    ck_assert(database_export(first, copy, NULL) && !database_export(first, copy, NULL));
    ck_assert(cards_import(second, copy, NULL) && cards_import(second, copy, NULL) &&
              !cards_import(second, notes, NULL));
    g_autoptr(Bank) bank = own_bank();
    g_autoptr(GArray) cards = cards_load(second, bank->entries);
    ck_assert_int_eq(stored_reviews(second_path), 5);
    ck_assert_double_eq_tol(g_array_index(cards, Card, 0).stability, 10.9710, 1e-4);
    ck_assert_int_eq(cards_exam_time(second), cards_exam_time(first));
}

static void answer_rightly(Quiz *quiz, int64_t now)
{
    g_autofree char *key = exercise_typed_answer(quiz->exercise);
    ck_assert(quiz_answer(quiz, key, now, NULL) && quiz->marking.credit == 1);
}

TEST(a_quiz_asks_what_is_due_in_a_new_variant_and_cramming_stores_nothing)
{
    g_autofree char *path = test_write_file("quiz.sqlite", "");
    g_autoptr(Database) database = database_open(path);
    g_autoptr(Bank) bank = own_bank();
    g_autoptr(Quiz) quiz =
        quiz_new(database, NULL, bank_select(bank, (char *[]){"1.a", NULL}, NULL), 9, false, 1);
    ck_assert(quiz_next(quiz, 1) && !quiz_answer(quiz, "what?", 1, NULL) &&
              cards_review_count(database) == 0);
    uint64_t first_seed = quiz->seed;
    answer_rightly(quiz, 1);
    ck_assert(!quiz_next(quiz, 9 * G_TIME_SPAN_MINUTE));
    ck_assert(quiz_next(quiz, 11 * G_TIME_SPAN_MINUTE) && quiz->seed != first_seed);
    g_autoptr(Quiz) cram =
        quiz_new(database, NULL, bank_select(bank, (char *[]){NULL}, NULL), 9, true, 1);
    while (quiz_next(cram, 2)) {
        answer_rightly(cram, 2);
    }
    ck_assert(cram->asked == 2 && stored_reviews(path) == 1);
}

TEST(an_exam_resumes_and_gives_part_credit)
{
    g_autofree char *path = test_write_file("exam.sqlite", "");
    g_autoptr(Database) database = database_open(path);
    g_autoptr(Bank) bank = own_bank();
    g_autoptr(Exam) begun = exam_new(database, bank->entries, 5, 30, 1);
    g_autofree char *key = exercise_typed_answer(exam_item(begun, 0)->exercise);
    begun->time_left = 123;
    ck_assert(exam_answer(begun, 0, key, NULL) && !exam_answer(begun, 1, "1", NULL) &&
              exam_answer(begun, 1, "1, 3", NULL));
    g_autoptr(Exam) resumed = exam_resume(database, bank);
    exam_hand_in(resumed, 1);
    g_autofree char *summary = exam_summary(resumed);
    ck_assert_str_eq(summary, "1.5 of 2 points: 75%.");
    ck_assert(resumed->time_left == 123 && !exam_resume(database, bank) &&
              stored_reviews(path) == 2);
}
