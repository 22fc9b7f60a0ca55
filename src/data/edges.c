#include "data/edges.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/numeral.h"
#include "base/text.h"
#include "data/adjacency.h"
#include "data/edge_columns.h"
#include "data/edge_doubts.h"
#include "data/graph_notation.h"

#include <math.h>
#include <string.h>

/* A name that is a whole number below FIRST_WORD is its own code, which saves hashing it. */
enum { FIRST_WORD = 1 << 24, FIRST_WORD_DIGITS = 8, MOST_EDGES = 100000000 };

typedef struct {
    EdgeList *list;
    EdgeColumns columns;
    size_t capacity, line, rows;
    uint32_t greatest; /* of the codes that are numbers */
    Adjacency adjacency;
    GArray *named;         /* the codes of nodes that count even without an edge */
    GHashTable *spellings; /* word → code */
    GArray *reals, *exact; /* the weights, up to the last one given; `exact` only while few */
} Reader;

void edges_free(EdgeList *list)
{
    vector_clear(&list->weights);
    g_ptr_array_unref(list->notes);
    g_ptr_array_unref(list->words);
    g_free(list->codes);
    g_free(list->edges);
    g_free(list->source);
    g_free(list);
}

static uint32_t code_of_word(Reader *reader, Cell cell)
{
    /* Numerical software writes node 3 as 3.0. */
    Numeral numeral;
    if (numeral_scan(cell.text, cell.length, &numeral) && numeral.mark == '.' &&
        numeral.real == floor(numeral.real) && numeral.real >= 0 && numeral.real < FIRST_WORD) {
        reader->greatest = MAX(reader->greatest, (uint32_t)numeral.real);
        return (uint32_t)numeral.real;
    }
    uint32_t code = GPOINTER_TO_UINT(g_hash_table_lookup(reader->spellings, cell.text));
    if (!code) {
        char *word = g_strdup(cell.text);
        code = FIRST_WORD + reader->list->words->len;
        g_ptr_array_add(reader->list->words, word);
        g_hash_table_insert(reader->spellings, word, GUINT_TO_POINTER(code));
    }
    return code;
}

static inline uint32_t code_of(Reader *reader, Cell cell)
{
    uint32_t number = 0;
    size_t digits = 0;
    for (; cell.text[digits] >= '0' && cell.text[digits] <= '9'; digits++) {
        number = 10 * number + (uint32_t)(cell.text[digits] - '0');
    }
    if (digits < cell.length || digits > FIRST_WORD_DIGITS || number >= FIRST_WORD ||
        (*cell.text == '0' && digits > 1)) {
        return code_of_word(reader, cell);
    }
    reader->greatest = MAX(reader->greatest, number);
    return number;
}

static bool refuse(const Reader *reader, const char *cause, GError **error)
{
    return error_false(error, "%s:%zu: %s", reader->list->source, reader->line, cause);
}

static void name_node(Reader *reader, Cell name)
{
    g_array_append_vals(reader->named, &(uint32_t){code_of(reader, name)}, 1);
}

static bool add_edge(Reader *reader, Cell from, Cell to, GError **error)
{
    EdgeList *list = reader->list;
    if (from.length == 0 || to.length == 0) {
        return refuse(reader, "an edge needs two names, but one is missing", error);
    }
    if (list->count == reader->capacity) {
        if (list->count == MOST_EDGES) {
            return refuse(reader, "there are more edges than the limit of 100 million", error);
        }
        reader->capacity = MIN(2 * reader->capacity + 16, MOST_EDGES);
        list->edges = memory_grow(list->edges, reader->capacity * sizeof(Edge));
    }
    Edge *edge = &list->edges[list->count++];
    edge->from = code_of(reader, from);
    edge->to = code_of(reader, to);
    return list->words->len <= ROWS_MOST_WORDS ||
           refuse(reader, "there are more names than the limit of 20 million", error);
}

