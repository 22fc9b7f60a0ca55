/* Reads expressions by precedence climbing. */
#include "base/error.h"
#include "base/expression.h"
#include "base/numeral.h"
#include "base/symbols.h"
#include "base/text.h"

#include <string.h>

enum { DEEPEST_NESTING = 100, DEEPEST_TREE = 1000 };

typedef enum {
    LEVEL_EQUIVALENCE,
    LEVEL_IMPLICATION,
    LEVEL_OR,
    LEVEL_XOR,
    LEVEL_AND,
    LEVEL_COMPARISON,
    LEVEL_SUM,
    LEVEL_PRODUCT,
    LEVEL_POWER
} Level;

typedef struct {
    const char *at;
    int nesting;
    GError **error;
} Parser;

static const char blanks[] = " \t\r\n";

/* A spelling comes before any other that begins it. */
static const struct {
    const char *spelling;
    Operator operation;
    Level level;
} infixes[] = {
    {"<->", OPERATOR_EQUIVALENT, LEVEL_EQUIVALENCE},
    {"↔", OPERATOR_EQUIVALENT, LEVEL_EQUIVALENCE},
    {"⇔", OPERATOR_EQUIVALENT, LEVEL_EQUIVALENCE},
    {"->", OPERATOR_IMPLIES, LEVEL_IMPLICATION},
    {"→", OPERATOR_IMPLIES, LEVEL_IMPLICATION},
    {"⇒", OPERATOR_IMPLIES, LEVEL_IMPLICATION},
    {"or", OPERATOR_OR, LEVEL_OR},
    {"xor", OPERATOR_XOR, LEVEL_XOR},
    {"⊕", OPERATOR_XOR, LEVEL_XOR},
    {"and", OPERATOR_AND, LEVEL_AND},
    {"==", OPERATOR_EQUAL, LEVEL_COMPARISON},
    {"!=", OPERATOR_UNEQUAL, LEVEL_COMPARISON},
    {"≠", OPERATOR_UNEQUAL, LEVEL_COMPARISON},
    {"<=", OPERATOR_AT_MOST, LEVEL_COMPARISON},
    {"≤", OPERATOR_AT_MOST, LEVEL_COMPARISON},
    {">=", OPERATOR_AT_LEAST, LEVEL_COMPARISON},
    {"≥", OPERATOR_AT_LEAST, LEVEL_COMPARISON},
    {"<", OPERATOR_LESS, LEVEL_COMPARISON},
    {">", OPERATOR_GREATER, LEVEL_COMPARISON},
    {"in", OPERATOR_IN, LEVEL_COMPARISON},
    {"+", OPERATOR_ADD, LEVEL_SUM},
    {"-", OPERATOR_SUBTRACT, LEVEL_SUM},
    {"−", OPERATOR_SUBTRACT, LEVEL_SUM},
    {"**", OPERATOR_POWER, LEVEL_POWER},
    {"^", OPERATOR_POWER, LEVEL_POWER},
    {"*", OPERATOR_MULTIPLY, LEVEL_PRODUCT},
    {"·", OPERATOR_MULTIPLY, LEVEL_PRODUCT},
    {"×", OPERATOR_MULTIPLY, LEVEL_PRODUCT},
    {"/", OPERATOR_DIVIDE, LEVEL_PRODUCT},
    {"mod", OPERATOR_MODULO, LEVEL_PRODUCT},
    {"%", OPERATOR_MODULO, LEVEL_PRODUCT},
};

static Expression *parse_level(Parser *parser, Level level);

static Expression *parse_whole(Parser *parser)
{
    return parse_level(parser, LEVEL_EQUIVALENCE);
}

void expression_free(Expression *expression)
{
    if (expression) {
        g_free(expression->name);
        value_unref(expression->value);
        g_ptr_array_unref(expression->parts);
        g_free(expression);
    }
}

static Expression *node_new(ExpressionKind kind, char *name, Value *value)
{
    Expression *node = g_new(Expression, 1);
    *node = (Expression){.kind = kind,
                         .value = value,
                         .parts = g_ptr_array_new_with_free_func((GDestroyNotify)expression_free)};
    node->name = name;
    return node;
}

Expression *expression_of_value(Value *value)
{
    return node_new(EXPRESSION_CONSTANT, NULL, value);
}

static Expression *whole_node(int64_t whole)
{
    return expression_of_value(value_whole(whole));
}

