/* Whether a row is a header. */
#include "data/layout/signs.h"
#include "data/layout/steps.h"
#include "data/layout/votes.h"

#include <math.h>
#include <string.h>

enum { MANY_DECIMALS = 12 };

/* The first of the row's numbers, if they go up by equal steps; otherwise NaN. */
static double find_run(const SampleRow *row, double *step)
{
    double first = NAN;
    *step = 1;
    for (size_t column = 0, seen = 0; column < row->count; column++) {
        double value = sample_value(row, column);
        if (!row->is_number[column]) {
            continue;
        }
        first = seen == 0 ? value : first;
        *step = seen == 1 ? value - first : *step;
        if (strpbrk(row->cells[column], ".,/") || value != first + *step * (double)seen++) {
            return NAN;
        }
    }
    return first;
}

/* Whether no program that wrote the numbers below would have written a whole one without a mark. */
static bool has_only_decimals(const Sample *below, size_t width)
{
    bool has_whole = false;
    for (size_t i = 0; i < below->count * width; i++) {
        double value = sample_value(&below->rows[i / width], i % width);
        if (!isnan(value) && !strpbrk(sample_cell(&below->rows[i / width], i % width), ".,")) {
            return false;
        }
        has_whole |= value == floor(value);
    }
    return has_whole || below->count * width >= MANY_DECIMALS;
}

/* Rising years, above columns that hold other numbers. */
static bool has_years(const SampleRow *row, const Sample *below, size_t *years_below)
{
    double last = 0;
    for (size_t column = 0; column < row->count; column++) {
        size_t years = 0;
        for (size_t i = 0; i < below->count; i++) {
            years += sign_is_year(sample_cell(&below->rows[i], column));
        }
        if (row->is_number[column] &&
            (!sign_is_year(row->cells[column]) || sample_value(row, column) <= last ||
             years == below->count)) {
            return false;
        }
        last = row->is_number[column] ? sample_value(row, column) : last;
        *years_below += years;
    }
    return row->numbers > 1;
}

/* Columns that are numbered from 0 or 1, beside a word that can only head a column. */
static bool numbers_columns(const SampleRow *row, const Sample *below, Votes votes, double first)
{
    bool has_corner = sign_is_word(row->cells[0], WORD_TIME | WORD_EXPERT) &&
                      !sign_is_word(below->rows->cells[0], WORD_TIME | WORD_EXPERT);
    bool heads_count = votes.names == 1 && !row->is_number[0] && sample_counts_rows(below, 0);
    return (first == 0 && !*row->cells[0]) ||
           (row->numbers > 1 &&
            (has_corner || heads_count || sample_row_has_word(row, WORD_ANY_HEADING) ||
             (first == 0 && votes.names > 0)));
}

/* pandas heads columns that have no names 0, 1, 2, … */
static Verdict judge_default_names(const Layout *layout, const SampleRow *row, const Sample *below,
                                   Votes votes)
{
    enum { FEWEST_CELLS = 5, EDGE_WIDTH = 3 };
    bool is_square = below->is_whole && below->count == row->count;
    if (row->count > 1 && votes.numbers < row->count) {
        return VERDICT_HEADING;
    }
    if (layout->purpose == PURPOSE_SQUARE && (is_square || below->count + 1 == row->count)) {
        return is_square ? VERDICT_HEADING : VERDICT_DATA;
    }
    if (layout_is_graph(layout) && row->count > EDGE_WIDTH) {
        return is_square || !below->is_whole ? VERDICT_HEADING : VERDICT_DATA;
    }
    if (layout_is_graph(layout)) {
        bool may_be_matrix =
            row->count == EDGE_WIDTH && is_square && !sample_holds(below, LAYOUT_NO_COLUMN, "2");
        return may_be_matrix ? VERDICT_DOUBT : VERDICT_DATA;
    }
    if (row->count == 1 && below->count > 1 && strpbrk(below->rows[0].cells[0], ".,") &&
        strpbrk(below->rows[1].cells[0], ".,") && layout->purpose == PURPOSE_LIST) {
        return VERDICT_DOUBT;
    }
    if (below->count * row->count < FEWEST_CELLS) {
        return VERDICT_DATA;
    }
    if (has_only_decimals(below, row->count)) {
        return row->count > 1 ? VERDICT_HEADING : VERDICT_DOUBT;
    }
    return row->count > 1 ? VERDICT_DOUBT : VERDICT_DATA;
}

