#include "data/stream.h"

#include "base/error.h"
#include "base/numeral.h"
#include "base/text.h"

#include <math.h>
#include <string.h>

enum { PROBED_LINES = 12, LONGEST_QUOTED = 40, LONGEST_NAME = 10, LONGEST_HEADER = 200 };
static const double largest_count = 1e15;

static bool is_blank(char character)
{
    return character == ' ' || (character >= '\t' && character <= '\r');
}

static bool separates_words(char character)
{
    return is_blank(character) || character == ',' || character == ';';
}

/* Text that is pasted from a page brings no-break and zero-width spaces with it. */
static bool is_blank_at(const char *at)
{
    if ((guchar)*at < 0x80) {
        return is_blank(*at);
    }
    gunichar character = g_utf8_get_char(at);
    return g_unichar_isspace(character) || character == U'\u200B' || character == U'\uFEFF';
}

static void trim(StreamItem *item)
{
    const char *end = item->text + item->length;
    while (item->text < end && is_blank_at(item->text)) {
        item->text = g_utf8_next_char(item->text);
    }
    for (const char *last;
         (last = g_utf8_find_prev_char(item->text, end)) != NULL && is_blank_at(last);) {
        end = last;
    }
    item->length = item->text < end ? (size_t)(end - item->text) : 0;
}

/* Spreadsheets put quotes round items. */
static void unquote(StreamItem *item, char quote)
{
    if (item->length > 2 && item->text[0] == quote &&
        !memchr(item->text + 1, quote, item->length - 2) && item->text[item->length - 1] == quote) {
        item->text++;
        item->length -= 2;
    }
}

/* Exercises write an update as (a,3). A one-line stream has its halves as separate words. */
static void unbracket(const Stream *stream, StreamItem *item)
{
    bool opens = item->length > 0 && item->text[0] == '(';
    bool closes = item->length > 0 && item->text[item->length - 1] == ')';
    if (stream->is_one_line) {
        int depth = 0;
        for (size_t i = 0; i < item->length; i++) {
            depth += (item->text[i] == '(') - (item->text[i] == ')');
        }
        opens &= depth > 0;
        closes &= depth < 0;
    } else if (!opens || !closes) {
        return;
    }
    item->text += opens;
    item->length -= (size_t)opens + closes;
}

/* The pair of brackets that stands round the whole of a one-line stream, or NULL. */
static const char *const *find_brackets(StreamItem text, bool is_whole)
{
    static const char *const pairs[][2] = {{"(", ")"}, {"[", "]"}, {"{", "}"}, {"⟨", "⟩"}};
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        size_t size = strlen(pairs[i][0]);
        size_t at = 0;
        for (int depth = 0; at + size <= text.length; at++) {
            depth += (memcmp(text.text + at, pairs[i][0], size) == 0) -
                     (memcmp(text.text + at, pairs[i][1], size) == 0);
            if (depth <= 0) {
                break;
            }
        }
        if (at > 0 && (is_whole ? at + size == text.length : at + size > text.length)) {
            return pairs[i];
        }
    }
    return NULL;
}

static void strip_closer(const char *closer, Window window, StreamItem *item)
{
    size_t size = strlen(closer);
    StreamItem rest = {.text = item->text + item->length};
    if (item->length >= size && window.is_last && memcmp(rest.text - size, closer, size) == 0) {
        rest.length = (size_t)(window.end - rest.text);
        trim(&rest);
        item->length -= rest.length == 0 ? size : 0;
    }
}

static void drop_index(StreamItem *item)
{
    size_t length = 0;
    while (length < item->length &&
           (g_ascii_isdigit(item->text[length]) || item->text[length] == '"')) {
        length++;
    }
    if (length < item->length && (item->text[length] == ',' || item->text[length] == ';')) {
        item->text += length + 1;
        item->length -= length + 1;
    }
}

static const char *find_end(const Stream *stream, Window window)
{
    if (!stream->is_one_line) {
        const char *end =
            memchr(window.begin, stream->newline, (size_t)(window.end - window.begin));
        return end ? end : window.end;
    }
    const char *quote = *window.begin == '"'
                            ? memchr(window.begin + 1, '"',
                                     (size_t)MIN(window.end - window.begin - 1, LONGEST_QUOTED))
                            : NULL;
    const char *end = quote ? quote : window.begin;
    while (end < window.end && !separates_words(*end)) {
        end++;
    }
    return end;
}

/* Spreadsheets write an empty row as its separators. */
static bool is_empty_row(const Stream *stream, StreamItem line)
{
    size_t length = 0;
    while (stream->has_counts && length < line.length && separates_words(line.text[length])) {
        length++;
    }
    return length == line.length;
}

