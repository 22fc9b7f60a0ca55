/* Taking over terminals of every kind, and giving them back. */
#include "support/program.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static const struct {
    const char *keys;
    int signal, status;
} ways_out[] = {
    {"q", 0, 0},
    {"\033", 0, 0},
    {"\003", 0, 128 + SIGINT},
    {"", SIGTERM, 128 + SIGTERM},
    {"", SIGHUP, 128 + SIGHUP},
    {"", SIGINT, 128 + SIGINT},
    {"", SIGSEGV, 128 + SIGSEGV},
};

TEST_LOOP(is_restored_on_every_way_out, G_N_ELEMENTS(ways_out))
{
    g_autoptr(Pty) pty = program_open("ulimit -c 0; exec $FODS lab perceptron");
    expect_screen(pty, "", "step 0/");
    ck_assert(!pty_is_restored(pty));
    pty_type(pty, ways_out[_i].keys);
    kill(pty->child, ways_out[_i].signal);
    ck_assert_int_eq(pty_wait_for_exit(pty), ways_out[_i].status);
    ck_assert(pty_is_restored(pty));
}

TEST(is_given_back_while_suspended)
{
    g_autoptr(Pty) pty =
        program_open("exec sh -mc '$FODS lab perceptron; echo away; read line; fg'");
    expect_screen(pty, "", "step 0/");
    expect_screen(pty, "\032", "away");
    ck_assert(pty_is_restored(pty));
    expect_screen(pty, "\n", "step 0/");
    expect_screen(pty, RIGHT, "step 1/");
}

TEST(leaves_when_the_terminal_closes)
{
    g_autoptr(Pty) pty = program_open("trap '' HUP; exec $FODS lab perceptron");
    expect_screen(pty, " ", "step 1/");
    close(pty->master);
    pty->master = -1;
    ck_assert_int_eq(pty_wait_for_exit(pty), 128 + SIGHUP);
}

static const char *const unusable[][2] = {
    {"TERM=dumb $FODS", "cannot move its cursor"},
    {"TERM=nonsense $FODS", "does not know the terminal type"},
    {"env -u TERM $FODS", "TERM is not set"},
};

TEST_LOOP(an_unusable_one_is_told_what_to_do, G_N_ELEMENTS(unusable))
{
    g_autoptr(Pty) pty = program_open(unusable[_i][0]);
    ck_assert_int_eq(pty_wait_for_exit(pty), 1);
    assert_contains(pty->output->str, unusable[_i][1]);
    assert_contains(pty->output->str, "TERM=xterm-256color");
}

TEST(follows_the_size_whatever_the_environment_says)
{
    g_autoptr(Pty) pty = program_open("LINES=10 COLUMNS=40 exec $FODS lab perceptron");
    expect_screen(pty, RIGHT, "step 1/");
    pty_resize(pty, 40, 12);
    expect_screen(pty, "", "too small (40×12)");
    pty_resize(pty, 140, 40);
    expect_screen(pty, "", "? help   q leave");
    int x = 0;
    int y = 0;
    ck_assert(pty_find(pty, "q leave", &x, &y) && x > 120 && y == 39);
    expect_screen(pty, "", "step 1/");
}

TEST(speaks_ascii_where_the_locale_is_not_utf8)
{
    g_autoptr(Pty) pty = program_open("LC_ALL=C exec $FODS lab perceptron @and.csv");
    expect_screen(pty, END, "18 of 51");
    expect_screen(pty, "", "1/gamma^2");
    ck_assert(g_str_is_ascii(pty->output->str));
}

TEST_LOOP(uses_colour_unless_asked_not_to, 2)
{
    g_autoptr(Pty) pty =
        program_open(_i ? "NO_COLOR=1 exec $FODS lab count-min" : "exec $FODS lab count-min");
    expect_screen(pty, RIGHT, "step 1/");
    ck_assert_int_eq(g_regex_match_simple("\\e\\[[34][0-8][;m]", pty->output->str, G_REGEX_RAW, 0),
                     !_i);
}

TEST(reads_keys_from_the_terminal_while_data_comes_from_a_pipe)
{
    g_autoptr(Pty) pty = program_open(
        "printf 'evil\\033]0;x\\007\\nb\\nevil\\033]0;x\\007\\n' | $FODS lab count-min -");
    expect_screen(pty, "", "items=lines");
    expect_screen(pty, END "\r", "step 0/");
    expect_screen(pty, END HOME RIGHT, "evil�]0;x� hashes to");
    ck_assert_ptr_null(strstr(pty->output->str, "\033]0;x"));
}
