/* Expression functions of lists, vectors and matrices. */
#include "base/error.h"
#include "base/format.h"
#include "base/functions.h"
#include "base/linear.h"
#include "base/operators.h"
#include "base/text.h"

enum { LONGEST_RANGE = 100000, LARGEST_IDENTITY = 100 };

/* Every function has the same signature; most use only their first argument. */
#define UNARY(name, argument)                                                                      \
    static Value *name(const Value *(argument), G_GNUC_UNUSED const Value *unused,                 \
                       G_GNUC_UNUSED GError **error)

UNARY(call_length, list)
{
    return value_size(value_length(list));
}

UNARY(call_keys, map)
{
    Value *keys = value_list();
    for (size_t i = 0; i < value_length(map); i++) {
        value_append(keys, value_text(value_key(map, i)));
    }
    return keys;
}

UNARY(call_sum, numbers)
{
    g_auto(Vector) vector = value_to_vector(numbers);
    g_auto(Number) sum = {0};
    vector_sum(&sum, vector);
    return operator_result(sum, error);
}

UNARY(call_mean, numbers)
{
    g_autoptr(Value) sum = call_sum(numbers, NULL, error);
    g_autoptr(Value) count =
        value_length(numbers) ? value_size(value_length(numbers)) : value_none();
    return sum ? operator_apply(OPERATOR_DIVIDE, sum, count, error) : NULL;
}

UNARY(call_min, numbers)
{
    g_auto(Vector) vector = value_to_vector(numbers);
    return value_ref(value_at(numbers, vector_argmin(vector)));
}

UNARY(call_max, numbers)
{
    g_auto(Vector) vector = value_to_vector(numbers);
    return value_ref(value_at(numbers, vector_argmax(vector)));
}

static int compare_items(const void *first, const void *second)
{
    return number_compare(value_as_number(*(const Value *const *)first),
                          value_as_number(*(const Value *const *)second));
}

UNARY(call_sort, numbers)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    for (size_t i = 0; i < value_length(numbers); i++) {
        g_ptr_array_add(items, value_ref(value_at(numbers, i)));
    }
    g_ptr_array_sort(items, compare_items);
    Value *sorted = value_list();
    for (guint i = 0; i < items->len; i++) {
        value_append(sorted, items->pdata[i]);
    }
    return sorted;
}

UNARY(call_median, numbers)
{
    g_autoptr(Value) sorted = call_sort(numbers, NULL, error);
    size_t count = value_length(sorted);
    g_autoptr(Value) middle = value_pair(value_ref(value_at(sorted, (count - 1) / 2)),
                                         value_ref(value_at(sorted, count / 2)));
    return count > 0 ? call_mean(middle, NULL, error) : value_none();
}

UNARY(call_norm, numbers)
{
    g_auto(Vector) vector = value_to_vector(numbers);
    g_auto(Number) norm = {0};
    vector_dot(&norm, vector, vector);
    number_sqrt(&norm, norm);
    return operator_result(norm, error);
}

/* The weights may be counts or probabilities. */
UNARY(call_entropy, weights)
{
    g_auto(Vector) shares = value_to_vector(weights);
    g_auto(Number) total = {0};
    vector_sum(&total, shares);
    if (number_sign(total) <= 0 || vector_real(shares, vector_argmin(shares)) < 0) {
        return error_null(error, "entropy needs weights that are not negative, and not all 0");
    }
    vector_divide(shares, total);
    g_auto(Number) entropy = {0};
    g_auto(Number) bits = {0};
    for (size_t i = 0; i < shares.length; i++) {
        if (number_sign(vector_get(shares, i)) > 0) {
            number_log2(&bits, vector_get(shares, i));
            number_add_product(&entropy, vector_get(shares, i), bits);
        }
    }
    number_abs(&entropy, entropy);
    return value_number(entropy);
}

UNARY(call_transpose, rows)
{
    g_auto(Matrix) matrix = value_to_matrix(rows);
    g_auto(Matrix) transposed = matrix_transpose(matrix);
    return value_from_matrix(transposed);
}

UNARY(call_det, rows)
{
    g_auto(Matrix) matrix = value_to_matrix(rows);
    if (matrix.rows != matrix.columns) {
        return error_null(error, "a determinant needs a square matrix");
    }
    g_auto(Number) determinant = {0};
    linear_determinant(&determinant, matrix);
    return operator_result(determinant, error);
}

UNARY(call_inverse, rows)
{
    g_autoptr(Value) minus_one = value_whole(-1);
    return operator_apply(OPERATOR_POWER, rows, minus_one, error);
}