/* Such as "3 2" above three rows of two. */
static bool gives_size(const Layout *layout, const SampleRow *row, const Sample *below)
{
    return layout->separator == ' ' && layout->width > 1 && row->count <= 2 &&
           !layout_is_graph(layout) && below->is_whole && below->count > 2 &&
           sample_value(row, 0) == (double)below->count &&
           (row->count == 1 || sample_value(row, 1) == (double)layout->width);
}

/* A row of numbers is data, unless they are years, count the columns, or give the table's size. */
static Verdict judge_numbers(const Layout *layout, const SampleRow *row, const Sample *below,
                             Votes votes)
{
    double step = 0;
    double first = find_run(row, &step);
    bool counts = (first == 0 || first == 1) && step == 1 && votes.recurring + votes.slips == 0;
    if (counts && numbers_columns(row, below, votes, first)) {
        return VERDICT_HEADING;
    }
    size_t years_below = 0;
    if (!layout_is_graph(layout) && votes.recurring == 0 && has_years(row, below, &years_below)) {
        bool are_consecutive = !isnan(first) && years_below == 0 && (step == 1 || row->numbers > 2);
        return votes.names + votes.signs > 0 || are_consecutive ? VERDICT_HEADING : VERDICT_DOUBT;
    }
    if (votes.names + votes.slips > 0) {
        return layout_is_graph(layout) ? VERDICT_DATA : VERDICT_DOUBT;
    }
    if (source_is_rows(layout->source) || row->numbers < row->count ||
        layout->purpose == PURPOSE_STREAM) {
        return VERDICT_DATA;
    }
    if (counts &&
        (first == 0 || (layout->purpose == PURPOSE_SQUARE && below->count == row->count))) {
        return judge_default_names(layout, row, below, votes);
    }
    return gives_size(layout, row, below) ? VERDICT_DOUBT : VERDICT_DATA;
}

/* Such as x1, x2, x3 or V1, V2, above names that look different. */
static bool numbers_its_names(const SampleRow *row, const Sample *below)
{
    const char *first = sample_cell(row, !*row->cells[0]);
    size_t stem = strcspn(first, G_CSET_DIGITS);
    g_autofree char *second = stem > 0 && first[stem]
                                  ? g_strdup_printf("%.*s%c", (int)stem, first, first[stem] + 1)
                                  : NULL;
    return g_strcmp0(sample_cell(row, 1 + !*row->cells[0]), second) == 0 &&
           !sign_look_alike(first, sample_cell(below->rows, !*row->cells[0]));
}

/* Whether each item turns up more than once, so that one that does not stands out. */
static bool all_repeat(const Sample *sample)
{
    for (size_t i = 0; i < sample->count; i++) {
        Sample above = {.rows = sample->rows, .count = i};
        Sample below = sample_below(sample, i + 1);
        const char *item = sample->rows[i].cells[0];
        if (!sample_holds(&above, 0, item) && !sample_holds(&below, 0, item)) {
            return false;
        }
    }
    return true;
}

/* A single column of words has a header only on a sign; pandas calls its column 0, and R x. */
static Verdict judge_item(const SampleRow *row, const Sample *below, Votes votes)
{
    const char *text = row->cells[0];
    bool is_default = (strcmp(text, "0") == 0 || strcmp(text, "x") == 0) &&
                      !sign_look_alike(text, below->rows->cells[0]);
    bool stands_out = strlen(text) > 2 && !strpbrk(text, G_CSET_DIGITS) && votes.strangers > 0 &&
                      all_repeat(below);
    return votes.recurring == 0 && (is_default || stands_out ||
                                    (votes.signs > 0 && sign_is_word(text, WORD_ANY_HEADING)))
               ? VERDICT_DOUBT
               : VERDICT_DATA;
}

static Verdict judge_words(const Layout *layout, const SampleRow *row, const Sample *below,
                           Votes votes)
{
    if (votes.recurring == 0 && numbers_its_names(row, below)) {
        return VERDICT_HEADING;
    }
    if (layout_is_graph(layout)) {
        bool is_headed = sample_row_has_word(row, WORD_FROM) && sample_row_has_word(row, WORD_TO);
        return !is_headed ? VERDICT_DATA : votes.recurring == 0 ? VERDICT_HEADING : VERDICT_DOUBT;
    }
    if (row->count == 1 && layout->purpose >= PURPOSE_LIST) {
        return judge_item(row, below, votes);
    }
    if (votes.signs > 0) {
        return votes.signs > votes.recurring ? VERDICT_HEADING : VERDICT_DOUBT;
    }
    if (layout->purpose == PURPOSE_LIST || layout->purpose == PURPOSE_HASHES) {
        return VERDICT_DATA;
    }
    if (votes.recurring == 0) {
        return votes.strangers > 1 ? VERDICT_HEADING : VERDICT_DOUBT;
    }
    return votes.strangers > votes.recurring ? VERDICT_DOUBT : VERDICT_DATA;
}

