/* Terminals with other colours, or fewer characters, than xterm-256color. */
#include "draw/repertoire.h"
#include "support/program.h"

/* Colours 33, 166 and 169 of xterm's cube. The entry is made here, as many systems have none. */
TEST(direct_colour_gets_the_colours_of_the_palette)
{
    g_free(test_write_file(
        "direct.ti",
        "own-direct|direct colour,\n RGB, colors#0x1000000, pairs#0x10000, ccc@, initc@,\n"
        " setaf=\\E[38;2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%dm,\n"
        " setab=\\E[48;2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%dm,\n"
        " use=xterm-256color,\n"));
    g_autoptr(Pty) pty = program_open(
        "tic -x -o . direct.ti; TERMINFO=$PWD TERM=own-direct exec $FODS lab perceptron");
    expect_screen(pty, "", "q leave");
    assert_contains(pty->output->str, "38;2;0;135;255m");
    assert_contains(pty->output->str, "38;2;215;95;0m");
    assert_contains(pty->output->str, "38;2;215;95;175m");
}

static const char *const commands[][2] = {
    {"TERM=linux exec $FODS", "q "},
    {"TERM=linux exec $FODS lab perceptron --step 9", "q leave"},
    {"TERM=linux exec $FODS lab large-numbers --step 99", "q leave"},
    {"TERM=linux exec $FODS lab pagerank --step 2", "q leave"},
    {"TERM=linux exec $FODS lab svd --step 2", "q leave"},
    {"TERM=linux exec $FODS learn svm --page 3", "q leave"},
    {"TERM=vt220 exec $FODS lab decision-tree --step 9", "q leave"},
    {"TERM=linux $FODS run perceptron --trace; echo the end", "the end"},
};

/* The conversion is iconv's, which leaves out the pictures in the first 32 places of the font. */
TEST_LOOP(a_console_gets_only_what_the_font_of_a_pc_has, G_N_ELEMENTS(commands))
{
    g_autoptr(Pty) pty = program_open(commands[_i][0]);
    expect_screen(pty, "", commands[_i][1]);
    g_autofree char *screen = pty_screen(pty);
    for (const char *at = screen; *at; at = g_utf8_next_char(at)) {
        g_autofree char *byte =
            g_convert(at, g_utf8_next_char(at) - at, "CP437", "UTF-8", NULL, NULL, NULL);
        ck_assert_msg(byte || g_utf8_strchr("•♦←↑→↓▲▼", -1, g_utf8_get_char(at)), "%.3s in\n%s", at,
                      screen);
    }
}

TEST(a_console_keeps_its_signs_and_spells_the_rest)
{
    g_autofree char *spelt = repertoire_spell(REPERTOIRE_CONSOLE, "╭─ γ² ≤ 2·10⁻¹² ▲");
    ck_assert_str_eq(spelt, "┌─ gamma^2 ≤ 2·10^(-12) ▲");
}

TEST(the_setting_overrides_the_kind_of_terminal)
{
    g_free(test_write_file("fods/config", "glyphs = braille\n"));
    g_autoptr(Pty) pty = program_open("TERM=linux exec $FODS lab perceptron");
    expect_screen(pty, "", "1/γ²");
}