/* The weight of the edge just added. */
static bool add_weight(Reader *reader, Cell cell, GError **error)
{
    Numeral numeral;
    const char *fault = NULL;
    if (!numeral_scan(cell.text, cell.length, &numeral)) {
        fault = "is not a number; a line holds two names and perhaps a weight, so put quotes "
                "round a name with a separator in it";
    } else if (numeral.real < 0) {
        fault = "is negative";
    } else if (numeral.may_be_grouped && numeral.mark == ',' && reader->columns.delimiter != ';') {
        fault = "is ambiguous; write decimals with a point, and thousands with nothing";
    }
    if (fault) {
        g_autofree char *excerpt = text_excerpt(cell.text, cell.length);
        g_autofree char *cause = g_strdup_printf("the weight \"%s\" %s", excerpt, fault);
        return refuse(reader, cause, error);
    }
    while (reader->reals->len + 1 < reader->list->count) {
        g_array_append_vals(reader->reals, &(double){NAN}, 1);
    }
    g_array_append_val(reader->reals, numeral.real);
    if (reader->list->count <= ARRAY_EXACT_ENTRIES) {
        g_array_set_size(reader->exact, reader->reals->len);
        numeral_read(cell.text, cell.length,
                     &g_array_index(reader->exact, Number, reader->list->count - 1));
    }
    return true;
}

/* A row such as "1→2, 1→3" holds an edge in each cell. */
static bool add_arrows(Reader *reader, const Cell *cells, size_t count, GError **error)
{
    for (size_t i = 0; i < count; i++) {
        const char *after = NULL;
        const char *arrow = edge_find_arrow(cells[i].text, &after);
        if (!arrow && i == 1 && count == 2) {
            return add_weight(reader, cells[i], error);
        }
        if (!arrow || edge_find_arrow(after, &(const char *){NULL})) {
            return refuse(reader, "write each edge with one arrow, as in a->b, b->c", error);
        }
        g_autofree char *from = text_unquote(cells[i].text, (size_t)(arrow - cells[i].text));
        g_autofree char *to = text_unquote(after, strlen(after));
        if (!add_edge(reader, (Cell){from, strlen(from)}, (Cell){to, strlen(to)}, error)) {
            return false;
        }
    }
    return true;
}

static bool add_cells(Reader *reader, EdgeColumns columns, const Cell *cells, size_t count,
                      GError **error)
{
    if (count <= MAX(columns.from, columns.to) || count > columns.width) {
        g_autofree char *cause = g_strdup_printf(
            "a line holds two names and perhaps a weight, but this one has %zu value%s", count,
            count == 1 ? "" : "s");
        return refuse(reader, cause, error);
    }
    if (count == 2 && cells[0].length > 0 && columns.to == 1 && cells[1].length == 1 &&
        *cells[1].text == '-') {
        name_node(reader, cells[0]);
        return true;
    }
    bool is_read = add_edge(reader, cells[columns.from], cells[columns.to], error) &&
                   (columns.weight >= count || cells[columns.weight].length == 0 ||
                    add_weight(reader, cells[columns.weight], error));
    if (is_read && columns.is_symmetric && strcmp(cells[0].text, cells[1].text) != 0) {
        return add_cells(reader, (EdgeColumns){.from = 1, .weight = 2, .width = 3}, cells, count,
                         error);
    }
    return is_read;
}

