/* What a stream's items are: lines, a column, cells, words, or one sequence. */
#include "base/error.h"
#include "data/layout/signs.h"
#include "data/layout/steps.h"

#include <math.h>
#include <string.h>

enum { MOST_OFFERED = 6, UNIQ_WIDTH = 7 };

/* Each bracket that may open a sequence, and its closer. */
static const char *const brackets[][2] = {
    {"array([", "])"}, {"np.array([", "])"}, {"Counter({", "})"}, {"c(", ")"}, {"(", ")"},
    {"[", "]"},        {"{", "}"},           {"⟨", "⟩"},          {"<", ">"}};

/* Whether the bracket at the start is closed only at the end of the text, if at all. */
static bool encloses(const char *text, const char *const pair[2])
{
    const char *opener = g_utf8_find_prev_char(pair[0], pair[0] + strlen(pair[0]));
    g_autofree char *closer = g_utf8_substring(pair[1], 0, 1);
    const char *at = text + strlen(pair[0]);
    for (int depth = 1; *at && depth > 0; at++) {
        depth += g_str_has_prefix(at, opener) - g_str_has_prefix(at, closer);
    }
    return strlen(at) < strlen(pair[1]);
}

/* A stream of one line, or in one pair of brackets. An exercise may introduce it with "S = ". */
static bool find_sequence(Layout *layout, const char *head)
{
    g_autofree char *text = g_strchomp(g_strdup(head));
    const char *first = text + strspn(text, " \t\r\n");
    const char *sign = first + strcspn(first, ", \r\n");
    first = g_str_has_prefix(sign, " = ") ? sign + strlen(" = ") : first;
    first +=
        g_ascii_strncasecmp(first, "stream: ", strlen("stream: ")) == 0 ? strlen("stream: ") : 0;
    layout->offset = (size_t)(first - text);
    for (size_t i = 0; i < G_N_ELEMENTS(brackets); i++) {
        if (g_str_has_prefix(first, brackets[i][0]) && encloses(first, brackets[i])) {
            layout->offset += strlen(brackets[i][0]);
            layout->closer = brackets[i][1];
            return true;
        }
    }
    bool is_sequence = !strpbrk(first, "\r\n");
    layout->closer = is_sequence && strchr(first, ',') && !strstr(first, ".,") ? "." : NULL;
    return is_sequence;
}

static bool check_sequence(const Layout *layout, const char *head, GError **error)
{
    if (!layout_is_told(layout, "counts") && strpbrk(head, "(:") &&
        g_regex_match_simple(
            "\\('?\\w+'?,\\h*[-+−]?\\d+\\)[,;\\s]*\\(|\\A\\h*(Counter\\()?\\{[^,:]+: \\d+[,}]",
            head, 0, 0)) {
        return layout_ask(layout, 1, error, "the numbers could be counts or items",
                          {"counts=yes", "each follows its item"},
                          {"counts=no", "they are items too"});
    }
    bool has_phrases = !layout->has_counts && strpbrk(head, ",;") && !strpbrk(head, "\"'") &&
                       strchr(head, ' ') && g_regex_match_simple("\\pL{3} \\pL{3}", head, 0, 0);
    return !has_phrases ||
           layout_ask(layout, 1, error, "both commas and spaces could part the items",
                      {"items=cells", "only commas do, so an item may have several words"},
                      {"items=words", "each word is an item"});
}

/* Most lines must be split. Blanks split one only if it starts or ends with a number, or has
 * nothing but short cells, as "New York" is one item. */
static bool has_columns(const Layout *layout, const Sample *sample)
{
    size_t split = 0;
    for (size_t i = 0; i < sample->count; i++) {
        const SampleRow *row = &sample->rows[i];
        split += row->span > 1 && (layout->separator != ' ' || row->is_number[0] ||
                                   row->is_number[row->count - 1] || row->length < 3 * row->count);
    }
    return layout->separator == ' ' ? split > 1 && split + 1 >= sample->count
                                    : 2 * split > sample->count;
}

