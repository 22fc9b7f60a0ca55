#include "data/rows.h"

#include "base/error.h"

#include <csv.h>
#include <string.h>

enum { SAMPLE_LINES = 60, LONGEST_ROW = 16 << 20 };

typedef struct {
    size_t lines;
    size_t with[4];        /* lines that hold a tab, a semicolon, a comma, a bar at the start */
    size_t spaced_numbers; /* lines such as "0,5 1,5", whose commas are decimal marks */
    size_t padded_tabs;    /* lines whose tabs only align the columns */
} Census;

typedef struct {
    RowReader *reader;
    void *data;
    GError **error;
    char delimiter;
    bool splits_at_blanks, is_stopped, after_return;
    size_t line, lines_inside;
    char *text; /* the cells of the row so far, each with its NUL */
    size_t text_length, text_capacity;
    Cell *cells;
    size_t count, capacity;
} Splitter;

static const char delimiters[] = "\t;,|";

static bool is_digit_at(const char *at, const char *begin, const char *end)
{
    return at >= begin && at < end && g_ascii_isdigit(*at);
}

static void count_line(Census *census, const char *begin, const char *end)
{
    bool holds[4] = {0};
    bool is_quoted = false;
    bool has_gap = false;
    bool commas_are_marks = true;
    for (const char *at = begin; at < end; at++) {
        is_quoted ^= *at == '"';
        const char *delimiter = is_quoted ? NULL : strchr(delimiters, *at);
        if (delimiter) {
            holds[delimiter - delimiters] = true;
        }
        bool follows_digit = is_digit_at(at - 1, begin, end);
        has_gap |= *at == ' ' && follows_digit && at + 1 < end;
        commas_are_marks &= *at != ',' || (follows_digit && is_digit_at(at + 1, begin, end));
    }
    holds[3] = *begin == '|';
    for (size_t i = 0; i < G_N_ELEMENTS(holds); i++) {
        census->with[i] += holds[i];
    }
    census->lines++;
    census->spaced_numbers += holds[2] && has_gap && commas_are_marks;
    census->padded_tabs += holds[0] && (*begin == '\t' || g_strstr_len(begin, end - begin, "\t\t"));
}

char rows_find_delimiter(Window window)
{
    Census census = {0};
    for (const char *line = window.begin; line < window.end && census.lines < SAMPLE_LINES;) {
        const char *end = line;
        while (end < window.end && *end != '\n' && *end != '\r') {
            end++;
        }
        const char *next = end + 1;
        while (end > line && g_ascii_isspace(end[-1])) {
            end--;
        }
        if (end > line && !(*line == '#' && (end == line + 1 || line[1] == ' '))) {
            count_line(&census, line, end);
        }
        line = next;
    }
    if (2 * census.with[3] > census.lines) {
        return '|';
    }
    bool fits[] = {2 * census.padded_tabs < census.with[0], true,
                   2 * census.spaced_numbers <= census.with[2]};
    for (size_t i = 0; i < G_N_ELEMENTS(fits); i++) {
        if (fits[i] && census.with[i] > 0 && 2 * census.with[i] >= census.lines) {
            return delimiters[i];
        }
    }
    bool is_one_column = census.with[0] == 0 && census.with[2] == 0 && census.with[1] > 0;
    return is_one_column ? ';' : ' ';
}

/* The length of the blank at `text`, or 0. Text pasted from the web has no-break spaces. */
static size_t blank_length(const char *text, size_t length)
{
    if (length > 0 && (*text == ' ' || *text == '\t')) {
        return 1;
    }
    return length > 1 && text[0] == '\xC2' && text[1] == '\xA0' ? 2 : 0;
}

static void make_room(Splitter *splitter, size_t cells, size_t bytes)
{
    if (!splitter->cells || splitter->count + cells > splitter->capacity) {
        splitter->capacity = 2 * (splitter->count + cells);
        splitter->cells = g_renew(Cell, splitter->cells, splitter->capacity);
    }
    if (!splitter->text || splitter->text_length + bytes > splitter->text_capacity) {
        splitter->text_capacity = 2 * (splitter->text_length + bytes);
        splitter->text = g_realloc(splitter->text, splitter->text_capacity);
    }
}

