#include "sim/weights/learner.h"

#include "base/error.h"
#include "base/format.h"

#include <math.h>

static const double tolerance = 1e-12;

typedef struct {
    double value;
    uint32_t example;
} Entry;

typedef struct {
    const Learner *learner;
    const Weights *weights;
    Hypothesis best;
    double error, slack;
} Search;

const Member learner_members[] = {
    {PART(Learner, examples, examples_members)},
    {SHARED(Learner, labels.bits)},
    {SHARED(Learner, listed.bits)},
    {SHARED(Learner, order)},
    {SHARED(Learner, is_cut)},
    {0},
};

static int compare_entries(const void *first, const void *second)
{
    double values[] = {((const Entry *)first)->value, ((const Entry *)second)->value};
    return (values[0] > values[1]) - (values[0] < values[1]);
}

static void sort_columns(Learner *learner)
{
    Matrix points = learner->examples.points;
    learner->order = g_new(uint32_t, points.entries.length);
    learner->is_cut = g_new(bool, points.entries.length);
    g_autofree Entry *entries = g_new(Entry, points.rows);
    for (size_t column = 0; column < points.columns; column++) {
        for (size_t row = 0; row < points.rows; row++) {
            entries[row] = (Entry){matrix_real(points, row, column), (uint32_t)row};
        }
        qsort(entries, points.rows, sizeof *entries, compare_entries);
        for (size_t i = 0; i < points.rows; i++) {
            learner->order[column * points.rows + i] = entries[i].example;
            learner->is_cut[column * points.rows + i] =
                i > 0 && entries[i].value > entries[i - 1].value;
        }
    }
}

static bool read_table(Learner *learner, Setup *setup, GError **error)
{
    if (!examples_read(&learner->examples, setup, error)) {
        return false;
    }
    size_t rows = learner->examples.points.rows;
    if (learner->examples.points.columns == 0) {
        return error_false(error, "stumps need a column of numbers beside the label");
    }
    learner->labels = (Bits){g_new(int8_t, rows), 1, rows};
    for (size_t row = 0; row < rows; row++) {
        learner->labels.bits[row] = (int8_t)(learner->examples.signs[row] > 0);
    }
    sort_columns(learner);
    return true;
}

bool learner_read(Learner *learner, Setup *setup, GError **error)
{
    bool has_labels = setup_value(setup, "labels");
    bool has_list = setup_value(setup, "hypotheses");
    if (setup->source ? has_labels || has_list : !has_labels || !has_list) {
        return error_false(error, "give either a labelled table, or labels= and hypotheses=");
    }
    if (setup->source) {
        return read_table(learner, setup, error);
    }
    learner->examples.stride = 1;
    return given_bits(setup, "labels", false, &learner->labels, error) &&
           given_bits(setup, "hypotheses", false, &learner->listed, error) &&
           (learner->listed.length == learner->labels.length ||
            error_false(error,
                        "there are %zu labels, but each row of hypotheses has %zu items; give a "
                        "row per hypothesis, with its answer for each example",
                        learner->labels.length, learner->listed.length));
}

size_t learner_work(const Learner *learner)
{
    return learner->labels.length * (learner->listed.rows + learner->examples.points.columns);
}

void learner_mark_wrong(const Learner *learner, Hypothesis hypothesis, int8_t *wrong)
{
    size_t count = learner->labels.length;
    const int8_t *labels = learner->labels.bits;
    if (learner->listed.rows > 0) {
        const int8_t *answers = bits_row(learner->listed, hypothesis.index);
        for (size_t i = 0; i < count; i++) {
            wrong[i] = (int8_t)(answers[i] != labels[i]);
        }
        return;
    }
    const uint32_t *order = learner->order + hypothesis.column * count;
    for (size_t i = 0; i < count; i++) {
        wrong[order[i]] =
            (int8_t)(((i >= hypothesis.index) == hypothesis.above) != labels[order[i]]);
    }
}

static bool is_exactly_better(const Search *search, Hypothesis rival)
{
    size_t count = search->learner->labels.length;
    int8_t marks[WEIGHTS_EXACT_COUNT] = {0};
    int8_t best_marks[WEIGHTS_EXACT_COUNT] = {0};
    if (count > WEIGHTS_EXACT_COUNT) {
        return false;
    }
    learner_mark_wrong(search->learner, rival, marks);
    learner_mark_wrong(search->learner, search->best, best_marks);
    for (size_t i = 0; i < count; i++) {
        marks[i] = (int8_t)(marks[i] - best_marks[i]);
    }
    return weights_sign(search->weights, marks, number_whole(0)) < 0;
}

