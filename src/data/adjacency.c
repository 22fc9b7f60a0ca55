#include "data/adjacency.h"

#include "base/error.h"
#include "base/numeral.h"
#include "data/edge_columns.h"

#include <string.h>

enum { SAMPLE_ROWS = 30, EDGE_WIDTH = 3 };

/* What the first rows have in common. */
typedef struct {
    char delimiter;
    size_t first_line, rows, width;
    size_t matrix_width; /* of the first row, if it is all numbers */
    size_t colons, fans; /* rows such as "A: B" and "A -> B, C" */
    bool is_irregular;   /* some cell is no number, or some row has another width */
    bool exceeds_bits, has_diagonal, has_fractional_name, has_zero_weight;
    double corner[EDGE_WIDTH][EDGE_WIDTH];
    GPtrArray *names;  /* the first row, if it has no numbers and is no header of edges */
    size_t named_rows; /* those that start with their column's name */
} Survey;

typedef struct {
    const char *source;
    Adjacency kind;
    char delimiter;
    size_t first_line, rows, width, line;
    GPtrArray *names;
    GHashTable *heads; /* the names that start the first lists */
    bool has_commas;   /* in some of those lists */
    LinkReader *reader;
    void *data;
} Walk;

static Cell cell_of(const char *text)
{
    return (Cell){text, strlen(text)};
}

/* A row as its node and then, parted at commas, those that it links to; NULL if it is no list. */
static GPtrArray *split_list(const Cell *cells, size_t count, char delimiter, bool *has_colon)
{
    g_autoptr(GString) line = g_string_new(cells[0].text);
    for (size_t i = 1; i < count; i++) {
        g_string_append(g_string_append_c(line, delimiter == ',' ? ',' : ' '), cells[i].text);
    }
    const char *after = NULL;
    const char *sign = edge_find_arrow(g_string_append_c(line, ' ')->str, &after);
    *has_colon = !sign;
    if (!sign && (sign = strstr(line->str, ": "))) {
        after = sign + 1;
    }
    if (!sign || sign == line->str || edge_find_arrow(after, &(const char *){NULL})) {
        return NULL;
    }
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(names, g_strstrip(g_strndup(line->str, (size_t)(sign - line->str))));
    g_auto(GStrv) targets = g_strsplit(after, ",", 0);
    for (char **target = targets; *target; target++) {
        if (*g_strstrip(*target)) {
            g_ptr_array_add(names, g_strdup(*target));
        }
    }
    return names;
}

/* In "a -> b, 2" the number is a weight, but in "1 -> 2, 3" it is a node. */
static bool is_fan(const GPtrArray *names)
{
    return names->len == 1 || names->len > 3 ||
           (names->len == 3 &&
            (!numeral_is_number(names->pdata[2]) ||
             (numeral_is_number(names->pdata[1]) && !strpbrk(names->pdata[2], "./"))));
}

static void survey_numbers(Survey *survey, const Cell *cells, size_t count)
{
    survey->is_irregular |= survey->rows > 0 && count != survey->width;
    survey->width = count;
    for (size_t i = 0; i < count && !survey->is_irregular; i++) {
        Numeral numeral = {0};
        survey->is_irregular = !numeral_scan(cells[i].text, cells[i].length, &numeral);
        survey->exceeds_bits |= numeral.real != 0 && numeral.real != 1;
        survey->has_diagonal |= i == survey->rows && numeral.real != 0;
        survey->has_fractional_name |= i < 2 && numeral.real > 0 && numeral.real < 1;
        survey->has_zero_weight |= i == 2 && numeral.real == 0;
        if (MAX(i, survey->rows) < EDGE_WIDTH) {
            survey->corner[survey->rows][i] = numeral.real;
        }
    }
    if (survey->rows == 0 && !survey->is_irregular) {
        survey->matrix_width = count;
    }
}

static void add_names(GPtrArray *names, const Cell *cells, size_t count)
{
    for (size_t i = cells[0].length == 0; i < count; i++) {
        g_ptr_array_add(names, g_strdup(cells[i].text));
    }
}

static bool holds_names(const Cell *cells, size_t count)
{
    for (size_t i = 0; i < count && cells[0].length > 0; i++) {
        if (numeral_is_number(cells[i].text) || g_ascii_strcasecmp(cells[i].text, "weight") == 0) {
            return false;
        }
    }
    return count > 1;
}

/* The name of node `index` among `count`; a word in the corner may stand before the first. */
static const char *name_at(const GPtrArray *names, size_t index, size_t count)
{
    return index < count && names->len >= count ? names->pdata[names->len - count + index] : "";
}

