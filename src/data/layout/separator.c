/* The separator is the one that splits most of the first lines, and splits them most evenly. */
#include "data/layout/steps.h"

#include "data/layout/signs.h"

#include <string.h>

enum { MOST_LINES = 60 };

/* In order of preference. Blanks part the cells if no other does. */
static const char candidates[] = "\t;|, ";
enum { TAB, BAR = 2, COMMA, BLANK, CANDIDATES };

typedef struct {
    size_t lines;
    size_t counts[CANDIDATES][MOST_LINES]; /* of each candidate, in each line */
    size_t spaced;          /* lines whose one comma may be a decimal mark, beside a blank */
    size_t names;           /* the first lines, as long as they are words with no comma */
    size_t numbers, padded; /* lines that are one number, such as 1,75; and as in 2,01 */
} Census;

/* As in "0,5 1,5": blanks part the cells, and each comma is inside a number. */
static bool has_spaced_decimals(const char *line)
{
    if (!strpbrk(line, " \t") || strstr(line, ", ")) {
        return false;
    }
    g_auto(GStrv) words = g_strsplit_set(line, " \t", 0);
    bool are_numbers = true;
    for (char **word = words; *word && are_numbers; word++) {
        are_numbers = !strchr(*word, ',') || decimals_may_be_number(*word);
    }
    return are_numbers;
}

static void count_line(Census *census, const char *line)
{
    bool is_quoted = false;
    size_t at = census->lines++;
    for (const char *next = line; *next && *next != '{'; next++) {
        is_quoted ^= *next == '"';
        const char *candidate =
            is_quoted || g_ascii_isalnum(*next) ? NULL : strchr(candidates, *next);
        bool is_blank = candidate && (*next == ' ' || *next == '\t');
        if (candidate && *next != ' ') {
            census->counts[candidate - candidates][at]++;
        }
        census->counts[BLANK][at] +=
            is_blank && next > line && next[1] && !g_ascii_isspace(next[-1]);
    }
    if (census->counts[COMMA][at] > 0 && has_spaced_decimals(line)) {
        bool may_be_name = census->counts[BLANK][at] == 1 && g_ascii_isalpha(*line); /* Page 1,5 */
        census->counts[COMMA][at] *= may_be_name;
        census->spaced += may_be_name;
    }
    census->names += census->names == at && !numeral_is_number(line) && !strchr(line, ',');
    census->numbers += numeral_is_number(line);
    census->padded +=
        census->counts[COMMA][at] == 1 && sign_has_leading_zero(strchr(line, ',') + 1);
}

static size_t count_lines_with(const Census *census, size_t candidate)
{
    size_t lines = 0;
    for (size_t i = 0; i < census->lines; i++) {
        lines += census->counts[candidate][i] > 0;
    }
    return lines;
}

/* The most lines that it splits into equally many cells. */
static size_t evenness(const Census *census, size_t candidate)
{
    const size_t *counts = census->counts[candidate];
    size_t best = 0;
    for (size_t i = 0; i < census->lines; i++) {
        size_t same = 0;
        for (size_t j = i; j < census->lines && counts[i] > 0; j++) {
            same += counts[j] == counts[i];
        }
        best = MAX(best, same);
    }
    return best;
}

static size_t choose(const Census *census)
{
    size_t best = BLANK;
    for (size_t i = 0; i < BLANK; i++) {
        size_t lines = count_lines_with(census, i);
        if (lines > 0 && 2 * lines >= census->lines &&
            (best == BLANK || evenness(census, i) > evenness(census, best))) {
            best = i;
        }
    }
    bool only_aligns = best == TAB && evenness(census, BLANK) > evenness(census, TAB) + 1;
    bool is_mark = best == COMMA && census->spaced == count_lines_with(census, COMMA) &&
                   evenness(census, BLANK) > evenness(census, COMMA);
    return only_aligns || is_mark ? BLANK : best;
}

/* "1,75" on each line is two columns, unless a sign says that it is one of decimals. */
static bool settle_one_column(Layout *layout, const Census *census, GError **error)
{
    bool has_one_name = census->names > 0;
    size_t rows = census->lines - census->names;
    if (census->numbers < rows || layout->purpose > PURPOSE_LIST ||
        layout->purpose == PURPOSE_LABELLED || layout_says(layout, "decimal", "point")) {
        return true;
    }
    bool has_sign = census->padded > 0 || count_lines_with(census, COMMA) < rows;
    if (layout_says(layout, "decimal", "comma") ||
        (has_one_name && (has_sign || layout_says(layout, "header", "yes")))) {
        layout->separator = ';';
        return true;
    }
    return !(has_sign || has_one_name) ||
           layout_ask(layout, layout->first_line, error,
                      "each line could be one number with a decimal comma, or two numbers",
                      {"decimal=comma", "one column: 1,75 is 1.75"},
                      {"decimal=point", "two columns: 1,75 is 1 and 75"});
}

bool separator_find(Layout *layout, const char *head, GError **error)
{
    static const char *const names[] = {"tab", "semicolon", "bar", "comma", "space"};
    for (size_t i = 0; i < CANDIDATES; i++) {
        if (source_is_rows(layout->source) || layout_says(layout, "separator", names[i])) {
            layout->separator = candidates[i];
            return true;
        }
    }
    g_auto(GStrv) lines = g_strsplit(head, strchr(head, '\n') ? "\n" : "\r", 0);
    Census census = {0};
    for (size_t i = 0; lines[i] && census.lines < MOST_LINES; i++) {
        const char *line = lines[i];
        g_strdelimit(lines[i], "\r", '\0');
        bool is_comment = (*line == '#' || *line == '%') && (line[1] == ' ' || !line[1]);
        if (i + 1 >= layout->first_line && line[strspn(line, " \t+-=:`")] && !is_comment) {
            count_line(&census, line);
        }
    }
    size_t best = choose(&census);
    layout->separator = candidates[best];
    if (best == COMMA && census.spaced == census.lines) {
        return layout_ask(
            layout, layout->first_line, error,
            "in a line such as \"Page 1,5\", the comma or the space could part the cells",
            {"separator=comma", "they are Page 1 and 5"},
            {"separator=space", "they are Page and 1.5"});
    }
    return (best != COMMA && (best != BLANK || census.numbers + census.names < census.lines ||
                              count_lines_with(&census, COMMA) == 0)) ||
           settle_one_column(layout, &census, error);
}