static void *expected(const Parser *parser, const char *what)
{
    if (*parser->at) {
        g_autofree char *rest = text_excerpt(parser->at, strlen(parser->at));
        g_set_error(parser->error, FODS_ERROR, ERROR_SYNTAX, "expected %s at \"%s\"", what, rest);
    } else {
        g_set_error(parser->error, FODS_ERROR, ERROR_SYNTAX, "expected %s at the end", what);
    }
    return NULL;
}

/* Takes over both. A part that failed to parse makes the whole fail. */
static Expression *with_part(const Parser *parser, Expression *node, Expression *part)
{
    if (!node || !part) {
        expression_free(node);
        expression_free(part);
        return NULL;
    }
    g_ptr_array_add(node->parts, part);
    node->depth = MAX(node->depth, part->depth + 1);
    if (node->depth > DEEPEST_TREE) {
        expression_free(node);
        return error_null(parser->error, "the expression chains more than %d operations",
                          DEEPEST_TREE);
    }
    return node;
}

static Expression *operator_node(const Parser *parser, Operator operation, Expression *first,
                                 Expression *second)
{
    Expression *node = node_new(EXPRESSION_OPERATOR, NULL, NULL);
    node->operation = operation;
    return with_part(parser, with_part(parser, node, first), second);
}

static Expression *call_node(const Parser *parser, const char *name, Expression *argument)
{
    return with_part(parser, node_new(EXPRESSION_CALL, g_strdup(name), NULL), argument);
}

static bool starts_name(const char *at)
{
    return *at == '_' || g_unichar_isalpha(g_utf8_get_char(at));
}

static bool take(Parser *parser, const char *spelling)
{
    parser->at += strspn(parser->at, blanks);
    size_t length = strlen(spelling);
    if (strncmp(parser->at, spelling, length) != 0) {
        return false;
    }
    const char *after = parser->at + length;
    if (g_ascii_isalpha(*spelling) &&
        (starts_name(after) || (g_ascii_isdigit(*after) && *spelling != 'm'))) {
        return false;
    }
    parser->at = after;
    return true;
}

static Expression *closed_by(Parser *parser, Expression *node, const char *bracket)
{
    if (node && !take(parser, bracket)) {
        expression_free(node);
        g_autofree char *what = g_strdup_printf("\"%s\"", bracket);
        return expected(parser, what);
    }
    return node;
}

/* Dots are part of a name: p.w is the variable w of the run p. */
static char *take_name(Parser *parser)
{
    parser->at += strspn(parser->at, blanks);
    const char *begin = parser->at;
    if (!starts_name(begin)) {
        return NULL;
    }
    while (starts_name(parser->at) || g_ascii_isdigit(*parser->at) ||
           (*parser->at == '.' && starts_name(parser->at + 1))) {
        parser->at = g_utf8_next_char(parser->at);
    }
    return g_strndup(begin, (size_t)(parser->at - begin));
}

static Expression *parse_items(Parser *parser, Expression *node, const char *bracket)
{
    if (node && node->parts->len == 0) {
        if (take(parser, bracket)) {
            return node;
        }
        node = with_part(parser, node, parse_whole(parser));
    }
    while (node && take(parser, ",")) {
        node = with_part(parser, node, parse_whole(parser));
    }
    return closed_by(parser, node, bracket);
}

static Expression *parse_each(Parser *parser, Expression *item)
{
    Expression *node = with_part(parser, node_new(EXPRESSION_EACH, take_name(parser), NULL), item);
    if (node && (!node->name || !take(parser, "in"))) {
        expression_free(node);
        return expected(parser, "\"for NAME in LIST\"");
    }
    node = node ? with_part(parser, node, parse_whole(parser)) : NULL;
    if (node && take(parser, "if")) {
        node = with_part(parser, node, parse_whole(parser));
    }
    return closed_by(parser, node, "]");
}

/* Square brackets make a list; round ones group, unless a comma makes them a list too. */
static Expression *parse_brackets(Parser *parser, const char *bracket)
{
    if (*bracket == ']' && take(parser, bracket)) {
        return node_new(EXPRESSION_LIST, NULL, NULL);
    }
    Expression *first = parse_whole(parser);
    if (!first || (*bracket == ')' && take(parser, bracket))) {
        return first;
    }
    if (*bracket == ']' && take(parser, "for")) {
        return parse_each(parser, first);
    }
    return parse_items(parser, with_part(parser, node_new(EXPRESSION_LIST, NULL, NULL), first),
                       bracket);
}

