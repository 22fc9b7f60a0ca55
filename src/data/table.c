#include "data/table.h"

#include "base/digits.h"
#include "base/error.h"
#include "data/tuples.h"

enum { MOST_CELLS = 100000000, MOST_COLUMNS = 200000 };
enum { PART_CELLS = 2000000, LEAST_PART_HEIGHT = 32 /* times its width */ };

/* The first number seen with each use of a mark, to tell 1,234 and 1.234 apart. */
typedef struct {
    size_t line;
    char *text;
} Sighting;

typedef struct {
    size_t row, line;
} Landmark;

typedef struct {
    PartReader *take;
    void *data;
} Parts;

typedef struct {
    Table *table;
    Parts parts;
    const Heading *heading;
    double *row; /* the cells of the one in hand */
    size_t line;
    size_t words;
    GString *numerals;         /* each with its NUL */
    Vocabulary **vocabularies; /* NULL for a column without words */
    Sighting marks[2][2];      /* [is a comma][may group thousands] */
} Builder;

void table_free(Table *table)
{
    for (size_t i = 0; i < table->width; i++) {
        g_free(table->columns[i].name);
        g_ptr_array_unref(table->columns[i].words);
    }
    g_clear_pointer(&table->exact, g_array_unref);
    g_array_unref(table->landmarks);
    g_ptr_array_unref(table->notes);
    g_free(table->columns);
    cells_clear(&table->cells);
    g_free(table->padded);
    g_free(table->source);
    g_free(table);
}

static inline double take_number(Builder *builder, Column *column, Cell cell, Numeral numeral)
{
    Sighting *sighting = &builder->marks[numeral.mark == ','][numeral.may_be_grouped];
    if (!sighting->text && numeral.mark) {
        *sighting = (Sighting){builder->line, g_strdup(cell.text)};
    }
    column->numbers++;
    column->decimals = MAX(column->decimals, numeral.decimals);
    return numeral.real;
}

__attribute__((noinline)) static double read_cell(Builder *builder, size_t index, Cell cell)
{
    Column *column = &builder->table->columns[index];
    Numeral numeral;
    if (cell.length == 0) {
        column->gaps++;
        return cell_of_word(CELL_GAP);
    }
    if ((signed char)*cell.text < 'A' && numeral_scan(cell.text, cell.length, &numeral)) {
        return take_number(builder, column, cell, numeral);
    }
    Vocabulary **vocabulary = &builder->vocabularies[index];
    *vocabulary =
        *vocabulary ? *vocabulary : vocabulary_new(column->words, builder->table->letters);
    size_t known = column->words->len;
    uint32_t word = vocabulary_find(*vocabulary, cell);
    builder->words += word == known;
    return cell_of_word(word);
}

static void read_cells(Builder *builder, const Cell *cells, size_t count, double *row)
{
    Column *columns = builder->table->columns;
    for (size_t i = 0; i < count; i++) {
        Numeral numeral;
        row[i] = digits_scan_plain(cells[i].text, cells[i].length, &numeral)
                     ? take_number(builder, &columns[i], cells[i], numeral)
                     : read_cell(builder, i, cells[i]);
    }
    for (size_t i = count; i < builder->table->width; i++) {
        row[i] = read_cell(builder, i, (Cell){"", 0});
    }
}

/* Most rows follow the one before, so only the lines of the others are kept. */
static void note_line(Builder *builder, size_t line)
{
    if (builder->table->rows == 0 || line != builder->line + 1) {
        g_array_append_vals(builder->table->landmarks, &(Landmark){builder->table->rows, line}, 1);
    }
    builder->line = line;
}

static bool is_small(const Table *table)
{
    return (table->earlier_rows + table->rows) * table->width <= ARRAY_EXACT_ENTRIES;
}

/* Fractions are made only once the table has proved small; until then its numerals are kept. */
static void keep_numerals(Builder *builder, const Cell *cells, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (!isnan(table_cell(builder->table, builder->table->rows - 1, i))) {
            g_string_append_len(builder->numerals, cells[i].text, (gssize)cells[i].length + 1);
            if (!builder->table->padded && *cells[i].text == '0' &&
                g_ascii_isdigit(cells[i].text[1])) {
                builder->table->padded = g_strdup(cells[i].text);
            }
        }
    }
}

static void make_exact(Table *table, const char *numerals)
{
    guint count = (guint)(table->rows * table->width);
    table->exact = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(Number)), count);
    g_array_set_clear_func(table->exact, (GDestroyNotify)number_clear);
    for (size_t i = 0; i < count; i++) {
        if (!isnan(cells_at(&table->cells, i))) {
            numeral_read(numerals, strlen(numerals), &g_array_index(table->exact, Number, i));
            numerals += strlen(numerals) + 1;
        }
    }
}

