#include "mark/sheet.h"

#include "support/runs.h"

static const TraceColumn columns[] = {
    {.heading = "t", .formula = "t"}, {.heading = "w", .formula = "w"}, {0}};

static const char *const spellings[] = {
    "t   w\n--  ------\n1   (1, 2)\n", "t   w\n--+-------\n1  (1, 2)\n",
    "t   w\n:-  :-----\n1   (1, 2)\n", "| w | t |\n|---|---|\n| (1, 2) | 1 |\n",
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
