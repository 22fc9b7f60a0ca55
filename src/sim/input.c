#include "sim/input.h"

#include "base/error.h"
#include "base/format.h"
#include "data/row_numbers.h"

static const char *const positive_labels[] = {"1",   "+", "yes", "true", "positive",
                                              "pos", "y", "t",   "p",    NULL};
static const char *const negative_labels[] = {"-1",       "0",   "-", "−", "no", "false",
                                              "negative", "neg", "n", "f", NULL};

HeaderChoice input_header_choice(const Setup *setup)
{
    return !setup_value(setup, "header")  ? HEADER_DETECT
           : setup_truth(setup, "header") ? HEADER_PRESENT
                                          : HEADER_ABSENT;
}

/* The last column is the label unless the user says otherwise, which is easy to overlook. */
static void note_likelier_label(Setup *setup, const TableInput *input)
{
    static const char *const usual[] = {"label", "class", "target", NULL};
    const Column *taken = &input->table->columns[input->label];
    g_autofree char *own = g_ascii_strdown(taken->name, -1);
    for (guint i = 0; i < input->columns->len && !g_strv_contains(usual, own); i++) {
        const char *name = input->table->columns[g_array_index(input->columns, size_t, i)].name;
        g_autofree char *word = g_ascii_strdown(name, -1);
        bool is_y_before_x = strcmp(word, "y") == 0 && g_regex_match_simple("^x_?\\d+$", own, 0, 0);
        if (g_strv_contains(usual, word) || is_y_before_x) {
            setup_note(setup,
                       "the last column, %s, was taken as the label; for the other, add label=%s",
                       taken->name, name);
            return;
        }
    }
    if (taken->numbers == 0 && taken->words->len == 1 && input->table->rows > 2) {
        setup_note(setup,
                   "the last column, %s, was taken as the label, but is the same in every row; "
                   "name another with label=",
                   taken->name);
    }
}

static void note_counting_column(Setup *setup, const TableInput *input)
{
    const Table *table = input->table;
    const char *name = table->columns[0].name;
    if (g_array_index(input->columns, size_t, 0) == 0 && input->columns->len > 2 &&
        row_numbers_are_likely(table, setup->algorithm->input == INPUT_LABELLED)) {
        setup_note(setup, "column %s counts the rows; if it is no feature, add ignore=%s", name,
                   name);
    }
}

static bool choose_columns(Setup *setup, TableInput *input, GError **error)
{
    input->columns = columns_in_use(input->table, setup_value(setup, "ignore"), error);
    if (!input->columns) {
        return false;
    }
    table_move_notes(input->table, setup->notes);
    if (setup->algorithm->input != INPUT_LABELLED) {
        note_counting_column(setup, input);
        return true;
    }
    const char *label = value_as_text(setup_value(setup, "label"));
    bool has_label = columns_take_label(input->table, input->columns, label, &input->label, error);
    if (has_label && !label) {
        note_likelier_label(setup, input);
    }
    if (has_label) {
        note_counting_column(setup, input);
    }
    return has_label;
}

typedef struct {
    Setup *setup;
    TableInput *input;
    InputPartReader *reader;
    void *data;
} Relay;

/* The first part decides which columns are used, so one that is blank there must stay so. */
static bool admit_part(Setup *setup, TableInput *input, GError **error)
{
    const Table *table = input->table;
    if (!input->columns) {
        input->blank_columns = columns_count_blank(table);
        return choose_columns(setup, input, error);
    }
    table_move_notes(input->table, setup->notes);
    return columns_count_blank(table) >= input->blank_columns ||
           table_error(
               table, 0, error,
               "from about here on, a column that was empty has values; fill it in or delete it");
}

static bool relay_part(void *data, Table *part, GError **error)
{
    const Relay *relay = data;
    relay->input->table = part;
    bool is_taken = admit_part(relay->setup, relay->input, error) &&
                    relay->reader(relay->data, relay->input, error);
    relay->input->table = NULL;
    return is_taken;
}

bool input_read_in_parts(Setup *setup, TableInput *input, InputPartReader *reader, void *data,
                         GError **error)
{
    if (!setup->source) {
        return error_false(error, "%s needs a file, or data=", setup->algorithm->name);
    }
    input->table = table_read_in_parts(
        setup->source, input_header_choice(setup),
        setup->algorithm->input == INPUT_LABELLED ? CASE_FOLDED : CASE_KEPT,
        reader ? relay_part : NULL, &(Relay){setup, input, reader, data}, error);
    return input->table && admit_part(setup, input, error);
}

bool input_read_table(Setup *setup, TableInput *input, GError **error)
{
    return input_read_in_parts(setup, input, NULL, NULL, error);
}

