#include "mark/cell.h"

#include "base/format.h"
#include "base/literal.h"
#include "base/text.h"
#include "mark/answer.h"
#include "mark/rounding.h"

#include <string.h>

enum { MOST_PARTS = 30 };

static bool has_value(const char *typed, const Value *truth, bool is_set)
{
    g_autoptr(Value) given = answer_read(typed, truth, is_set, NULL);
    return given &&
           answer_credit(given, truth, (Rules){.match = is_set ? MATCH_SET : MATCH_VALUE}) == 1 &&
           (is_set || rounding_explains(typed, given, truth));
}

/* In "4/7 ≈ 0.571" the decimal is what is read, but the fraction must be right as well. */
static bool has_wrong_fraction(const char *typed, const Value *truth)
{
    g_auto(GStrv) sides = g_regex_split_simple("[=≈]", typed, 0, 0);
    for (char **side = sides; *side && side[1] && !value_as_text(truth); side++) {
        bool is_plain = strchr(*side, '/') && !(*side)[strspn(*side, "0123456789/-,; ()[]")];
        g_autoptr(Value) given = is_plain ? answer_read(*side, truth, false, NULL) : NULL;
        if (given && !rounding_explains(*side, given, truth)) {
            return true;
        }
    }
    return false;
}

/* "root" will do for "the root", and "No" for "leaf No". */
static bool is_short_for(const char *typed, const char *truth)
{
    static const char *const lead_ins[] = {"the ", "leaf ", "split on "};
    for (size_t i = 0; truth && i < G_N_ELEMENTS(lead_ins); i++) {
        if (g_str_has_prefix(truth, lead_ins[i])) {
            return g_ascii_strcasecmp(typed, truth + strlen(lead_ins[i])) == 0;
        }
    }
    return false;
}

/* Words and numbers in turn. A number inside a name, as in x1, is part of the word. */
static GStrv split_numbers(const char *text)
{
    static const char *const rules[][2] = {{"[≈×:=]", " "}, {"−", "-"}};
    g_autofree char *plain = text_rewrite(text, rules, G_N_ELEMENTS(rules));
    return g_regex_split_simple("(?<![\\w.])(-?\\d+(?:[./]\\d+)?(?:e-?\\d+)?)", plain, 0, 0);
}

/* In a cell such as "x1 ≈ 0.3113", the number may be written in any way. */
static bool says_the_same(const char *typed, const char *truth)
{
    g_auto(GStrv) given = split_numbers(typed);
    g_auto(GStrv) own = split_numbers(truth);
    bool is_same = g_strv_length(given) == g_strv_length(own);
    for (size_t i = 0; is_same && own[i]; i++) {
        g_autoptr(Value) part =
            i % 2 ? literal_read(own[i], LITERAL_COMPUTED, NULL) : value_text(own[i]);
        /* A number that the run itself has rounded can only be compared roughly. */
        bool is_rough = strstr(truth, "≈") && strchr(own[i], '.');
        is_same = part && (is_rough ? answer_mark(given[i], part, &is_same, NULL) && is_same
                                    : has_value(given[i], part, false));
    }
    return is_same;
}

/* Parts that each have a name, as in "wind 0.05, sight 0.25", may come in any order. */
static bool has_same_parts(const char *typed, const char *truth)
{
    g_auto(GStrv) given = g_strsplit(typed, ",", MOST_PARTS);
    g_auto(GStrv) own = g_strsplit(truth, ", ", MOST_PARTS);
    bool is_same = g_strv_length(given) == g_strv_length(own) && g_strv_length(own) > 1;
    for (char **part = own; is_same && *part; part++) {
        char **match = given;
        while (*match && !says_the_same(*match, *part)) {
            match++;
        }
        is_same = *match && g_unichar_isalpha(g_utf8_get_char(*part)) && strchr(*part, ' ');
    }
    return is_same;
}

/* The tuple 10 may be written (1, 0), and a sign may stand for ±1. */
static char *respell(const char *typed, const Value *truth)
{
    static const char *const tuple[][2] = {
        {"^\\((?=[\\d, ]+\\)$)|(?<=\\d), *(?=\\d[,)])|(?<=\\d)\\)$", ""}};
    static const char *const signs[][2] = {
        {"(?<![\\w)])([-+−])(?=\\h*(?:[-+−,;)\\]]|$))", "\\g<1>1"}};
    return text_rewrite(typed, value_as_text(truth) ? tuple : signs, 1);
}

static bool is_as_printed(const char *typed, const Value *truth)
{
    g_autofree char *written = format_with_decimals(truth);
    g_autofree char *printed = text_printable(written);
    return strcmp(typed, g_strstrip(printed)) == 0;
}

bool cell_is_right(const char *typed, const Value *truth, bool is_set)
{
    const char *words = value_as_text(truth);
    if (!typed || !*typed || is_as_printed(typed, truth) || is_short_for(typed, words) ||
        (words && (says_the_same(typed, words) || has_same_parts(typed, words))) ||
        (value_kind(truth) == VALUE_NONE && strspn(typed, "-–—") == strlen(typed))) {
        return true;
    }
    g_autofree char *respelt = respell(typed, truth);
    return (has_value(typed, truth, is_set) || has_value(respelt, truth, is_set)) &&
           !has_wrong_fraction(typed, truth);
}