static bool starts_with_name(const GPtrArray *names, size_t row, const Cell *cells, size_t count)
{
    const char *name = name_at(names, row, count - 1);
    bool is_r_name = *name == 'V' && strcmp(cells[0].text, name + 1) == 0; /* row 1, column V1 */
    return count > 2 && names->len <= count && cells[0].length > 0 &&
           (is_r_name || strcmp(cells[0].text, name) == 0);
}

static bool survey_row(void *data, const Cell *cells, size_t count, size_t line,
                       G_GNUC_UNUSED GError **error)
{
    Survey *survey = data;
    count = edge_cells_in_use(cells, count);
    if (count == 0 || line < survey->first_line) {
        return true;
    }
    bool has_colon = false;
    g_autoptr(GPtrArray) names = split_list(cells, count, survey->delimiter, &has_colon);
    survey->colons += names && has_colon;
    survey->fans += names && !has_colon && is_fan(names);
    if (survey->rows == 0 && survey->names->len == 0 && !names && holds_names(cells, count)) {
        add_names(survey->names, cells, count);
        return true;
    }
    bool is_named = starts_with_name(survey->names, survey->rows, cells, count);
    survey->named_rows += is_named;
    survey_numbers(survey, cells + is_named, count - is_named);
    return ++survey->rows < SAMPLE_ROWS;
}

bool adjacency_find(Source *source, char delimiter, size_t first_line, Adjacency *kind,
                    GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    Survey survey = {delimiter, .first_line = first_line, .names = names};
    if (!rows_read(source, delimiter, true, survey_row, &survey, error)) {
        return false;
    }
    *kind = survey.fans > 0 || 2 * survey.colons > survey.rows + (names->len > 0) ? ADJACENCY_LISTS
                                                                                  : ADJACENCY_NONE;
    /* A matrix with a slip in it is read as one, so that the right line is blamed. */
    if (survey.is_irregular && survey.rows == survey.matrix_width &&
        (survey.rows > EDGE_WIDTH || survey.named_rows == survey.rows)) {
        *kind = names->len > 0 ? ADJACENCY_NAMED_MATRIX : ADJACENCY_MATRIX;
    }
    if (survey.is_irregular || survey.width < 2 || survey.rows != MIN(survey.width, SAMPLE_ROWS)) {
        return true;
    }
    /* As edges, these would have fractions for nodes, or weights of 0. */
    bool is_matrix = survey.width > EDGE_WIDTH || survey.has_fractional_name ||
                     (survey.width == EDGE_WIDTH && (!survey.exceeds_bits || !survey.has_diagonal));
    bool is_symmetric = survey.width == EDGE_WIDTH && survey.corner[0][1] == survey.corner[1][0] &&
                        survey.corner[0][2] == survey.corner[2][0] &&
                        survey.corner[1][2] == survey.corner[2][1];
    if (names->len > 0) {
        bool is_headed = survey.named_rows == 0 && names->len == survey.width &&
                         !edge_is_column_word(names->pdata[0]) &&
                         (is_matrix || is_symmetric || !survey.exceeds_bits);
        *kind = is_headed || survey.named_rows == survey.rows ? ADJACENCY_NAMED_MATRIX : *kind;
        return true;
    }
    if (is_matrix || (is_symmetric && !survey.has_zero_weight)) {
        *kind = is_matrix ? ADJACENCY_MATRIX : ADJACENCY_DOUBTFUL;
        return true;
    }
    *kind = survey.exceeds_bits ? *kind : ADJACENCY_DOUBTFUL;
    bool is_doubtful = survey.width == EDGE_WIDTH ? survey.has_zero_weight
                                                  : !survey.exceeds_bits && survey.has_diagonal;
    return !is_doubtful || error_false(error,
                                       "%s:%zu: this could be a matrix or a list of edges; write "
                                       "each edge with an arrow, as in 0->1",
                                       source_name(source), MAX(first_line, 1));
}

static bool not_square(const Walk *walk, GError **error)
{
    return error_false(error, "%s:%zu: an adjacency matrix needs %zu rows of %zu numbers",
                       walk->source, walk->line, walk->width, walk->width);
}

static Cell node_name(const Walk *walk, size_t node, char *digits, size_t size)
{
    g_snprintf(digits, size, "%zu", node + 1);
    return cell_of(walk->names->len > 0 ? name_at(walk->names, node, walk->width) : digits);
}

