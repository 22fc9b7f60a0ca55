#include "data/edges.h"

#include "base/format.h"
#include "support/test.h"

#include <string.h>

static EdgeList *read_text(const char *text, HeaderChoice header, GError **error)
{
    g_autoptr(Source) source = source_from_bytes("e.txt", g_bytes_new(text, strlen(text)), error);
    return edges_read(source, header, error);
}

/* "a>b:2 b>c:1", then the notes; or else the error. */
static char *describe(const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EdgeList) list = read_text(text, HEADER_DETECT, &error);
    if (!list) {
        return g_strdup(error->message);
    }
    GString *all = g_string_new(NULL);
    g_autoptr(Value) names = edges_names(list);
    for (size_t i = 0; i < list->count; i++) {
        g_autoptr(Value) weight = value_number(edges_weight(list, i));
        format_append(all, value_at(names, list->edges[i].from), STYLE_REPORT);
        format_append(g_string_append_c(all, '>'), value_at(names, list->edges[i].to),
                      STYLE_REPORT);
        if (list->weights.length > 0) {
            format_append(g_string_append_c(all, ':'), weight, STYLE_REPORT);
        }
        g_string_append_c(all, ' ');
    }
    for (guint i = 0; i < list->notes->len; i++) {
        g_string_append_printf(all, "(%s) ", (const char *)list->notes->pdata[i]);
    }
    return g_strchomp(g_string_free(all, FALSE));
}

#define AS_MATRIX                                                                                  \
    "(e.txt was read as an adjacency matrix, in which row i holds the links from node i)"

static const char *const readings[][2] = {
    {"a b\nb c\n", "a>b b>c"},
    {"(a,b)\n(b,c)\n", "a>b b>c"},
    {"E = {{a,b}, {b,c}}", "a>b b>c"},
    {"a-b, b-c", "a>b b>c"},
    {"1-2, 1-3\n2-3, 3-4\n", "1>2 1>3 2>3 3>4"},
    {"a-b, 3\nb-c: 2\n", "a>b:3 b>c:2"},
    {"a -> b: 3\nb -> c: 2\n", "a>b:3 b>c:2"},
    {"1 -> 2, 0.5\n1 -> 3, 0.25\n", "1>2:1/2 1>3:1/4"},
    {"Page: Links\na: b and c\nb: c\n", "a>b a>c b>c"},
    {"%%MatrixMarket matrix coordinate real general\n% c\n3 3 2\n1 2 5\n2 3 1\n", "1>2:5 2>3:1"},
    {"%%MatrixMarket matrix coordinate pattern symmetric\n2 2 2\n2 1\n2 2\n", "2>1 1>2 2>2"},
    {"0 1 {'weight': 4}\n1 2 {'weight': 5}\n", "0>1:4 1>2:5"},
    {"0 1 {}\n1 2 {}\n", "0>1 1>2"},
    {"\"from\" \"to\"\n\"1\" 5 6\n\"2\" 6 7\n", "5>6 6>7"},
    {"\"\",\"V1\",\"V2\"\n\"1\",5,6\n\"2\",6,7\n\"3\",7,5\n",
     "5>6 6>7 7>5 (e.txt: line 1 was taken as the header; if it is not, add header=no)"},
    {"citing,cited\na,b\nb,c\nc,a\n", "citing>cited a>b b>c c>a (e.txt: the first line was taken "
                                      "as an edge; if it is a header, add header=yes)"},
    {"a-b 2\nb-c 3\n", "a>b:2 b>c:3"},
    {"I-5,Portland\nI-84,Boise\n", "I-5>Portland I-84>Boise"},
    {"a-1,b-1\nb-1,c-2\n", "a-1>b-1 b-1>c-2"},
    {"a->b,c; b->c.", "a>b a>c b>c"},
    {"a -> {b, c}\r\nb -> {}\r\n", "a>b a>c"},
    {"{'a': ['b', 'c'], 'b': []}", "a>b a>c"},
    {"a: b\nb: none\n", "a>b"},
    {"a <-> b\nc <- b\n", "a>b b>a b>c"},
    {"Page,Links to\na,b\n", "a>b"},
    {",a,b\na,0,2\nb,1,0\n", "a>b:2 b>a:1"},
    {"a,b,c\n0,1,0\n0,0,1\n0,0,0\n", "a>b b>c"},
    {"a,\"b, c\"\n", "a>b, c (e.txt: \"b, c\" was taken as the name of one node)"},
    {"a b\na a\na b", "a>b a>a a>b"},
    {"\xEF\xBB\xBF"
     "a;b\r\n\r\nb;c\r\n",
     "a>b b>c"},
    {"# a path\n#from\tto\n% more\na\tb\nb\tc\t# last\n", "a>b b>c"},
    {"Source,Target\na,b\n", "a>b"},
    {"to from\na b\n", "b>a"},
    {",source,target\n0,a,b\n1,b,c\n", "a>b b>c"},
    {"weight,from,to\n2,a,b\n", "a>b:2"},
    {"u v weight\na b 2\n", "a>b:2"},
    {"from,to,km\na,b,2\n", "a>b:2"},
    {"source,target,type,weight\na,b,x,2\n",
     "a>b:2 (e.txt: only the columns source, target and weight are used)"},
    {"source a\na target\n", "source>a a>target"},
    {"site url\n1 2\n2 3\n",
     "1>2 2>3 (e.txt: line 1 was taken as the header; if it is not, add header=no)"},
    {"a 1\n1 2\n", "a>1 1>2"},
    {"a b\nb c\n1 2\n", "a>b b>c 1>2"},
    {"Sheet 1,,\n\nfrom,to\na,b\n", "a>b (e.txt: line 1 was taken as a title)"},
    {"The whole web\na b\n", "a>b (e.txt: line 1 was taken as a title)"},
    {"New York,\"Paris, Texas\"\n", "New York>Paris, Texas"},
    {"a -> b\nb → c\nc - d\n", "a>b b>c c>d"},
    {"1→2, 1 → 3, 2->3\n", "1>2 1>3 2>3"},
    {"a->b 2\nb -> c 3\n", "a>b:2 b>c:3"},
    {"a b 1/3\nb c 0.1\n", "a>b:1/3 b>c:0.1"},
    {"a;b;0,3\n", "a>b:0.3"},
    {"a b\nb c 2\nc d\n", "a>b:1 b>c:2 c>d:1 (e.txt: where an edge has no weight, it is 1)"},
    {"1.0 2.000e+00\n2 007\n", "1>2 2>007"},
    {"0 1 1\n0 0 1\n1 0 0\n", "1>2 1>3 2>3 3>1 " AS_MATRIX},
    {"0,2,0,0\n1,0,0,0\n0,0,0,0\n0,1/2,0,0\n", "1>2:2 2>1:1 4>2:1/2 " AS_MATRIX},
    {"1 2 1\n2 3 1\n3 1 2\n", "1>2:1 2>3:1 3>1:2"},
    {"A: B C\nB: C\nC: A\n", "A>B A>C B>C C>A"},
    {"A: B, C\nB: C, A\nC:\n", "A>B A>C B>C B>A"},
    {"A -> B, C\nB -> C\nC -> A\n", "A>B A>C B>C C>A"},
    {"1 -> 2, 3\n2 -> 3\n3 -> 1\n", "1>2 1>3 2>3 3>1"},
    {"Rome -> New York, Oslo\nOslo -> New York\n", "Rome>New York Rome>Oslo Oslo>New York"},
    {"http://a http://b\n", "http://a>http://b"},
    {"4294967297 1\n", "4294967297>1"},
    {"a b\nb A\n", "a>b b>A (e.txt: \"a\" and \"A\" were taken as different nodes)"},
};

