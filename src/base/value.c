#include "base/value.h"

#include <math.h>
#include <string.h>

static const double rounding_noise = 1e-12;

struct Value {
    ValueKind kind;
    union {
        bool truth;
        Number number;
        char *text;
        struct {
            GPtrArray *items;
            GPtrArray *keys; /* NULL in a list */
        };
    };
};

static Value *value_new(ValueKind kind)
{
    Value *value = g_rc_box_new0(Value);
    value->kind = kind;
    return value;
}

static void value_clear(void *data)
{
    Value *value = data;
    if (value->kind == VALUE_NUMBER) {
        number_clear(&value->number);
    } else if (value->kind == VALUE_TEXT) {
        g_free(value->text);
    } else if (value->kind == VALUE_LIST || value->kind == VALUE_MAP) {
        g_ptr_array_unref(value->items);
        g_clear_pointer(&value->keys, g_ptr_array_unref);
    }
}

Value *value_ref(const Value *value)
{
    return value ? g_rc_box_acquire((Value *)value) : value_none();
}

void value_unref(Value *value)
{
    if (value) {
        g_rc_box_release_full(value, value_clear);
    }
}

Value *value_none(void)
{
    return value_new(VALUE_NONE);
}

Value *value_truth(bool truth)
{
    Value *value = value_new(VALUE_TRUTH);
    value->truth = truth;
    return value;
}

Value *value_number(Number number)
{
    if (!number_is_finite(number)) {
        return value_none();
    }
    Value *value = value_new(VALUE_NUMBER);
    value->number = number_copy(number);
    return value;
}

Value *value_whole(int64_t whole)
{
    return value_number(number_whole(whole));
}

Value *value_size(size_t size)
{
    return value_whole((int64_t)size);
}

Value *value_real(double real)
{
    return value_number(number_real(real));
}

Value *value_ratio(int64_t numerator, int64_t denominator)
{
    g_auto(Number) ratio = number_ratio(numerator, denominator);
    return value_number(ratio);
}

Value *value_text(const char *text)
{
    return value_take_text(g_strdup(text));
}

Value *value_take_text(char *text)
{
    Value *value = value_new(text ? VALUE_TEXT : VALUE_NONE);
    value->text = text;
    return value;
}

Value *value_list(void)
{
    Value *list = value_new(VALUE_LIST);
    list->items = g_ptr_array_new_with_free_func((GDestroyNotify)value_unref);
    return list;
}

Value *value_pair(Value *first, Value *second)
{
    Value *pair = value_list();
    value_append(pair, first);
    value_append(pair, second);
    return pair;
}

Value *value_map(void)
{
    Value *map = value_list();
    map->kind = VALUE_MAP;
    map->keys = g_ptr_array_new_with_free_func(g_free);
    return map;
}

Value *value_from_vector(Vector vector)
{
    Value *list = value_list();
    for (size_t i = 0; i < vector.length; i++) {
        value_append(list, value_number(vector_get(vector, i)));
    }
    return list;
}

Value *value_from_matrix(Matrix matrix)
{
    Value *list = value_list();
    for (size_t i = 0; i < matrix.rows; i++) {
        value_append(list, value_from_vector(matrix_row(matrix, i)));
    }
    return list;
}

void value_append(Value *list, Value *item)
{
    g_ptr_array_add(list->items, item);
}

void value_put(Value *map, const char *key, Value *item)
{
    g_ptr_array_add(map->keys, g_strdup(key));
    g_ptr_array_add(map->items, item);
}

ValueKind value_kind(const Value *value)
{
    return value ? value->kind : VALUE_NONE;
}

const char *value_kind_name(const Value *value)
{
    static const char *const names[] = {"none", "a yes or no", "a number",
                                        "text", "a list",      "a map"};
    return names[value_kind(value)];
}

bool value_is_true(const Value *value)
{
    switch (value_kind(value)) {
    case VALUE_TRUTH:
        return value->truth;
    case VALUE_NUMBER:
        return number_sign(value->number) != 0;
    case VALUE_TEXT:
        return value->text[0] != '\0';
    default:
        return value_length(value) > 0;
    }
}

Number value_as_number(const Value *value)
{
    return value_kind(value) == VALUE_NUMBER ? value->number : number_whole(0);
}

