#include "sim/parameter_file.h"

#include "base/format.h"
#include "data/columns.h"
#include "data/row_numbers.h"

static const char time_word[] = "(?i)^((round|day|step|time|trial|event|week|period)s?[\\W\\d_]*|t|"
                                "[tr]\\W?\\d+|(mon|tue|wed|thu|fri)(s?day|nesday|rsday)?)$";
static const char player_word[] =
    "(?i)^(expert|action|arm|strategy)s?\\b|^(expert|action|arm|e)_?\\d";

static Value *table_item(const Table *table, size_t row, size_t column, ParameterKind kind,
                         GHashTable *words)
{
    g_autoptr(Value) item = table_value(table, row, column);
    if (kind != PARAMETER_WORDS || value_kind(item) != VALUE_NUMBER) {
        return g_steal_pointer(&item);
    }
    /* A large relation repeats its keys, so each whole number is written out once. */
    int64_t whole = value_as_whole(item, -1);
    Value *word = whole >= 0 ? g_hash_table_lookup(words, GSIZE_TO_POINTER(whole)) : NULL;
    if (!word) {
        word = value_take_text(format_value(item, STYLE_LITERAL));
        g_hash_table_insert(words, GSIZE_TO_POINTER(whole), word);
    }
    return value_ref(word);
}

/* A single row or column is a plain list, unless it is a relation. */
static Value *table_as_list(const Table *table, const Parameter *parameter)
{
    g_autoptr(GHashTable) words =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)value_unref);
    bool is_flat = parameter->layout == LAYOUT_PLAIN && (table->rows == 1 || table->width == 1);
    /* pandas and R write row numbers under an empty heading. */
    bool has_index = parameter->layout == LAYOUT_RELATION && table->width > 1 &&
                     table->columns[0].gaps == 1 && table->columns[0].numbers + 1 == table->rows &&
                     isnan(table_cell(table, 0, 0));
    Value *list = value_list();
    for (size_t row = 0; row < table->rows; row++) {
        Value *items = is_flat ? list : value_list();
        for (size_t column = has_index; column < table->width; column++) {
            value_append(items, table_item(table, row, column, parameter->kind, words));
        }
        if (!is_flat) {
            value_append(list, items);
        }
    }
    return list;
}

static bool is_called(const char *pattern, const char *name)
{
    return name && g_regex_match_simple(pattern, name, 0, 0);
}

/* Whether the headings show that the experts or actions run across, and time runs down. */
static bool runs_across(const Table *table, const Parameter *parameter, bool has_row_names,
                        GPtrArray *notes)
{
    const Column *first = &table->columns[0];
    const Column *last = &table->columns[table->width - 1];
    const char *row_name = first->words->len > 0 ? first->words->pdata[0] : NULL;
    if (is_called(player_word, row_name) ||
        (has_row_names && is_called(player_word, first->name)) ||
        is_called(time_word, last->name)) {
        return false;
    }
    bool is_across =
        is_called(player_word, last->name) ||
        (has_row_names && (row_name ? strlen(row_name) > 1 && is_called(time_word, row_name)
                                    : is_called(time_word, first->name)));
    bool is_doubtful =
        !is_across && last->is_named && (!has_row_names || is_called(time_word, first->name));
    const char *player = parameter->layout == LAYOUT_EXPERTS ? "expert" : "action";
    if (notes && (is_across || is_doubtful)) {
        g_ptr_array_add(
            notes, is_across ? g_strdup_printf("%s: each column was taken as one %s", table->source,
                                               player)
                             : g_strdup_printf("%s: each row was taken as one %s; if the columns "
                                               "are, head them %s 1, %s 2, …",
                                               table->source, player, player, player));
    }
    return is_across;
}

/* A sheet often prints the outcomes in the same table as the advice. */
static void note_outcomes(const Table *table, GPtrArray *notes)
{
    static const char outcome_word[] = "(?i)^(outcomes?|truth|true|actual|result|label|correct)\\b";
    const GPtrArray *rows = table->columns[0].words;
    const char *const names[] = {table->columns[table->width - 1].name,
                                 rows->len > 0 ? rows->pdata[0] : NULL,
                                 rows->len > 0 ? rows->pdata[rows->len - 1] : NULL};
    for (size_t i = 0; notes && i < G_N_ELEMENTS(names); i++) {
        if (is_called(outcome_word, names[i])) {
            g_ptr_array_add(
                notes,
                g_strdup_printf("%s: \"%s\" was taken as an expert; if it is none, delete it",
                                table->source, names[i]));
            return;
        }
    }
}

