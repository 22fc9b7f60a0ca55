#include "support/program.h"

#define CONFIGURE(text) "mkdir -p fods; printf '" text "' >fods/config; "

static const char *const faults[][2] = {
    {CONFIGURE("# mine\\ntheme = drak\\n"),
     "config:2: unknown theme \"drak\"; did you mean \"dark\"?"},
    {CONFIGURE("moton = reduced"), "did you mean \"motion\"?"},
    {CONFIGURE("speed = 0"), "from 0.1 to 10"},
    {CONFIGURE("reduced"), "config:1: write a setting as in"},
};

TEST_LOOP(a_bad_setting_is_named_with_its_line, G_N_ELEMENTS(faults))
{
    g_autofree char *command = g_strconcat(faults[_i][0], "fods calc 1+1 && fods", NULL);
    g_auto(Outcome) outcome = program_run(command);
    ck_assert_str_eq(outcome.out, "2\n");
    assert_contains(outcome.errors, faults[_i][1]);
}

TEST(a_file_from_notepad_sets_the_theme_the_glyphs_and_the_speed)
{
    g_autoptr(Pty) pty = program_open(
        CONFIGURE("\\357\\273\\277[fods]\\r\\nTheme: \"Dark\"\\r\\nglyphs=blocks # no "
                  "braille\\r\\nspeed = 0,5\\r\\n") "exec $FODS lab perceptron --step 9");
    expect_screen(pty, ":speed 3\r", "3/s");
    expect_screen(pty, "", "q leave");
    assert_contains(pty->output->str, "38;5;69m");
    ck_assert(!g_regex_match_simple("\\xE2[\\xA0-\\xA3]", pty->output->str, G_REGEX_RAW, 0));
    g_free(test_write_file("own.md",
                           "# T\n## P\n```scene\nrun perceptron\nshow code\nspeed 8\n```\n"));
    g_autoptr(Pty) lesson = program_open("exec $FODS learn own.md");
    expect_screen(lesson, "", "4/s");
}

/* Everything that a key changes is in its first frame, so the screen then stays as it is. */
TEST(reduced_motion_shows_no_frames_between_steps)
{
    g_autoptr(Pty) pty = program_open(CONFIGURE("motion = reduced") "exec $FODS lab count-min");
    expect_screen(pty, "", "q leave");
    expect_screen(pty, RIGHT, "step 1/");
    g_autofree char *first = pty_screen(pty);
    while (pty_read(pty, 700)) {
    }
    g_autofree char *settled = pty_screen(pty);
    ck_assert_str_eq(first, settled);
}
