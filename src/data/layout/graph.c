/* Whether a graph's rows are edges, lists or a matrix, and which column of an edge holds what. */
#include "data/layout/graph.h"

#include "base/error.h"
#include "data/layout/signs.h"
#include "data/layout/steps.h"

#include <math.h>
#include <string.h>

/* With more columns than an edge with a weight and a time has, a square is surely a matrix. */
enum { WEIGHTED_WIDTH = 3, TIMED_WIDTH = 4 };

enum { NETWORKX_COMMENTS = 3 }; /* the lines above its adjacency lists */

static const Alternative as_edges = {
    "layout=edges", "each row is an edge, and a number after its two nodes is its weight"};
static const Alternative as_lists = {"layout=lists",
                                     "each row is a node, and those that it links to"};
static const Alternative as_matrix = {"layout=matrix",
                                      "row i holds the weights of the links from node i"};

/* What the rows have in common, from their first column of data on. */
typedef struct {
    size_t first, width;
    size_t edges;                                  /* rows of two names and perhaps a number */
    bool is_ragged, has_distinct_heads, is_closed; /* closed: every name starts a row */
    bool is_numeric, has_only_bits, has_diagonal, is_symmetric, has_fractional_name,
        has_zero_weight;
} Survey;

static void survey_row(Survey *survey, const Sample *sample, size_t index)
{
    const SampleRow *row = &sample->rows[index];
    size_t count = row->count - MIN(survey->first, row->count);
    survey->edges +=
        count == 2 || (count == WEIGHTED_WIDTH && (row->is_number[row->count - 1] ||
                                                   sign_is_missing(row->cells[row->count - 1])));
    survey->is_ragged |= row->count != sample->rows->count;
    for (size_t i = 0; i < count; i++) {
        double value = sample_value(row, survey->first + i);
        survey->is_numeric &= !isnan(value);
        survey->has_only_bits &= value == 0 || value == 1 || isnan(value);
        survey->has_diagonal |= i == index && value != 0;
        survey->is_symmetric &=
            i >= sample->count || value == sample_value(&sample->rows[i], survey->first + index);
        survey->has_fractional_name |= i < 2 && value > 0 && value < 1;
        survey->has_zero_weight |= i == 2 && value == 0;
        survey->is_closed = survey->is_closed &&
                            (!sample->is_whole ||
                             sample_holds(sample, survey->first, row->cells[survey->first + i]));
    }
}

static Survey survey_rows(const Layout *layout, const Sample *sample, size_t first)
{
    Survey survey = {first,
                     layout->width - first,
                     .has_distinct_heads = sample_count_distinct(sample, first) == sample->count,
                     .is_closed = true,
                     .is_numeric = true,
                     .has_only_bits = true,
                     .is_symmetric = true};
    for (size_t column = layout->width - 1; column > first && layout->roles[column] == ROLE_BLANK;
         column--) {
        survey.width--;
    }
    for (size_t i = 0; i < sample->count; i++) {
        survey_row(&survey, sample, i);
    }
    return survey;
}

/* Its first column holds the nodes' names if they are the header's too, or if it is one too many.
 */
static bool has_row_names(const Layout *layout, const Sample *sample)
{
    bool is_one_wider =
        sample->is_whole ? sample->count + 1 == layout->width : layout->width > TIMED_WIDTH;
    return layout->roles[0] == ROLE_DATA && layout->width > 2 && is_one_wider &&
           sample_has_numbers(sample, 1) &&
           (sample_holds(sample, 0, layout->names[1]) ||
            (layout->width > WEIGHTED_WIDTH && !sample_has_numbers(sample, 0)));
}

