/* Reads a file as a table, a matrix, a stream and an edge list, and as data typed inline. */
#include "base/numeral.h"
#include "data/columns.h"
#include "data/edges.h"
#include "data/locate.h"
#include "data/stream.h"
#include "fuzz.h"
#include "sim/parameter_file.h"

static void read_table(Source *source, HeaderChoice header)
{
    GError *error = NULL;
    g_autoptr(Table) table = table_read(source, header, CASE_FOLDED, &error);
    fuzz_expect_one(table, &error);
    g_autoptr(GArray) columns = table ? columns_in_use(table, NULL, NULL) : NULL;
    if (!columns) {
        return;
    }
    for (size_t column = 0; column < table->width; column++) {
        g_auto(Categories) categories = {0};
        fuzz_expect_one(categories_read(table, column, &categories, &error), &error);
        fuzz_expect_text(g_strdup(table->columns[column].name));
    }
    g_auto(Matrix) matrix = {0};
    fuzz_expect_one(columns_take_matrix(table, columns, &matrix, &error), &error);
}

static void read_edges(Source *source, HeaderChoice header)
{
    GError *error = NULL;
    g_autoptr(EdgeList) list = edges_read(source, header, &error);
    fuzz_expect_one(list, &error);
    for (size_t i = 0; list && i < list->count; i++) {
        g_assert_true(list->edges[i].from < list->nodes && list->edges[i].to < list->nodes);
        g_assert_true(number_sign(edges_weight(list, i)) >= 0);
    }
    value_unref(list ? edges_names(list) : NULL);
}

static void read_stream(Source *source, bool has_counts)
{
    Stream stream;
    StreamCursor cursor;
    StreamItem item;
    if (stream_open(&stream, source, has_counts, &cursor, NULL)) {
        stream_doubt(&stream, cursor);
        while (stream_next(&stream, &cursor, &item, NULL)) {
            fuzz_expect_text(g_strndup(item.text, item.length));
        }
    }
}

static void read_parameter(Source *source, ParameterKind kind)
{
    GError *error = NULL;
    g_autoptr(Value) value =
        parameter_from_table(&(Parameter){"x", kind,
                                          .layout = kind == PARAMETER_MATRIX ? LAYOUT_EXPERTS
                                                    : kind == PARAMETER_LIST ? LAYOUT_HASHES
                                                                             : LAYOUT_RELATION},
                             source, NULL, &error);
    fuzz_expect_one(value, &error);
}

/* The C library's reader is the reference. */
static void read_numeral(const char *text, size_t length)
{
    Numeral numeral;
    char *end = NULL;
    double real = g_ascii_strtod(text, &end);
    if (numeral_scan(text, length, &numeral) && end == text + length) {
        g_assert_true(numeral.real == real);
    }
}

void fuzz(const char *text, size_t length)
{
    g_autoptr(Source) source = *text == '['
                                   ? locate_data(text, (Reach){0}, NULL)
                                   : source_from_bytes("data", g_bytes_new(text, length), NULL);
    if (source) {
        read_table(source, (HeaderChoice)(length % 3));
        read_edges(source, (HeaderChoice)(length % 3));
        read_stream(source, false);
        read_stream(source, true);
        read_parameter(source, (ParameterKind)(PARAMETER_MATRIX + length % 3));
    }
    read_numeral(text, length);
}