/* The next line, or word of a one-line stream, that is not empty. */
static bool next_piece(const Stream *stream, StreamCursor *cursor, StreamItem *item, GError **error)
{
    Window window;
    uint64_t first_line = cursor->line;
    for (size_t empty = 0;
         source_window(stream->source, cursor->offset, &window, error) && window.begin < window.end;
         empty++) {
        if (empty > SOURCE_MOST_EMPTY_LINES) {
            return error_false(error, "%s:%" G_GUINT64_FORMAT ": " SOURCE_TOO_EMPTY,
                               source_name(stream->source), first_line);
        }
        const char *end = find_end(stream, window);
        *item = (StreamItem){window.begin, (size_t)(end - window.begin), 1, cursor->line};
        if (item->length >= SOURCE_SPAN) {
            return error_false(
                error, "%s:%" G_GUINT64_FORMAT ": an item is longer than the limit of %d bytes",
                source_name(stream->source), cursor->line, SOURCE_SPAN - 1);
        }
        cursor->offset += item->length + (end < window.end);
        cursor->line += end < window.end && *end == stream->newline;
        if (stream->has_index) {
            drop_index(item);
        }
        trim(item);
        if (stream->closer) {
            strip_closer(stream->closer, window, item);
        }
        if (stream->has_counts) {
            unbracket(stream, item);
        }
        if (!is_empty_row(stream, *item)) {
            return true;
        }
    }
    return false;
}

static bool read_count(StreamItem digits, int64_t *count)
{
    trim(&digits);
    unquote(&digits, '"');
    Numeral numeral;
    if (!numeral_scan(digits.text, digits.length, &numeral) || numeral.may_be_grouped ||
        numeral.real != floor(numeral.real) || fabs(numeral.real) > largest_count) {
        return false;
    }
    *count = (int64_t)numeral.real;
    return true;
}

/* Returns the last cell that is not empty, and leaves what stands before it in `line`. */
static StreamItem split_off_cell(const Stream *stream, StreamItem *line)
{
    while (line->length > 0 && line->text[line->length - 1] == stream->separator) {
        line->length--;
    }
    size_t end = line->length;
    while (line->length > 0 &&
           !(stream->separator == ' ' ? is_blank(line->text[line->length - 1])
                                      : line->text[line->length - 1] == stream->separator)) {
        line->length--;
    }
    StreamItem cell = {.text = line->text + line->length, .length = end - line->length};
    line->length -= line->length > 0;
    trim(line);
    return cell;
}

static bool split_off_count(const Stream *stream, StreamItem *item)
{
    StreamItem name = *item;
    StreamItem cell = split_off_cell(stream, &name);
    if (name.length == 0 || !read_count(cell, &name.count)) {
        return false;
    }
    *item = name;
    return true;
}

/* In a one-line stream the count is the next word. Reading it may move the window, so the item is
 * found again afterwards. */
static bool take_count_word(const Stream *stream, StreamCursor start, StreamCursor *cursor,
                            StreamItem *item)
{
    StreamItem word;
    int64_t count = 0;
    bool is_read = next_piece(stream, cursor, &word, NULL) && read_count(word, &count);
    is_read &= next_piece(stream, &start, item, NULL);
    item->count = count;
    return is_read;
}

bool stream_next(const Stream *stream, StreamCursor *cursor, StreamItem *item, GError **error)
{
    StreamCursor start = *cursor;
    if (!next_piece(stream, cursor, item, error)) {
        return false;
    }
    if (stream->has_counts && !(stream->is_one_line ? take_count_word(stream, start, cursor, item)
                                                    : split_off_count(stream, item))) {
        g_autofree char *excerpt = text_excerpt(item->text, item->length);
        return error_false(error,
                           "%s:%" G_GUINT64_FORMAT
                           ": \"%s\" does not end in a count; with counts=yes, write an item and a "
                           "whole number, such as \"a 3\"",
                           source_name(stream->source), item->line, excerpt);
    }
    if (stream->has_counts && item->length > 1 && item->text[item->length - 1] == ':') {
        item->length--;
    }
    unquote(item, stream->closer && *item->text == '\'' ? '\'' : '"');
    return true;
}

/* The one that finds a count in most of the first lines, or in the earlier ones of as many. */
static char find_separator(Stream stream, StreamCursor start)
{
    char best = ',';
    int most = 0;
    for (const char *candidate = ";, "; *candidate; candidate++) {
        stream.separator = *candidate;
        StreamCursor cursor = start;
        StreamItem line;
        int found = 0;
        for (int i = 0; i < PROBED_LINES && cursor.offset < SOURCE_SPAN &&
                        next_piece(&stream, &cursor, &line, NULL);
             i++) {
            found += split_off_count(&stream, &line) ? PROBED_LINES * PROBED_LINES - i : 0;
        }
        if (found > most) {
            most = found;
            best = *candidate;
        }
    }
    return best;
}

