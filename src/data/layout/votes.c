#include "data/layout/votes.h"

#include "data/layout/signs.h"

#include <string.h>

enum { FEWEST_REPEATING = 4 };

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

Votes votes_weigh(const Layout *layout, const SampleRow *row, const Sample *below)
{
    Votes votes = {0};
    bool is_edge = layout_is_graph(layout) && (row->count <= 3 || !sample_has_numbers(below, 1));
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
