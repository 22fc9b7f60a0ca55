/* Picks the subcommand, reads the options, and turns an error into an exit status. */
#include "base/error.h"
#include "cli/cli.h"
#include "sim/registry.h"

#include <errno.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>

#define NO_SEED G_MININT64

enum { EXIT_BAD_INPUT = 1, EXIT_BAD_USAGE = 2, USUAL_SEED = 1 };

typedef struct {
    const char *name, *usage, *help;
    bool (*run)(const Options *options, GError **error);
    const char *options; /* those that it takes beside --seed and --help */
} Subcommand;

static const Subcommand subcommands[] = {
    {"", "", "the course map", command_map, ""},
    {"learn", "LESSON", "one lesson, by its id or file", command_learn, "page"},
    {"present", "LESSON", "a lesson or a chapter, for the projector", command_present,
     "page notes"},
    {"lab", "ALGORITHM [FILE] [name=value...]", "watch it, on your input or a built-in one",
     command_lab, "step"},
    {"run", "ALGORITHM [FILE] [name=value...]", "the result, with no screen", command_run,
     "json exact trace format theorem against"},
    {"calc", "EXPRESSION", "fractions, vectors and matrices", command_calc, "json exact"},
    {"quiz", "[TOPIC...]", "review what is due, then what is new", command_quiz,
     "plain cram count"},
    {"exam", "[TOPIC...]", "a timed mock exam", command_exam, "plain count minutes restart"},
    {"progress", "", "estimated recall by chapter", command_progress,
     "json exam-date export import"},
    {"question", "ID", "one question; nothing is stored", command_question, "json answer"},
    {"export", "LESSON -o FILE", "a lesson, a chapter or the course as HTML, a recording or LaTeX",
     command_export, "format output"},
    {"sheet", "[TOPIC...]", "an exercise sheet and its solutions", command_sheet,
     "format output solutions count variants"},
    {"list", "", "the lessons and the algorithms", command_list, "json"},
    {"new", "FILE.md", "a lesson of your own to start from", command_new, ""},
    {"check", "[PATH...]", "check lessons; by default the built-in ones", command_check, ""},
    {"reference", "", "every widget, parameter and variable, as Markdown", command_reference, ""},
};

static void print_help(const Subcommand *only, const GOptionEntry *entries)
{
    cli_print(*only->name ? "Usage:" : "fods teaches Foundations of Data Science in the terminal.");
    for (size_t i = 0; i < G_N_ELEMENTS(subcommands); i++) {
        g_autofree char *call = g_strjoin(" ", subcommands[i].name, subcommands[i].usage, NULL);
        if (!*only->name || only == &subcommands[i]) {
            cli_printf("  fods %s", g_strchomp(call));
            cli_printf("      %s", subcommands[i].help);
        }
    }
    cli_print("");
    cli_print("Options:");
    for (const GOptionEntry *entry = entries; entry->long_name; entry++) {
        g_autofree char *call = g_strjoin(" ", entry->long_name, entry->arg_description, NULL);
        if (!*only->name || entry == entries || strstr(only->options, entry->long_name)) {
            cli_printf("  --%-15s %s", call, entry->description);
        }
    }
    cli_print("");
    cli_print(
        "\"fods run ALGORITHM --help\" lists its parameters. FILE may be - for standard input.");
}

static const Subcommand *find_subcommand(const char *word, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (size_t i = 1; i < G_N_ELEMENTS(subcommands); i++) {
        if (strcmp(subcommands[i].name, word) == 0) {
            return &subcommands[i];
        }
        g_ptr_array_add(names, (void *)subcommands[i].name);
    }
    if (registry_find(word, NULL)) {
        cli_usage(error, "%s is an algorithm; try \"fods lab %s\" or \"fods run %s\"", word, word,
                  word);
        return NULL;
    }
    error_unknown(error, "command", word, names);
    error_recode(error, ERROR_USAGE);
    return NULL;
}

/* Unknown options stay among the words, where --name=value is a parameter. */
static bool parse_options(const GOptionEntry *entries, char ***words, GError **error)
{
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_set_ignore_unknown_options(context, TRUE);
    g_option_context_add_main_entries(context, entries, NULL);
    if (!g_option_context_parse_strv(context, words, error)) {
        error_recode(error, ERROR_USAGE);
        return false;
    }
    return true;
}

static bool is_given(const GOptionEntry *entry)
{
    if (entry->arg == G_OPTION_ARG_INT64) {
        return *(const gint64 *)entry->arg_data != 0;
    }
    return entry->arg == G_OPTION_ARG_NONE ? *(const gboolean *)entry->arg_data
                                           : *(char **)entry->arg_data != NULL;
}

/* The first option is the seed, which every subcommand takes. */
static bool check_options(const Subcommand *subcommand, const GOptionEntry *entries, GError **error)
{
    for (const GOptionEntry *entry = entries + 1; entry->long_name; entry++) {
        if (is_given(entry) && !strstr(subcommand->options, entry->long_name)) {
            return cli_usage(error, "fods%s%s does not take --%s", *subcommand->name ? " " : "",
                             subcommand->name, entry->long_name);
        }
    }
    return true;
}

