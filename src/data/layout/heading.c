/* Where the titles end, and whether a header follows. Each cell of a row is weighed against the
 * column below it: one of another type speaks for a header, and one that fits speaks for data. */
#include "base/error.h"
#include "data/layout/lines.h"
#include "data/layout/signs.h"
#include "data/layout/steps.h"

#include <math.h>
#include <string.h>

enum { MOST_TITLES = 12, FEWEST_REPEATING = 4, MANY_DECIMALS = 12 };

typedef struct {
    size_t names;     /* words above numbers */
    size_t slips;     /* the same, but they start with a digit, as a mistyped number does */
    size_t numbers;   /* above numbers */
    size_t recurring; /* words that turn up again below */
    size_t signs;     /* column words above words, and other words above yes and no */
    size_t strangers; /* new words above a column that keeps repeating a few */
    bool has_numbers; /* some column does */
    bool is_named;    /* a column word stands above numbers */
} Votes;

static bool is_graph(const Layout *layout)
{
    return layout->purpose >= PURPOSE_GRAPH;
}

static bool is_yes_or_no(const char *text)
{
    return strlen(text) > 1 && sign_leaning(text) != 0;
}

static void weigh_word(Votes *votes, const char *text, const Sample *below, size_t column)
{
    bool are_truths = true;
    bool are_small = g_ascii_isupper(*text);
    for (size_t i = 0; i < below->count; i++) {
        are_truths &= is_yes_or_no(sample_cell(&below->rows[i], column));
        are_small &= g_ascii_islower(*sample_cell(&below->rows[i], column));
    }
    if (are_truths && is_yes_or_no(text)) {
        votes->recurring++;
    } else if (are_truths ||
               (sign_is_word(text, WORD_ANY_HEADING) && !strpbrk(text, G_CSET_DIGITS))) {
        votes->signs++;
    } else {
        votes->strangers += are_small || (below->count >= FEWEST_REPEATING &&
                                          2 * sample_count_distinct(below, column) <= below->count);
    }
}

static Votes weigh(const Layout *layout, const SampleRow *row, const Sample *below)
{
    Votes votes = {0};
    bool is_edge = is_graph(layout) && (row->count <= 3 || !sample_has_numbers(below, 1));
    for (size_t column = 0; column < row->count; column++) {
        const char *text = row->cells[column];
        bool has_numbers = sample_has_numbers(below, column);
        votes.has_numbers |= has_numbers;
        if (row->is_number[column] && has_numbers) {
            votes.numbers++;
        } else if (sign_is_missing(text) || (has_numbers && !text[strspn(text, "-–—.")])) {
            continue;
        } else if (is_edge
                       ? sample_holds(below, LAYOUT_NO_COLUMN, text)
                       : (!has_numbers || row->numbers > 0) && sample_holds(below, column, text)) {
            votes.recurring++;
        } else if (has_numbers) {
            votes.is_named |= sign_is_word(text, WORD_ANY_HEADING) && !strpbrk(text, G_CSET_DIGITS);
            *(g_ascii_isdigit(text[strspn(text, "+-.")]) ? &votes.slips : &votes.names) += 1;
        } else {
            weigh_word(&votes, text, below, column);
        }
    }
    return votes;
}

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

