#include "sim/mapreduce/lines.h"

#include "base/error.h"
#include "sim/mapreduce/filter.h"

#include <string.h>

enum { LONGEST_TEXT = 64 << 20, MOST_PROGRAM_TASKS = 256 };

/* Ends the line at `*at` in place, and moves on to the next. NULL at the end of the text. */
static char *take_line(char **at)
{
    char *line = *at;
    char *end = line + strcspn(line, "\r\n");
    if (!*line) {
        return NULL;
    }
    *at = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
    *end = '\0';
    return line;
}

/* Pairs of a line's number and its text. */
static GArray *read_lines(const Setup *setup, bool keeps_blanks, GError **error)
{
    if (!setup->source) {
        return error_null(error, "this job reads text, from a file or data=; to work on "
                                 "relations, choose another with job=");
    }
    g_autofree char *text = source_text(setup->source, LONGEST_TEXT, error);
    if (!text) {
        return NULL;
    }
    g_autoptr(GArray) lines = pairs_new();
    size_t number = 0;
    for (char *at = text, *line; (line = take_line(&at));) {
        number++;
        if (lines->len == ROUND_MOST_PAIRS) {
            return error_null(error, "%s has more than the limit of %d million lines",
                              source_name(setup->source), ROUND_MOST_PAIRS / 1000000);
        }
        if (keeps_blanks || line[strspn(line, " \t")]) {
            pairs_add(lines, value_size(number), value_text(line));
        }
    }
    return g_steal_pointer(&lines);
}

static char *line_label(Pair input)
{
    return g_strdelimit(g_strdup(value_as_text(input.value)), "\t", ' ');
}

static bool is_in_word(const char *at)
{
    gunichar character = g_utf8_get_char(at);
    return character < 0x80 ? g_ascii_isalnum(*at)
                            : g_unichar_isalnum(character) || g_unichar_ismark(character);
}

/* An apostrophe or a hyphen between two letters belongs to the word. */
static const char *word_end(const char *at)
{
    while (is_in_word(at) || ((*at == '\'' || *at == '-' || g_str_has_prefix(at, "’")) &&
                              is_in_word(g_utf8_next_char(at)))) {
        at = g_utf8_next_char(at);
    }
    return at;
}

static char *fold_word(const char *begin, const char *end)
{
    g_autofree char *word = g_ascii_strdown(begin, end - begin);
    if (g_str_is_ascii(word)) {
        return g_steal_pointer(&word);
    }
    g_autofree char *lower = g_utf8_strdown(word, -1);
    g_autoptr(GString) plain = g_string_new(lower);
    g_string_replace(plain, "’", "'", 0);
    return g_utf8_normalize(plain->str, -1, G_NORMALIZE_NFC);
}

static bool map_words(void *one, Pair input, Round *round, G_GNUC_UNUSED GError **error)
{
    for (const char *at = value_as_text(input.value); *at && !round->is_full;) {
        const char *end = is_in_word(at) ? word_end(at) : at;
        if (end > at) {
            g_autoptr(Value) word = value_take_text(fold_word(at, end));
            round_emit(round, word, *(Value **)one);
        }
        at = end > at ? end : g_utf8_next_char(at);
    }
    return true;
}

static void clear_one(void *one)
{
    value_unref(*(Value **)one);
}

static const Stage word_count = {
    map_words,
    reduce_to_sum,
    .map_rule = "MAP: for each word of the line, emit (word,1)",
    .reduce_rule = "REDUCE at a word: emit (word, the sum of the values)",
    .input_label = line_label,
    .working = group_sum_working,
    .clear_job = clear_one,
};

bool lines_count_words(Engine *engine, const Setup *setup, GError **error)
{
    g_autoptr(GArray) lines = read_lines(setup, false, error);
    Value **one = g_rc_box_new(Value *);
    *one = value_whole(1);
    bool has_run =
        lines && engine_add_round(engine, &word_count, one, lines, setup_size(setup, "maps"),
                                  setup_size(setup, "reduces"), error);
    g_rc_box_release_full(one, clear_one);
    return has_run;
}

typedef struct {
    const char *mapper, *reducer; /* NULL passes the lines on */
    double seconds;
    GString *input; /* of the task so far */
    bool is_reducing;
} Streaming;

static bool collect_line(void *job, Pair input, G_GNUC_UNUSED Round *round,
                         G_GNUC_UNUSED GError **error)
{
    g_string_append_c(g_string_append(((Streaming *)job)->input, value_as_text(input.value)), '\n');
    return true;
}

static bool collect_group(void *job, Group group, G_GNUC_UNUSED Round *round,
                          G_GNUC_UNUSED GError **error)
{
    Streaming *self = job;
    self->is_reducing = true;
    for (size_t i = 0; i < group.count; i++) {
        g_string_append_c(g_string_append(self->input, value_as_text(group.key)), '\t');
        g_string_append_c(g_string_append(self->input, value_as_text(group_value(group, i))), '\n');
    }
    return true;
}

/* The key runs up to the first tab. A line with no tab is all key. */
static bool run_task(void *job, Round *round, GError **error)
{
    Streaming *self = job;
    const char *command = self->is_reducing ? self->reducer : self->mapper;
    g_autofree char *output = command ? filter_run(command, self->input, self->seconds, error)
                                      : g_strdup(self->input->str);
    if (!output) {
        g_prefix_error(error, "the %s ", self->is_reducing ? "reducer" : "mapper");
        return false;
    }
    g_string_truncate(self->input, 0);
    for (char *at = output, *line; !round->is_full && (line = take_line(&at));) {
        size_t length = strcspn(line, "\t");
        g_autoptr(Value) key = value_take_text(g_strndup(line, length));
        g_autoptr(Value) value = value_text(line + length + (line[length] != '\0'));
        if (self->is_reducing) {
            round_output(round, value_ref(key), value_ref(value));
        } else {
            round_emit(round, key, value);
        }
    }
    return true;
}

static const Stage streaming = {
    collect_line,
    collect_group,
    run_task,
    .map_rule = "MAP: the mapper reads lines, and writes a key, a tab and a value on each",
    .reduce_rule = "REDUCE: the reducer reads such lines, sorted by key",
    .input_label = line_label,
};

bool lines_run_programs(Engine *engine, const Setup *setup, GError **error)
{
    size_t maps = setup_size(setup, setup_value(setup, "maps") ? "maps" : "workers");
    size_t reduces = MAX(setup_size(setup, "reduces"), 1);
    if (MAX(maps, reduces) > MOST_PROGRAM_TASKS) {
        return error_false(error, "each task starts a program, so maps and reduces are at most %d",
                           MOST_PROGRAM_TASKS);
    }
    g_autoptr(GArray) lines = read_lines(setup, true, error);
    g_autoptr(GString) input = g_string_new(NULL);
    Streaming job = {value_as_text(setup_value(setup, "mapper")),
                     value_as_text(setup_value(setup, "reducer")),
                     number_to_double(setup_number(setup, "timeout")), .input = input};
    return lines && engine_add_round(engine, &streaming, &job, lines, maps, reduces, error);
}