UNARY(call_identity, size)
{
    int64_t rows = value_as_whole(size, 0);
    if (rows < 1 || rows > LARGEST_IDENTITY) {
        return error_null(error, "identity needs a size from 1 to %d", LARGEST_IDENTITY);
    }
    g_auto(Matrix) identity = matrix_identity((size_t)rows, true);
    return value_from_matrix(identity);
}

static Value *call_dot(const Value *first, const Value *second, GError **error)
{
    return operator_apply(OPERATOR_MULTIPLY, first, second, error);
}

static Value *call_solve(const Value *rows, const Value *side, GError **error)
{
    g_autoptr(Value) inverse = call_inverse(rows, NULL, error);
    return inverse ? call_dot(inverse, side, error) : NULL;
}

static Value *call_range(const Value *first, const Value *second, GError **error)
{
    int64_t from = second ? value_as_whole(first, 0) : 1;
    int64_t to = value_as_whole(second ? second : first, 0);
    if ((double)to - (double)from >= LONGEST_RANGE || to == INT64_MAX) {
        return error_null(error, "a range holds at most %d numbers", LONGEST_RANGE);
    }
    Value *range = value_list();
    for (; from <= to; from++) {
        value_append(range, value_whole(from));
    }
    return range;
}

static void append_items(Value *list, const Value *items, size_t from, size_t to)
{
    for (size_t i = from; i < MIN(to, value_length(items)); i++) {
        value_append(list, value_ref(value_at(items, i)));
    }
}

static Value *call_first(const Value *items, const Value *count, G_GNUC_UNUSED GError **error)
{
    Value *list = value_list();
    append_items(list, items, 0, (size_t)MAX(value_as_whole(count, 0), 0));
    return list;
}

static Value *call_concat(const Value *first, const Value *second, G_GNUC_UNUSED GError **error)
{
    Value *list = value_list();
    append_items(list, first, 0, SIZE_MAX);
    append_items(list, second, 0, SIZE_MAX);
    return list;
}

UNARY(call_values, map)
{
    return call_concat(map, NULL, error);
}

static Value *call_find(const Value *items, const Value *item, G_GNUC_UNUSED GError **error)
{
    size_t index = value_find(items, item);
    return index < value_length(items) ? value_size(index + 1) : value_none();
}

static Value *call_join(const Value *items, const Value *separator, G_GNUC_UNUSED GError **error)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < value_length(items); i++) {
        if (i > 0) {
            g_string_append(text, value_as_text(separator) ? value_as_text(separator) : ", ");
        }
        format_append(text, value_at(items, i), STYLE_SCREEN);
    }
    return value_take_text(g_string_free(text, FALSE));
}

static const Value *table_row(const Value *rows, const Value *header, size_t index)
{
    return header && index == 0 ? header : value_at(rows, index - (header != NULL));
}

static Value *call_table(const Value *rows, const Value *header, G_GNUC_UNUSED GError **error)
{
    size_t count = value_length(rows) + (header != NULL);
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    for (size_t row = 0; row < count; row++) {
        g_ptr_array_add(lines, g_strdup(""));
    }
    int edge = 0;
    for (size_t column = 0; column < value_length(table_row(rows, header, 0)); column++) {
        int widest = 0;
        for (size_t row = 0; row < count; row++) {
            g_autofree char *cell =
                format_value(value_at(table_row(rows, header, row), column), STYLE_SCREEN);
            g_autofree char *line = lines->pdata[row];
            lines->pdata[row] =
                g_strdup_printf("%s%*s%s", line, edge + 2 - text_width(line), "", cell);
            widest = MAX(widest, text_width(lines->pdata[row]));
        }
        edge = widest;
    }
    g_ptr_array_add(lines, NULL);
    return value_take_text(g_strjoinv("\n", (char **)lines->pdata));
}

const Function list_functions[] = {
    {"concat", "ll", .call = call_concat},    {"det", "m", .call = call_det},
    {"dot", "vv", .call = call_dot},          {"entropy", "*", .call = call_entropy},
    {"find", "la", .call = call_find},        {"first", "lw", .call = call_first},
    {"identity", "w", .call = call_identity}, {"inverse", "m", .call = call_inverse},
    {"join", "lA", .call = call_join},        {"keys", "l", .call = call_keys},
    {"length", "l", .call = call_length},     {"max", "*", .call = call_max},
    {"mean", "*", .call = call_mean},         {"median", "*", .call = call_median},
    {"min", "*", .call = call_min},           {"norm", "*", .call = call_norm},
    {"range", "wW", .call = call_range},      {"solve", "mv", .call = call_solve},
    {"sort", "*", .call = call_sort},         {"sum", "*", .call = call_sum},
    {"table", "lL", .call = call_table},      {"transpose", "m", .call = call_transpose},
    {"values", "l", .call = call_values},     {0},
};
