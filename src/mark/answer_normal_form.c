/* Reads a DNF or a CNF that is typed as a formula. */
#include "base/error.h"
#include "mark/answer_reader.h"

static const Notation logic = {.dialect = DIALECT_LOGIC};

/* A literal is its name, with ¬ if negated. Where the key has numbers, ¬x₃ is −3. */
static Value *literal_of(const Expression *part, bool is_numbered)
{
    bool is_negated = (part->kind == EXPRESSION_CALL && strcmp(part->name, "not") == 0 &&
                       part->parts->len == 1) ||
                      (expression_is_operator(part, OPERATOR_MULTIPLY) &&
                       value_as_whole(expression_part(part, 0)->value, 0) == -1);
    const Expression *variable = is_negated ? expression_part(part, part->parts->len - 1) : part;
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

static bool append_rows(Value *rows, Span span, Shape shape, GError **error)
{
    g_autoptr(Expression) tree = span_parse(span, &logic, error);
    if (!tree) {
        return false;
    }
    bool is_dnf = shape.rows == ROWS_DNF;
    bool is_numbered = value_kind(value_at(value_at(shape.model, 0), 0)) == VALUE_NUMBER;
    g_autoptr(GPtrArray) brackets = g_ptr_array_new();
    collect_operands(tree, is_dnf ? OPERATOR_OR : OPERATOR_AND, brackets);
    for (guint i = 0; i < brackets->len; i++) {
        Value *row = row_of(brackets->pdata[i], is_dnf ? OPERATOR_AND : OPERATOR_OR, is_numbered);
        if (!row) {
            return error_false(error, "that is not a %s, which is written as in %s",
                               is_dnf ? "DNF" : "CNF",
                               is_dnf ? "(x1 ∧ ¬x2) ∨ x3" : "(x1 ∨ ¬x2) ∧ x3");
        }
        value_append(rows, row);
    }
    return true;
}

/* Its brackets may also be listed, as in "a ∧ b; ¬c". */
Value *answer_read_normal_form(const char *typed, Shape shape, GError **error)
{
    g_auto(Tokens) tokens = lexer_scan(typed, &logic);
    Span span = tokens.all;
    bool has_junction = false;
    bool has_separator = false;
    for (const Token *at = span.first; at < span.end; at++) {
        has_junction |= token_is_among(at, " and or ");
        has_separator |= token_is_among(at, " , ; ");
    }
    const Token *sign = span_find(span, LABEL_SIGNS);
    span.first = sign ? sign + 1 : span.first;
    g_autoptr(GArray) parts = span_split(span, SPLIT_COMMAS | SPLIT_SEMICOLONS);
    g_autoptr(Value) rows = has_junction ? value_list() : NULL;
    for (guint i = 0; rows && i < parts->len; i++) {
        if (!append_rows(rows, g_array_index(parts, Span, i), shape,
                         has_separator ? NULL : error)) {
            return NULL;
        }
    }
    return parts->len == 1 || parts->len == value_length(rows) ? g_steal_pointer(&rows) : NULL;
}