double value_as_real(const Value *value, double fallback)
{
    return value_kind(value) == VALUE_NUMBER ? number_to_double(value->number) : fallback;
}

int64_t value_as_whole(const Value *value, int64_t fallback)
{
    if (value_kind(value) != VALUE_NUMBER || !number_is_integer(value->number)) {
        return fallback;
    }
    if (value->number.kind == NUMBER_WHOLE) {
        return value->number.whole;
    }
    double real = number_to_double(value->number);
    return fabs(real) < 9e18 ? (int64_t)real : fallback;
}

const char *value_as_text(const Value *value)
{
    return value_kind(value) == VALUE_TEXT ? value->text : NULL;
}

size_t value_length(const Value *value)
{
    return value_kind(value) >= VALUE_LIST ? value->items->len : 0;
}

const Value *value_at(const Value *value, size_t index)
{
    return index < value_length(value) ? value->items->pdata[index] : NULL;
}

const char *value_key(const Value *map, size_t index)
{
    return value_kind(map) == VALUE_MAP && index < map->keys->len ? map->keys->pdata[index] : NULL;
}

const Value *value_get(const Value *map, const char *key)
{
    guint index = 0;
    bool found = value_kind(map) == VALUE_MAP &&
                 g_ptr_array_find_with_equal_func(map->keys, key, g_str_equal, &index);
    return found ? map->items->pdata[index] : NULL;
}

bool value_is_vector(const Value *value)
{
    for (size_t i = 0; i < value_length(value); i++) {
        if (value_kind(value_at(value, i)) != VALUE_NUMBER) {
            return false;
        }
    }
    return value_kind(value) == VALUE_LIST;
}

bool value_is_matrix(const Value *value)
{
    size_t columns = value_length(value_at(value, 0));
    for (size_t i = 0; i < value_length(value); i++) {
        if (!value_is_vector(value_at(value, i)) || value_length(value_at(value, i)) != columns) {
            return false;
        }
    }
    return value_kind(value) == VALUE_LIST && columns > 0;
}

static void copy_numbers(Vector target, const Value *vector)
{
    for (size_t i = 0; i < target.length; i++) {
        vector_set(target, i, value_as_number(value_at(vector, i)));
    }
}

Vector value_to_vector(const Value *vector)
{
    Vector result = vector_new(value_length(vector), value_length(vector) <= ARRAY_EXACT_ENTRIES);
    copy_numbers(result, vector);
    return result;
}

Matrix value_to_matrix(const Value *matrix)
{
    size_t rows = value_length(matrix);
    size_t columns = value_length(value_at(matrix, 0));
    Matrix result = matrix_new(rows, columns, rows * columns <= ARRAY_EXACT_ENTRIES);
    for (size_t i = 0; i < rows; i++) {
        copy_numbers(matrix_row(result, i), value_at(matrix, i));
    }
    return result;
}

static bool numbers_equal(Number first, Number second)
{
    if (number_is_exact(first) && number_is_exact(second)) {
        return number_compare(first, second) == 0;
    }
    double left = number_to_double(first);
    double right = number_to_double(second);
    return fabs(left - right) <= rounding_noise * MIN(fabs(left), fabs(right));
}

static bool items_equal(const Value *first, const Value *second)
{
    for (size_t i = 0; i < value_length(first); i++) {
        const char *key = value_key(first, i);
        if (!value_equal(value_at(first, i), key ? value_get(second, key) : value_at(second, i))) {
            return false;
        }
    }
    return value_length(first) == value_length(second);
}

bool value_equal(const Value *first, const Value *second)
{
    if (value_kind(first) != value_kind(second)) {
        return false;
    }
    switch (value_kind(first)) {
    case VALUE_TRUTH:
        return first->truth == second->truth;
    case VALUE_NUMBER:
        return numbers_equal(first->number, second->number);
    case VALUE_TEXT:
        return strcmp(first->text, second->text) == 0;
    default:
        return items_equal(first, second);
    }
}

size_t value_find(const Value *list, const Value *item)
{
    size_t index = 0;
    while (index < value_length(list) && !value_equal(value_at(list, index), item)) {
        index++;
    }
    return index;
}