TEST_LOOP(reads_lists_as_people_write_them, G_N_ELEMENTS(readings))
{
    g_autofree char *read = describe(readings[_i][0]);
    ck_assert_str_eq(read, readings[_i][1]);
}

static const char *const refusals[][2] = {
    {"", "e.txt:1: the file has no edges"},
    {"from,to\n", "no edges"},
    {"a b\nc\n", "e.txt:2: a line holds two names"},
    {"0 1 1 0\n1 0 0 1\n", "has 4 values"},
    {"a,b\n,c\n", "e.txt:2: an edge needs two names"},
    {"a b 1\nb c d\n", "e.txt:2: the weight \"d\" is not a number"},
    {"a b c\n", "e.txt:1: the weight \"c\""},
    {"source,weight\na,2\n", "e.txt:1: an edge needs two columns"},
    {"a b -1\n", "negative"},
    {"a\tb\t1,234\n", "ambiguous"},
    {"1 2 0\n2 1 3\n0 3 1\n", "could be a matrix or a list of edges"},
    {"a->b->c\n", "one arrow"},
};

TEST_LOOP(names_the_line_and_the_cause, G_N_ELEMENTS(refusals))
{
    g_autofree char *message = describe(refusals[_i][0]);
    assert_contains(message, refusals[_i][1]);
}

TEST(keeps_a_node_without_links)
{
    g_autoptr(EdgeList) matrix = read_text("0 1 0\n1 0 0\n0 0 0\n", HEADER_DETECT, NULL);
    g_autoptr(EdgeList) lists = read_text("A: B\nB: A\nC:\n", HEADER_DETECT, NULL);
    ck_assert(matrix->nodes == 3 && matrix->count == 2 && lists->nodes == 3 && lists->count == 2);
}

TEST(obeys_what_it_is_told_of_the_header)
{
    g_autoptr(EdgeList) without = read_text("from to\n1 2\n", HEADER_ABSENT, NULL);
    g_autoptr(EdgeList) with = read_text("left right\na b\n", HEADER_PRESENT, NULL);
    ck_assert(without->count == 2 && with->count == 1 && with->notes->len == 0);
}

TEST(sorts_numbers_and_keeps_the_order_of_words)
{
    static const char *const orders[][2] = {{"30 4\n0 30\n", "[0, 4, 30]"},
                                            {"z 4\n0 z\n", "[z, 4, 0]"}};
    for (size_t i = 0; i < G_N_ELEMENTS(orders); i++) {
        g_autoptr(EdgeList) list = read_text(orders[i][0], HEADER_DETECT, NULL);
        g_autoptr(Value) names = edges_names(list);
        g_autofree char *text = format_value(names, STYLE_REPORT);
        ck_assert_str_eq(text, orders[i][1]);
    }
}

TEST(reads_a_file_of_many_windows)
{
    enum { COUNT = 60000 };
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < COUNT; i++) {
        g_string_append_printf(text, "n%d n%d %d.5\n", i, (i + 1) % COUNT, i);
    }
    g_autofree char *path = test_write_file("ring.txt", text->str);
    g_autoptr(Source) source = source_open(path, false, NULL);
    g_autoptr(EdgeList) list = edges_read(source, HEADER_DETECT, NULL);
    ck_assert(list->nodes == COUNT && list->count == COUNT);
    size_t right = 0;
    for (uint32_t i = 0; i < COUNT; i++) {
        right += list->edges[i].from == i && list->edges[i].to == (i + 1) % COUNT &&
                 vector_real(list->weights, i) == i + 0.5;
    }
    ck_assert_uint_eq(right, COUNT);
}
