#include "support/runs.h"

static const char *const spellings[][2] = {
    {"no", "a\nb\na\na\n"},
    {"no", "\xEF\xBB\xBF"
           "a\r\n\r\n b \r\n\"a\"\r\na"},
    {"no", "a\rb\ra\ra\r"},
    {"no", "a, b,a  a\n\n"},
    {"yes", "a 2\nb 1\na\t1\n"},
    {"yes", "item;count\na;4\nb;+1\na;−1\n"},
    {"yes", "\"a\",3\n\"b\",1\n"},
    {"yes", "a 3, b 1"},
    {"no", "(a, b, a, a)\n"},
    {"no", "S = ['a', 'b', 'a', 'a']"},
    {"no", "σ = a, b, a, a"},
    {"no", "⟨ a b a a ⟩"},
    {"yes", "[(a, 3), (b, 1)]"},
};

TEST_LOOP(every_spelling_reads_alike, G_N_ELEMENTS(spellings))
{
    g_autofree char *command = g_strconcat("count-min counts=", spellings[_i][0], NULL);
    g_autoptr(Machine) machine = run_file(command, spellings[_i][1]);
    expect(machine, "true_counts == {a: 3, b: 1}");
}

TEST(an_empty_stream_counts_nothing)
{
    g_autoptr(Machine) machine = run_file("count-min queries=a", "\n\n");
    expect(machine, "estimates == {a: 0}");
}

TEST(a_bad_line_is_named)
{
    g_autofree char *long_item = g_strnfill(70000, 'x');
    g_autofree char *text = g_strconcat("a\n", long_item, "\n", NULL);
    expect_refusal("count-min counts=yes", "a 1\n\nb 1.5\n",
                   "data.csv:3: \"b 1.5\" does not end in a count");
    expect_refusal("count-min counts=yes", "a 1\nb 1,000\n", "data.csv:2");
    expect_refusal("count-min", text, "data.csv:2: an item is longer");
}
