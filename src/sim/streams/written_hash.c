#include "sim/streams/written_hash.h"

#include "base/error.h"

#include <string.h>

enum { LONGEST = 1000 };

static char *rewrite(const char *text, const char *pattern, const char *replacement)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    return g_regex_replace(regex, text, -1, 0, replacement, 0, NULL);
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
    g_autofree char *body = rewrite(formula, "^\\s*\\w+\\(x\\)\\s*=(?!=)", "");
    g_autofree char *plain = rewrite(body, "^(.*)\\(\\s*mod\\b([^()]*)\\)\\s*$", "(\\1) mod \\2");
    g_autoptr(GString) text = g_string_new(plain);
    bool keeps_one = counts_from_one && g_regex_match_simple("^\\s*1\\s*\\+", plain, 0, 0);
    return bracket_sums(text, keeps_one ? strcspn(plain, "+") + 1 : 0, error)
               ? expression_parse(text->str, error)
               : NULL;
}
