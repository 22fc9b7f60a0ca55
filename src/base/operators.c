#include "base/operators.h"

#include "base/error.h"
#include "base/format.h"
#include "base/linear.h"

#include <math.h>

Value *operator_result(Number number, GError **error)
{
    if (number_is_finite(number)) {
        return value_number(number);
    }
    return error_null(error,
                      isnan(number.real) ? "the result is undefined" : "the result is too large");
}

static Value *compare(Operator operation, const Value *first, const Value *second, GError **error)
{
    if (value_kind(first) == VALUE_NONE || value_kind(second) == VALUE_NONE) {
        return value_none();
    }
    if (value_kind(first) != VALUE_NUMBER || value_kind(second) != VALUE_NUMBER) {
        return error_null(error, "cannot compare %s with %s", value_kind_name(first),
                          value_kind_name(second));
    }
    int order = value_equal(first, second)
                    ? 0
                    : number_compare(value_as_number(first), value_as_number(second));
    if (order == 0) {
        return value_truth(operation == OPERATOR_AT_MOST || operation == OPERATOR_AT_LEAST);
    }
    return value_truth((order < 0) ==
                       (operation == OPERATOR_LESS || operation == OPERATOR_AT_MOST));
}

static Value *look_up(const Value *collection, const Value *index, GError **error)
{
    if (value_kind(collection) == VALUE_NONE || value_kind(index) == VALUE_NONE) {
        return value_none();
    }
    g_autofree char *key = format_value(index, STYLE_REPORT);
    if (value_kind(collection) == VALUE_MAP) {
        const Value *item = value_get(collection, key);
        return item ? value_ref(item) : error_null(error, "the map has no key \"%s\"", key);
    }
    if (value_kind(collection) != VALUE_LIST) {
        return error_null(error, "cannot take an item of %s", value_kind_name(collection));
    }
    const Value *item = value_at(collection, (size_t)value_as_whole(index, 0) - 1);
    return item ? value_ref(item)
                : error_null(error, "there is no item %s: this list counts from 1 to %zu", key,
                             value_length(collection));
}

static Value *apply_to_numbers(Operator operation, Number first, Number second, GError **error)
{
    static void (*const operations[])(Number *, Number, Number) = {
        [OPERATOR_ADD] = number_add,           [OPERATOR_SUBTRACT] = number_subtract,
        [OPERATOR_MULTIPLY] = number_multiply, [OPERATOR_DIVIDE] = number_divide,
        [OPERATOR_MODULO] = number_modulo,     [OPERATOR_POWER] = number_power,
    };
    bool divides = operation == OPERATOR_DIVIDE || operation == OPERATOR_MODULO;
    if ((divides && number_sign(second) == 0) ||
        (operation == OPERATOR_POWER && number_sign(first) == 0 && number_sign(second) < 0)) {
        return error_null(error, "division by zero");
    }
    g_auto(Number) result = {0};
    operations[operation](&result, first, second);
    return operator_result(result, error);
}

/* Pairs up the items of two lists, or each item of one with the single other operand. */
static Value *apply_to_items(Operator operation, const Value *first, const Value *second,
                             GError **error)
{
    bool first_is_list = value_kind(first) == VALUE_LIST;
    bool second_is_list = value_kind(second) == VALUE_LIST;
    if (first_is_list && second_is_list && value_length(first) != value_length(second)) {
        return error_null(error, "the lists differ in length: %zu and %zu", value_length(first),
                          value_length(second));
    }
    g_autoptr(Value) list = value_list();
    for (size_t i = 0; i < value_length(first_is_list ? first : second); i++) {
        Value *item = operator_apply(operation, first_is_list ? value_at(first, i) : first,
                                     second_is_list ? value_at(second, i) : second, error);
        if (!item) {
            return NULL;
        }
        value_append(list, item);
    }
    return g_steal_pointer(&list);
}