static Expression *parse_map(Parser *parser)
{
    Expression *node = node_new(EXPRESSION_MAP, NULL, value_list());
    if (take(parser, "}")) {
        return node;
    }
    g_autoptr(GHashTable) keys = g_hash_table_new(g_str_hash, g_str_equal);
    do {
        const char *colon = text_find_outside(parser->at, ":,");
        if (*colon != ':') {
            expression_free(node);
            return expected(parser, "\"KEY: VALUE\"");
        }
        char *key = text_unquote(parser->at, (size_t)(colon - parser->at));
        value_append(node->value, value_take_text(key));
        if (!g_hash_table_add(keys, key)) {
            (void)error_false(parser->error, "the map has the key \"%s\" twice", key);
            expression_free(node);
            return NULL;
        }
        parser->at = colon + 1;
        node = with_part(parser, node, parse_whole(parser));
    } while (node && take(parser, ","));
    return closed_by(parser, node, "}");
}

static Expression *parse_text(Parser *parser)
{
    const char *begin = parser->at;
    const char *end = text_closing_quote(begin - 1);
    parser->at = end ? end + 1 : begin + strlen(begin);
    if (!end) {
        return expected(parser, "a closing quote");
    }
    return node_new(EXPRESSION_TEXT, g_strndup(begin, (size_t)(end - begin)), NULL);
}

static size_t numeral_length(const char *text)
{
    size_t length = strspn(text, "0123456789.");
    if (length > 0 && g_ascii_tolower(text[length]) == 'e') {
        size_t digits = length + 1 + (text[length + 1] == '-' || text[length + 1] == '+');
        length =
            g_ascii_isdigit(text[digits]) ? digits + strspn(text + digits, "0123456789") : length;
    }
    /* A % with nothing after it to divide by means per cent. */
    const char *after = text + length + (text[length] == '%');
    bool is_share =
        length > 0 && after > text + length && strchr(")],}*/+=<>", after[strspn(after, blanks)]);
    return length + is_share;
}

/* Unicode spells ½ out as 1, a slash of its own and 2. */
static bool read_glyph_fraction(const char *text, Number *number)
{
    gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
    if (g_unichar_fully_decompose(g_utf8_get_char(text), TRUE, parts, G_N_ELEMENTS(parts)) != 3 ||
        parts[1] != 0x2044) {
        return false;
    }
    *number = number_ratio(parts[0] - '0', parts[2] - '0');
    return true;
}

static Expression *parse_number(Parser *parser)
{
    size_t length = numeral_length(parser->at);
    g_auto(Number) number = {0};
    int base = g_str_has_prefix(parser->at, "0x") ? 16 : g_str_has_prefix(parser->at, "0b") ? 2 : 0;
    size_t digits =
        base ? strspn(parser->at + 2, base == 2 ? "01" : G_CSET_DIGITS "abcdefABCDEF") : 0;
    if (digits > 0 && digits <= (base == 2 ? 62 : 15)) {
        number = number_whole(g_ascii_strtoll(parser->at + 2, NULL, (guint)base));
        length = 2 + digits;
    } else if (read_glyph_fraction(parser->at, &number)) {
        length = (size_t)(g_utf8_next_char(parser->at) - parser->at);
    } else if (!numeral_read(parser->at, length, &number)) {
        return expected(parser, length > 0 ? "a number of ordinary size" : "a value");
    }
    parser->at += length;
    return expression_of_value(value_number(number));
}

static Expression *parse_atom(Parser *parser)
{
    if (take(parser, "(")) {
        return parse_brackets(parser, ")");
    }
    if (take(parser, "[")) {
        return parse_brackets(parser, "]");
    }
    if (take(parser, "{")) {
        return parse_map(parser);
    }
    if (take(parser, "\"")) {
        return parse_text(parser);
    }
    if (take(parser, "⌊")) {
        return closed_by(parser, call_node(parser, "floor", parse_whole(parser)), "⌋");
    }
    if (take(parser, "⌈")) {
        return closed_by(parser, call_node(parser, "ceil", parse_whole(parser)), "⌉");
    }
    char *name = take_name(parser);
    if (!name) {
        return parse_number(parser);
    }
    if (!take(parser, "(")) {
        return node_new(EXPRESSION_NAME, name, NULL);
    }
    const char *begin = parser->at;
    Expression *call = parse_items(parser, node_new(EXPRESSION_CALL, name, NULL), ")");
    if (call) {
        call->value = value_take_text(g_strndup(begin, (size_t)(parser->at - begin)));
    }
    return call;
}

