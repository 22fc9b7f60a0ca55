#include "mark/sheet.h"

#include "support/program.h"
#include "support/runs.h"

static const TraceColumn columns[] = {
    {.heading = "t", .formula = "t"}, {.heading = "w", .formula = "w"}, {0}};

static const char *const spellings[] = {
    "t   w\n--  ------\n1   (1, 2)\n",
    "t   w\n--+-------\n1  (1, 2)\n",
    "t   w\n:-  :-----\n1   (1, 2)\n",
    "| w | t |\n|---|---|\n| (1, 2) | 1 |\n",
    "t | w\n1 | (1, 2)\n",
    "t,w\r\n1,\"(1, 2)\"\r\n",
};

TEST_LOOP(every_layout_reads_alike, G_N_ELEMENTS(spellings))
{
    g_autoptr(Source) source =
        source_from_bytes("table", g_bytes_new(spellings[_i], strlen(spellings[_i])), NULL);
    g_auto(Sheet) sheet = {0};
    ck_assert(sheet_read(&sheet, source, columns, NULL));
    g_autoptr(Value) rows = run_value(NULL, "[[\"1\", \"(1, 2)\"]]");
    ck_assert(value_equal(sheet.rows, rows));
}

#define CHAIN "fods run markov-chain 'data=[1/2 1/2; 1/4 3/4]' steps=2 --against -"
#define TREE "fods run decision-tree --against -"

static const char *const tables[][2] = {
    {"printf 't,p1,p2\\n1,1/2,1/2\\n2,3/8,5/8\\n' | " CHAIN, "Every row is right (2)"},
    {"printf 't,p1,p2\\n1,1/2,1/2\\n2,5/8,3/8\\n' | " CHAIN, "wrong cell is on line 3"},
    {"printf 'node,decision\\nroot,Wind\\nwind = calm,sails\\n' | " TREE, "so far is right (2)"},
    {"printf 'node,decision\\nroot,sight\\n' | " TREE, "wrong cell is on line 2"},
};

TEST_LOOP(a_table_may_be_in_the_learners_own_style, G_N_ELEMENTS(tables))
{
    g_auto(Outcome) outcome = program_run(tables[_i][0]);
    assert_contains(outcome.out, tables[_i][1]);
}