/* Texts are read as file names, which keeps their bytes as they are in any locale. */
static GOptionEntry *list_options(Options *options)
{
    const GOptionEntry entries[] = {
        {"seed", 0, 0, G_OPTION_ARG_INT64, &options->seed, "decides every random choice; default 1",
         "N"},
        {"page", 0, 0, G_OPTION_ARG_INT64, &options->page, "learn, present: the page to open", "N"},
        {"notes", 0, 0, G_OPTION_ARG_NONE, &options->notes,
         "present: follow a lecture from a second terminal", NULL},
        {"step", 0, 0, G_OPTION_ARG_INT64, &options->step, "lab: the step to open at", "N"},
        {"trace", 0, 0, G_OPTION_ARG_NONE, &options->trace, "run: also the table of the steps",
         NULL},
        {"format", 0, 0, G_OPTION_ARG_FILENAME, &options->format,
         "text, csv, markdown or latex; export: html, cast or latex", "NAME"},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options->output,
         "export, sheet: the file to write; also -o", "FILE"},
        {"solutions", 0, 0, G_OPTION_ARG_FILENAME, &options->solutions,
         "sheet: the file for the solutions", "FILE"},
        {"variants", 0, 0, G_OPTION_ARG_INT64, &options->variants,
         "sheet: how many, each with its own numbers", "N"},
        {"theorem", 0, 0, G_OPTION_ARG_NONE, &options->theorem,
         "run: the theorem's bound, even on large input", NULL},
        {"against", 0, 0, G_OPTION_ARG_FILENAME, &options->against,
         "run: check your own table of the steps", "FILE"},
        {"plain", 0, 0, G_OPTION_ARG_NONE, &options->plain,
         "quiz, exam: line by line, with no screen", NULL},
        {"count", 0, 0, G_OPTION_ARG_INT64, &options->count,
         "quiz, exam, sheet: the number of questions", "N"},
        {"cram", 0, 0, G_OPTION_ARG_NONE, &options->cram,
         "quiz: ask anything, and leave the schedule alone", NULL},
        {"minutes", 0, 0, G_OPTION_ARG_INT64, &options->minutes, "exam: the time allowed", "N"},
        {"restart", 0, 0, G_OPTION_ARG_NONE, &options->restart,
         "exam: a new one, not the one that was interrupted", NULL},
        {"answer", 0, 0, G_OPTION_ARG_FILENAME, &options->answer, "question: mark this answer",
         "TEXT"},
        {"exam-date", 0, 0, G_OPTION_ARG_FILENAME, &options->exam_date,
         "progress: YYYY-MM-DD, or none", "DATE"},
        {"export", 0, 0, G_OPTION_ARG_FILENAME, &options->export,
         "progress: write it to a new file", "FILE"},
        {"import", 0, 0, G_OPTION_ARG_FILENAME, &options->import,
         "progress: add that of an exported file", "FILE"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &options->json,
         "JSON, for any command that prints a result", NULL},
        {"exact", 0, 0, G_OPTION_ARG_NONE, &options->exact,
         "run, calc: whole fractions, however long", NULL},
        {"help", 'h', 0, G_OPTION_ARG_NONE, &options->help, "this help", NULL},
        {"version", 0, 0, G_OPTION_ARG_NONE, &options->version, "the version", NULL},
        {0},
    };
    return g_memdup2(entries, sizeof entries);
}

static bool run(char ***words, Options *options, const GOptionEntry *entries, GError **error)
{
    if (!parse_options(entries, words, error)) {
        return false;
    }
    options->has_seed = options->seed != NO_SEED;
    options->seed = options->has_seed ? options->seed : USUAL_SEED;
    const char *first = (*words)[1];
    const Subcommand *subcommand =
        first && *first != '-' ? find_subcommand(first, error) : &subcommands[0];
    if (!subcommand) {
        return false;
    }
    options->words = *words + (*subcommand->name ? 2 : 1);
    const Algorithm *algorithm = options->words[0] && strstr(subcommand->usage, "ALGORITHM")
                                     ? registry_find(options->words[0], NULL)
                                     : NULL;
    if (options->version) {
        cli_print("fods " PACKAGE_VERSION);
    } else if (options->help && algorithm) {
        cli_describe(algorithm);
    } else if (options->help) {
        print_help(subcommand, entries);
    } else if (options->seed < 0) {
        return cli_usage(error, "the seed cannot be negative");
    } else {
        return check_options(subcommand, entries, error) && subcommand->run(options, error);
    }
    return true;
}

int main(G_GNUC_UNUSED int argc, char **argv)
{
    /* Only the character set: numbers are always written with a point. */
    setlocale(LC_CTYPE, "");
    g_auto(GStrv) words = g_strdupv(argv);
    Options options = {.seed = NO_SEED};
    g_autofree GOptionEntry *entries = list_options(&options);
    g_autoptr(GError) error = NULL;
    if (run(&words, &options, entries, &error) && (fflush(stdout) != 0 || ferror(stdout))) {
        g_set_error(&error, FODS_ERROR, ERROR_INPUT, "cannot write the output: %s",
                    g_strerror(errno));
    }
    for (const GOptionEntry *entry = entries; entry->long_name; entry++) {
        g_free(entry->arg == G_OPTION_ARG_FILENAME ? *(char **)entry->arg_data : NULL);
    }
    if (error) {
        cli_complain("%s", error->message);
    }
    return !error ? EXIT_SUCCESS : error->code == ERROR_USAGE ? EXIT_BAD_USAGE : EXIT_BAD_INPUT;
}