/* The second column's name, if the line is a header such as "item,count": it has two cells and no
 * count, not even a mistyped one. Otherwise the length is 0. */
static StreamItem count_heading(const Stream *stream, StreamItem line)
{
    for (size_t i = 0; i < line.length; i++) {
        if (g_ascii_isdigit(line.text[i])) {
            return (StreamItem){0};
        }
    }
    StreamItem cell = split_off_cell(stream, &line);
    trim(&cell);
    unquote(&cell, '"');
    return line.length > 0 ? cell : (StreamItem){0};
}

static bool names_counts(StreamItem heading)
{
    static const char *const words[] = {"count", "counts", "c",      "n",     "frequency", "weight",
                                        "value", "amount", "change", "delta", NULL};
    g_autofree char *word = g_ascii_strdown(heading.text, (gssize)heading.length);
    return g_strv_contains(words, word);
}

/* Passes over leading comments, and over one header with the titles above it. */
static void skip_heading(Stream *stream, StreamCursor *start)
{
    StreamCursor cursor = *start;
    StreamItem line;
    bool has_title = false;
    for (int i = 0; i < PROBED_LINES && cursor.offset < SOURCE_SPAN &&
                    next_piece(stream, &cursor, &line, NULL);
         i++) {
        StreamItem heading = count_heading(stream, line);
        if (line.length > 2 && line.text[0] == '#' && line.text[1] == ' ') {
            *start = has_title ? *start : cursor;
        } else if (heading.length > 0) {
            stream->doubtful_header = names_counts(heading) ? 0 : line.line;
            *start = cursor;
            return;
        } else if (split_off_count(stream, &line)) {
            return;
        } else {
            has_title = true;
        }
    }
}

/* The length of the "S = " with which an exercise introduces a stream, or 0. */
static size_t name_length(StreamItem text)
{
    const char *sign = g_strstr_len(text.text, (gssize)MIN(text.length, LONGEST_NAME), " = ");
    return sign && !memchr(text.text, ',', (size_t)(sign - text.text)) &&
                   !memchr(text.text, ' ', (size_t)(sign - text.text))
               ? (size_t)(sign - text.text) + strlen(" = ")
               : 0;
}

/* Passes over the name and the brackets that stand round a one-line stream. */
static void open_line(Stream *stream, StreamItem text, Window window, StreamCursor *start)
{
    static const char *const calls[][2] = {{"array([", "])"}, {"np.array([", "])"}, {"c(", ")"}};
    size_t name = name_length(text);
    text = (StreamItem){text.text + name, text.length - name, .count = 0};
    const char *const *brackets = find_brackets(text, window.is_last);
    for (size_t i = 0; i < G_N_ELEMENTS(calls); i++) {
        size_t size = strlen(calls[i][0]);
        bool is_call = text.length > size && memcmp(text.text, calls[i][0], size) == 0 &&
                       text.text[text.length - 1] == ')';
        brackets = is_call ? calls[i] : brackets;
    }
    start->offset += (size_t)(text.text - window.begin) + (brackets ? strlen(brackets[0]) : 0);
    bool is_sentence =
        memchr(text.text, ',', text.length) && !g_strstr_len(text.text, (gssize)text.length, ".,");
    stream->closer = brackets ? brackets[1] : is_sentence ? "." : NULL;
}

/* The header of such a file has no name for its first column. */
static bool starts_with_index(StreamItem text)
{
    g_autofree char *head = g_utf8_make_valid(text.text, (gssize)MIN(text.length, LONGEST_HEADER));
    return strspn(head, "\",;") > 0 &&
           g_regex_match_simple("\\A(?:\"\")?[,;]\\V*\\w\\V*\\R\"?\\d+\"?[,;]", head, 0, 0);
}

bool stream_open(Stream *stream, Source *source, bool has_counts, StreamCursor *start,
                 GError **error)
{
    *start = (StreamCursor){source_start(source), 1};
    Window window;
    if (!source_window(source, start->offset, &window, error)) {
        return false;
    }
    StreamItem text = {.text = window.begin, .length = (size_t)(window.end - window.begin)};
    trim(&text);
    char newline =
        memchr(text.text, '\n', text.length) || !memchr(text.text, '\r', text.length) ? '\n' : '\r';
    const char *first_end = memchr(text.text, newline, text.length);
    *stream = (Stream){
        .source = source, .has_counts = has_counts, .is_one_line = !first_end, .newline = newline};
    if (!first_end) {
        open_line(stream, text, window, start);
        return true;
    }
    stream->has_index = starts_with_index(text);
    if (stream->has_index) {
        next_piece(stream, start, &(StreamItem){0}, NULL);
    }
    if (has_counts) {
        stream->separator = find_separator(*stream, *start);
        skip_heading(stream, start);
    }
    return true;
}