/* A matrix with a slip in it is still read as one, so that the right line is blamed. */
static Verdict judge_matrix(const Layout *layout, const Sample *sample, const Survey *survey)
{
    bool is_square =
        !survey->is_ragged && survey->is_numeric &&
        (sample->is_whole ? sample->count == survey->width : sample->count < survey->width);
    bool has_names = survey->first > 0 && !sample->rows->is_number[0] &&
                     sample_has_numbers(sample, survey->first);
    bool has_sign = survey->has_only_bits || !survey->has_diagonal || survey->has_fractional_name;
    if (!is_square) {
        bool is_slip = (survey->width > WEIGHTED_WIDTH && has_sign &&
                        sample_has_numbers(sample, survey->first) && sample->count > 1) ||
                       (has_names && sample->count == survey->width);
        return is_slip ? VERDICT_HEADING : VERDICT_DATA;
    }
    if (survey->width == 2 && !has_names && !survey->has_fractional_name) {
        bool is_swap = survey->has_only_bits && !survey->has_diagonal; /* both readings agree */
        return has_sign && (layout->header_line > 0 || !is_swap) ? VERDICT_DOUBT : VERDICT_DATA;
    }
    if (has_sign || has_names || survey->width > TIMED_WIDTH ||
        (survey->width == TIMED_WIDTH && survey->is_symmetric)) {
        return survey->width > 1 ? VERDICT_HEADING : VERDICT_DATA;
    }
    return survey->width == TIMED_WIDTH || survey->has_zero_weight || survey->is_symmetric
               ? VERDICT_DOUBT
               : VERDICT_DATA;
}

/* The first data column with a heading of these kinds, and how many have one. */
static size_t find_headed(const Layout *layout, unsigned kinds, size_t *count)
{
    size_t found = LAYOUT_NO_COLUMN;
    for (size_t column = layout->width; column-- > 0;) {
        if (layout->roles[column] == ROLE_DATA && sign_is_word(layout->names[column], kinds)) {
            found = column;
            ++*count;
        }
    }
    return found;
}

static bool find_named_ends(Layout *layout)
{
    size_t counts[2] = {0};
    layout->from = find_headed(layout, WORD_FROM, &counts[0]);
    layout->to = find_headed(layout, WORD_TO, &counts[1]);
    return counts[0] > 0 && counts[0] == counts[1];
}

static bool is_attribute(const Layout *layout, size_t column)
{
    const char *name = layout->names[column];
    return sign_is_word(name, WORD_WEIGHT | WORD_TIME) || g_ascii_strcasecmp(name, "id") == 0 ||
           strcmp(name, "key") == 0;
}

/* The ends are the first two columns whose headings allow it, or else the first two of all. */
static bool find_ends(Layout *layout, GError **error)
{
    size_t ends[2];
    size_t count = 0;
    for (int is_choosy = 1; is_choosy >= 0 && count < 2; is_choosy--) {
        count = 0;
        for (size_t column = 0; column < layout->width && count < 2; column++) {
            bool is_ruled_out = is_choosy ? is_attribute(layout, column)
                                          : strcmp(layout->names[column], "weight") == 0;
            if (layout->roles[column] == ROLE_DATA && !is_ruled_out) {
                ends[count++] = column;
            }
        }
    }
    layout->from = count > 0 ? ends[0] : 0;
    layout->to = count > 1 ? ends[1] : layout->from + 1;
    return count == 2 || layout->header_line == 0 ||
           error_false(error, "%s:%zu: an edge needs two columns of names",
                       source_name(layout->source), layout->header_line);
}

/* The weight is the column that is called so, or else the only other one of numbers. */
static bool find_weight(Layout *layout, const Sample *sample, GError **error)
{
    const char *told = value_as_text(value_get(layout->settings, "weight"));
    if (told) {
        return strcmp(told, "none") == 0 ||
               layout_find_column(layout, told, &layout->weight, error);
    }
    if (layout->header_line == 0 || layout->width == layout->to + 1 + (layout->from > layout->to)) {
        bool has_words =
            layout_is_told(layout, "layout") && !sample_has_numbers(sample, layout->to + 1);
        layout->weight = has_words ? LAYOUT_NO_COLUMN : MAX(layout->from, layout->to) + 1;
    }
    size_t others = 0;
    for (size_t column = 0; column < layout->width && layout->header_line > 0; column++) {
        if (layout->roles[column] != ROLE_DATA || column == layout->from || column == layout->to) {
            continue;
        }
        if (sign_is_word(layout->names[column], WORD_WEIGHT)) {
            layout->weight = column;
            return true;
        }
        if (!is_attribute(layout, column) && sample_has_numbers(sample, column) && others++ == 0) {
            layout->weight = column;
        }
    }
    if (others > 1 && layout->purpose == PURPOSE_WEIGHTED_GRAPH) {
        g_autofree char *name = layout_column_name(layout, layout->weight);
        g_autofree char *setting = g_strconcat("weight=", name, NULL);
        return layout_ask(layout, layout->header_line, error,
                          "any of several columns could be the weight",
                          {setting, "or name another"}, {"weight=none", "every edge has weight 1"});
    }
    layout->weight = others > 1 ? LAYOUT_NO_COLUMN : layout->weight;
    return true;
}

