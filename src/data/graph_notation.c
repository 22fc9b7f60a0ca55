#include "data/graph_notation.h"

#include "base/error.h"
#include "base/text.h"
#include "data/tuples.h"

#include <string.h>

#define NAME "[\"']?\\w++[\"']?"
#define ARROW "(?:<-+>|↔|<-+|←|-+>|→|:(?=[\\s\\[{(]|$))"
/* Only short names are split at a dash, as longer ones may hold one. */
#define SHORT "(?:\\d++|\\pL\\d*+)"
#define DASHED "(" SHORT ")(?:--?|–|—)(" SHORT ")(?![\\w-])"
#define SET_NAME "(?:\\w+\\h*=\\h*)?[{\\[]?\\h*"
#define ARROWS_LINE NAME "\\h*" ARROW "\\V*"
#define DASHES_LINE                                                                                \
    DASHED "(?:(?:[,:]?\\h+|:)[\\d./]++(?![-–—])|(?:[,;\\h]++" DASHED ")*+)[,;.}\\]\\h]*"

static const char is_notation[] = "\\A(?:\\h*+(?:#\\V*|" SET_NAME "(?:" ARROWS_LINE "|" DASHES_LINE
                                  ")|[{}\\[\\]]?\\h*)(?:\\R|\\z))*+\\z";
/* Such lines are edges between nodes with dashes in their names. */
static const char is_dashed_pairs[] =
    "\\A(?:\\h*\\w+-\\w+[,;\\h]\\w+-\\w+\\h*(?:\\R+|\\z)){2,}+\\z";

/* Where a rule splits a line, it writes a carriage return, so that the lines can still be counted.
 */
static const char *const rules[][2] = {
    {"\\r\\n?", "\n"},
    {"(?m)^\\h*#.*$", ""},
    {"(?m)^\\h*\\w+\\h*=\\h*|[{}\\[\\]]", ""},
    {"([\"'])(\\w+)\\1", "\\2"},
    {"(" ARROW ")\\h*\\(([^()\\v]*)\\)", "\\1 \\2"},
    {"(?m)[.,;]\\h*$", ""},
    {"(?i)\\A\\h*(?:page|node|from)\\h*" ARROW "\\h*(?:links(?: to)?|to|neighbou?rs)\\h*(?=\\n)",
     ""},
    {"\\h+and\\h+(?=\\w+(?:\\n|\\z))", ", "},
    {"(?m)^\\h*" DASHED "[,:]\\h*([\\d./]+)$", "\\1 -> \\2 \\3"},
    {"(?m)(^|[,;\\h])" DASHED, "\\1\\2 -> \\3"},
    {"(?m)((?:>|→|↔)\\h*\\w+)\\h*:\\h*([\\d./]+)(?=[,;]|$)", "\\1 \\2"},
    {"(?m)[,;]\\h*+(?=\\w++\\h*" ARROW ")", "\r"},
    {"(?m)(->\\h*\\w++)\\h++(?=\\w++\\h*->)", "\\1\r"},
    {"(?m)^\\h*(\\w+)\\h*(?:<-+>|↔)\\h*(\\w+)(,?\\h*[\\d./]*)$", "\\1 -> \\2\\3\r\\2 -> \\1\\3"},
    {"(?m)^\\h*(\\w+)\\h*(?:<-+|←)\\h*(\\w+)\\h*$", "\\2 -> \\1"},
    {"(?mi)(" ARROW ")\\h*(?:none|nothing|[-–—∅])\\h*$", "\\1"},
};

static const char is_not_plain[] = "<-|←|↔|(?m)^\\h*\\w+:\\V*(?::|\\pL\\w* [\\d.]+,)";

static Source *rewrite(const Source *source, const char *text, GError **error)
{
    g_autofree char *plain = text_rewrite(text, rules, G_N_ELEMENTS(rules));
    g_auto(GStrv) parts = g_regex_split_simple(is_not_plain, plain, 0, 0);
    const char *fault = parts[0] && parts[1] ? plain + strlen(parts[0]) : NULL;
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(size_t));
    size_t line = 1;
    g_array_append_val(lines, line);
    for (char *at = plain; *at && at != fault; at++) {
        if (*at == '\n' || *at == '\r') {
            line += *at == '\n';
            *at = '\n';
            g_array_append_val(lines, line);
        }
    }
    return fault ? error_null(error,
                              "%s:%zu: a list can have no weights, names with spaces or arrows "
                              "that point back; "
                              "write an edge a line, as in A -> B 3",
                              source_name(source), line)
                 : source_rewritten(source, plain, lines);
}

Source *graph_notation_simplify(Source *source, GError **error)
{
    g_autofree char *text = source_short_text(source);
    if (text && g_regex_match_simple(is_notation, text, 0, 0) &&
        !g_regex_match_simple(is_dashed_pairs, text, 0, 0)) {
        return rewrite(source, text, error);
    }
    return tuples_rewrite(source, &(size_t){0}, error);
}