static inline Cell trimmed(const char *text, size_t length)
{
    if (length == 0 || ((signed char)*text > ' ' && (signed char)text[length - 1] > ' ')) {
        return (Cell){text, length};
    }
    for (size_t blank; (blank = blank_length(text, length)) > 0; length -= blank) {
        text += blank;
    }
    while (length > 0 && (blank_length(text + length - 1, 1) ||
                          (length > 1 && blank_length(text + length - 2, 2) == 2))) {
        length -= blank_length(text + length - 1, 1) ? 1 : 2;
    }
    return (Cell){text, length};
}

static void on_cell(void *field, size_t length, void *data)
{
    Splitter *splitter = data;
    Cell cell = trimmed(field, length);
    if (cell.length == 0 && splitter->splits_at_blanks) {
        return;
    }
    make_room(splitter, 1, cell.length + 1);
    char *kept = splitter->text + splitter->text_length;
    for (size_t i = 0; i < cell.length; i++) {
        kept[i] = cell.text[i];
        splitter->lines_inside += cell.text[i] == '\n';
    }
    kept[cell.length] = '\0';
    splitter->text_length += cell.length + 1;
    splitter->cells[splitter->count++].length = cell.length;
}

/* Comments, and what Markdown puts round a table: code fences and the rule under the header. */
static bool is_decoration(const Splitter *splitter)
{
    const char *first = splitter->cells[0].text;
    const Cell *last = &splitter->cells[splitter->count - 1];
    if (first[0] == '#') {
        return first[1] == ' ' || splitter->count == 1 || (!first[1] && splitter->splits_at_blanks);
    }
    bool is_rule = last->length > 2 && (*last->text == '-' || *last->text == ':') &&
                   !last->text[strspn(last->text, "-:")] && !first[strspn(first, "-:")];
    return is_rule || (*first == '`' && splitter->count == 1 && g_str_has_prefix(first, "```"));
}

static void hand_over(Splitter *splitter)
{
    while (splitter->count > 0 && splitter->cells[splitter->count - 1].length == 0) {
        splitter->count--;
    }
    if (splitter->count > 0 && !splitter->is_stopped && !is_decoration(splitter)) {
        splitter->is_stopped = !splitter->reader(splitter->data, splitter->cells, splitter->count,
                                                 splitter->line, splitter->error);
    }
}

static void on_row(int terminator, void *data)
{
    Splitter *splitter = data;
    const char *text = splitter->text;
    for (size_t i = 0; i < splitter->count; i++) {
        splitter->cells[i].text = text;
        text += splitter->cells[i].length + 1;
    }
    hand_over(splitter);
    bool completes_pair =
        terminator == '\n' && splitter->after_return && splitter->text_length == 0;
    splitter->line += splitter->lines_inside + !completes_pair;
    splitter->after_return = terminator == '\r';
    splitter->count = splitter->text_length = splitter->lines_inside = 0;
}

static int is_never_space(G_GNUC_UNUSED unsigned char character)
{
    return 0;
}

/* libcsv knows one delimiter, so every kind of blank is first made a space. */
static void parse_blanks(struct csv_parser *parser, Window window, Splitter *splitter)
{
    size_t length = (size_t)(window.end - window.begin);
    g_autofree char *plain = g_memdup2(window.begin, length);
    for (size_t i = 0; i < length; i++) {
        if (plain[i] == '\t' || plain[i] == '\xC2') {
            memset(plain + i, ' ', blank_length(plain + i, length - i));
        }
    }
    csv_parse(parser, plain, length, on_cell, on_row, splitter);
}

/* The delimiters are found first, without a branch, as cells vary too much for one to be foreseen.
 */