/* A cell such as "B C" or "B, C", where B and C start rows of their own. */
static const SampleRow *find_listing_cell(const Layout *layout, const Sample *sample)
{
    for (size_t i = 0; i < sample->count; i++) {
        const char *cell = sample_cell(&sample->rows[i], layout->to);
        g_auto(GStrv) parts = g_strsplit_set(cell, " ,;", 0);
        bool are_nodes = parts[0] && parts[1] && !sample_holds(sample, layout->from, cell);
        for (char **part = parts; are_nodes && *part; part++) {
            are_nodes = strlen(*part) <= 1 || sample_holds(sample, layout->from, *part);
        }
        if (are_nodes) {
            return &sample->rows[i];
        }
    }
    return NULL;
}

/* For rows that are no matrix, and have no column words above them. */
static bool choose_edges_or_lists(Layout *layout, const Sample *sample, const Survey *survey,
                                  GError **error)
{
    bool may_be_lists = survey->has_distinct_heads && survey->is_ragged;
    bool starts_with_count = sample->rows->count == 1 && sample->rows->is_number[0] &&
                             survey->edges + 1 == sample->count;
    if (survey->edges == sample->count ? !may_be_lists || !survey->is_numeric ||
                                             !sample_has_whole_numbers(sample, survey->first + 1) ||
                                             source_is_rows(layout->source)
                                       : !may_be_lists && !starts_with_count &&
                                             (2 * survey->edges >= sample->count ||
                                              (layout->header_line > 0 && !survey->is_ragged))) {
        return true;
    }
    if (survey->edges < sample->count && may_be_lists && survey->is_closed && !starts_with_count) {
        layout->form = FORM_LISTS;
        return true;
    }
    const SampleRow *odd = sample->rows;
    while (odd + 1 < sample->rows + sample->count && odd->count == survey->first + 2) {
        odd++;
    }
    g_autofree char *cause =
        g_strdup_printf("this line has %zu value%s, so the rows could be edges or lists",
                        odd->count, odd->count == 1 ? "" : "s");
    bool has_index = survey->width > 2 && !survey->is_ragged && sample_counts_rows(sample, 0) &&
                     survey->first == 0;
    return layout_ask(layout, odd->line, error, cause,
                      {starts_with_count ? "header=yes" : NULL, "the first line counts the nodes"},
                      {has_index ? "ignore=1" : NULL, "the first column numbers the rows"},
                      odd->count > 1 ? as_edges : (Alternative){0}, as_lists);
}

static bool choose_form(Layout *layout, const Sample *sample, GError **error)
{
    size_t first = 0;
    while (layout->roles[first] != ROLE_DATA) {
        first++;
    }
    bool is_named = find_named_ends(layout);
    if (layout->form == FORM_LISTS || layout_says(layout, "layout", "edges") ||
        sample->count == 0 || (is_named && !layout_is_told(layout, "layout"))) {
        return true;
    }
    bool has_names = has_row_names(layout, sample);
    Survey survey = survey_rows(layout, sample, first + has_names);
    Verdict matrix = layout_says(layout, "layout", "matrix")
                         ? VERDICT_HEADING
                         : judge_matrix(layout, sample, &survey);
    if (matrix == VERDICT_HEADING) {
        layout->form = FORM_MATRIX;
        layout->roles[0] = has_names ? ROLE_ROW_NAMES : layout->roles[0];
        for (size_t i = 0;
             has_names && layout->header_line == 0 && i < MIN(sample->count, layout->width - 1);
             i++) {
            g_free(layout->names[i + 1]);
            layout->names[i + 1] = g_strdup(sample->rows[i].cells[0]);
        }
        return true;
    }
    survey = survey_rows(layout, sample, first);
    return matrix == VERDICT_DOUBT
               ? layout_ask(layout, sample->rows->line, error,
                            "this could be a matrix or a list of edges", as_matrix, as_edges)
               : choose_edges_or_lists(layout, sample, &survey, error);
}

