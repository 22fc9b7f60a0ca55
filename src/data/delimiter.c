/* Works out from a file's first lines what separates its cells. */
#include "data/rows.h"

#include <string.h>

enum { SAMPLE_LINES = 60, LEAST_LINES = 12 };

typedef struct {
    size_t lines;
    size_t with[4];        /* lines that hold a tab, a semicolon, a comma, a bar between cells */
    size_t spaced_numbers; /* lines such as "0,5 1,5", whose commas are decimal marks */
    size_t padded_tabs;    /* lines whose tabs only align the columns */
} Census;

static const char delimiters[] = "\t;,|";

static bool is_digit_at(const char *at, const char *begin, const char *end)
{
    return at >= begin && at < end && g_ascii_isdigit(*at);
}

static void count_line(Census *census, const char *begin, const char *end)
{
    bool holds[4] = {0};
    bool is_quoted = false;
    bool has_gap = false;
    bool commas_are_marks = true;
    for (const char *at = begin; at < end; at++) {
        is_quoted ^= *at == '"';
        const char *delimiter = is_quoted || g_ascii_isalnum(*at) ? NULL : strchr(delimiters, *at);
        if (delimiter) {
            holds[delimiter - delimiters] = true;
        }
        bool follows_digit = is_digit_at(at - 1, begin, end);
        has_gap |= *at == ' ' && follows_digit && at + 1 < end;
        commas_are_marks &= *at != ',' || (follows_digit && is_digit_at(at + 1, begin, end));
    }
    bool has_others = holds[0] || holds[1] || holds[2];
    holds[3] &= *begin == '|' || !has_others || g_strstr_len(begin, end - begin, " | ");
    for (size_t i = 0; i < G_N_ELEMENTS(holds); i++) {
        census->with[i] += holds[i];
    }
    census->lines++;
    census->spaced_numbers += holds[2] && has_gap && commas_are_marks;
    census->padded_tabs += holds[0] && (*begin == '\t' || g_strstr_len(begin, end - begin, "\t\t"));
}

char rows_find_delimiter(Window window)
{
    Census census = {0};
    for (const char *line = window.begin;
         line < window.end && census.lines < SAMPLE_LINES &&
         (census.lines < LEAST_LINES || line - window.begin < SOURCE_SPAN);) {
        const char *end = line;
        while (end < window.end && *end != '\n' && *end != '\r') {
            end++;
        }
        const char *next = end + 1;
        while (end > line && g_ascii_isspace(end[-1])) {
            end--;
        }
        if (end > line && !(*line == '#' && (end == line + 1 || line[1] == ' '))) {
            count_line(&census, line, end);
        }
        line = next;
    }
    if (2 * census.with[3] > census.lines) {
        return '|';
    }
    bool fits[] = {2 * census.padded_tabs < census.with[0], true,
                   2 * census.spaced_numbers <= census.with[2]};
    for (size_t i = 0; i < G_N_ELEMENTS(fits); i++) {
        if (fits[i] && census.with[i] > 0 && 2 * census.with[i] >= census.lines) {
            return delimiters[i];
        }
    }
    bool is_one_column = census.with[0] == 0 && census.with[2] == 0 && census.with[1] > 0;
    return is_one_column ? ';' : ' ';
}
