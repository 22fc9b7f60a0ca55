/* Parses a lesson or a file of questions, and then plays and draws it as `fods check` does. */
#include "fuzz.h"
#include "review/bank_checker.h"

void fuzz(const char *text, size_t length)
{
    static Checker checker;
    if (!checker.problems) {
        checker = checker_new(NULL, 1);
    }
    if (!g_utf8_validate_len(text, length, NULL)) {
        return; /* the reader of files refuses it */
    }
    GError *error = NULL;
    g_autoptr(Lesson) lesson = lesson_parse("lesson.md", text, &error);
    fuzz_expect_one(lesson, &error);
    if (!lesson) {
        return;
    }
    /* This makes it a stranger's lesson, with no files beside it. */
    lesson->folder = g_strdup("/dev/null");
    if (page_count_commands(lesson_page(lesson, 1), "answer") > 0) {
        g_autoptr(Bank) bank = bank_of_file(g_steal_pointer(&lesson));
        bank_check(&checker, bank, 0);
    } else {
        checker_check_lesson(&checker, lesson);
    }
    g_ptr_array_set_size(checker.problems, 0);
}
