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
    bool has_bars = **lines == '|' || g_str_has_prefix(text_find_outside(*lines, "|"), "| ");
    for (const char *candidate = "\t;,"; *candidate && !has_bars; candidate++) {
        Layout layout = {{*candidate}, NULL};
        if (*text_find_outside(*lines, layout.delimiter)) {
            return layout;
        }
    }
    return (Layout){{has_bars ? '|' : ' '}, NULL};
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

/* The cells that hold one of the trace's columns: none, one, or one for each item of a list. */
typedef struct {
    size_t first, count;
} Place;

/* Whether the name is that of a column, or of its next item, as w1, w2, … are. */
static bool take_name(const TraceColumn *columns, const char *name, size_t cell, GArray *places)
{
    int column = find_column(columns, name);
    if (column >= 0) {
        g_array_index(places, Place, column) = (Place){cell, 1};
        return true;
    }
    g_autofree char *stem = bare_name(name);
    for (size_t length = strlen(stem); length > 0 && g_ascii_isdigit(stem[length - 1]);) {
        stem[--length] = '\0';
    }
    column = find_column(columns, stem);
    Place *place = column >= 0 ? &g_array_index(places, Place, column) : NULL;
    if (!place || (place->count > 0 && place->first + place->count != cell)) {
        return false;
    }
    *place = (Place){cell - place->count, place->count + 1};
    return true;
}

/* Finds the place of each of the trace's columns. The result is whether the line is a header. */
static bool read_header(const Value *cells, const TraceColumn *columns, GArray *places,
                        GError **error)
{
    g_autoptr(GString) headings = g_string_new(NULL);
    for (const TraceColumn *column = columns; column->heading; column++) {
        g_string_append_printf(headings, "%s%s", column > columns ? ", " : "", column->heading);
        g_array_append_vals(places, &(Place){0}, 1);
    }
    const char *stranger = NULL;
    size_t known = 0;
    for (size_t i = 0; i < value_length(cells); i++) {
        const char *name = value_as_text(value_at(cells, i));
        bool is_known = take_name(columns, name, i, places);
        stranger = !is_known && *name && !stranger ? name : stranger;
        known += is_known;
    }
    for (guint i = 0; known == 0 && value_length(cells) == places->len && i < places->len; i++) {
        g_array_index(places, Place, i) = (Place){i, 1};
    }
    if (stranger && (known > 0 || value_length(cells) != places->len)) {
        g_autofree char *excerpt = text_excerpt(stranger, strlen(stranger));
        (void)error_false(
            error, "unknown column \"%s\"; choose from %s, and number a list's items as in w1, w2",
            excerpt, headings->str);
    }
    return known > 0;
}

/* Semicolons part the items, as they may have decimal commas. */
static Value *cell_at(const Value *cells, Place place)
{
    GString *text = g_string_new(NULL);
    bool is_empty = true;
    for (size_t i = 0; i < place.count; i++) {
        const char *item = value_as_text(value_at(cells, place.first + i));
        g_string_append_printf(text, "%s%s", i > 0 ? "; " : "", item ? item : "");
        is_empty &= !item || !*item;
    }
    return value_take_text(g_string_free(text, is_empty));
}

static void add_row(Sheet *sheet, const Value *cells, const GArray *places, int line)
{
    Value *row = value_list();
    for (guint i = 0; i < places->len; i++) {
        value_append(row, cell_at(cells, g_array_index(places, Place, i)));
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
        g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(Place));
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
        text ? g_strsplit_set(text, strchr(text, '\n') ? "\n" : "\r", MOST_LINES + 2) : NULL;
    if (lines && g_strv_length(lines) > MOST_LINES + 1) {
        return error_false(error, "%s: the table has more lines than the limit of %d",
                           source_name(source), MOST_LINES);
    }
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(Place));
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