static Expression *parse_suffixes(Parser *parser, Expression *node)
{
    const char *after = NULL;
    int exponent = 0;
    while (node) {
        if (*parser->at == '[' && take(parser, "[")) {
            node = closed_by(parser,
                             operator_node(parser, OPERATOR_INDEX, node, parse_whole(parser)), "]");
        } else if (*parser->at == '!' && parser->at[1] != '=' && take(parser, "!")) {
            node = call_node(parser, "factorial", node);
        } else if (symbols_read_exponent(parser->at, &after, &exponent)) {
            parser->at = after;
            node = operator_node(parser, OPERATOR_POWER, node, whole_node(exponent));
        } else {
            break;
        }
    }
    return node;
}

static Expression *parse_operand(Parser *parser)
{
    if (take(parser, "not")) {
        return call_node(parser, "not", parse_level(parser, LEVEL_COMPARISON));
    }
    if (take(parser, "-") || take(parser, "−")) {
        return operator_node(parser, OPERATOR_MULTIPLY, whole_node(-1),
                             parse_level(parser, LEVEL_POWER));
    }
    if (take(parser, "√")) {
        return call_node(parser, "sqrt", parse_level(parser, LEVEL_POWER));
    }
    take(parser, "+");
    return parse_suffixes(parser, parse_atom(parser));
}

/* As in 3x and 2(n+1): a factor that follows a digit with no space between. */
static bool implies_product(const Parser *parser)
{
    return g_ascii_isdigit(parser->at[-1]) &&
           (*parser->at == '(' || starts_name(parser->at) || g_str_has_prefix(parser->at, "√") ||
            g_str_has_prefix(parser->at, "⌊") || g_str_has_prefix(parser->at, "⌈"));
}

static bool starts_with_order(const char *at)
{
    at += strspn(at, blanks);
    return (*at == '<' && !g_str_has_prefix(at, "<->")) || *at == '>' ||
           g_str_has_prefix(at, "≤") || g_str_has_prefix(at, "≥");
}

/* a < x < b is a < x and x < b, so x is read again. With no comparison in x, that cannot nest. */
static void continue_chain(Parser *parser, const char *middle, Expression **node)
{
    for (const char *at = middle + strspn(middle, blanks); at < parser->at; at++) {
        if (!g_ascii_isspace(*at) && starts_with_order(at)) {
            return;
        }
    }
    parser->at = middle;
    *node = operator_node(parser, OPERATOR_AND, *node, parse_level(parser, LEVEL_COMPARISON));
}

/* Extends `node` by the next operator, if one of at least this level follows. */
static bool parse_infix(Parser *parser, Level level, Expression **node)
{
    const char *next = parser->at + strspn(parser->at, blanks);
    for (size_t i = 0; i < G_N_ELEMENTS(infixes); i++) {
        Parser ahead = {.at = next};
        if (*next == *infixes[i].spelling && take(&ahead, infixes[i].spelling)) {
            if (infixes[i].level < level) {
                return false;
            }
            parser->at = ahead.at;
            Level own = infixes[i].level;
            bool groups_right = own == LEVEL_POWER || own == LEVEL_IMPLICATION;
            Expression *second = parse_level(parser, groups_right ? own : own + 1);
            *node = operator_node(parser, infixes[i].operation, *node, second);
            if (*node && starts_with_order(next) && starts_with_order(parser->at)) {
                continue_chain(parser, ahead.at, node);
            }
            return true;
        }
    }
    if (level > LEVEL_PRODUCT || !implies_product(parser)) {
        return false;
    }
    *node = operator_node(parser, OPERATOR_MULTIPLY, *node, parse_level(parser, LEVEL_POWER));
    return true;
}

static Expression *parse_level(Parser *parser, Level level)
{
    if (parser->nesting == DEEPEST_NESTING) {
        return error_null(parser->error, "the expression is nested more than %d deep",
                          DEEPEST_NESTING);
    }
    parser->nesting++;
    Expression *node = parse_operand(parser);
    while (node && parse_infix(parser, level, &node)) {
    }
    parser->nesting--;
    return node;
}

Expression *expression_parse(const char *text, GError **error)
{
    if (!g_utf8_validate(text, -1, NULL)) {
        return error_null(error, "the expression is not UTF-8 text");
    }
    if (!budget_allows_text(strlen(text), error)) {
        return NULL;
    }
    Parser parser = {.at = text, .error = error};
    g_autoptr(Expression) expression = parse_whole(&parser);
    if (expression && take(&parser, "") && *parser.at) {
        return expected(&parser, *parser.at == '=' ? "\"==\" for a comparison" : "an operator");
    }
    return g_steal_pointer(&expression);
}
