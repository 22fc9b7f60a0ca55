/* Looks for signs that a stream's lines are not single items. */
#include "data/stream.h"

#include <string.h>

enum { PROBED_BYTES = 1024 };

const char *stream_doubt(const Stream *stream, StreamCursor start)
{
    static const char update[] = "\\(?[^\\s,;()]+[,;\\h]\\h*[-+−]?\\d+\\)?";
    static const char list[] = "\\[?(?:\\d+|\\w{1,2})(?:[,;\\h]\\h*(?:\\d+|\\w{1,2}))++[,;\\]]?";
    Window window;
    if (stream->has_counts) {
        g_autofree char *text = source_short_text(stream->source);
        return text && g_regex_match_simple("(?i)\\v(total|sum)\\b\\V*\\s*\\z", text, 0, 0)
                   ? "the last line was taken as an item; if it is a total, delete it"
                   : NULL;
    }
    if (stream->has_index || !source_window(stream->source, start.offset, &window, NULL)) {
        return NULL;
    }
    g_autofree char *head =
        g_utf8_make_valid(window.begin, MIN(window.end - window.begin, PROBED_BYTES));
    if (strstr(head, ".0") &&
        g_regex_match_simple("\\A(?:\\d\\.\\d{18}e\\+\\d\\d\\s|(?:\\d+\\.0\\s+){2})", head, 0, 0)) {
        return "items are text, so 2.0 and 2 differ; save whole numbers without a point";
    }
    if (stream->is_one_line) {
        return g_regex_match_simple("\\(\\w+,\\h*[-+−]?\\d+\\)[,;\\h]*\\(", head, 0, 0)
                   ? "if the numbers in brackets are counts, add counts=yes"
                   : NULL;
    }
    const char *const shapes[][2] = {
        {"(?<=\\h)\\d+ \\S+", "each line was taken as one item; if its first number is a count, "
                              "put that last and add counts=yes"},
        {update, "each line was taken as one item; if its number is a count, add counts=yes"},
        {"[^\\s,;]+[,;\\h]\\h*(?:0?\\.\\d+|\\d+/\\d+)",
         "each line was taken as one item; compress takes such a table as probabilities=@FILE"},
        {list, "each line was taken as one item; if it is a list, put all the items on one line"}};
    for (size_t i = 0; i < G_N_ELEMENTS(shapes) && strpbrk(head, ",; \t"); i++) {
        g_autofree char *pattern = g_strdup_printf("\\A(?:\\pL+[,;\\t]\\pL+\\R)?(?:\\h*%s\\h*(?:"
                                                   "\\R+|\\z)){2}(?:\\h*%s\\h*(?:\\R|\\z)|\\s*\\z)",
                                                   shapes[i][0], shapes[i][0]);
        if (g_regex_match_simple(pattern, head, 0, 0)) {
            return shapes[i][1];
        }
    }
    return NULL;
}