/* A setting such as label=go that names one of the row's cells shows that it is the header. */
static bool is_named_by_setting(const Layout *layout, const SampleRow *row)
{
    static const char *const settings[] = {"label", "ignore", "keep", "column", "weight"};
    Sample alone = {.rows = (SampleRow *)row, .count = 1};
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++) {
        const Value *setting = value_get(layout->settings, settings[i]);
        const char *name =
            value_as_text(value_length(setting) > 0 ? value_at(setting, 0) : setting);
        if (name && !numeral_is_number(name) && sample_holds(&alone, LAYOUT_NO_COLUMN, name)) {
            return true;
        }
    }
    return false;
}

/* R and pandas print no heading above the row names, and align the others with their columns. */
bool header_lacks_corner(const Layout *layout, const SampleRow *row, const Sample *below)
{
    if (row->span + 1 != layout->width || row->filled != row->span || below->count == 0) {
        return false;
    }
    size_t tight =
        row->count; /* its length with one blank before each name, as to_csv() writes it */
    for (size_t column = 0; column < row->count; column++) {
        tight +=
            strlen(row->cells[column]) + (strchr(row->cells[column], ' ') ? strlen("\"\"") : 0);
    }
    bool is_printed = row->start == ' ' && (row->length == below->rows->length ||
                                            (row->length == tight && below->rows->start != ' '));
    bool is_square = row->numbers == 0 && strcmp(row->cells[0], below->rows->cells[0]) == 0;
    return is_printed || is_square ||
           (row->start == '"' && below->rows->start == '"' &&
            (row->numbers == 0 || layout->separator == ' '));
}

/* The first cell is empty, and the column below it holds the rows' numbers or names. */
static bool has_empty_corner(const SampleRow *row, const Sample *below, Votes votes)
{
    const char *first = below->rows->cells[0];
    return !*row->cells[0] && *first &&
           (strcmp(first, sample_cell(row, 1)) == 0 ||
            (below->count > 1 && sample_counts_rows(below, 0)) ||
            (row->numbers == 0 && (votes.recurring == 0 || votes.has_numbers)));
}

Verdict header_judge(const Layout *layout, const SampleRow *row, const Sample *below)
{
    if (layout->purpose == PURPOSE_RELATION || is_named_by_setting(layout, row) ||
        header_lacks_corner(layout, row, below) ||
        (layout->purpose == PURPOSE_HASHES && below->count > 0 &&
         sign_is_word(below->rows->cells[0], WORD_FUNCTION))) {
        return VERDICT_HEADING;
    }
    bool is_typed_list =
        layout->purpose == PURPOSE_STREAM && row->count == 1 && source_is_rows(layout->source);
    if (is_typed_list || (layout->has_counts && layout->separator == ' ' && row->numbers > 0)) {
        return VERDICT_DATA;
    }
    if (below->count == 0) {
        bool is_named =
            layout_is_graph(layout)
                ? sample_row_has_word(row, WORD_FROM) && sample_row_has_word(row, WORD_TO)
                : layout->purpose < PURPOSE_LIST && row->numbers == 0 && row->count > 1;
        return is_named ? VERDICT_HEADING : VERDICT_DATA;
    }
    Votes votes = votes_weigh(layout, row, below);
    size_t names = votes.names + (votes.slips > 1 ? votes.slips : 0);
    if (votes.is_named || has_empty_corner(row, below, votes) ||
        (names > votes.numbers + votes.recurring &&
         !(layout->purpose == PURPOSE_STREAM && row->count == 1))) {
        return VERDICT_HEADING;
    }
    if (!votes.has_numbers && (row->numbers < 2 || row->numbers < row->count) && *row->cells[0]) {
        return judge_words(layout, row, below, votes);
    }
    if (votes.numbers + votes.names + votes.slips == 0 && row->numbers == 0) {
        return votes.recurring == 0 && layout_is_graph(layout)
                   ? judge_words(layout, row, below, votes)
                   : VERDICT_DATA;
    }
    return judge_numbers(layout, row, below, votes);
}
