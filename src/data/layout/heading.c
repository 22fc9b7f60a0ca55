/* Takes the titles and the header off the top of a table. */
#include "base/error.h"
#include "data/layout/lines.h"
#include "data/layout/signs.h"
#include "data/layout/steps.h"
#include "data/layout/votes.h"

#include <string.h>

enum { MOST_TITLES = 12 };

/* A line of dashes under the first row makes that a header, in Markdown and in printed tables. */
static bool is_underlined(const Layout *layout, const Sample *sample)
{
    if (sample->count < 2 || (layout->separator != '|' && layout->separator != ' ')) {
        return false;
    }
    g_autofree char *rule = g_strjoinv("", sample->rows[1].cells);
    return strlen(rule) >
               2 * sample->rows[1].filled - (layout->separator == '|') * sample->rows[1].filled &&
           !rule[strspn(rule, "-:+=")];
}

/* A title starts with a word that is no value of the table. It does not have the table's shape, or
 * else a header follows it. */
static bool is_title(const Layout *layout, const Sample *sample)
{
    const SampleRow *row = sample->rows;
    Sample below = sample_below(sample, 1);
    if (below.count == 0 || row->is_number[0] || layout->is_headless ||
        source_is_rows(layout->source) || layout->form == FORM_LISTS ||
        is_underlined(layout, sample) || header_lacks_corner(layout, row, &below) ||
        (!*row->cells[0] && (row->filled > 1 || row->count == layout->width))) {
        return false;
    }
    Votes own = votes_weigh(layout, row, &below);
    Sample further = sample_below(sample, 2);
    Votes next = votes_weigh(layout, below.rows, &further);
    size_t filled = sample->rows[sample->count - 1].filled;
    bool is_short = layout->separator == ' ' ? row->count != sample_width(&below)
                                             : 2 * row->filled <= MAX(filled, below.rows->filled);
    bool fits = own.numbers > 0 && own.names == 0;
    if (next.names > 0 && next.numbers + next.recurring == 0 &&
        below.rows->filled + 1 >= layout->width && (below.rows->filled > 1 || layout->width == 1)) {
        bool could_be_header = row->numbers == 0 && row->filled == layout->width;
        return row->span == layout->width
                   ? !fits && (!could_be_header || next.names > 1 ||
                               (layout->width == 1 && layout->purpose < PURPOSE_LIST))
                   : true;
    }
    if (layout_is_graph(layout)) {
        is_short = strlen(row->cells[0]) > 2 &&
                   (row->filled == 1 ||
                    (is_short && own.numbers == 0 && !sample_row_has_word(row, WORD_FROM)));
    }
    return is_short && !fits && own.recurring == 0 && layout->purpose != PURPOSE_STREAM;
}

static void take_names(Layout *layout, const SampleRow *row, size_t shift)
{
    layout->header_line = row ? row->line : 0;
    layout->width =
        row && layout->separator != ' ' ? MAX(layout->width, row->count) : layout->width;
    layout->names = g_new0(char *, layout->width + 1);
    layout->roles = g_new0(Role, layout->width);
    for (size_t column = 0; column < layout->width; column++) {
        layout->names[column] =
            g_strdup(row && column >= shift ? sample_cell(row, column - shift) : "");
    }
    if (row) {
        layout_remark(layout, "line %zu is a header", row->line);
    }
}

/* NumPy writes its header as a comment above the data. Returns that row without its mark. */
static const SampleRow *find_commented_header(const Layout *layout, const Sample *sample)
{
    SampleRow *last = NULL;
    for (guint i = 0; i < sample->marked->len &&
                      g_array_index(sample->marked, SampleRow, i).line < sample->rows->line;
         i++) {
        last = &g_array_index(sample->marked, SampleRow, i);
    }
    if (!last || layout_is_told(layout, "comments")) {
        return NULL;
    }
    size_t mark = strspn(last->cells[0], "#% ");
    memmove(last->cells[0], last->cells[0] + mark, strlen(last->cells[0] + mark) + 1);
    if (!*last->cells[0] && layout->separator == ' ' && last->count > 1) {
        g_free(last->cells[0]);
        memmove(last->cells, last->cells + 1, last->count * sizeof *last->cells);
        memmove(last->is_number, last->is_number + 1, --last->count);
        last->span = last->filled = last->count;
    }
    return last->count == layout->width ? last : NULL;
}

static bool ask_header(const Layout *layout, const Sample *sample, GError **error)
{
    g_autofree char *own = sample_excerpt(&sample->rows[0]);
    g_autofree char *next = sample_excerpt(&sample->rows[1]);
    g_autofree char *yes = g_strdup_printf("it is a header, and the data starts with %s", next);
    g_autofree char *no = g_strdup_printf("the data starts with %s", own);
    return layout_ask(layout, sample->rows->line, error, "this line could be a header or data",
                      {"header=yes", yes}, {"header=no", no});
}

