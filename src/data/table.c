#include "data/table.h"

#include "base/error.h"
#include "base/numeral.h"
#include "base/text.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

enum { RECENT_WORDS = 64 };

static const uint64_t quiet_nan = 0x7FF8000000000000U;

/* The first number seen with each use of a mark, to tell 1,234 and 1.234 apart. */
typedef struct {
    size_t line;
    char *text;
} Sighting;

typedef struct {
    uint64_t digest;
    uint32_t word;
} Recent;

/* A column's words. Most cells repeat one of a few, which are then known by their digest alone. */
typedef struct {
    GHashTable *spellings; /* a spelling, or its folded form → word index + 1 */
    Recent recent[RECENT_WORDS];
} Vocabulary;

typedef struct {
    Table *table;
    const Heading *heading;
    size_t capacity; /* in rows */
    Vocabulary *vocabularies;
    Sighting marks[2][2]; /* [is a comma][may group thousands] */
} Builder;

void table_free(Table *table)
{
    for (size_t i = 0; i < table->width; i++) {
        g_free(table->columns[i].name);
        g_ptr_array_unref(table->columns[i].words);
    }
    g_clear_pointer(&table->exact, g_array_unref);
    g_array_unref(table->lines);
    g_ptr_array_unref(table->notes);
    g_free(table->columns);
    g_free(table->cells);
    g_free(table->source);
    g_free(table);
}

static double encode_word(uint32_t word)
{
    uint64_t bits = quiet_nan | word;
    double cell = 0;
    memcpy(&cell, &bits, sizeof cell);
    return cell;
}

static uint32_t find_word(Vocabulary *vocabulary, GPtrArray *words, const char *text)
{
    void *known = g_hash_table_lookup(vocabulary->spellings, text);
    if (!known) {
        char *folded = text_fold(text);
        known = g_hash_table_lookup(vocabulary->spellings, folded);
        if (!known) {
            g_ptr_array_add(words, g_strdup(text));
            known = GUINT_TO_POINTER(words->len);
        }
        g_hash_table_insert(vocabulary->spellings, folded, known);
        g_hash_table_insert(vocabulary->spellings, g_strdup(text), known);
    }
    return GPOINTER_TO_UINT(known) - 1;
}

static double read_word(Vocabulary *vocabulary, GPtrArray *words, Cell cell)
{
    uint64_t digest = XXH3_64bits(cell.text, cell.length) | 1U;
    Recent *recent = &vocabulary->recent[digest / 2 % RECENT_WORDS];
    if (recent->digest != digest) {
        *recent = (Recent){digest, find_word(vocabulary, words, cell.text)};
    }
    return encode_word(recent->word);
}

static double read_cell(Builder *builder, size_t index, Cell cell, size_t line)
{
    Column *column = &builder->table->columns[index];
    Numeral numeral;
    if (cell.length == 0) {
        column->gaps++;
        return encode_word(TABLE_GAP);
    }
    if ((signed char)*cell.text >= 'A' || !numeral_scan(cell.text, cell.length, &numeral)) {
        return read_word(&builder->vocabularies[index], column->words, cell);
    }
    Sighting *sighting = &builder->marks[numeral.mark == ','][numeral.may_be_grouped];
    if (!sighting->text && numeral.mark) {
        *sighting = (Sighting){line, g_strdup(cell.text)};
    }
    column->numbers++;
    column->decimals = MAX(column->decimals, numeral.decimals);
    return numeral.real;
}

static void keep_exactly(Table *table, const Cell *cells, size_t count)
{
    if (table->rows * table->width > ARRAY_EXACT_ENTRIES) {
        g_clear_pointer(&table->exact, g_array_unref);
        return;
    }
    for (size_t i = 0; i < table->width; i++) {
        Number number = {0};
        if (i < count && !isnan(table_cell(table, table->rows - 1, i))) {
            numeral_read(cells[i].text, cells[i].length, &number);
        }
        g_array_append_val(table->exact, number);
    }
}