static void consider(Search *search, Hypothesis rival, double error)
{
    if (error < search->error - search->slack ||
        (error <= search->error + search->slack && is_exactly_better(search, rival))) {
        search->best = rival;
        search->error = error;
    }
}

static void search_list(Search *search)
{
    const Learner *learner = search->learner;
    for (size_t row = 0; row < learner->listed.rows; row++) {
        const int8_t *answers = bits_row(learner->listed, row);
        double error = 0;
        for (size_t i = 0; i < learner->labels.length; i++) {
            error += (answers[i] != learner->labels.bits[i]) * search->weights->scaled.real[i];
        }
        consider(search, (Hypothesis){.index = row}, error);
    }
}

/* As the threshold rises past an example, the error changes by that example's weight. */
static void search_stumps(Search *search)
{
    const Learner *learner = search->learner;
    size_t count = learner->labels.length;
    double total = search->weights->total;
    double negatives = 0;
    g_autofree double *changes = g_new(double, count);
    for (size_t i = 0; i < count; i++) {
        double weight = search->weights->scaled.real[i];
        changes[i] = (2 * learner->labels.bits[i] - 1) * weight;
        negatives += (1 - learner->labels.bits[i]) * weight;
    }
    for (size_t column = 0; column < learner->examples.points.columns; column++) {
        const uint32_t *order = learner->order + column * count;
        const bool *is_cut = learner->is_cut + column * count;
        double error = negatives;
        for (size_t i = 0; i < count; error += changes[order[i++]]) {
            if (MIN(error, total - error) <= search->error + search->slack && is_cut[i]) {
                consider(search, (Hypothesis){i, column, true}, error);
                consider(search, (Hypothesis){i, column, false}, total - error);
            }
        }
    }
    consider(search, (Hypothesis){.above = true}, negatives);
    consider(search, (Hypothesis){.above = false}, total - negatives);
}

Hypothesis learner_best(const Learner *learner, const Weights *weights)
{
    Search search = {learner, weights, .error = INFINITY, .slack = tolerance * weights->total};
    (learner->listed.rows > 0 ? search_list : search_stumps)(&search);
    return search.best;
}

void learner_threshold(const Learner *learner, Hypothesis stump, Number *threshold)
{
    Matrix points = learner->examples.points;
    const uint32_t *sides = learner->order + stump.column * points.rows + stump.index - 1;
    g_auto(Number) half = number_ratio(1, 2);
    number_multiply(threshold, half, matrix_get(points, sides[0], stump.column));
    number_add_product(threshold, half, matrix_get(points, sides[1], stump.column));
}

Value *learner_cut(const Learner *learner, Hypothesis stump)
{
    if (learner->listed.rows || !stump.index || stump.column > 1) {
        return value_none();
    }
    g_auto(Vector) line = vector_new(3, true);
    learner_threshold(learner, stump, &line.exact[2]);
    vector_set(line, stump.column, number_whole(-1));
    vector_scale(line, number_whole(stump.above ? -1 : 1));
    return value_from_vector(line);
}

Value *learner_name(const Learner *learner, Hypothesis hypothesis)
{
    if (learner->listed.rows > 0) {
        return value_take_text(g_strdup_printf("h%zu", hypothesis.index + 1));
    }
    if (hypothesis.index == 0) {
        return value_text(hypothesis.above ? "always 1" : "always 0");
    }
    g_auto(Number) threshold = {0};
    learner_threshold(learner, hypothesis, &threshold);
    g_autoptr(Value) value = value_number(threshold);
    g_autofree char *text = format_in_form(value, STYLE_REPORT, PREFER_DECIMAL);
    const char *feature = value_as_text(value_at(learner->examples.features, hypothesis.column));
    return value_take_text(
        g_strdup_printf("%s %s %s", feature, hypothesis.above ? ">" : "≤", text));
}

bool learner_find(const Learner *learner, const Value *name, Hypothesis *found)
{
    size_t listed = learner->listed.rows;
    size_t count = learner->labels.length;
    size_t places = listed > 0 ? listed : count * learner->examples.points.columns;
    for (size_t i = 0; i < 2 * places; i++) {
        size_t place = i / 2;
        Hypothesis hypothesis = listed > 0 ? (Hypothesis){.index = place}
                                           : (Hypothesis){place % count, place / count, i % 2};
        bool exists = listed > 0 || hypothesis.index == 0 || learner->is_cut[place];
        g_autoptr(Value) candidate = exists ? learner_name(learner, hypothesis) : NULL;
        if (candidate && value_equal(candidate, name)) {
            *found = hypothesis;
            return true;
        }
    }
    return false;
}