/* A first column of names, or of numbered rounds, is not part of the matrix. */
static Value *table_as_matrix(Table *table, const Parameter *parameter, GPtrArray *notes,
                              GError **error)
{
    const Column *first = &table->columns[0];
    bool has_row_names =
        table->width > 1 &&
        ((first->numbers == 0 && first->gaps == 0) ||
         (row_numbers_count_up(table) && table->columns[1].is_named &&
          (!first->is_named || is_called(player_word, first->name) ||
           (is_called(time_word, first->name) && !is_called(time_word, table->columns[1].name)))));
    g_autoptr(GArray) columns = g_array_new(FALSE, FALSE, sizeof(size_t));
    for (size_t column = has_row_names; column < table->width; column++) {
        g_array_append_val(columns, column);
    }
    g_auto(Matrix) matrix = {0};
    if (!columns_take_matrix(table, columns, &matrix, error)) {
        return NULL;
    }
    if (parameter->layout == LAYOUT_EXPERTS) {
        note_outcomes(table, notes);
    }
    if (parameter->layout == LAYOUT_PLAIN || !runs_across(table, parameter, has_row_names, notes)) {
        return value_from_matrix(matrix);
    }
    g_auto(Matrix) transposed = matrix_transpose(matrix);
    return value_from_matrix(transposed);
}

/* Hash functions, as a column each beside the items, or as a row each under them. */
static Value *table_as_maps(const Table *table, bool is_by_row)
{
    size_t items = is_by_row ? table->width - 1 : table->rows;
    Value *maps = value_list();
    for (size_t function = 0; function < (is_by_row ? table->rows : table->width - 1); function++) {
        Value *map = value_map();
        for (size_t item = 0; item < items; item++) {
            g_autoptr(Value) name =
                is_by_row ? value_text(table->columns[item + 1].name) : table_value(table, item, 0);
            g_autofree char *key = format_name(name);
            if (!value_get(map, key)) {
                value_put(map, key,
                          is_by_row ? table_value(table, function, item + 1)
                                    : table_value(table, item, function + 1));
            }
        }
        value_append(maps, map);
    }
    return maps;
}

/* The lines of a file of hash formulas; NULL if it is a table. */
static Value *read_formulas(const char *text)
{
    if (!text || !g_regex_match_simple("\\bmod\\b|[=*%^]|\\dx|\\bx\\h*[-+]\\h*\\d+\\h*$|\\bx [-+] ",
                                       text, 0, 0)) {
        return NULL;
    }
    g_auto(GStrv) lines = g_strsplit_set(text, "\r\n", 0);
    Value *formulas = value_list();
    for (char **line = lines; *line; line++) {
        if (*g_strstrip(*line) && **line != '#') {
            value_append(formulas, value_text(*line));
        }
    }
    return formulas;
}

Value *parameter_from_table(const Parameter *parameter, Source *source, GPtrArray *notes,
                            GError **error)
{
    bool takes_hashes = parameter->layout == LAYOUT_HASHES;
    g_autofree char *text = takes_hashes ? source_short_text(source) : NULL;
    Value *formulas = read_formulas(text);
    if (formulas) {
        return formulas;
    }
    bool is_by_row = is_called("\\A(?!\\V*\\bh[_\\d₁(])\\V*\\R\\h*h[_₁1]*(\\(.\\))?[,;\\h]", text);
    bool is_bare = parameter->kind >= PARAMETER_WORDS && !takes_hashes;
    g_autoptr(Table) table = table_read(source,
                                        is_by_row ? HEADER_PRESENT
                                        : is_bare ? HEADER_ABSENT
                                                  : HEADER_DETECT,
                                        CASE_KEPT, error);
    if (!table) {
        return NULL;
    }
    if (parameter->layout == LAYOUT_RELATION) {
        table_note_codes(table);
    }
    table_move_notes(table, notes);
    if (takes_hashes && table->width > 1 && table->exact) {
        return table_as_maps(table, is_by_row);
    }
    return parameter->kind == PARAMETER_MATRIX ? table_as_matrix(table, parameter, notes, error)
                                               : table_as_list(table, parameter);
}
