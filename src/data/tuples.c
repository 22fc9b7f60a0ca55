#include "data/tuples.h"

#include <string.h>

/* What may stand between points: separators, comments, and the "S = {" of a set. */
#define OPENER "[{\\[](?!" INSIDE "[}\\]])"
#define GAP                                                                                        \
    "(?:(?:np\\.)?array\\(|(?<=\\])\\)|[\\s,;}\\]]|\\band\\b|\\.(?!\\S)|#\\h\\V*|(?:\\w+\\h*=\\h*" \
    ")?" OPENER ")*+"
#define NAME "(?:(?:[-+−]?\\w[\\w']*+|[-+−](?=\\h*:))\\h*[=:]?\\h*)?"
#define INSIDE "[^(){}\\[\\]\\v\\t]++"
#define COORDINATES "[({\\[](" INSIDE ")[)}\\]]"
#define LABEL "([^\\s(),;{}\\[\\]]+)"
#define NESTED "\\(\\h*" COORDINATES "\\h*[,;]\\h*" LABEL "\\h*\\)"
/* A word after a point is its label only at the end of a line; otherwise it names the next. */
#define TRAILING "(?:\\h*(?:[,;:→]|->)?\\h*(?!\\.\\h*$|and\\h*$)" LABEL "(?=\\h*$))?"

static const char pattern[] = "\\G" GAP NAME "(?|" NESTED "|" COORDINATES TRAILING ")" GAP;

void tuples_clear(Tuples *tuples)
{
    if (tuples->table) {
        g_string_free(tuples->table, TRUE);
        g_array_unref(tuples->lines);
    }
}

/* Returns how many cells it added. Beside semicolons, a comma is a decimal mark. */
static size_t append_point(GString *table, const GMatchInfo *match)
{
    g_autofree char *inside = g_match_info_fetch(match, 1);
    g_autofree char *label = g_match_info_fetch(match, 2);
    g_auto(GStrv) cells = g_regex_split_simple(strchr(inside, ';')   ? ";"
                                               : strchr(inside, ',') ? ","
                                                                     : "\\h+",
                                               g_strstrip(inside), 0, 0);
    g_autofree char *row = g_strjoinv("\t", cells);
    bool has_label = label && *label;
    g_string_append_printf(table, "%s%s%s\n", row, has_label ? "\t" : "", has_label ? label : "");
    return g_strv_length(cells) + has_label;
}

static size_t count_line_ends(const char *begin, const char *end)
{
    size_t count = 0;
    for (; begin < end; begin++) {
        count += *begin == '\n' || (*begin == '\r' && begin[1] != '\n');
    }
    return count;
}

/* The name that stands just before a point or its set, or NULL. */
static char *name_before(const char *begin, const char *point)
{
    static const char name[] =
        "([-+−]?\\w[\\w']*+|[-+−])(?<!\\band|array)\\h*[=:]?\\h*[({\\[]++\\h*\\z";
    g_autofree char *text = g_strndup(begin, (size_t)(point - begin));
    g_auto(GStrv) parts = g_regex_split_simple(name, text, 0, 0);
    return parts[0] && parts[1] ? g_strdup(parts[1]) : NULL;
}

/* Names that stand for several points each, as in "yes: (1, 2), (2, 1)", are their labels. */
static void label_by_names(GString *table, const GPtrArray *names)
{
    g_autoptr(GHashTable) distinct = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < names->len; i++) {
        g_hash_table_add(distinct, names->pdata[i]);
    }
    if (g_hash_table_size(distinct) < 2 || g_hash_table_size(distinct) == names->len ||
        g_hash_table_contains(distinct, "")) {
        return;
    }
    g_auto(GStrv) rows = g_strsplit(table->str, "\n", 0);
    g_string_truncate(table, 0);
    for (guint i = 0; i < names->len; i++) {
        g_string_append_printf(table, "%s\t%s\n", rows[i], (const char *)names->pdata[i]);
    }
}

bool tuples_find(Source *source, Tuples *tuples)
{
    g_autofree char *text = source_short_text(source);
    if (!text || !strpbrk(text, "([{")) {
        return false;
    }
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    *tuples = (Tuples){g_string_new(NULL), .lines = g_array_new(FALSE, FALSE, sizeof(size_t))};
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    bool has_labels = false;
    size_t width = 0;
    size_t line = 1;
    int end = 0;
    g_regex_match(regex, text, 0, &match);
    for (int last = 0, start = 0; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_match_info_fetch_pos(match, 0, NULL, &end);
        g_match_info_fetch_pos(match, 1, &start, NULL);
        line += count_line_ends(text + last, text + start);
        char *name = name_before(text + last, text + start);
        g_ptr_array_add(names,
                        name ? name : g_strdup(names->len > 0 ? names->pdata[names->len - 1] : ""));
        has_labels |= g_match_info_get_match_count(match) > 2;
        last = start;
        g_array_append_val(tuples->lines, line);
        size_t cells = append_point(tuples->table, match);
        width = width ? width : cells;
        tuples->ragged = tuples->ragged == 0 && cells != width ? line : tuples->ragged;
    }
    if (!has_labels) {
        label_by_names(tuples->table, names);
    }
    return width > 1 && !text[end];
}
