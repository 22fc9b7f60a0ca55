/* A learner's keys and clicks, on the real program. */
#include "support/program.h"

static const char lesson[] =
    "# Own\n\n## First\n\nIt takes {{final(updates)}} updates; see [the chain](7.chain).\n\n"
    "```scene\nrun perceptron data=@and.csv\nshow code\nspeed 50\nplay 3\n"
    "predict 1/3 \"A third?\" because=\"So it is.\"\n"
    "predict \"b\" \"Which?\" options=[\"a\", \"b\", \"c\"]\n```\n\n## Second\n\nThe end.\n";

static Pty *open_lesson(void)
{
    g_free(test_write_file("own.md", lesson));
    Pty *pty = program_open("exec $FODS learn own.md");
    expect_screen(pty, "", "It takes 18 updates");
    return pty;
}

TEST(a_lesson_asks_marks_and_ends)
{
    g_autoptr(Pty) pty = open_lesson();
    expect_screen(pty, "\r", "Predict: A third?");
    expect_screen(pty, "some\r", "\"some\" is not a number");
    expect_screen(pty, "\0250.33\r", "Right: 1/3. So it is.");
    expect_screen(pty, "\r", "Which?");
    expect_screen(pty, DOWN DOWN DOWN "\r", "Not quite. The answer: b.");
    expect_screen(pty, "\r", "The end.");
    expect_screen(pty, PAGE_UP, "It takes 18 updates");
    pty_type(pty, "\t\r");
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
}

TEST(a_link_returns)
{
    g_autoptr(Pty) pty = open_lesson();
    program_click_on(pty, "the chain");
    expect_screen(pty, "", "q return");
    expect_screen(pty, "q", "It takes 18 updates");
    expect_screen(pty, "g", "q return");
}

TEST(a_lab_steps_seeks_and_plays)
{
    g_autoptr(Pty) pty = program_open("exec $FODS lab perceptron @and.csv");
    expect_screen(pty, "", "step 0/55");
    expect_screen(pty, RIGHT RIGHT, "Update 1: w ← (0, 0, 0) − (0, 0, 1) = (0, 0, −1).");
    expect_screen(pty, "", "▶       w ← w + y·x");
    expect_screen(pty, LEFT, "step 1/55");
    expect_screen(pty, "\033[<65;10;10M\033[<65;10;10M", "step 3/55");
    pty_click(pty, 1, 22);
    expect_screen(pty, "", "step 0/55");
    expect_screen(pty, "+++++++ ", "after 18 updates");
    expect_screen(pty, "?", "one step forward");
    expect_screen(pty, END, "widest");
    expect_screen(pty, "q", "step 55/55");
}

TEST(the_prompt_completes_remembers_and_lets_the_animation_run)
{
    g_autoptr(Pty) pty = program_open("exec $FODS lab perceptron @and.csv");
    expect_screen(pty, "", "step 0/55");
    expect_screen(pty, "++++++ :final(upd\t", "after 18 updates");
    expect_screen(pty, ")\r", "= 18");
    expect_screen(pty, ":" UP HOME "1+\r", "= 19");
    expect_screen(pty, ":se\t", "seek  sentence  separable  set");
    expect_screen(pty, "\003:\033[200~2 *\n3\033[201~\033[999z\r", "2 * 3 = 6");
    expect_screen(pty, ":\022fin\r", "= 19");
}

TEST(points_are_edited_by_keys_and_mouse)
{
    g_autoptr(Pty) pty = program_open("exec $FODS lab perceptron @and.csv");
    expect_screen(pty, "e", "after 18 updates");
    expect_screen(pty, "l", "Not separable");
    expect_screen(pty, "u", "after 18 updates");
    expect_screen(pty, "x", "data[4]  add a row");
    program_click_on(pty, "●");
    expect_screen(pty, "", "put down");
    pty_click(pty, 30, 12);
    expect_screen(pty, "", "pick up or add");
    pty_click(pty, 20, 8);
    expect_screen(pty, "", "data[5]  add a row");
    expect_screen(pty, "\t" RIGHT, "bias     no");
    expect_screen(pty, "q", "edited");
}

TEST(a_run_can_be_saved_and_linked)
{
    g_autoptr(Pty) pty =
        program_open("$FODS lab perceptron @and.csv >/dev/tty; echo; $FODS learn kept.md");
    expect_screen(pty, ":set data[5]=[2,2,1]\r" RIGHT RIGHT ":save kept.md\r", "Saved.");
    expect_screen(pty, ":save kept.md\r", "the file exists");
    expect_screen(pty, ":link\r", "printed when you leave");
    expect_screen(pty, "q", "A saved run");
    assert_contains(pty->output->str, "[2, 2, 1]]' --step 2");
    expect_screen(pty, ":[rows, step]\r", "= (5, 2)");
    assert_contains(pty->output->str,
                    "fods lab perceptron seed=1 'data=[[x1, x2, label], [0, 0, -1],");
}

TEST(a_fork_plays_beside_the_run)
{
    g_autoptr(Pty) pty = program_open("exec $FODS lab perceptron @and.csv");
    expect_screen(pty, ":fork bias=no\r" END, "Not separable");
    expect_screen(pty, "", "18 of 51");
}

TEST(a_guarantee_is_tested_on_a_thousand_seeds)
{
    g_autoptr(Pty) pty = program_open("exec $FODS lab count-min");
    expect_screen(pty, "t", "of 1000 runs failed");
    expect_screen(pty, "", "δ = 0.125");
    expect_screen(pty, " ", "Space stop");
    expect_screen(pty, "q", "step 0/");
}

TEST(the_map_resumes_where_the_learner_left)
{
    g_autoptr(Pty) first = program_open("exec $FODS learn count-min");
    expect_screen(first, "\t\t", " 3/");
    pty_type(first, "q");
    ck_assert_int_eq(pty_wait_for_exit(first), 0);
    g_autoptr(Pty) second = program_open("exec $FODS");
    expect_screen(second, "", "resume at page 3");
    expect_screen(second, "\r", "Count-Min sketch ›");
    expect_screen(second, "q\t", "Tab lessons");
    expect_screen(second, "\r", "Lab ›");
}

TEST(a_search_opens_its_page)
{
    g_autoptr(Pty) pty = program_open("exec $FODS");
    expect_screen(pty, "/", "The formula reference");
    expect_screen(pty, "has to stop", "Why it has to stop");
    expect_screen(pty, "\r", "The perceptron › Why it has to stop");
    expect_screen(pty, "q", "/has to stop");
}
