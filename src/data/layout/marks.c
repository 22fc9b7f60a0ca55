/* Which mark is the decimal one. Any number such as 0,5 or 1.234,5 shows it; 1.200 does not. */
#include "data/layout/lines.h"
#include "data/layout/steps.h"

#include <string.h>

typedef struct {
    bool shows_point, shows_comma;
    const char *doubtful; /* the first number such as 1.200… */
    size_t line;          /* …and where it is */
    bool is_contradicted; /* it stands as 1.200 does beside 800, which is not written 800.000 */
    bool has_unrounded;   /* one such as 1.234, which does not end in 0 */
} Evidence;

static void weigh_column(Evidence *evidence, const Sample *sample, size_t column)
{
    bool has_whole = false;
    bool has_final_zero = false;
    for (size_t i = 0; i < sample->count; i++) {
        const char *text = sample_cell(&sample->rows[i], column);
        char shown = decimals_shown_mark(text);
        evidence->shows_point |= shown == '.';
        evidence->shows_comma |= shown == ',';
        Numeral numeral;
        if (shown || !numeral_scan(text, strlen(text), &numeral)) {
            continue;
        }
        has_whole |= !numeral.mark;
        has_final_zero |=
            numeral.may_be_grouped && numeral.mark == '.' && g_str_has_suffix(text, "0");
        evidence->has_unrounded |= numeral.may_be_grouped && !g_str_has_suffix(text, "0");
        if (numeral.may_be_grouped && !evidence->doubtful) {
            evidence->doubtful = text;
            evidence->line = sample->rows[i].line;
        }
    }
    evidence->is_contradicted |= has_whole && has_final_zero;
}

bool marks_find(Layout *layout, const Sample *sample, GError **error)
{
    if (layout_is_told(layout, "decimal")) {
        layout->decimals =
            (Decimals){layout_says(layout, "decimal", "comma") ? ',' : '.', .is_certain = true};
        return true;
    }
    Evidence evidence = {0};
    for (size_t column = 0; column < layout->width; column++) {
        if (layout->roles[column] <= ROLE_LABEL) {
            weigh_column(&evidence, sample, column);
        }
    }
    bool is_certain = evidence.shows_point != evidence.shows_comma;
    bool is_comma = is_certain ? evidence.shows_comma : layout->separator == ';';
    layout->decimals =
        (Decimals){is_comma ? ',' : '.', is_certain, !is_certain && evidence.doubtful};
    if (is_comma && (is_certain || evidence.doubtful)) {
        layout_remark(layout, "the decimal mark is a comma");
    }
    /* A spreadsheet's cells are pasted with tabs, and as they are shown. */
    evidence.is_contradicted |= layout->separator == '\t' && !evidence.has_unrounded;
    bool is_unclear =
        evidence.shows_point || (evidence.is_contradicted && !source_is_rows(layout->source));
    return !layout->decimals.is_leaned_on || !is_unclear ||
           lines_ask_decimal(layout, evidence.line, evidence.doubtful, error);
}