/* pandas aligns a printed header with its columns. It is no title, but spaces inside the names, or
 * a line for the index's name, leave no way to match it with them. */
static bool check_printed(const Layout *layout, const Sample *sample, GError **error)
{
    const SampleRow *marked =
        sample->marked->len > 0 ? &g_array_index(sample->marked, SampleRow, 0) : NULL;
    const SampleRow *row = marked && marked->line < sample->rows->line ? marked : sample->rows;
    const SampleRow *last = &sample->rows[sample->count - 1];
    bool is_printed = layout->separator == ' ' && row->start == ' ' && row != last &&
                      row->length == last->length && row->numbers < row->count &&
                      !layout_is_told(layout, "skip") && layout->purpose != PURPOSE_STREAM;
    bool fits = row != marked && (row->count == layout->width || row->count + 1 == layout->width);
    for (size_t i = 1; i < sample->count; i++) {
        fits &= sample->rows[i].count == layout->width;
    }
    return !is_printed || fits ||
           error_false(error,
                       "%s:%zu: the names in this printed table cannot be matched with its "
                       "columns; save it as CSV, as with to_csv()",
                       source_name(layout->source), row->line);
}

static void pass_titles(Layout *layout, Sample *sample)
{
    for (size_t titles = 0;
         titles < MOST_TITLES && !layout_is_told(layout, "skip") && is_title(layout, sample);
         titles++) {
        layout_remark(layout, "line %zu is a title", sample->rows->line);
        layout->first_line = sample->rows->line + 1;
        *sample = sample_below(sample, 1);
        layout->width = sample_width(sample);
    }
}

/* A total would spoil the sample. Whether the last row is one is asked when it is read. */
static void pass_footer(Layout *layout, Sample *sample)
{
    const SampleRow *last = &sample->rows[sample->count - 1];
    layout->may_have_total = last->numbers > 0 && sample->count > 2 && !layout_is_graph(layout) &&
                             !source_is_rows(layout->source) &&
                             !layout_says(layout, "footer", "no");
    size_t first = 0;
    while (!*last->cells[first] && first + 1 < last->count) {
        first++;
    }
    sample->count -=
        sample->is_whole && sample->count > 1 && lines_may_be_footer(layout, last->cells[first]);
}

bool heading_find(Layout *layout, Sample *sample, GError **error)
{
    if (sample->count == 0 && !sample->is_whole) {
        return error_false(error, "%s:1: the file starts with nothing but empty lines or comments",
                           source_name(layout->source));
    }
    if (sample->count == 0) {
        return error_false(error, "%s:1: the file has no %s", source_name(layout->source),
                           layout_is_graph(layout) ? "edges" : "rows");
    }
    pass_footer(layout, sample);
    layout->width = sample_width(sample);
    if (!check_printed(layout, sample, error)) {
        return false;
    }
    pass_titles(layout, sample);
    const SampleRow *row = sample->rows;
    bool has_rule = is_underlined(layout, sample);
    Sample below = sample_below(sample, 1 + has_rule);
    Verdict verdict = layout->is_headless || layout_says(layout, "header", "no") ? VERDICT_DATA
                      : has_rule || layout->is_headed                            ? VERDICT_HEADING
                                                      : header_judge(layout, row, &below);
    /* A relation always has a header, but one of numbers may be its first tuple. */
    bool is_headed =
        verdict == VERDICT_HEADING && (layout->purpose != PURPOSE_RELATION || row->numbers == 0);
    const SampleRow *comment = is_headed || layout_says(layout, "header", "no")
                                   ? NULL
                                   : find_commented_header(layout, sample);
    if (comment && layout->purpose == PURPOSE_RELATION) {
        return lines_ask_comment(layout, comment->line, error);
    }
    if (comment && header_judge(layout, comment, sample) == VERDICT_HEADING &&
        (verdict == VERDICT_DATA || row->numbers > 0)) {
        take_names(layout, comment, 0);
        layout->first_line = row->line;
        return true;
    }
    if (comment && layout->separator != ' ' && !sample_has_numbers(sample, 0) &&
        (layout->width == 1 || comment->numbers > 0 ||
         votes_weigh(layout, comment, sample).recurring > 0)) {
        return lines_ask_comment(layout, comment->line, error);
    }
    if (verdict == VERDICT_DOUBT && !layout_is_told(layout, "header")) {
        return ask_header(layout, sample, error);
    }
    if (verdict != VERDICT_HEADING &&
        (layout->is_headless || !layout_says(layout, "header", "yes"))) {
        take_names(layout, NULL, 0);
        layout->first_line = row->line;
        return true;
    }
    take_names(layout, row, header_lacks_corner(layout, row, &below));
    layout->first_line = row[has_rule].line + 1;
    *sample = below;
    return true;
}