static bool add_row(void *data, const Cell *cells, size_t count, size_t line, GError **error)
{
    Builder *builder = data;
    Table *table = builder->table;
    if (line < builder->heading->first_line) {
        return true;
    }
    if (count > table->width || (count < table->width && builder->heading->delimiter == ' ')) {
        return error_false(
            error, "%s:%zu: this row has %zu values where the table has %zu columns; %s",
            table->source, line, count, table->width,
            count < table->width ? "fill in what is missing"
                                 : "put quotes round a value that holds the separator");
    }
    if (table->rows == builder->capacity) {
        builder->capacity = 2 * builder->capacity + 16;
        table->cells = g_realloc_n(table->cells, builder->capacity, table->width * sizeof(double));
    }
    double *row = table->cells + table->rows++ * table->width;
    for (size_t i = 0; i < table->width; i++) {
        row[i] = read_cell(builder, i, i < count ? cells[i] : (Cell){"", 0}, line);
    }
    g_array_append_val(table->lines, line);
    if (table->exact) {
        keep_exactly(table, cells, count);
    }
    return true;
}

/* A mark before exactly three digits is a decimal mark only if the rest of the file agrees. */
static bool check_marks(const Builder *builder, GError **error)
{
    const Sighting *points = builder->marks[0];
    const Sighting *commas = builder->marks[1];
    const Sighting *doubtful = NULL;
    if (points[1].text && (commas[0].text || commas[1].text)) {
        doubtful = points[0].text && commas[1].text ? &commas[1] : &points[1];
    } else if (commas[1].text &&
               (points[0].text || (!commas[0].text && builder->heading->delimiter != ';'))) {
        doubtful = &commas[1];
    }
    return !doubtful ||
           error_false(error,
                       "%s:%zu: the mark in \"%s\" could be a decimal mark or separate thousands; "
                       "write decimals with a point, and thousands with nothing",
                       builder->table->source, doubtful->line, doubtful->text);
}

static Table *table_new(const char *source, const Heading *heading)
{
    Table *table = g_new(Table, 1);
    *table = (Table){
        .source = g_strdup(source),
        .width = heading->width,
        .columns = g_new0(Column, heading->width),
        .exact = g_array_new(FALSE, FALSE, sizeof(Number)),
        .lines = g_array_new(FALSE, FALSE, sizeof(size_t)),
        .notes = g_ptr_array_ref(heading->notes),
    };
    g_array_set_clear_func(table->exact, (GDestroyNotify)number_clear);
    for (size_t i = 0; i < table->width; i++) {
        Column *column = &table->columns[i];
        const char *name = heading->names ? heading->names->pdata[i] : "";
        column->is_named = *name != '\0';
        column->name = column->is_named ? g_strdup(name) : g_strdup_printf("x%zu", i + 1);
        column->words = g_ptr_array_new_with_free_func(g_free);
    }
    return table;
}

static bool fill_table(Table *table, Source *source, const Heading *heading, GError **error)
{
    g_autofree Vocabulary *vocabularies = g_new0(Vocabulary, table->width);
    for (size_t i = 0; i < table->width; i++) {
        vocabularies[i].spellings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    }
    Builder builder = {.table = table, .heading = heading, .vocabularies = vocabularies};
    bool is_read = rows_read(source, heading->delimiter, false, add_row, &builder, error) &&
                   check_marks(&builder, error);
    for (size_t i = 0; i < table->width; i++) {
        g_hash_table_unref(vocabularies[i].spellings);
    }
    for (size_t i = 0; i < 4; i++) {
        g_free(builder.marks[i / 2][i % 2].text);
    }
    return is_read;
}

Table *table_read(Source *source, HeaderChoice header, GError **error)
{
    g_auto(Heading) heading = {0};
    if (!heading_find(source, header, &heading, error)) {
        return NULL;
    }
    g_autoptr(Table) table = table_new(source_name(source), &heading);
    if (!fill_table(table, source, &heading, error)) {
        return NULL;
    }
    if (table->rows == 0) {
        return error_null(error,
                          "%s:%zu: no rows follow the header; if this line is data, add header=no",
                          table->source, heading.first_line - 1);
    }
    return g_steal_pointer(&table);
}

Value *table_value(const Table *table, size_t row, size_t column)
{
    double cell = table_cell(table, row, column);
    if (isnan(cell)) {
        uint32_t word = table_word(cell);
        return value_text(word == TABLE_GAP ? NULL : table->columns[column].words->pdata[word]);
    }
    if (table->exact) {
        return value_number(g_array_index(table->exact, Number, row * table->width + column));
    }
    return cell == floor(cell) && fabs(cell) < 1e15 ? value_whole((int64_t)cell) : value_real(cell);
}

bool table_error(const Table *table, size_t row, GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return error_false(error, "%s:%zu: %s", table->source, g_array_index(table->lines, size_t, row),
                       cause);
}
