#include "data/edge_columns.h"

#include "base/error.h"
#include "base/numeral.h"

#include <string.h>

enum { SAMPLE_ROWS = 100, MOST_TITLES = 8, PLAIN_WIDTH = 3, HEAD_BYTES = 256 };

typedef enum { ROLE_FROM, ROLE_TO, ROLE_WEIGHT, ROLE_COUNT } Role;

typedef struct {
    size_t line, count;
    size_t first_number, third_number;
    size_t named;              /* cells that are column words */
    size_t column[ROLE_COUNT]; /* where those are, from 1 */
    bool is_edge, is_numeric, is_textual, has_corner_gap;
} Row;

typedef struct {
    Row rows[SAMPLE_ROWS];
    size_t count;
} Sample;

static const char *const words[ROLE_COUNT][11] = {
    {"source", "from", "src", "page", "origin", "node1"},
    {"target", "to", "dst", "links to", "links_to", "link", "links", "outlinks", "destination",
     "node2"},
    {"weight"}};
static const char *const arrows[] = {"-->", "->", "→", "--", "–", "—", "-", NULL};
/* The others also turn up inside names. */
enum { UNSPACED_ARROWS = 3 };

/* NetworkX ends a line with {} or {'weight': 2}. */
static bool starts_attributes(const char *text)
{
    return *text == '{' && (text[1] == '}' || text[1] == '\'');
}

size_t edge_cells_in_use(const Cell *cells, size_t count)
{
    if (*cells[0].text == '#' || *cells[0].text == '%') {
        return 0;
    }
    size_t used = MIN(count, 2);
    while (used < count && *cells[used].text != '#' && !starts_attributes(cells[used].text)) {
        used++;
    }
    return used;
}

const char *edge_find_arrow(const char *text, const char **after)
{
    for (size_t i = 0; i < UNSPACED_ARROWS; i++) {
        const char *arrow = strstr(text, arrows[i]);
        if (arrow) {
            *after = arrow + strlen(arrows[i]);
            return arrow;
        }
    }
    return NULL;
}

bool edge_has_spaced_arrow(const Cell *cells, size_t count)
{
    return count > 2 && !g_ascii_isalnum(*cells[1].text) && g_strv_contains(arrows, cells[1].text);
}

/* "Source_ID" and "FromNode" are the column words source and from. */
static char *bare_word(const char *text)
{
    static const char *const endings[] = {"id", "node", "page", "name", "_", " "};
    char *word = g_ascii_strdown(text, -1);
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        if (g_str_has_suffix(word, endings[i]) && strcmp(word, endings[i]) != 0) {
            word[strlen(word) - strlen(endings[i])] = '\0';
        }
    }
    return word;
}

bool edge_is_column_word(const char *text)
{
    g_autofree char *word = bare_word(text);
    return g_strv_contains(words[ROLE_FROM], word) || g_strv_contains(words[ROLE_TO], word);
}

static void find_column_words(Row *row, const Cell *cells)
{
    for (size_t i = 0; i < row->count; i++) {
        g_autofree char *word = bare_word(cells[i].text);
        for (Role role = ROLE_FROM; role < ROLE_COUNT; role++) {
            if (!row->column[role] && g_strv_contains(words[role], word)) {
                row->column[role] = i + 1;
                row->named++;
            }
        }
    }
}

static bool keep_row(void *data, const Cell *cells, size_t count, size_t line,
                     G_GNUC_UNUSED GError **error)
{
    Sample *sample = data;
    count = edge_cells_in_use(cells, count);
    if (count == 0) {
        return true;
    }
    const char *after = NULL;
    Row *row = &sample->rows[sample->count++];
    bool has_arrow = edge_find_arrow(cells[0].text, &after) || edge_has_spaced_arrow(cells, count);
    *row = (Row){
        .line = line,
        .count = count,
        .first_number = g_ascii_strtoull(cells[0].text, NULL, 10),
        .third_number = count > 2 ? g_ascii_strtoull(cells[2].text, NULL, 10) : 0,
        .is_edge = has_arrow || count == 2 || (count > 2 && numeral_is_number(cells[2].text)),
        .is_numeric =
            numeral_is_number(cells[0].text) && (count == 1 || numeral_is_number(cells[1].text)),
        .is_textual = !has_arrow && !numeral_is_number(cells[0].text) &&
                      (count == 1 || !numeral_is_number(cells[1].text)),
        .has_corner_gap = cells[0].length == 0,
    };
    find_column_words(row, cells);
    return sample->count < SAMPLE_ROWS;
}

/* One such word is not enough, as a node may well be called "source". */
static bool holds_column_words(const Row *row)
{
    return (row->column[ROLE_FROM] && row->column[ROLE_TO] && !row->is_edge) ||
           (row->count == 2 && row->named == 2) ||
           (row->count == PLAIN_WIDTH && row->column[ROLE_WEIGHT] == PLAIN_WIDTH);
}

static bool is_above_numbers(const Sample *sample, size_t index)
{
    size_t below = index + 1;
    while (below < sample->count && sample->rows[below].is_numeric) {
        below++;
    }
    return sample->rows[index].is_textual && below > index + 1 && below == sample->count;
}