static bool add_row(void *data, const Cell *cells, size_t count, size_t line, GError **error)
{
    Reader *reader = data;
    size_t all = count;
    count = edge_cells_in_use(cells, count);
    if (count == 0 || line < reader->columns.first_line) {
        return true;
    }
    reader->line = line;
    reader->rows++;
    /* Searching every name of a large file for arrows would be slow. */
    bool may_have_arrow = count == 1 || reader->list->count < ARRAY_EXACT_ENTRIES;
    if (may_have_arrow && edge_find_arrow(cells[0].text, &(const char *){NULL})) {
        return add_arrows(reader, cells, count, error);
    }
    if (count > 2 && edge_has_spaced_arrow(cells, count)) {
        return add_cells(reader, (EdgeColumns){.to = 2, .weight = 3, .width = 4}, cells, count,
                         error);
    }
    if (count == 2 && all > 3 && strcmp(cells[2].text, "{'weight':") == 0) {
        g_autofree char *weight = g_strndup(cells[3].text, strcspn(cells[3].text, ",}"));
        return add_cells(reader, reader->columns, cells, count, error) &&
               add_weight(reader, (Cell){weight, strlen(weight)}, error);
    }
    return add_cells(reader, reader->columns, cells, count, error);
}

static bool add_link(void *data, Cell from, Cell to, Cell weight, size_t line, GError **error)
{
    Reader *reader = data;
    reader->line = line;
    if (to.length == 0) {
        name_node(reader, from);
        return true;
    }
    return add_edge(reader, from, to, error) &&
           (weight.length == 0 || add_weight(reader, weight, error));
}

/* Lists have no header, and a row of theirs can look like a title, so they are looked for first. */
static bool read_rows(Reader *reader, Source *source, HeaderChoice header, GError **error)
{
    EdgeColumns *columns = &reader->columns;
    GPtrArray *notes = reader->list->notes;
    if (!edge_columns_find(source, header, columns, notes, error) ||
        (!columns->is_certain &&
         !adjacency_find(source, columns->delimiter, 0, &reader->adjacency, error))) {
        return false;
    }
    if (columns->nodes >= FIRST_WORD) {
        return error_false(error, "%s:%zu: there are more nodes than the limit of 16 million",
                           source_name(source), columns->first_line - 1);
    }
    for (uint32_t node = 1; node <= columns->nodes; node++) {
        g_array_append_val(reader->named, node);
        reader->greatest = node;
    }
    if (reader->adjacency > ADJACENCY_DOUBTFUL) {
        g_ptr_array_set_size(notes, 0);
        columns->first_line = 0;
    } else if (columns->first_line > 0 && !columns->is_named &&
               !adjacency_find(source, columns->delimiter, columns->first_line, &reader->adjacency,
                               error)) {
        return false;
    }
    if (reader->adjacency == ADJACENCY_DOUBTFUL) {
        g_ptr_array_add(
            notes,
            g_strdup_printf(
                "%s was read as a list of edges; if it is a matrix, put a row of names above it",
                source_name(source)));
        reader->adjacency = ADJACENCY_NONE;
    }
    if (reader->adjacency == ADJACENCY_MATRIX) {
        g_ptr_array_add(
            notes,
            g_strdup_printf(
                "%s was read as an adjacency matrix, in which row i holds the links from node i",
                source_name(source)));
    }
    return reader->adjacency ? adjacency_read(source, columns->delimiter, columns->first_line,
                                              reader->adjacency, add_link, reader, error)
                             : rows_read(source, columns->delimiter, false, add_row, reader, error);
}

static size_t slot_of(const Reader *reader, uint32_t code)
{
    return code < FIRST_WORD ? code : reader->greatest + 1 + (code - FIRST_WORD);
}