static bool ask_items(const Layout *layout, const Sample *sample, GError **error)
{
    Alternative readings[MOST_OFFERED + 4] = {0};
    g_autoptr(GStringChunk) texts = g_string_chunk_new(256);
    size_t count = 0;
    if (!layout->has_counts && layout->last_item == layout->first_item + 1 &&
        sample_has_numbers(sample, layout->last_item)) {
        readings[count++] = sample_has_whole_numbers(sample, layout->last_item)
                                ? (Alternative){"counts=yes", "each line ends in its item's count"}
                                : (Alternative){0};
    }
    for (size_t column = layout->first_item; column <= layout->last_item && count < MOST_OFFERED;
         column++) {
        g_autofree char *name = layout_column_name(layout, column);
        g_autofree char *setting = g_strconcat("column=", name, NULL);
        g_autofree char *meaning =
            g_strdup_printf("the first item is %.40s", sample_cell(sample->rows, column));
        readings[count++] = (Alternative){g_string_chunk_insert(texts, setting),
                                          g_string_chunk_insert(texts, meaning)};
    }
    readings[count++] =
        (Alternative){layout->has_counts ? NULL : "items=cells", "every cell is an item"};
    readings[count++] =
        (Alternative){layout->has_counts || sample->rows->numbers > 0 ? NULL : "items=words",
                      "every word is an item"};
    readings[count++] = (Alternative){"items=lines", "a whole line is an item"};
    return doubt_raise(error, source_name(layout->source), sample->rows->line,
                       "a line has several cells, and any could be the item", readings, count);
}

/* The count is in the last column, unless only the first has numbers, as uniq -c writes them. */
static bool find_count(Layout *layout, const Sample *sample, size_t item, GError **error)
{
    bool is_pair = layout->last_item == layout->first_item + 1;
    bool is_aligned = layout->separator == ' ' && sample->rows->start == ' ' &&
                      sample->rows->length == UNIQ_WIDTH + 1 + strlen(sample_cell(sample->rows, 1));
    bool comes_first =
        sample_has_numbers(sample, layout->first_item) &&
        (item != LAYOUT_NO_COLUMN ? item == layout->last_item
                                  : is_aligned || !sample_has_numbers(sample, layout->last_item));
    layout->count = comes_first ? layout->first_item : layout->last_item;
    for (size_t column = layout->first_item; column <= layout->last_item; column++) {
        layout->count = column != item && sign_is_word(layout->names[column], WORD_WEIGHT) &&
                                sample_has_numbers(sample, column) &&
                                !sign_is_word(layout->names[layout->count], WORD_WEIGHT)
                            ? column
                            : layout->count;
    }
    if (item == LAYOUT_NO_COLUMN && !is_pair && layout->last_item > layout->first_item &&
        layout->separator != ' ' && !layout_is_told(layout, "items")) {
        return ask_items(layout, sample, error);
    }
    bool is_first = layout->count == layout->first_item && layout->last_item > layout->first_item;
    layout->first_item += is_first;
    layout->last_item -= !is_first && layout->last_item > layout->first_item;
    return true;
}

static bool find_columns(Layout *layout, const Sample *sample, GError **error)
{
    while (layout->roles[layout->first_item] != ROLE_DATA) {
        layout->first_item++;
    }
    for (layout->last_item = layout->width - 1; layout->roles[layout->last_item] != ROLE_DATA;) {
        layout->last_item--;
    }
    size_t item = LAYOUT_NO_COLUMN;
    const char *name = value_as_text(value_get(layout->settings, "column"));
    if (name && !layout_find_column(layout, name, &item, error)) {
        return false;
    }
    if (sample->count > 0 &&
        (layout->has_counts ? !find_count(layout, sample, item, error)
                            : !name && layout->last_item > layout->first_item &&
                                  !ask_items(layout, sample, error))) {
        return false;
    }
    layout->first_item = name ? item : layout->first_item;
    layout->last_item = name ? item : layout->last_item;
    return true;
}