/* The index of the header, or the number of rows if there is none. */
static size_t find_header(const Sample *sample)
{
    size_t edges = 0;
    for (size_t i = 0; i < MIN(sample->count, MOST_TITLES) && edges < 2; i++) {
        const Row *row = &sample->rows[i];
        if (holds_column_words(row) || (edges == 0 && is_above_numbers(sample, i))) {
            return i;
        }
        edges += row->is_edge;
    }
    return sample->count;
}

static void skip_row_names(EdgeColumns *columns)
{
    columns->from++;
    columns->to++;
    columns->weight += columns->weight < SIZE_MAX;
    columns->width++;
}

static void take_header(const Row *header, EdgeColumns *columns, const char *source,
                        GPtrArray *notes)
{
    columns->first_line = header->line + 1;
    columns->is_named = header->named > 0;
    if (!header->column[ROLE_FROM] || !header->column[ROLE_TO]) {
        if (header->has_corner_gap && header->count > 2) {
            skip_row_names(columns);
        }
        return;
    }
    columns->from = header->column[ROLE_FROM] - 1;
    columns->to = header->column[ROLE_TO] - 1;
    columns->width = MAX(header->count, PLAIN_WIDTH);
    if (header->column[ROLE_WEIGHT]) {
        columns->weight = header->column[ROLE_WEIGHT] - 1;
    } else if (header->count > PLAIN_WIDTH || columns->from + columns->to > 1) {
        columns->weight = SIZE_MAX;
    }
    if (header->count > (columns->weight == SIZE_MAX ? 2U : 3U) + header->has_corner_gap) {
        g_ptr_array_add(
            notes,
            g_strdup_printf("%s: only the columns source, target and weight are used", source));
    }
}

/* Rows that are not edges count as titles only if edges follow them. */
static size_t count_titles(const Sample *sample)
{
    size_t titles = 0;
    while (titles < sample->count && !sample->rows[titles].is_edge &&
           sample->rows[titles].is_textual) {
        titles++;
    }
    return titles < sample->count && titles < MOST_TITLES ? titles : 0;
}

/* The first row of such a file gives its size, and a symmetric one lists each edge one way. */
static bool take_matrix_market(const char *head, const Sample *sample, EdgeColumns *columns,
                               const char *source, GError **error)
{
    columns->first_line = sample->count > 0 ? sample->rows[0].line + 1 : 0;
    columns->is_named = columns->is_certain = true;
    columns->nodes = sample->count > 0 ? sample->rows[0].first_number : 0;
    columns->entries = sample->count > 0 ? sample->rows[0].third_number : 0;
    columns->is_symmetric = g_regex_match_simple("\\A\\V* symmetric", head, G_REGEX_CASELESS, 0);
    return g_regex_match_simple("\\A\\V* coordinate", head, G_REGEX_CASELESS, 0) ||
           error_false(error, "%s:1: a Matrix Market file must be in coordinate form", source);
}

static bool find_start(const Sample *sample, HeaderChoice choice, EdgeColumns *columns,
                       const Source *source, GPtrArray *notes, GError **error)
{
    size_t header = choice == HEADER_ABSENT ? sample->count : find_header(sample);
    if (choice == HEADER_PRESENT && header == sample->count) {
        header = count_titles(sample);
    }
    size_t titles = header < sample->count ? header : count_titles(sample);
    for (size_t i = 0; i < titles; i++) {
        g_ptr_array_add(notes, g_strdup_printf("%s: line %zu was taken as a title",
                                               source_name(source), sample->rows[i].line));
        columns->first_line = sample->rows[i].line + 1;
    }
    if (header < sample->count && sample->rows[header].count == 2 &&
        sample->rows[header].column[ROLE_WEIGHT]) {
        return error_false(error, "%s:%zu: an edge needs two columns of names before its weight",
                           source_name(source), sample->rows[header].line);
    }
    if (header < sample->count) {
        take_header(&sample->rows[header], columns, source_name(source), notes);
    }
    if (header < sample->count && sample->rows[header].named == 0 && choice == HEADER_DETECT) {
        g_ptr_array_add(
            notes,
            g_strdup_printf("%s: line %zu was taken as the header; if it is not, add header=no",
                            source_name(source), sample->rows[header].line));
    }
    return true;
}

bool edge_columns_find(Source *source, HeaderChoice choice, EdgeColumns *columns, GPtrArray *notes,
                       GError **error)
{
    Window window;
    if (!source_head(source, &window, error)) {
        return false;
    }
    *columns =
        (EdgeColumns){rows_find_delimiter(window), .to = 1, .weight = 2, .width = PLAIN_WIDTH};
    Sample sample = {0};
    g_autofree char *head =
        g_utf8_make_valid(window.begin, MIN(window.end - window.begin, HEAD_BYTES));
    if (!rows_read(source, columns->delimiter, true, keep_row, &sample, error)) {
        return false;
    }
    if (g_str_has_prefix(head, "%%MatrixMarket")) {
        return take_matrix_market(head, &sample, columns, source_name(source), error);
    }
    if (!find_start(&sample, choice, columns, source, notes, error)) {
        return false;
    }
    /* R's write.table() puts quotes round the row names, and no heading above them. */
    if (*head == '"' && g_regex_match_simple("\\A(\"\\w+\" ?)+\\R\"1\" ", head, 0, 0) &&
        sample.count > 1 && sample.rows[1].count == sample.rows[0].count + 1) {
        columns->first_line = sample.rows[1].line;
        skip_row_names(columns);
    }
    return true;
}