bool graph_layout_find(Layout *layout, const char *head, GError **error)
{
    bool is_from_networkx = *head == '#' && strstr(head, "\n# GMT ") && !strchr(head, '{');
    bool is_lists = layout_is_told(layout, "layout") ? layout_says(layout, "layout", "lists")
                                                     : is_from_networkx;
    layout->first_line += is_from_networkx && layout->first_line == 1 ? NETWORKX_COMMENTS : 0;
    layout->form = is_lists ? FORM_LISTS : FORM_COLUMNS;
    layout->has_marked_names =
        strchr(head, '#') &&
        g_regex_match_simple("(?m)^\"?#?\\w[^\\s,;]*[,;\\t ]\"?#\\w", head, 0, 0);
    layout->has_marked_names |= is_from_networkx;
    g_auto(Sample) sample = {0};
    if (!table_layout_find(layout, head, &sample, error) || !choose_form(layout, &sample, error)) {
        return false;
    }
    if (layout->form != FORM_MATRIX && !find_named_ends(layout) && !find_ends(layout, error)) {
        return false;
    }
    if (layout->form == FORM_LISTS) {
        layout->heads = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        for (size_t i = 0; i < sample.count; i++) {
            g_hash_table_add(layout->heads, g_strdup(sample_cell(&sample.rows[i], layout->from)));
        }
        return true;
    }
    const SampleRow *listing = layout->form == FORM_COLUMNS && !layout_is_told(layout, "layout")
                                   ? find_listing_cell(layout, &sample)
                                   : NULL;
    if (listing) {
        return layout_ask(layout, listing->line, error,
                          "the second cell here could be one node or a list of several", as_lists,
                          as_edges);
    }
    return (layout->form == FORM_MATRIX || find_weight(layout, &sample, error)) &&
           marks_find(layout, &sample, error);
}

/* Such as "a" before "c", or "n1" beside "n3". */
static bool belongs_with(const char *name, const char *other)
{
    return sign_look_alike(name, other) &&
           (strpbrk(name, G_CSET_DIGITS) || (strlen(name) == 1 && strcmp(name, other) < 0));
}

bool graph_layout_confirm(const Layout *layout, const FirstEdge *edge, GError **error)
{
    if (layout->form != FORM_COLUMNS || layout->header_line > 0 ||
        layout_is_told(layout, "header") || source_is_rows(layout->source) || edge->has_weight) {
        return true;
    }
    g_autofree char *data = g_strdup_printf("it is the edge from %s to %s", edge->from, edge->to);
    double nodes = g_ascii_strtod(edge->from, NULL);
    if (edge->others > 2 && g_ascii_strtoull(edge->to, NULL, 10) == edge->others &&
        nodes >= edge->greatest && nodes >= (double)edge->other_nodes) {
        return layout_ask(layout, layout->first_line, error,
                          "this line could count the nodes and edges, or be an edge",
                          {"header=yes", "it counts them"}, {"header=no", data});
    }
    bool is_default =
        strcmp(edge->from, "0") == 0 && strcmp(edge->to, "1") == 0 && layout->separator != ' ';
    return !edge->is_isolated || edge->others < 2 || edge->other_nodes >= 2 * edge->others ||
           (belongs_with(edge->from, edge->next) && !is_default) ||
           layout_ask(layout, layout->first_line, error,
                      "no other edge has these names, so this line could be a header",
                      {"header=yes", "it names the columns"}, {"header=no", data});
}