static void split_plain_line(Splitter *splitter, const char *line, size_t length)
{
    make_room(splitter, length + 1, length + 1);
    char *text = memcpy(splitter->text, line, length);
    Cell *cells = splitter->cells;
    char delimiter = splitter->delimiter;
    size_t ends = 0;
    text[length] = delimiter;
    for (size_t i = 0; i <= length; i++) {
        cells[ends].length = i;
        ends += text[i] == delimiter;
    }
    size_t count = 0;
    for (size_t i = 0, begin = 0; i < ends; i++) {
        size_t end = cells[i].length;
        cells[count] = trimmed(text + begin, end - begin);
        text[cells[count].text - text + (ptrdiff_t)cells[count].length] = '\0';
        count += cells[count].length > 0 || !splitter->splits_at_blanks;
        begin = end + 1;
    }
    splitter->count = count;
    hand_over(splitter);
    splitter->count = 0;
    splitter->line++;
}

/* Lines that hold no quotes need no CSV parser, which would take twice as long. Returns the offset
 * from which it is needed. */
static bool split_plain_lines(Source *source, uint64_t *offset, Splitter *splitter)
{
    const char *unusual = splitter->splits_at_blanks ? "\"\t\xC2" : "\"";
    for (bool has_moved = true; has_moved && !splitter->is_stopped;) {
        Window window;
        if (!source_window(source, *offset, &window, splitter->error)) {
            return false;
        }
        for (const char *character = unusual; *character; character++) {
            const char *found =
                memchr(window.begin, *character, (size_t)(window.end - window.begin));
            window.end = found ? found : window.end;
        }
        const char *line = window.begin;
        for (const char *end;
             !splitter->is_stopped && (end = memchr(line, '\n', (size_t)(window.end - line)));
             line = end + 1) {
            size_t length = (size_t)(end - line) - (end > line && end[-1] == '\r');
            if (memchr(line, '\r', length)) {
                break;
            }
            split_plain_line(splitter, line, length);
        }
        has_moved = line > window.begin;
        *offset += (uint64_t)(line - window.begin);
    }
    return true;
}

static bool split(Source *source, struct csv_parser *parser, bool sample, Splitter *splitter)
{
    Window window = {0};
    uint64_t offset = source_start(source);
    if (!sample && !split_plain_lines(source, &offset, splitter)) {
        return false;
    }
    for (; !splitter->is_stopped; offset += (uint64_t)(window.end - window.begin)) {
        if (!source_window(source, offset, &window, splitter->error)) {
            return false;
        }
        if (splitter->splits_at_blanks) {
            parse_blanks(parser, window, splitter);
        } else {
            csv_parse(parser, window.begin, (size_t)(window.end - window.begin), on_cell, on_row,
                      splitter);
        }
        if (window.is_last) {
            csv_set_opts(parser, CSV_REPALL_NL | CSV_STRICT | CSV_STRICT_FINI);
            return csv_fini(parser, on_cell, on_row, splitter) == 0 || splitter->is_stopped ||
                   error_false(splitter->error,
                               "%s:%zu: a quotation mark is opened here and never closed",
                               source_name(source), splitter->line);
        }
        if (splitter->text_length + csv_get_buffer_size(parser) > LONGEST_ROW &&
            !splitter->is_stopped) {
            return error_false(splitter->error, "%s:%zu: the row is longer than the limit of %d MB",
                               source_name(source), splitter->line, LONGEST_ROW >> 20);
        }
        splitter->is_stopped |= sample;
    }
    return true;
}

bool rows_read(Source *source, char delimiter, bool sample, RowReader *reader, void *data,
               GError **error)
{
    GError *cause = NULL;
    Splitter splitter = {.reader = reader,
                         .data = data,
                         .error = &cause,
                         .delimiter = delimiter,
                         .splits_at_blanks = delimiter == ' ',
                         .line = 1};
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)delimiter);
    csv_set_blk_size(&parser, SOURCE_SPAN);
    if (delimiter == ' ') {
        csv_set_space_func(&parser, is_never_space);
    }
    bool is_read = split(source, &parser, sample, &splitter) && !cause;
    csv_free(&parser);
    g_free(splitter.text);
    g_free(splitter.cells);
    if (cause) {
        g_propagate_error(error, cause);
    }
    return is_read;
}