/* A vector is a row on the left of a product and a column on its right. */
static Matrix factor_of(const Value *value, bool is_left)
{
    if (value_is_matrix(value)) {
        return value_to_matrix(value);
    }
    size_t length = value_length(value);
    return (Matrix){is_left ? 1 : length, is_left ? length : 1, value_to_vector(value)};
}

static Value *multiply_lists(const Value *first, const Value *second, GError **error)
{
    int vectors = value_is_vector(first) + value_is_vector(second);
    if (vectors + value_is_matrix(first) + value_is_matrix(second) != 2) {
        return error_null(error, "only vectors and matrices of numbers can be multiplied");
    }
    g_auto(Matrix) left = factor_of(first, true);
    g_auto(Matrix) right = factor_of(second, false);
    if (left.columns != right.rows) {
        return error_null(error, "cannot multiply %zu×%zu by %zu×%zu", left.rows, left.columns,
                          right.rows, right.columns);
    }
    g_auto(Matrix) product = linear_product(left, right);
    if (vectors == 2) {
        return operator_result(vector_get(product.entries, 0), error);
    }
    return vectors == 1 ? value_from_vector(product.entries) : value_from_matrix(product);
}

static void multiply_by(Matrix *product, Matrix factor)
{
    Matrix next = linear_product(*product, factor);
    matrix_clear(product);
    *product = next;
}

static Value *raise_matrix(const Value *matrix, const Value *exponent, GError **error)
{
    int64_t power = value_as_whole(exponent, INT64_MIN);
    g_auto(Matrix) base = value_to_matrix(matrix);
    if (base.rows != base.columns || power == INT64_MIN) {
        return error_null(error, "a matrix power needs a square matrix and a whole exponent");
    }
    g_auto(Matrix) result = matrix_identity(base.rows, matrix_is_exact(base));
    if (power < 0) {
        g_auto(Matrix) original = base;
        base = matrix_copy(result);
        if (!linear_solve(original, base)) {
            return error_null(error, "the matrix has no inverse");
        }
    }
    for (power = ABS(power); power > 0; power /= 2) {
        if (power % 2) {
            multiply_by(&result, base);
        }
        multiply_by(&base, base);
    }
    g_autoptr(Value) value = value_from_matrix(result);
    return value_is_matrix(value) ? g_steal_pointer(&value)
                                  : error_null(error, "the result is too large");
}

static Value *calculate(Operator operation, const Value *first, const Value *second, GError **error)
{
    ValueKind left = value_kind(first);
    ValueKind right = value_kind(second);
    if (left == VALUE_NUMBER && right == VALUE_NUMBER) {
        return apply_to_numbers(operation, value_as_number(first), value_as_number(second), error);
    }
    if (left == VALUE_NONE || right == VALUE_NONE) {
        return value_none();
    }
    if (operation == OPERATOR_MULTIPLY && left == VALUE_LIST && right == VALUE_LIST) {
        return multiply_lists(first, second, error);
    }
    if (operation == OPERATOR_POWER && value_is_matrix(first)) {
        return raise_matrix(first, second, error);
    }
    if (left == VALUE_LIST || right == VALUE_LIST) {
        return apply_to_items(operation, first, second, error);
    }
    return error_null(error, "cannot calculate with %s",
                      value_kind_name(left == VALUE_NUMBER ? second : first));
}

Value *operator_apply(Operator operation, const Value *first, const Value *second, GError **error)
{
    switch (operation) {
    case OPERATOR_EQUAL:
    case OPERATOR_UNEQUAL:
        return value_truth(value_equal(first, second) == (operation == OPERATOR_EQUAL));
    case OPERATOR_IN:
        return value_truth(value_find(second, first) < value_length(second));
    case OPERATOR_INDEX:
        return look_up(first, second, error);
    default:
        return operation < OPERATOR_IN ? compare(operation, first, second, error)
                                       : calculate(operation, first, second, error);
    }
}
