/* fods export and fods sheet. */
#include "base/error.h"
#include "base/files.h"
#include "cli/cli.h"
#include "export/cast.h"
#include "export/handout.h"
#include "lesson/selection.h"
#include "review/exam.h"

#include <stdio.h>
#include <string.h>

enum { SHEET_QUESTIONS = 8, MOST_VARIANTS = 500, MOST_SHEET_QUESTIONS = 1000 };

static const DocumentFormat cast_format = {"cast", .extension = ".cast"};

/* --format decides, or else the file's extension; the first format is the usual one. */
static const DocumentFormat *choose_format(const Options *options,
                                           const DocumentFormat *const *formats, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_autoptr(GString) endings = g_string_new(NULL);
    for (const DocumentFormat *const *format = formats; *format; format++) {
        if (options->format
                ? strcmp(options->format, (*format)->name) == 0
                : options->output && g_str_has_suffix(options->output, (*format)->extension)) {
            return *format;
        }
        g_ptr_array_add(names, (void *)(*format)->name);
        g_string_append_printf(endings, "%s%s",
                               format == formats ? ""
                               : format[1]       ? ", "
                                                 : " or ",
                               (*format)->extension);
    }
    if (options->format) {
        error_unknown(error, "format", options->format, names);
        error_recode(error, ERROR_USAGE);
    }
    const char *extension = options->output ? strrchr(options->output, '.') : NULL;
    if (!options->format && extension &&
        g_regex_match_simple("^\\.[a-z]{2,5}$", extension, G_REGEX_CASELESS, 0)) {
        cli_usage(error,
                  "fods does not write %s files here; name the file %s, or give --format. For a "
                  "PDF, write .tex and run pdflatex",
                  extension, endings->str);
        return NULL;
    }
    return options->format ? NULL : *formats;
}

static bool is_printed(FileText file)
{
    return !file.path || strcmp(file.path, "-") == 0;
}

/* `extra` is left out if it has no path. */
static bool deliver(FileText output, FileText extra, GError **error)
{
    FileText files[2];
    size_t count = 0;
    if (!is_printed(output)) {
        files[count++] = output;
    }
    if (!is_printed(extra)) {
        files[count++] = extra;
    }
    if (!files_replace(files, count, error)) {
        return false;
    }
    fputs(extra.path && is_printed(extra) ? extra.text : "", stdout);
    fputs(is_printed(output) ? output.text : "", stdout);
    return true;
}

static char *write_lessons(const DocumentFormat *format, const GPtrArray *lessons,
                           const char *title, uint64_t seed, GError **error)
{
    if (format == &cast_format) {
        return cast_record(lessons, title, seed, error);
    }
    g_auto(Document) document = document_open(format, title);
    if (lessons->len > 1) {
        format->heading(&document, 0, title);
    }
    for (guint i = 0; i < lessons->len; i++) {
        if (!handout_add_lesson(&document, lessons->pdata[i], seed, error)) {
            return NULL;
        }
    }
    return document_close(&document);
}

bool command_export(const Options *options, GError **error)
{
    static const DocumentFormat *const formats[] = {&html_format, &cast_format, &latex_format,
                                                    NULL};
    if (!options->words[0] || !options->output) {
        return cli_usage(error, "write fods export LESSON -o FILE; in place of a lesson or its "
                                "file, give a chapter's number or \"course\"");
    }
    if (g_str_has_suffix(options->output, ".md")) {
        return cli_usage(error, "%s is the name of a lesson script; use .html, .cast or .tex",
                         options->output);
    }
    const DocumentFormat *format =
        cli_expect_words(options, 1, error) ? choose_format(options, formats, error) : NULL;
    g_auto(Selection) selection = {0};
    g_autofree char *text =
        format && selection_find(&selection, options->course, options->words[0], error)
            ? write_lessons(format, selection.lessons, selection.title, (uint64_t)options->seed,
                            error)
            : NULL;
    return text && deliver((FileText){options->output, text}, (FileText){0}, error);
}

/* Every variant asks the questions of the one exam, with numbers of its own. */
static bool add_variant(Document *sheet, Document *solutions, const Exam *exam, int64_t variant,
                        GError **error)
{
    for (guint i = 0; i < exam->items->len; i++) {
        const ExamItem *item = exam_item(exam, i);
        g_autoptr(Exercise) exercise =
            entry_draw(item->entry, (uint64_t)(item->seed + variant), error);
        g_autofree char *heading = g_strdup_printf("Question %u", i + 1);
        sheet->format->heading(sheet, 2, heading);
        solutions->format->heading(solutions, 2, heading);
        if (!exercise || !handout_add_problem(sheet, exercise, error) ||
            !handout_add_solution(solutions, exercise, error)) {
            return false;
        }
    }
    return true;
}

static void add_title(Document *document, const char *title, const Options *options,
                      int64_t variant)
{
    g_autofree char *numbered =
        g_strdup_printf("%s, variant %" G_GINT64_FORMAT, title, variant + 1);
    document->format->heading(document, 1, options->variants > 1 ? numbered : title);
}

static bool write_sheets(const Options *options, const DocumentFormat *format, const Exam *exam,
                         GError **error)
{
    g_auto(Document) sheet = document_open(format, "Exercises");
    g_auto(Document) solutions = document_open(format, "Solutions");
    for (int64_t variant = 0; variant < MAX(options->variants, 1); variant++) {
        add_title(&sheet, "Exercises", options, variant);
        add_title(&solutions, "Solutions", options, variant);
        document_add_text(&sheet, BLOCK_TEXT, "",
                          "Give exact answers, or at least three significant digits.");
        if (!add_variant(&sheet, &solutions, exam, variant, error)) {
            return false;
        }
    }
    g_autofree char *sheet_text = document_close(&sheet);
    g_autofree char *solutions_text = document_close(&solutions);
    return deliver((FileText){options->output, sheet_text},
                   (FileText){options->solutions, solutions_text}, error);
}

bool command_sheet(const Options *options, GError **error)
{
    static const DocumentFormat *const formats[] = {&text_format, &markdown_format, &latex_format,
                                                    &html_format, NULL};
    if (options->count < 0 || options->count > MOST_SHEET_QUESTIONS || options->variants < 0 ||
        options->variants > MOST_VARIANTS) {
        return cli_usage(error, "--count must be from 1 to %d, and --variants from 1 to %d",
                         MOST_SHEET_QUESTIONS, MOST_VARIANTS);
    }
    if (options->output && g_strcmp0(options->output, options->solutions) == 0) {
        return cli_usage(error, "the sheet and its solutions need a file each");
    }
    const DocumentFormat *format = choose_format(options, formats, error);
    g_autoptr(Bank) bank = format && cli_expect_words(options, G_MAXUINT, error)
                               ? bank_load(options->course, error)
                               : NULL;
    g_autoptr(GPtrArray) pool = bank ? bank_select(bank, options->words, error) : NULL;
    if (!pool) {
        error_recode(error, ERROR_USAGE);
        return false;
    }
    g_autoptr(Exam) exam =
        exam_new(NULL, pool, options->count ? (size_t)options->count : SHEET_QUESTIONS, 0,
                 (uint64_t)options->seed);
    return write_sheets(options, format, exam, error);
}