/* Programs write the item 2 as 2.0 or 2.000e+00. Beside a plain 2, that may be another item. */
static bool find_numbers(Layout *layout, const Sample *sample, GError **error)
{
    const SampleRow *rounded = NULL;
    bool has_plain = false;
    bool are_numbers = true;
    for (size_t i = 0; i < sample->count; i++) {
        const SampleRow *row = &sample->rows[i];
        const char *text = sample_cell(row, layout->first_item);
        double value = sample_value(row, layout->first_item);
        are_numbers &= !isnan(value) || sign_is_missing(text);
        has_plain |= !isnan(value) && !strpbrk(text, ".,");
        rounded = !rounded && value == floor(value) && strchr(text, '.') ? row : rounded;
    }
    layout->has_numbers = layout_says(layout, "codes", "numbers") ||
                          (rounded && are_numbers && !layout_is_told(layout, "codes"));
    return !rounded || !are_numbers || !has_plain || layout_is_told(layout, "codes") ||
           layout_ask(layout, rounded->line, error, "2.0 and 2 could be one item or two",
                      {"codes=numbers", "equal numbers are one item"},
                      {"codes=text", "items differ if they are written differently"});
}

static bool is_table(Layout *layout, const char *head)
{
    if (layout->has_counts || layout_is_told(layout, "column") || source_is_rows(layout->source)) {
        return layout->has_counts || !layout_says(layout, "items", "lines");
    }
    if (layout_says(layout, "items", "lines") ||
        (layout->separator == ' ' && !strpbrk(head, " \t"))) {
        return false;
    }
    g_auto(Sample) sample = {0};
    return sample_read(&sample, layout, NULL) && has_columns(layout, &sample);
}

bool stream_layout_find(Layout *layout, const char *head, GError **error)
{
    layout->has_counts = layout_says(layout, "counts", "yes");
    bool is_split = layout_says(layout, "items", "words") || layout_says(layout, "items", "cells");
    if (is_split && (layout->has_counts || layout_is_told(layout, "column"))) {
        return error_false(error, "items=words and items=cells take the whole text, so they go "
                                  "with neither counts=yes nor column=");
    }
    if (is_split) {
        layout->form = layout_says(layout, "items", "words") ? FORM_WORDS : FORM_CELLS;
        layout->header_line = layout_says(layout, "header", "yes") ? layout->first_line++ : 0;
        return separator_find(layout, head, error);
    }
    bool may_be_sequence = !layout_is_told(layout, "items") && !layout_is_told(layout, "column") &&
                           !layout_is_told(layout, "separator") && layout->first_line == 1 &&
                           !source_is_rows(layout->source);
    if (!head[strspn(head, " \t\r\n")]) {
        layout->form = FORM_LINES;
        return true;
    }
    if (may_be_sequence && find_sequence(layout, head)) {
        layout->form = FORM_SEQUENCE;
        return check_sequence(
            layout, head + layout->offset - (layout->closer && *layout->closer == '}'), error);
    }
    layout->offset = 0;
    layout->has_brackets = layout->has_counts && head[strspn(head, " \t\r\n")] == '(';
    layout->is_headless |= layout->has_brackets;
    if (!separator_find(layout, head, error)) {
        return false;
    }
    layout->form = is_table(layout, head) ? FORM_COLUMNS : FORM_LINES;
    layout->separator = (char)(layout->form == FORM_LINES ? ROWS_WHOLE_LINES : layout->separator);
    g_auto(Sample) sample = {0};
    return table_layout_find(layout, head, &sample, error) &&
           find_columns(layout, &sample, error) &&
           (!layout->has_counts || marks_find(layout, &sample, error)) &&
           find_numbers(layout, &sample, error);
}