static bool read_matrix_row(Walk *walk, const Cell *cells, size_t count, GError **error)
{
    if (walk->kind == ADJACENCY_NAMED_MATRIX && walk->names->len == 0) {
        add_names(walk->names, cells, count);
        return true;
    }
    bool is_named = starts_with_name(walk->names, walk->rows, cells, count) &&
                    (walk->rows == 0 || count > walk->width);
    cells += is_named;
    count -= is_named;
    walk->width = walk->rows++ == 0 ? count : walk->width;
    if (count != walk->width || walk->rows > walk->width) {
        return not_square(walk, error);
    }
    char digits[2][24];
    Cell from = node_name(walk, walk->rows - 1, digits[0], sizeof *digits);
    bool is_read = walk->reader(walk->data, from, cell_of(""), cell_of(""), walk->line, error);
    for (size_t i = 0; i < count && is_read; i++) {
        Numeral numeral;
        if (!numeral_scan(cells[i].text, cells[i].length, &numeral)) {
            return not_square(walk, error);
        }
        if (numeral.real != 0) {
            is_read = walk->reader(walk->data, from, node_name(walk, i, digits[1], sizeof *digits),
                                   numeral.real == 1 ? cell_of("") : cells[i], walk->line, error);
        }
    }
    return is_read;
}

static bool note_head(void *data, const Cell *cells, size_t count, G_GNUC_UNUSED size_t line,
                      G_GNUC_UNUSED GError **error)
{
    Walk *walk = data;
    g_autoptr(GPtrArray) names = split_list(cells, count, walk->delimiter, &(bool){false});
    if (names) {
        g_hash_table_add(walk->heads, g_strdup(names->pdata[0]));
        walk->has_commas |= names->len > 2;
    }
    return true;
}

/* "B C" is two nodes, but "New York" is one. Where the other lists do not tell which, spaces part
 * the names after a colon, unless commas do that elsewhere. */
static GStrv split_at_spaces(const Walk *walk, const char *text, bool has_colon)
{
    g_auto(GStrv) words = g_strsplit(text, " ", 0);
    bool are_nodes = true;
    for (char **word = words; *word; word++) {
        are_nodes &= strlen(*word) <= 1 || numeral_is_number(*word) ||
                     g_hash_table_contains(walk->heads, *word);
    }
    bool is_split = !g_hash_table_contains(walk->heads, text) &&
                    (are_nodes || (has_colon && !walk->has_commas));
    return is_split ? g_steal_pointer(&words) : g_strdupv((char *[]){(char *)text, NULL});
}

/* As in "B -> C 2", where no list starts with 2 or with "C 2". */
static bool ends_in_weight(const Walk *walk, const char *head, const char *text)
{
    const char *space = strrchr(text, ' ');
    g_autofree char *name = space ? g_strndup(text, (size_t)(space - text)) : NULL;
    return name && numeral_is_number(space + 1) && !numeral_is_number(head) &&
           g_hash_table_contains(walk->heads, name) && !g_hash_table_contains(walk->heads, text) &&
           !g_hash_table_contains(walk->heads, space + 1);
}

static bool read_list_row(Walk *walk, const Cell *cells, size_t count, GError **error)
{
    bool has_colon = false;
    g_autoptr(GPtrArray) names = split_list(cells, count, walk->delimiter, &has_colon);
    if (!names) {
        return error_false(
            error, "%s:%zu: write a node and those that it links to, as in A: B C or A -> B, C",
            walk->source, walk->line);
    }
    Cell from = cell_of(names->pdata[0]);
    bool is_read = walk->reader(walk->data, from, cell_of(""), cell_of(""), walk->line, error);
    for (guint i = 1; is_read && i < names->len; i++) {
        if (ends_in_weight(walk, from.text, names->pdata[i])) {
            return error_false(
                error, "%s:%zu: a list can have no weights; write an edge a line, as in A -> B 3",
                walk->source, walk->line);
        }
        g_auto(GStrv) targets = names->len == 2 ? split_at_spaces(walk, names->pdata[i], has_colon)
                                                : g_strdupv((char *[]){names->pdata[i], NULL});
        for (char **to = targets; is_read && *to; to++) {
            is_read = walk->reader(walk->data, from, cell_of(*to), cell_of(""), walk->line, error);
        }
    }
    return is_read;
}

static bool read_row(void *data, const Cell *cells, size_t count, size_t line, GError **error)
{
    Walk *walk = data;
    count = edge_cells_in_use(cells, count);
    if (count == 0 || line < walk->first_line) {
        return true;
    }
    walk->line = line;
    return (walk->kind == ADJACENCY_LISTS ? read_list_row : read_matrix_row)(walk, cells, count,
                                                                             error);
}

bool adjacency_read(Source *source, char delimiter, size_t first_line, Adjacency kind,
                    LinkReader *reader, void *data, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) heads = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Walk walk = {source_name(source), kind,           delimiter,        first_line,
                 .names = names,      .heads = heads, .reader = reader, .data = data};
    return (kind != ADJACENCY_LISTS ||
            rows_read(source, delimiter, true, note_head, &walk, error)) &&
           rows_read(source, delimiter, false, read_row, &walk, error) &&
           (walk.rows == walk.width || not_square(&walk, error));
}
