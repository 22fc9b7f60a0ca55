#include "support/program.h"

#define WRITE_LESSON                                                                               \
    "export XDG_RUNTIME_DIR=\"$PWD\"; cat >own.md <<'END'\n"                                       \
    "# Own\n## First\nOn the slide. Only in the notes.\n```scene\n"                                \
    "run m = markov-chain steps=2\nshow bars values=m.p\n"                                         \
    "predict 42 \"How many?\"\n```\n## Second\nThe last words.\nEND\n"

TEST(a_clicker_drives_a_lecture_that_a_second_terminal_follows)
{
    g_autoptr(Pty) room = program_open(WRITE_LESSON "exec $FODS present own.md");
    expect_screen(room, "", "On the slide.");
    g_autoptr(Pty) desk = program_open("XDG_RUNTIME_DIR=\"$PWD\" exec $FODS present --notes");
    int x = 0;
    int y = 0;
    expect_screen(desk, "", "Only in the notes.");
    ck_assert(!pty_find(room, "Only in the notes.", &x, &y));
    expect_screen(room, PAGE_DOWN, "How many?");
    expect_screen(desk, "", "42");
    ck_assert(!pty_find(room, "42", &x, &y));
    expect_screen(room, PAGE_DOWN, "The answer is 42");
    expect_screen(room, PAGE_DOWN PAGE_DOWN PAGE_DOWN, "The last words.");
    expect_screen(desk, "", "The end");
    expect_screen(room, "b" PAGE_UP PAGE_UP, "On the slide.");
    pty_type(room, "q");
    expect_screen(desk, "", "Waiting");
}

TEST(a_lecture_crosses_lessons_and_stores_nothing)
{
    g_autoptr(Pty) room = program_open("XDG_RUNTIME_DIR=\"$PWD\" exec $FODS present 1 --page 5");
    expect_screen(room, "", "Arrows and hyperplanes");
    expect_screen(room, PAGE_UP, "A two-minute tour");
    expect_screen(room, "p" END "\r", "Entropy and compression ›");
    pty_type(room, "q");
    ck_assert_int_eq(pty_wait_for_exit(room), 0);
    g_auto(Outcome) outcome = program_run("find . -name 'progress.sqlite*'");
    ck_assert_str_eq(outcome.out, "");
}
