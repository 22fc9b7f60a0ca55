/* Reads a DNF or a CNF that is typed as a formula. */
#include "base/error.h"
#include "base/syntax.h"
#include "mark/answer_reader.h"

/* A literal is its name, with ¬ if negated. Where the key has numbers, ¬x₃ is −3. */
static Value *literal_of(const Expression *part, bool is_numbered)
{
    bool is_negated = part->kind == EXPRESSION_CALL && strcmp(part->name, "not") == 0;
    const Expression *variable = is_negated ? expression_part(part, 0) : part;
    if (variable->kind != EXPRESSION_NAME) {
        return NULL;
    }
    if (!is_numbered) {
        return value_take_text(g_strconcat(is_negated ? "¬" : "", variable->name, NULL));
    }
    gint64 index = 0;
    return g_ascii_string_to_signed(variable->name + strcspn(variable->name, G_CSET_DIGITS), 10, 1,
                                    G_MAXINT32, &index, NULL)
               ? value_whole(is_negated ? -index : index)
               : NULL;
}

static void collect_operands(const Expression *part, Operator operation, GPtrArray *operands)
{
    if (expression_is_operator(part, operation)) {
        collect_operands(expression_part(part, 0), operation, operands);
        collect_operands(expression_part(part, 1), operation, operands);
    } else {
        g_ptr_array_add(operands, (void *)part);
    }
}

static Value *row_of(const Expression *bracket, Operator inner, bool is_numbered)
{
    g_autoptr(GPtrArray) literals = g_ptr_array_new();
    collect_operands(bracket, inner, literals);
    g_autoptr(Value) row = value_list();
    for (guint i = 0; i < literals->len; i++) {
        Value *literal = literal_of(literals->pdata[i], is_numbered);
        if (!literal) {
            return NULL;
        }
        value_append(row, literal);
    }
    return g_steal_pointer(&row);
}

Value *answer_read_normal_form(const char *typed, Shape shape, GError **error)
{
    Notation notation = {.dialect = DIALECT_LOGIC};
    g_auto(Tokens) tokens = lexer_scan(typed, &notation);
    bool has_junction = false;
    for (const Token *at = tokens.all.first; at < tokens.all.end; at++) {
        has_junction |= token_is_among(at, " and or ");
    }
    if (!has_junction) {
        return NULL;
    }
    Span span = tokens.all;
    const Token *sign = span_find(span, LABEL_SIGNS);
    span.first = sign ? sign + 1 : span.first;
    g_autoptr(Expression) tree = span_parse(span, &notation, error);
    if (!tree) {
        return NULL;
    }
    bool is_dnf = shape.rows == ROWS_DNF;
    bool is_numbered = value_kind(value_at(value_at(shape.model, 0), 0)) == VALUE_NUMBER;
    g_autoptr(GPtrArray) brackets = g_ptr_array_new();
    collect_operands(tree, is_dnf ? OPERATOR_OR : OPERATOR_AND, brackets);
    g_autoptr(Value) rows = value_list();
    for (guint i = 0; i < brackets->len; i++) {
        Value *row = row_of(brackets->pdata[i], is_dnf ? OPERATOR_AND : OPERATOR_OR, is_numbered);
        if (!row) {
            return error_null(error, "that is not a %s, which is written as in %s",
                              is_dnf ? "DNF" : "CNF",
                              is_dnf ? "(x1 ∧ ¬x2) ∨ x3" : "(x1 ∨ ¬x2) ∧ x3");
        }
        value_append(rows, row);
    }
    return g_steal_pointer(&rows);
}
