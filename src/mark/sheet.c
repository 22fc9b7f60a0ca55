#include "mark/sheet.h"

#include "base/error.h"
#include "base/symbols.h"
#include "base/text.h"

#include <string.h>

enum { LONGEST_SHEET = 16 << 20, MOST_TITLE_LINES = 8, MOST_LINES = 500000, MOST_CELLS = 1000 };

/* How the cells of a line are told apart: by a character, or by the dashes under the header. */
typedef struct {
    char delimiter[2];
    const char *ruler;
} Layout;

static bool is_rule(const char *line)
{
    return strstr(line, "--") && !line[strspn(line, "-:| +")];
}

static Layout layout_of(char **lines)
{
    if (lines[1] && is_rule(lines[1]) && !strchr(lines[1], '|')) {
        return (Layout){.ruler = lines[1]};
    }
    for (const char *candidate = "\t;,"; *candidate && **lines != '|'; candidate++) {
        Layout layout = {{*candidate}, NULL};
        if (*text_find_outside(*lines, layout.delimiter)) {
            return layout;
        }
    }
    return (Layout){{**lines == '|' ? '|' : ' '}, NULL};
}

/* A cell reaches from one run of dashes to the next. */
static const char *end_of_ruled_cell(const char *line, const char **ruler)
{
    size_t width = strspn(*ruler, "-:");
    width += strcspn(*ruler + width, "-:");
    *ruler += width;
    for (; *line && (width > 0 || !**ruler); width -= width > 0) {
        line = g_utf8_next_char(line);
    }
    return line;
}

static Value *split_line(const char *at, Layout layout)
{
    Value *cells = value_list();
    for (at += *at == '|' && *layout.delimiter == '|'; *at && value_length(cells) < MOST_CELLS;) {
        at += *layout.delimiter == ' ' ? strspn(at, " ") : 0;
        const char *end = layout.ruler ? end_of_ruled_cell(at, &layout.ruler)
                                       : text_find_outside(at, layout.delimiter);
        g_autofree char *cell = text_unquote(at, (size_t)(end - at));
        value_append(cells, value_text(cell + (*cell == '\''))); /* a spreadsheet's mark of text */
        at = end + (*end && !layout.ruler);
    }
    return cells;
}

/* "pₜ", "p_t" and "P t" are one name. */
static char *bare_name(const char *name)
{
    g_autofree char *ascii = symbols_to_ascii(name);
    GString *bare = g_string_new(NULL);
    for (const char *at = ascii; *at; at++) {
        if (g_ascii_isalnum(*at)) {
            g_string_append_c(bare, g_ascii_tolower(*at));
        }
    }
    return g_string_free(bare, FALSE);
}

/* A column goes by its heading or, failing that, by its variable. */
static int find_column(const TraceColumn *columns, const char *name)
{
    g_autofree char *wanted = bare_name(name);
    for (int round = 0; round < 3; round++) {
        for (int i = 0; columns[i].heading && *wanted; i++) {
            g_autofree char *own =
                round == 0 ? g_strdup(columns[i].heading)
                           : bare_name(round == 1 ? columns[i].heading : columns[i].formula);
            if (strcmp(own, round == 0 ? name : wanted) == 0) {
                return i;
            }
        }
    }
    return -1;
}

/* For each of the trace's columns, the file's column, or −1. The result is whether it is a header.
 */
static bool read_header(const Value *cells, const TraceColumn *columns, GArray *places,
                        GError **error)
{
    g_autoptr(GPtrArray) headings = g_ptr_array_new();
    for (const TraceColumn *column = columns; column->heading; column++) {
        g_ptr_array_add(headings, (void *)column->heading);
        g_array_append_vals(places, &(int){-1}, 1);
    }
    const char *stranger = NULL;
    size_t known = 0;
    for (size_t i = 0; i < value_length(cells); i++) {
        const char *name = value_as_text(value_at(cells, i));
        int column = find_column(columns, name);
        stranger = column < 0 && *name && !stranger ? name : stranger;
        if (column >= 0) {
            g_array_index(places, int, column) = (int)i;
            known++;
        }
    }
    for (guint i = 0; known == 0 && value_length(cells) == places->len && i < places->len; i++) {
        g_array_index(places, int, i) = (int)i;
    }
    if (stranger && (known > 0 || value_length(cells) != places->len)) {
        error_unknown(error, "column", stranger, headings);
        error_recode(error, ERROR_INPUT);
    }
    return known > 0;
}

static void add_row(Sheet *sheet, const Value *cells, const GArray *places, int line)
{
    Value *row = value_list();
    for (guint i = 0; i < places->len; i++) {
        value_append(row, value_ref(value_at(cells, (size_t)g_array_index(places, int, i))));
    }
    value_append(sheet->rows, row);
    g_array_append_val(sheet->lines, line);
}

static bool is_filler(const char *line)
{
    return !line[strspn(line, ",; \t")] || is_rule(line) || g_str_has_prefix(line, "# ") ||
           g_str_has_prefix(line, "```");
}

/* Whatever stands above a faultless header is a title. */
static int find_start(char **lines, const TraceColumn *columns)
{
    for (int i = 0; lines[i] && i < MOST_TITLE_LINES; i++) {
        g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(int));
        g_autoptr(Value) cells = split_line(lines[i], layout_of(lines + i));
        g_autoptr(GError) cause = NULL;
        if (read_header(cells, columns, places, &cause)) {
            return cause ? 0 : i;
        }
    }
    return 0;
}

bool sheet_read(Sheet *sheet, Source *source, const TraceColumn *columns, GError **error)
{
    g_autofree char *text = source_text(source, LONGEST_SHEET, error);
    g_auto(GStrv) lines =
        text ? g_strsplit(text, strchr(text, '\n') ? "\n" : "\r", MOST_LINES + 2) : NULL;
    if (lines && g_strv_length(lines) > MOST_LINES + 1) {
        return error_false(error, "%s: the table has more lines than the limit of %d",
                           source_name(source), MOST_LINES);
    }
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(int));
    *sheet = (Sheet){value_list(), g_array_new(FALSE, FALSE, sizeof(int))};
    for (int i = 0; lines && lines[i]; i++) {
        g_strchomp(lines[i]);
    }
    Layout layout = {0};
    /* What follows an empty line under a ruled table is the run's result, not more rows. */
    for (int i = lines ? find_start(lines, columns) : 0;
         lines && lines[i] && !(layout.ruler && !*lines[i]); i++) {
        if (is_filler(lines[i])) {
            continue;
        }
        layout = places->len == 0 ? layout_of(lines + i) : layout;
        g_autoptr(Value) cells = split_line(lines[i], layout);
        g_autoptr(GError) cause = NULL;
        bool is_header = places->len == 0 && read_header(cells, columns, places, &cause);
        if (cause) {
            return error_false(error, "%s:%d: %s", source_name(source), i + 1, cause->message);
        }
        if (!is_header) {
            add_row(sheet, cells, places, i + 1);
        }
    }
    return lines && (value_length(sheet->rows) > 0 ||
                     error_false(error, "%s:1: the table has no rows", source_name(source)));
}

void sheet_clear(Sheet *sheet)
{
    g_clear_pointer(&sheet->rows, value_unref);
    g_clear_pointer(&sheet->lines, g_array_unref);
}