/* Turns the codes in the edges into node numbers. */
static void number_nodes(const Reader *reader)
{
    EdgeList *list = reader->list;
    size_t slots = slot_of(reader, FIRST_WORD + list->words->len);
    g_autofree uint32_t *numbers = g_new0(uint32_t, slots);
    g_autofree bool *is_seen = g_new0(bool, slots);
    size_t named = reader->named->len;
    list->codes = g_new(uint32_t, MIN(slots, named + 2 * list->count));
    for (size_t i = 0; i < named + 2 * list->count; i++) {
        const Edge *edge = &list->edges[i < named ? 0 : (i - named) / 2];
        uint32_t code = i < named         ? g_array_index(reader->named, uint32_t, i)
                        : (i - named) % 2 ? edge->to
                                          : edge->from;
        if (list->words->len > 0 && !is_seen[slot_of(reader, code)]) {
            numbers[slot_of(reader, code)] = (uint32_t)list->nodes;
            list->codes[list->nodes++] = code;
        }
        is_seen[slot_of(reader, code)] = true;
    }
    for (uint32_t code = 0; list->words->len == 0 && code < slots; code++) {
        if (is_seen[code]) {
            numbers[code] = (uint32_t)list->nodes;
            list->codes[list->nodes++] = code;
        }
    }
    bool are_own_numbers = list->words->len == 0 && list->nodes == slots;
    for (size_t i = 0; !are_own_numbers && i < list->count; i++) {
        list->edges[i] = (Edge){numbers[slot_of(reader, list->edges[i].from)],
                                numbers[slot_of(reader, list->edges[i].to)]};
    }
}

static void collect_weights(const Reader *reader)
{
    EdgeList *list = reader->list;
    bool is_exact = list->count <= ARRAY_EXACT_ENTRIES;
    size_t missing = 0;
    list->weights = vector_new(list->count, is_exact);
    for (size_t i = 0; i < list->count; i++) {
        double real = i < reader->reals->len ? g_array_index(reader->reals, double, i) : NAN;
        Number weight = number_whole(1);
        if (isnan(real)) {
            missing++;
        } else {
            weight = is_exact ? g_array_index(reader->exact, Number, i) : number_real(real);
        }
        vector_set(list->weights, i, weight);
    }
    if (missing > 0 && !reader->adjacency) {
        g_ptr_array_add(list->notes,
                        g_strdup_printf("%s: where an edge has no weight, it is 1", list->source));
    }
}

EdgeList *edges_read(Source *source, HeaderChoice header, GError **error)
{
    if (!source) {
        return error_null(error, "give a file of edges, or data=[[a, b], [b, c]]");
    }
    g_autoptr(EdgeList) list = g_new0(EdgeList, 1);
    list->source = g_strdup(source_name(source));
    list->notes = g_ptr_array_new_with_free_func(g_free);
    list->words = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) spellings = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GArray) reals = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) exact = g_array_new(FALSE, TRUE, sizeof(Number));
    g_array_set_clear_func(exact, (GDestroyNotify)number_clear);
    g_autoptr(GArray) named = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    Reader reader = {list, .named = named, .spellings = spellings, .reals = reals, .exact = exact};
    g_autoptr(Source) plain = graph_notation_simplify(source, error);
    if (!plain || !read_rows(&reader, plain, header, error)) {
        return NULL;
    }
    if (list->count == 0) {
        return error_null(error, "%s:1: the file has no edges", list->source);
    }
    number_nodes(&reader);
    if (reader.columns.nodes > 0 &&
        (reader.columns.nodes != list->nodes || reader.columns.entries != reader.rows)) {
        return error_null(
            error,
            "%s:%zu: this line promises %zu nodes and %zu entries, but there are %zu and %zu",
            list->source, reader.columns.first_line - 1, reader.columns.nodes,
            reader.columns.entries, list->nodes, reader.rows);
    }
    edge_doubts_note(list, header == HEADER_DETECT && reader.columns.first_line == 0 &&
                               !reader.adjacency);
    if (reals->len > 0) {
        collect_weights(&reader);
    }
    return g_steal_pointer(&list);
}

Value *edges_name(const EdgeList *list, size_t node)
{
    uint32_t code = list->codes[node];
    return code < FIRST_WORD ? value_whole(code)
                             : value_text(list->words->pdata[code - FIRST_WORD]);
}

Value *edges_names(const EdgeList *list)
{
    Value *names = value_list();
    for (size_t node = 0; node < list->nodes; node++) {
        value_append(names, edges_name(list, node));
    }
    return names;
}
