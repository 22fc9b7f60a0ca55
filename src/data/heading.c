#include "data/heading.h"

#include "base/error.h"
#include "data/row_roles.h"

#include <string.h>

enum { HEAD_BYTES = 8192 };

static void take_names(const Sample *sample, size_t index, Heading *heading)
{
    size_t shift = row_lacks_corner(sample, index, heading->width);
    heading->width = MAX(heading->width, sample->rows[index].count);
    heading->names = g_ptr_array_new_with_free_func(g_free);
    for (size_t column = 0; column < heading->width; column++) {
        g_ptr_array_add(
            heading->names,
            g_strdup(column < shift ? "" : sample_cell(&sample->rows[index], column - shift)));
    }
}

/* NumPy writes its header as a comment, on the line above the data. */
static bool take_comment(const char *head, HeaderChoice choice, Heading *heading)
{
    g_auto(GStrv) lines = g_strsplit(head, "\n", (int)MIN(heading->first_line, SAMPLE_ROWS));
    size_t above = heading->first_line - 2;
    if (above >= g_strv_length(lines) || !g_str_has_prefix(lines[above], "# ") ||
        (heading->delimiter == ' ' && choice != HEADER_PRESENT)) {
        return false;
    }
    g_auto(GStrv) names =
        g_strsplit(g_strstrip(lines[above] + 2), (char[]){heading->delimiter, 0}, 0);
    if (g_strv_length(names) != heading->width) {
        return false;
    }
    heading->names = g_ptr_array_new_with_free_func(g_free);
    for (char **name = names; *name; name++) {
        g_ptr_array_add(heading->names, g_strdup(g_strstrip(*name)));
    }
    return true;
}

/* One word above "1,75" and "1,8" heads a column of decimals, or is the title of two columns. */
static char choose_delimiter(Window window, const char *head, HeaderChoice choice, GPtrArray *notes)
{
    char delimiter = rows_find_delimiter(window);
    if (delimiter != ',' ||
        !g_regex_match_simple("\\A\\pL[^,\\v]*\\R(?:-?\\d+(?:,\\d+)?\\R)++[-\\d,]*\\s*\\z", head, 0,
                              0)) {
        return delimiter;
    }
    if (choice == HEADER_PRESENT || g_regex_match_simple("(?m),0\\d|^-?\\d+\\R", head, 0, 0)) {
        return ';';
    }
    g_ptr_array_add(notes, g_strdup("line 1 was taken as the title of two columns; if it heads one "
                                    "of decimals, add header=yes"));
    return delimiter;
}

static bool check_format(const Source *source, const char *head, GError **error)
{
    /* A text that each must hold, which saves compiling the pattern; the pattern; the advice. */
    static const char *const others[][3] = {
        {"%%MatrixMarket", "\\A%%",
         "a Matrix Market file can be read only as a graph; save a matrix as rows of numbers"},
        {"@", "(?im)\\A(?:%\\V*|\\s)*+^@relation\\b",
         "this is an ARFF file; delete the lines down to @DATA"},
        {"[,1]", "\\A\\s*\\[,1\\]", "this is a matrix as R prints it; save it with write.csv()"},
        {"::", "\\A\\d+::", "replace each \"::\" between the values with a tab"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
        if (strstr(head, others[i][0]) && g_regex_match_simple(others[i][1], head, 0, 0)) {
            return error_false(error, "%s:1: %s", source_name(source), others[i][2]);
        }
    }
    return true;
}

bool heading_find(Source *source, HeaderChoice choice, Heading *heading, GError **error)
{
    Window window;
    if (!source_head(source, &window, error)) {
        return false;
    }
    g_autofree char *head =
        g_utf8_make_valid(window.begin, MIN(window.end - window.begin, HEAD_BYTES));
    *heading = (Heading){.notes = g_ptr_array_new_with_free_func(g_free)};
    heading->delimiter = choose_delimiter(window, head, choice, heading->notes);
    g_auto(Sample) sample = {0};
    if (!check_format(source, head, error) ||
        !sample_read(&sample, source, heading->delimiter, error)) {
        return false;
    }
    if (sample.count == 0) {
        return error_false(error,
                           window.is_last ? "%s:1: the file has no rows"
                                          : "%s:1: the file starts with nothing but empty lines",
                           source_name(source));
    }
    const Row *typical = sample_typical_row(&sample);
    heading->width = typical->count;
    size_t index = 0;
    for (; row_is_title(&sample, index, typical, heading->delimiter); index++) {
        if (sample.rows[index].filled > 1) {
            g_ptr_array_add(heading->notes, g_strdup_printf("line %zu was taken as a title",
                                                            sample.rows[index].line));
        }
    }
    heading->first_line = sample.rows[index].line;
    bool is_data = sample.rows[index].numbers > 0 &&
                   !sample_names_numbers(&sample, index, typical->count, &(size_t){0});
    if (is_data && choice != HEADER_ABSENT && take_comment(head, choice, heading)) {
        return true;
    }
    if (choice == HEADER_PRESENT ||
        (choice == HEADER_DETECT && row_is_header(&sample, index, typical, heading->notes))) {
        take_names(&sample, index, heading);
        heading->first_line++;
    }
    return true;
}

void heading_clear(Heading *heading)
{
    g_clear_pointer(&heading->names, g_ptr_array_unref);
    g_clear_pointer(&heading->notes, g_ptr_array_unref);
}
