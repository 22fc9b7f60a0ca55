#include "sim/streams/written_hash.h"

#include "base/error.h"
#include "base/text.h"

#include <string.h>

enum { LONGEST = 1000 };

/* "h(i) = 3i + 1" names its own variable, and "(mod 5)" at the end covers all before it. */
static char *plain_formula(const char *formula)
{
    static const char *const rules[][2] = {
        {"^\\s*\\w+\\(\\pL\\)\\s*=(?!=)", ""},
        {"^(.*)\\(\\s*mod\\b([^()]*)\\)\\s*$", "(\\1) mod \\2"},
    };
    const char *open = strchr(formula, '(');
    bool is_named = g_regex_match_simple(rules[0][0], formula, 0, 0) && g_ascii_isalpha(open[1]);
    g_autofree char *variable = g_strdup_printf("(?<!\\pL)%c(?!\\pL)", is_named ? open[1] : 'x');
    g_autofree char *in_x = text_rewrite(formula, &(const char *const[2]){variable, "x"}, 1);
    return text_rewrite(in_x, rules, G_N_ELEMENTS(rules));
}

static bool is_mod_at(const char *text, size_t at)
{
    return strncmp(text + at, "mod", strlen("mod")) == 0 &&
           !g_ascii_isalpha(text[at + strlen("mod")]);
}

/* Where the sum that ends at `end` starts. It is ambiguous if it adds to an earlier remainder. */
static size_t find_sum(const char *text, size_t end, bool *is_ambiguous)
{
    bool has_added = false;
    for (int depth = 0; end > 0; end--) {
        const char *at = text + end - 1;
        depth += (strchr(")]", *at) != NULL) - (strchr("([", *at) != NULL);
        if (depth < 0 || (depth == 0 && strchr(",<>=", *at))) {
            break;
        }
        has_added |= depth == 0 && (strchr("+-", *at) || g_str_has_prefix(at, "−"));
        *is_ambiguous |= depth == 0 && has_added && is_mod_at(text, end - 1);
    }
    return end;
}

static bool bracket_sums(GString *text, size_t first, GError **error)
{
    for (size_t at = first + 1; at < text->len; at++) {
        if (!is_mod_at(text->str, at)) {
            continue;
        }
        bool is_ambiguous = false;
        size_t start = first + find_sum(text->str + first, at - first, &is_ambiguous);
        if (is_ambiguous) {
            return error_false(error, "it is unclear how much the second mod covers; add brackets");
        }
        g_string_insert_c(text, (gssize)at, ')');
        g_string_insert_c(text, (gssize)start, '(');
        at += 2;
    }
    return true;
}

Expression *written_hash_parse(const char *formula, bool counts_from_one, GError **error)
{
    if (!strpbrk(formula, "=m")) {
        return expression_parse(formula, error);
    }
    if (strlen(formula) > LONGEST) {
        return error_null(error, "the formula is longer than the limit of %d characters", LONGEST);
    }
    g_autofree char *plain = plain_formula(formula);
    g_autoptr(GString) text = g_string_new(plain);
    bool keeps_one = counts_from_one && g_regex_match_simple("^\\s*1\\s*\\+", plain, 0, 0);
    return bracket_sums(text, keeps_one ? strcspn(plain, "+") + 1 : 0, error)
               ? expression_parse(text->str, error)
               : NULL;
}
