/* Whether a graph is written as on paper, and what its numbers and spaces mean there. */
#include "data/layout/signs.h"
#include "data/layout/steps.h"
#include "data/notation/statements.h"

#include <string.h>

#define OPENING "^\\h*(?:\\w+\\h*=\\h*)?[{\\[]?\\h*"
#define NAME "(?:\"[^\"]*\"|'[^']*'|[^,;\\t\"({#%]+?)"
#define DASHED "(?:\\d++[-–—]\\d++|\\pL\\d*+[-–—]\\pL\\d*+)"

static const char with_arrow[] =
    OPENING "(?:" NAME "\\h*(?:<?-+>|[→↔←⇒]|=>|\\h>\\h|<-|--|\\h[-–—]\\h|:(?=[\\s\\[{(]|$))|(?:\\d+"
            "|\\pL\\d*):[\\w, ]+$)";
static const char with_dashes[] =
    OPENING DASHED "(?:[,;:\\h]++(?:" DASHED "|[\\d./]++))*+[,;.}\\]\\h]*$";
static const char dashed_pair[] = "^\\h*" DASHED "[,;\\h]" DASHED "\\h*$";

typedef struct {
    Layout *layout;
    size_t statements, line;
    size_t single, paired, longer; /* statements with one word after the arrow, two, and more */
    bool has_colons, has_commas, has_numeric_nodes, ends_in_number, has_fraction;
} Survey;

static bool is_number(const char *text)
{
    return numeral_is_number(strrchr(text, ' ') ? strrchr(text, ' ') + 1 : text);
}

static bool survey_statement(void *data, const Statement *statement, G_GNUC_UNUSED GError **error)
{
    Survey *survey = data;
    size_t words = statement->count;
    for (size_t i = 0; i < statement->count; i++) {
        const char *phrase = statement->phrases[i];
        for (const char *space = phrase; (space = strchr(space + 1, ' '));) {
            words++;
        }
        survey->ends_in_number |= is_number(phrase);
        survey->has_fraction |=
            (i > 0 || strchr(phrase, ' ')) && is_number(phrase) && strpbrk(phrase, "./");
    }
    g_hash_table_add(survey->layout->heads, g_strdup(statement->head));
    survey->statements++;
    survey->single += words < 2;
    survey->paired += words == 2;
    survey->longer += words > 2;
    survey->has_colons |= statement->arrow == ARROW_COLON;
    survey->has_commas |= statement->count > 1;
    survey->has_numeric_nodes |= is_number(statement->head) ||
                                 (statement->count > 0 && numeral_is_number(statement->phrases[0]));
    return true;
}

static size_t count_matches(const char *pattern, char **lines)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    size_t count = 0;
    for (char **line = lines; *line; line++) {
        count += g_regex_match(regex, *line, 0, NULL) != FALSE;
    }
    return count;
}

/* In "a -> b 2" the number is a weight. In "1 -> 2 3" it is one if only that fits the other lines.
 */
static bool find_weights(Layout *layout, const Survey *survey, GError **error)
{
    bool repeats = g_hash_table_size(layout->heads) < survey->statements;
    if (!survey->has_numeric_nodes || survey->has_fraction) {
        layout->has_weights = survey->ends_in_number;
        return true;
    }
    if (layout_is_told(layout, "layout") || survey->has_colons || survey->longer > 0 ||
        survey->paired == 0) {
        layout->has_weights = layout_says(layout, "layout", "edges");
        return true;
    }
    layout->has_weights = survey->single == 0 && (repeats || layout->has_dashes);
    return layout->has_weights || (!repeats && survey->single > 0 && survey->has_commas) ||
           !survey->ends_in_number ||
           layout_ask(layout, survey->line, error, "in 1 -> 2 3, the 3 could be a weight or a node",
                      {"layout=edges", "it is the edge's weight"},
                      {"layout=lists", "1 links to both 2 and 3"});
}

/* The lines of the head that are neither comments nor lone brackets. */
static GStrv split_head(const Layout *layout, const char *head)
{
    GStrv lines = g_strsplit(head, strchr(head, '\n') ? "\n" : "\r", 0);
    size_t kept = 0;
    for (size_t i = 0; lines[i]; i++) {
        char *line = g_strstrip(g_steal_pointer(&lines[i]));
        if (i + 1 < layout->first_line || strchr("#%", *line) || !line[strspn(line, "{}[],; ")]) {
            g_free(line);
        } else {
            lines[kept++] = line;
        }
    }
    return lines;
}

/* Such as "Page: Links", or a first line with no arrow in it. */
static bool is_heading(const Layout *layout, char *line)
{
    if (layout_is_told(layout, "header")) {
        return layout_says(layout, "header", "yes");
    }
    g_auto(GStrv) sides = g_regex_split_simple("\\h*(?:-+>|[:→])\\h*", line, 0, 0);
    bool is_header =
        sides[1] && sign_is_word(sides[1], WORD_TO) &&
        (sign_is_word(sides[0], WORD_FROM) || g_ascii_strcasecmp(sides[0], "node") == 0) &&
        !layout->has_dashes;
    return (is_header && g_ascii_strcasecmp(sides[0], "source") != 0) ||
           (strlen(line) > 3 && count_matches(with_arrow, (char *[]){line, NULL}) +
                                        count_matches(with_dashes, (char *[]){line, NULL}) ==
                                    0);
}

static size_t line_of(const char *head, const char *line)
{
    size_t number = 1;
    for (const char *at = head, *end = strstr(head, line); at < end; at++) {
        number += *at == '\n' || (*at == '\r' && at[1] != '\n');
    }
    return number;
}

bool arrows_layout_find(Layout *layout, const char *head, GError **error)
{
    if (layout_is_told(layout, "separator") || layout_says(layout, "layout", "matrix") ||
        !strpbrk(head, "-:>\xE2")) {
        return true;
    }
    g_auto(GStrv) lines = split_head(layout, head);
    size_t count = g_strv_length(lines);
    size_t dashed = count_matches(with_dashes, lines);
    if (2 * (dashed + count_matches(with_arrow, lines)) <= count) {
        return true;
    }
    Survey survey = {layout, .line = line_of(head, lines[0])};
    if (count > 1 && count_matches(dashed_pair, lines) == count &&
        !layout_is_told(layout, "layout")) {
        return layout_ask(layout, survey.line, error,
                          "each line could be two edges, or one between names with dashes",
                          {"layout=lists", "1-2 is an edge"},
                          {strchr(lines[0], ',')   ? "separator=comma"
                           : strchr(lines[0], ';') ? "separator=semicolon"
                                                   : "separator=space",
                           "1-2 is a name"});
    }
    layout->has_dashes = dashed > 0;
    layout->heads = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    bool has_heading = count > 1 && is_heading(layout, lines[0]);
    for (size_t i = has_heading; i < count; i++) {
        statements_read(lines[i], layout->has_dashes, survey_statement, &survey, NULL);
    }
    /* Names such as "Talk: Rome" in two columns start many lines alike. */
    if (survey.has_colons && g_hash_table_size(layout->heads) <= survey.statements / 2 &&
        strpbrk(lines[0], ",;\t") && !layout_is_told(layout, "layout")) {
        g_clear_pointer(&layout->heads, g_hash_table_unref);
        return true;
    }
    if (has_heading) {
        layout->first_line = survey.line + 1;
        layout_remark(layout, "line %zu is a heading", survey.line);
    }
    layout->form = FORM_ARROWS;
    layout->separator = ROWS_WHOLE_LINES;
    layout->parts_at_blanks = survey.has_colons && !survey.has_commas;
    return find_weights(layout, &survey, error);
}
