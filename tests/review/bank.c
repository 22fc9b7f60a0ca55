#include "review/bank_checker.h"
#include "support/test.h"

enum { CHAPTERS = 7 };

TEST_LOOP(every_question_passes_its_own_marker_on_many_seeds, CHAPTERS)
{
    g_autoptr(Bank) bank = bank_load(NULL, NULL);
    g_auto(Checker) checker = checker_new(NULL, 1);
    bank_check(&checker, bank, _i + 1);
    ck_assert_msg(checker.problems->len == 0, "%s",
                  checker.problems->len ? (const char *)checker.problems->pdata[0] : "");
}
