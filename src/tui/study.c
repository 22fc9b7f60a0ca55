#include "tui/screens.h"

Study study_new(uint64_t seed)
{
    return (Study){.seed = seed, .database = database_open(NULL)};
}

void study_clear(Study *study)
{
    g_clear_pointer(&study->database, database_close);
    g_clear_pointer(&study->bank, bank_free);
    g_clear_pointer(&study->chapters, g_ptr_array_unref);
    g_clear_pointer(&study->parting, g_free);
}

const GPtrArray *study_chapters(Study *study)
{
    if (!study->chapters) {
        g_autoptr(GError) error = NULL;
        study->chapters = course_load(&error);
        g_assert_no_error(error); /* the course is compiled in, and the tests parse it */
    }
    return study->chapters;
}

const Bank *study_bank(Study *study)
{
    if (!study->bank) {
        g_autoptr(GError) error = NULL;
        study->bank = bank_load(&error);
        g_assert_no_error(error);
    }
    return study->bank;
}