static bool hand_over_if_full(Builder *builder, GError **error)
{
    Table *table = builder->table;
    if (!builder->parts.take || table->cells.count < PART_CELLS ||
        table->rows < LEAST_PART_HEIGHT * table->width) {
        return true;
    }
    bool is_taken = builder->parts.take(builder->parts.data, table, error);
    cells_clear(&table->cells);
    g_array_set_size(table->landmarks, 0);
    for (size_t i = 0; i < table->width; i++) {
        table->columns[i].numbers = table->columns[i].gaps = 0;
    }
    table->earlier_rows += table->rows;
    table->rows = 0;
    return is_taken;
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
    if ((table->earlier_rows + table->rows + 1) * table->width > MOST_CELLS) {
        return error_false(error, "%s:%zu: the table has more cells than the limit of 100 million",
                           table->source, line);
    }
    if (!hand_over_if_full(builder, error)) {
        return false;
    }
    note_line(builder, line);
    read_cells(builder, cells, count, builder->row);
    cells_append(&table->cells, builder->row, table->width);
    table->rows++;
    if (is_small(table)) {
        keep_numerals(builder, cells, count);
    }
    return builder->words <= ROWS_MOST_WORDS ||
           error_false(error,
                       "%s:%zu: the table has more different words than the limit of 20 million",
                       table->source, line);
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
    if (!doubtful && points[1].text && !points[0].text && builder->heading->delimiter == ';') {
        g_ptr_array_add(builder->table->notes,
                        g_strdup_printf("the point in \"%s\" was taken as a decimal mark; if it "
                                        "separates thousands, remove it",
                                        points[1].text));
    }
    return !doubtful ||
           error_false(error,
                       "%s:%zu: the mark in \"%s\" could be a decimal mark or separate thousands; "
                       "write decimals with a point, and thousands with nothing",
                       builder->table->source, doubtful->line, doubtful->text);
}

static Table *table_new(const char *source, const Heading *heading, LetterCase letters)
{
    Table *table = g_new(Table, 1);
    *table = (Table){
        .source = g_strdup(source),
        .width = heading->width,
        .letters = letters,
        .columns = g_new0(Column, heading->width),
        .landmarks = g_array_new(FALSE, FALSE, sizeof(Landmark)),
        .notes = g_ptr_array_ref(heading->notes),
    };
    for (size_t i = 0; i < table->width; i++) {
        Column *column = &table->columns[i];
        const char *name = heading->names ? heading->names->pdata[i] : "";
        column->is_named = *name != '\0';
        column->name = column->is_named ? g_strdup(name) : g_strdup_printf("x%zu", i + 1);
        column->words = g_ptr_array_new_with_free_func(g_free);
    }
    return table;
}

static bool fill_table(Table *table, Source *source, const Heading *heading, Parts parts,
                       GError **error)
{
    g_autofree Vocabulary **vocabularies = g_new0(Vocabulary *, table->width);
    g_autoptr(GString) numerals = g_string_new(NULL);
    g_autofree double *row = g_new(double, table->width);
    Builder builder = {.table = table,
                       .parts = parts,
                       .row = row,
                       .numerals = numerals,
                       .heading = heading,
                       .vocabularies = vocabularies};
    bool is_read = rows_read(source, heading->delimiter, false, add_row, &builder, error) &&
                   check_marks(&builder, error);
    if (is_read && is_small(table)) {
        make_exact(table, numerals->str);
    }
    for (size_t i = 0; i < table->width; i++) {
        g_clear_pointer(&vocabularies[i], vocabulary_free);
    }
    for (size_t i = 0; i < 4; i++) {
        g_free(builder.marks[i / 2][i % 2].text);
    }
    return is_read;
}

static Table *read_rows(Source *source, HeaderChoice header, LetterCase letters, Parts parts,
                        GError **error)
{
    g_auto(Heading) heading = {0};
    if (!heading_find(source, header, &heading, error)) {
        return NULL;
    }
    if (heading.width > MOST_COLUMNS) {
        return error_null(error, "%s:%zu: the table has more columns than the limit of %d",
                          source_name(source), heading.first_line, MOST_COLUMNS);
    }
    g_autoptr(Table) table = table_new(source_name(source), &heading, letters);
    if (!fill_table(table, source, &heading, parts, error)) {
        return NULL;
    }
    if (table->rows == 0) {
        return error_null(error,
                          "%s:%zu: no rows follow the header; if this line is data, add header=no",
                          table->source, heading.first_line - 1);
    }
    return g_steal_pointer(&table);
}

Table *table_read_in_parts(Source *source, HeaderChoice header, LetterCase letters,
                           PartReader *reader, void *data, GError **error)
{
    size_t ragged = 0;
    g_autoptr(Source) rows = tuples_rewrite(source, &ragged, error);
    if (!rows) {
        return NULL;
    }
    if (rows != source && ragged > 0) {
        return error_null(error, "%s:%zu: a point here has more or fewer values than the first",
                          source_name(source), ragged);
    }
    return read_rows(rows, rows != source ? HEADER_ABSENT : header, letters, (Parts){reader, data},
                     error);
}

Table *table_read(Source *source, HeaderChoice header, LetterCase letters, GError **error)
{
    return table_read_in_parts(source, header, letters, NULL, NULL, error);
}

void table_note_codes(Table *table)
{
    if (table->padded) {
        g_ptr_array_add(table->notes, g_strdup_printf("%s was taken as a number; to keep such "
                                                      "codes as they are, put a letter before each",
                                                      table->padded));
    }
}

void table_move_notes(Table *table, GPtrArray *notes)
{
    for (guint i = 0; notes && i < table->notes->len; i++) {
        g_ptr_array_add(notes, g_strconcat(table->source, ": ", table->notes->pdata[i], NULL));
    }
    g_ptr_array_set_size(table->notes, 0);
}

Value *table_value(const Table *table, size_t row, size_t column)
{
    double cell = table_cell(table, row, column);
    if (isnan(cell)) {
        uint32_t word = cell_word(cell);
        return value_text(word == CELL_GAP ? NULL : table->columns[column].words->pdata[word]);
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
    const Landmark *landmark =
        &g_array_index(table->landmarks, Landmark, table->landmarks->len - 1);
    while (landmark->row > row) {
        landmark--;
    }
    return error_false(error, "%s:%zu: %s", table->source, landmark->line + (row - landmark->row),
                       cause);
}
