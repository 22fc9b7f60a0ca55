/* A table of experts has a row for each, unless its headings show that they run across. */
#include "data/layout/signs.h"
#include "data/layout/steps.h"

#include <string.h>

/* A sheet often prints the outcomes in the same table as the advice. */
static bool check_outcomes(const Layout *layout, const Sample *sample, GError **error)
{
    for (size_t column = 0; column < layout->width && !layout_is_told(layout, "keep"); column++) {
        if (layout->roles[column] == ROLE_DATA &&
            sign_is_word(layout->names[column], WORD_OUTCOME)) {
            g_autofree char *ignore = layout_list_setting(layout, "ignore", &column, 1);
            g_autofree char *keep = layout_list_setting(layout, "keep", &column, 1);
            return layout_ask(layout, layout->header_line, error,
                              "one column could hold the outcomes, or an expert's advice",
                              {ignore, "it is left out"}, {keep, "it is an expert"});
        }
    }
    for (size_t i = 0; i < sample->count && !layout_says(layout, "footer", "no"); i++) {
        if (sign_is_word(sample->rows[i].cells[0], WORD_OUTCOME)) {
            bool is_last = i + 1 == sample->count && sample->is_whole;
            return layout_ask(layout, sample->rows[i].line, error,
                              "this row could hold the outcomes, which belong in outcomes=, or an "
                              "expert's advice",
                              {is_last ? "footer=yes" : NULL, "it is left out"},
                              {"footer=no", "it is an expert"});
        }
    }
    return true;
}

bool direction_find(Layout *layout, const Sample *sample, GError **error)
{
    if (layout->purpose != PURPOSE_EXPERTS || sample->count == 0) {
        return true;
    }
    size_t first = 0;
    while (layout->roles[first] != ROLE_DATA) {
        first++;
    }
    bool has_row_names = first > 0 && layout->roles[first - 1] != ROLE_BLANK;
    const char *corner = has_row_names ? layout->names[first - 1] : "";
    const char *row = has_row_names && !sample_is_number(sample->rows, first - 1)
                          ? sample_cell(sample->rows, first - 1)
                          : "";
    const char *column = layout->names[first];
    bool has_corner = !numeral_is_number(column) || !*row; /* above numbers, it may name those */
    bool is_expert_corner = has_corner && sign_is_word(corner, WORD_EXPERT);
    bool is_time_corner = has_corner && sign_is_word(corner, WORD_TIME);
    bool runs_down =
        is_expert_corner ||
        (!is_time_corner && (sign_is_word(row, WORD_EXPERT) || sign_is_word(column, WORD_TIME)));
    bool runs_across =
        is_time_corner ||
        (!is_expert_corner &&
         (sign_is_word(column, WORD_EXPERT) ||
          (strlen(row) > 1 && (g_ascii_isdigit(*row) || sign_is_word(row, WORD_TIME)))));
    bool has_names_above = *column && !numeral_is_number(column) && !*row;
    if (!layout_is_told(layout, "transpose") &&
        (runs_down ? runs_across : !runs_across && has_names_above)) {
        return layout_ask(layout, layout->header_line, error,
                          "the header could name the experts or actions, or the rounds",
                          {"transpose=yes", "each column is an expert or action"},
                          {"transpose=no", "each row is one"});
    }
    layout->is_transposed = runs_across && !layout_is_told(layout, "transpose");
    layout_remark(layout, "each %s is an expert or action",
                  layout->is_transposed || layout_says(layout, "transpose", "yes") ? "column"
                                                                                   : "row");
    return check_outcomes(layout, sample, error);
}