void table_input_clear(TableInput *input)
{
    g_clear_pointer(&input->table, table_free);
    g_clear_pointer(&input->columns, g_array_unref);
}

bool input_read_matrix(Setup *setup, Matrix *matrix, GError **error)
{
    g_auto(TableInput) input = {0};
    return input_read_table(setup, &input, error) &&
           columns_take_matrix(input.table, input.columns, matrix, error);
}

bool input_take_points(const TableInput *input, Matrix *points, GError **error)
{
    if (!columns_take_matrix(input->table, input->columns, points, error)) {
        return false;
    }
    if (points->rows == 1 && !input->table->columns[0].is_named) {
        *points = (Matrix){points->columns, 1, points->entries};
        g_array_set_size(input->columns, 1);
    }
    return true;
}

/* 1 for a label that means yes, −1 for one that means no, and otherwise 0. */
static int leaning(const Value *label)
{
    g_autofree char *text = format_name(label);
    g_autofree char *word = g_ascii_strdown(text, -1);
    return g_strv_contains(positive_labels, word) - g_strv_contains(negative_labels, word);
}

static uint32_t choose_positive(Setup *setup, const Value *names)
{
    int first = leaning(value_at(names, 0));
    int second = value_length(names) > 1 ? leaning(value_at(names, 1)) : -first;
    bool second_is_greater =
        value_as_real(value_at(names, 1), 0) > value_as_real(value_at(names, 0), INFINITY);
    uint32_t positive = first == second ? second_is_greater : second > first;
    if (first + second != 0 || first == second) {
        g_autofree char *name = format_name(value_at(names, positive));
        setup_note(setup, "the label \"%s\" was taken as the positive one", name);
    }
    return positive;
}

static bool report_third_label(const TableInput *input, const Categories *labels, GError **error)
{
    size_t row = 0;
    while (labels->codes[row] < 2) {
        row++;
    }
    g_autofree char *first = format_name(value_at(labels->names, 0));
    g_autofree char *second = format_name(value_at(labels->names, 1));
    g_autofree char *third = format_name(value_at(labels->names, 2));
    return table_error(input->table, row, error,
                       "\"%s\" is a third label after \"%s\" and \"%s\", but there can be only "
                       "two; if column %s is not the label, name the one that is with label=",
                       third, first, second, input->table->columns[input->label].name);
}

int8_t *input_read_signs(Setup *setup, const TableInput *input, Value **classes, GError **error)
{
    g_auto(Categories) labels = {0};
    if (!categories_read(input->table, input->label, &labels, error) ||
        (value_length(labels.names) > 2 && !report_third_label(input, &labels, error))) {
        return NULL;
    }
    uint32_t positive = choose_positive(setup, labels.names);
    *classes = value_pair(value_ref(value_at(labels.names, positive)),
                          value_ref(value_at(labels.names, 1 - positive)));
    int8_t *signs = g_new(int8_t, input->table->rows);
    for (size_t row = 0; row < input->table->rows; row++) {
        signs[row] = (int8_t)(labels.codes[row] == positive ? 1 : -1);
    }
    return signs;
}

bool input_open_stream(Setup *setup, Stream *stream, StreamCursor *start, GError **error)
{
    const char *name = source_name(setup->source);
    if (!stream_open(stream, setup->source, setup_truth(setup, "counts"), start, error)) {
        return false;
    }
    if (stream->doubtful_header) {
        setup_note(setup,
                   "%s:%" G_GUINT64_FORMAT ": this line has no count, so it was taken as a header",
                   name, stream->doubtful_header);
    }
    const char *doubt = stream_doubt(stream, *start);
    if (doubt) {
        setup_note(setup, "%s: %s", name, doubt);
    }
    return true;
}

bool input_split_weights(const Value *given, Value *names, Value *numbers)
{
    for (size_t i = 0; i < value_length(given); i++) {
        const Value *item = value_at(given, i);
        bool is_pair = !value_key(given, i) && value_length(item) == 2;
        if (is_pair && i == 0 && value_as_text(value_at(item, 1)) && value_length(given) > 1) {
            continue; /* the header of a file */
        }
        if (is_pair || value_key(given, i)) {
            value_append(names,
                         is_pair ? value_ref(value_at(item, 0)) : value_text(value_key(given, i)));
        }
        value_append(numbers, value_ref(is_pair ? value_at(item, 1) : item));
    }
    return value_length(numbers) > 0 && value_is_vector(numbers) &&
           (value_length(names) == 0 || value_length(names) == value_length(numbers));
}

size_t input_shown_stride(size_t rows)
{
    /* An odd stride shows both classes of a file in which they alternate. */
    return (rows / (INPUT_SHOWN_ROWS + 1) + 1) | (rows > INPUT_SHOWN_ROWS);
}
