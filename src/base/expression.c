/* Evaluates parsed expressions. */
#include "base/expression.h"

#include "base/error.h"
#include "base/functions.h"
#include "base/template.h"

#include <string.h>

enum { MOST_REPEATS = 2000000 };

static Value *look_up_in_map(const Scope *scope, const char *name, G_GNUC_UNUSED GError **error)
{
    const Value *value = value_get(scope->data, name);
    return value ? value_ref(value) : NULL;
}

static void list_map_names(const Scope *scope, GPtrArray *names)
{
    for (size_t i = 0; i < value_length(scope->data); i++) {
        g_ptr_array_add(names, g_strdup(value_key(scope->data, i)));
    }
}

Scope scope_of_map(const Value *map, const Scope *outer)
{
    return (Scope){
        .outer = outer, .data = map, .look_up = look_up_in_map, .list_names = list_map_names};
}

GPtrArray *scope_names(const Scope *scope)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (; scope; scope = scope->outer) {
        scope->list_names(scope, names);
    }
    functions_list_names(names);
    return names;
}

static Value *unknown(const char *kind, const char *name, const Scope *scope, GError **error)
{
    g_autoptr(GPtrArray) names = scope_names(scope);
    error_unknown(error, kind, name, names);
    return NULL;
}

static Value *evaluate_name(const char *name, const Scope *innermost, GError **error)
{
    for (const Scope *scope = innermost; scope; scope = scope->outer) {
        Value *value = scope->look_up ? scope->look_up(scope, name, error) : NULL;
        if (value || *error) {
            return value;
        }
    }
    Value *constant = functions_constant(name);
    return constant ? constant : unknown("name", name, innermost, error);
}

static Value *evaluate_part(const Expression *expression, size_t index, const Scope *scope,
                            GError **error)
{
    return expression_evaluate(expression->parts->pdata[index], scope, error);
}

static Value *evaluate_parts(const Expression *expression, const Scope *scope, GError **error)
{
    g_autoptr(Value) items = expression->kind == EXPRESSION_MAP ? value_map() : value_list();
    for (guint i = 0; i < expression->parts->len; i++) {
        Value *item = evaluate_part(expression, i, scope, error);
        if (!item) {
            return NULL;
        }
        if (expression->kind == EXPRESSION_MAP) {
            value_put(items, value_as_text(value_at(expression->value, i)), item);
        } else {
            value_append(items, item);
        }
    }
    return g_steal_pointer(&items);
}

static bool append_if_wanted(Value *list, const Expression *each, const Scope *scope,
                             GError **error)
{
    g_autoptr(Value) wanted =
        each->parts->len > 2 ? evaluate_part(each, 2, scope, error) : value_truth(true);
    if (!value_is_true(wanted)) {
        return wanted != NULL;
    }
    Value *item = evaluate_part(each, 0, scope, error);
    if (item) {
        value_append(list, item);
    }
    return item != NULL;
}

static Value *evaluate_each(const Expression *each, const Scope *scope, GError **error)
{
    g_autoptr(Value) source = evaluate_part(each, 1, scope, error);
    if (!source) {
        return NULL;
    }
    size_t repeats = value_length(source) * MAX(scope ? scope->repeats : 1, 1);
    if (repeats > MOST_REPEATS) {
        return error_null(error, "these lists are too much work: the limit is %d items in all",
                          MOST_REPEATS);
    }
    g_autoptr(Value) list = value_list();
    for (size_t i = 0; i < value_length(source); i++) {
        g_autoptr(Value) binding = value_map();
        value_put(binding, each->name, value_ref(value_at(source, i)));
        Scope inner = scope_of_map(binding, scope);
        inner.repeats = repeats;
        if (!append_if_wanted(list, each, &inner, error)) {
            return NULL;
        }
    }
    return g_steal_pointer(&list);
}

/* if(condition, then, …, otherwise) evaluates only the branch that it takes. */
static Value *evaluate_if(const Expression *call, const Scope *scope, GError **error)
{
    guint index = 0;
    for (; index + 1 < call->parts->len; index += 2) {
        g_autoptr(Value) condition = evaluate_part(call, index, scope, error);
        if (!condition || value_is_true(condition)) {
            return condition ? evaluate_part(call, index + 1, scope, error) : NULL;
        }
    }
    return index < call->parts->len ? evaluate_part(call, index, scope, error) : value_none();
}

static Value *evaluate_call(const Expression *call, const Scope *innermost, GError **error)
{
    if (strcmp(call->name, "if") == 0) {
        return evaluate_if(call, innermost, error);
    }
    for (const Scope *scope = innermost; scope; scope = scope->outer) {
        Value *value = scope->call ? scope->call(scope, call, innermost, error) : NULL;
        if (value || *error) {
            return value;
        }
    }
    const Function *function = functions_find(call->name);
    if (!function) {
        return unknown("function", call->name, innermost, error);
    }
    g_autoptr(Value) arguments = evaluate_parts(call, innermost, error);
    return arguments ? functions_call(function, arguments, error) : NULL;
}

static Value *evaluate_operator(const Expression *expression, const Scope *scope, GError **error)
{
    g_autoptr(Value) first = evaluate_part(expression, 0, scope, error);
    bool is_logical = expression->operation == OPERATOR_OR || expression->operation == OPERATOR_AND;
    if (!first || (is_logical && value_is_true(first) == (expression->operation == OPERATOR_OR))) {
        return g_steal_pointer(&first);
    }
    g_autoptr(Value) second = evaluate_part(expression, 1, scope, error);
    if (!second || is_logical) {
        return g_steal_pointer(&second);
    }
    return operator_apply(expression->operation, first, second, error);
}

Value *expression_evaluate(const Expression *expression, const Scope *scope, GError **error)
{
    g_autoptr(GError) ignored = NULL;
    error = error ? error : &ignored; /* a scope tells "failed" from "not mine" by the error */
    switch (expression->kind) {
    case EXPRESSION_CONSTANT:
        return value_ref(expression->value);
    case EXPRESSION_NAME:
        return evaluate_name(expression->name, scope, error);
    case EXPRESSION_TEXT: {
        char *text = template_expand(expression->name, scope, error);
        return text ? value_take_text(text) : NULL;
    }
    case EXPRESSION_EACH:
        return evaluate_each(expression, scope, error);
    case EXPRESSION_CALL:
        return evaluate_call(expression, scope, error);
    case EXPRESSION_OPERATOR:
        return evaluate_operator(expression, scope, error);
    default:
        return evaluate_parts(expression, scope, error);
    }
}

Value *expression_compute(const char *text, const Scope *scope, GError **error)
{
    g_autoptr(Expression) expression = expression_parse(text, error);
    return expression ? expression_evaluate(expression, scope, error) : NULL;
}