/* A row of numbers is data, unless they are years, count the columns, or give the table's size. */
static Verdict judge_numbers(const Layout *layout, const SampleRow *row, const Sample *below,
                             Votes votes)
{
    double step = 0;
    double first = find_run(row, &step);
    bool counts = (first == 0 || first == 1) && step == 1 && votes.recurring + votes.slips == 0;
    bool has_corner = sign_is_word(row->cells[0], WORD_TIME | WORD_EXPERT) &&
                      !sign_is_word(below->rows->cells[0], WORD_TIME | WORD_EXPERT);
    bool has_word =
        has_corner || (votes.names > 0 ? first == 0 && row->numbers > 1 : votes.signs > 0);
    if (counts && (has_word || !*row->cells[0] ||
                   (votes.names == 1 && row->numbers > 1 && sample_counts_rows(below, 0) &&
                    !row->is_number[0]))) {
        return VERDICT_HEADING;
    }
    size_t years_below = 0;
    if (!is_graph(layout) && votes.recurring == 0 && has_years(row, below, &years_below)) {
        return votes.names + votes.signs > 0 ||
                       (!isnan(first) && years_below == 0 && (step == 1 || row->numbers > 2))
                   ? VERDICT_HEADING
                   : VERDICT_DOUBT;
    }
    if (votes.names + votes.slips > 0) {
        return is_graph(layout) ? VERDICT_DATA : VERDICT_DOUBT;
    }
    if (source_is_rows(layout->source) || row->numbers < row->count ||
        layout->purpose == PURPOSE_STREAM) {
        return VERDICT_DATA;
    }
    bool is_square = below->is_whole && below->count == row->count;
    if (counts && first == 0 && row->count > 1 && votes.numbers < row->count) {
        return VERDICT_HEADING;
    }
    if (layout->purpose == PURPOSE_SQUARE && below->is_whole &&
        (is_square || below->count + 1 == row->count)) {
        return is_square && counts && first == 0 ? VERDICT_HEADING : VERDICT_DATA;
    }
    if (counts && first == 0 && is_graph(layout)) {
        return row->count > 3 && (is_square || !below->is_whole) ? VERDICT_HEADING
               : row->count == 3 && is_square && !sample_holds(below, LAYOUT_NO_COLUMN, "2")
                   ? VERDICT_DOUBT
                   : VERDICT_DATA;
    }
    if (counts && first == 0 && below->count * row->count > 4) {
        bool is_plain = has_only_decimals(below, row->count);
        return row->count == 1 ? (is_plain ? VERDICT_DOUBT : VERDICT_DATA)
               : is_plain      ? VERDICT_HEADING
                               : VERDICT_DOUBT;
    }
    bool gives_size = layout->separator == ' ' && row->count <= 2 && !is_graph(layout) &&
                      below->is_whole && below->count > 2 &&
                      sample_value(row, 0) == (double)below->count &&
                      sample_value(row, row->count - 1) ==
                          (double)(row->count == 2 ? layout->width : below->count);
    return gives_size && layout->width > 1 ? VERDICT_DOUBT : VERDICT_DATA;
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

static bool holds_word(const SampleRow *row, unsigned kinds)
{
    size_t column = 0;
    while (column < row->count && !sign_is_word(row->cells[column], kinds)) {
        column++;
    }
    return column < row->count;
}

/* A single column of words has a header only on a sign; pandas calls its column 0, and R x. */
static Verdict judge_item(const SampleRow *row, const Sample *below, Votes votes)
{
    const char *text = row->cells[0];
    bool is_default = (strcmp(text, "0") == 0 || strcmp(text, "x") == 0) &&
                      !sign_look_alike(text, below->rows->cells[0]);
    return votes.recurring == 0 &&
                   (is_default || (votes.signs > 0 && sign_is_word(text, WORD_ANY_HEADING)))
               ? VERDICT_DOUBT
               : VERDICT_DATA;
}

static Verdict judge_words(const Layout *layout, const SampleRow *row, const Sample *below,
                           Votes votes)
{
    if (votes.recurring == 0 && numbers_its_names(row, below)) {
        return VERDICT_HEADING;
    }
    if (is_graph(layout)) {
        bool is_headed = holds_word(row, WORD_FROM) && holds_word(row, WORD_TO);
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
static bool lacks_corner(const Layout *layout, const SampleRow *row, const Sample *below)
{
    if (row->span + 1 != layout->width || row->filled != row->span || below->count == 0) {
        return false;
    }
    bool is_printed = row->start == ' ' && row->length == below->rows->length;
    bool is_square = row->numbers == 0 && strcmp(row->cells[0], below->rows->cells[0]) == 0;
    return is_printed || is_square ||
           (row->start == '"' && below->rows->start == '"' && row->numbers == 0);
}

/* The first cell is empty, and the column below it holds the rows' numbers or names. */
static bool has_empty_corner(const SampleRow *row, const Sample *below, Votes votes)
{
    const char *first = below->rows->cells[0];
    return !*row->cells[0] && *first &&
           (strcmp(first, row->cells[1]) == 0 ||
            (below->count > 1 && sample_counts_rows(below, 0)) ||
            (row->numbers == 0 && (votes.recurring == 0 || votes.has_numbers)));
}

static Verdict judge(const Layout *layout, const SampleRow *row, const Sample *below)
{
    if (layout->purpose == PURPOSE_RELATION || is_named_by_setting(layout, row) ||
        lacks_corner(layout, row, below) ||
        (layout->purpose == PURPOSE_HASHES && below->count > 0 &&
         sign_is_word(below->rows->cells[0], WORD_FUNCTION))) {
        return VERDICT_HEADING;
    }
    if (layout->has_counts && layout->separator == ' ' && row->numbers > 0) {
        return VERDICT_DATA;
    }
    if (below->count == 0) {
        bool is_named = is_graph(layout)
                            ? holds_word(row, WORD_FROM) && holds_word(row, WORD_TO)
                            : layout->purpose < PURPOSE_LIST && row->numbers == 0 && row->count > 1;
        return is_named ? VERDICT_HEADING : VERDICT_DATA;
    }
    Votes votes = weigh(layout, row, below);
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
        return votes.recurring == 0 && is_graph(layout) ? judge_words(layout, row, below, votes)
                                                        : VERDICT_DATA;
    }
    return judge_numbers(layout, row, below, votes);
}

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
        is_underlined(layout, sample) || lacks_corner(layout, row, &below) ||
        (!*row->cells[0] && (row->filled > 1 || row->count == layout->width))) {
        return false;
    }
    Votes own = weigh(layout, row, &below);
    Sample further = sample_below(sample, 2);
    Votes next = weigh(layout, below.rows, &further);
    size_t filled = sample->rows[sample->count - 1].filled;
    bool is_short = layout->separator == ' ' ? row->count != sample_width(&below)
                                             : 2 * row->filled <= MAX(filled, below.rows->filled);
    bool fits = own.numbers > 0 && own.names == 0;
    if (next.names > 0 && next.numbers + next.recurring == 0 &&
        below.rows->filled + 1 >= layout->width && below.rows->filled > 1) {
        bool could_be_header = row->numbers == 0 && row->filled == layout->width;
        return row->span == layout->width ? !fits && (!could_be_header || next.names > 1) : true;
    }
    if (is_graph(layout)) {
        is_short =
            strlen(row->cells[0]) > 2 &&
            (row->filled == 1 || (is_short && own.numbers == 0 && !holds_word(row, WORD_FROM)));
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

bool heading_find(Layout *layout, Sample *sample, GError **error)
{
    if (sample->count == 0 && !sample->is_whole) {
        return error_false(error, "%s:1: the file starts with nothing but empty lines or comments",
                           source_name(layout->source));
    }
    if (sample->count == 0) {
        return error_false(error, "%s:1: the file has no %s", source_name(layout->source),
                           is_graph(layout) ? "edges" : "rows");
    }
    const SampleRow *last = &sample->rows[sample->count - 1];
    layout->may_have_total = last->numbers > 0 && sample->count > 2 && !is_graph(layout) &&
                             !source_is_rows(layout->source) &&
                             !layout_says(layout, "footer", "no");
    sample->count -=
        sample->is_whole && sample->count > 1 && lines_may_be_footer(layout, last->cells[0]);
    layout->width = sample_width(sample);
    pass_titles(layout, sample);
    const SampleRow *row = sample->rows;
    bool has_rule = is_underlined(layout, sample);
    Sample below = sample_below(sample, 1 + has_rule);
    Verdict verdict = layout->is_headless || layout_says(layout, "header", "no") ? VERDICT_DATA
                      : has_rule || layout->is_headed                            ? VERDICT_HEADING
                                                      : judge(layout, row, &below);
    const SampleRow *comment = verdict == VERDICT_HEADING || layout_says(layout, "header", "no")
                                   ? NULL
                                   : find_commented_header(layout, sample);
    if (comment && judge(layout, comment, sample) == VERDICT_HEADING &&
        (verdict == VERDICT_DATA || row->numbers > 0)) {
        take_names(layout, comment, 0);
        layout->first_line = row->line;
        return true;
    }
    if (comment && layout->separator != ' ' && !sample_has_numbers(sample, 0) &&
        (layout->width == 1 || comment->numbers > 0 ||
         weigh(layout, comment, sample).recurring > 0)) {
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
    take_names(layout, row, lacks_corner(layout, row, &below));
    layout->first_line = row[has_rule].line + 1;
    *sample = below;
    return true;
}
