/* Writes a formula, or the greedy tree of a table, as a DNF and as a CNF, a bracket at a time. */
#include "base/error.h"
#include "sim/learning/brackets.h"
#include "sim/learning/greedy.h"

enum { SHOWN_BRACKETS = 6 };

typedef struct {
    Expression *formula; /* NULL for a tree */
    Greedy greedy;
    Value *classes;
    void *brackets; /* a GArray of Bracket: the DNF's, then the CNF's */
    bool wants[2];  /* by form */
    size_t written, kept[2], widest[2];
    const Move *move;
} Writer;

static const char *const pseudocode[] = {
    "from a tree:",
    "  path to 1: an AND term",
    "  path to 0: negate, a clause",
    "from a formula, ¬ moved in:",
    "  multiply out, ∧ over ∨",
    "  multiply out, ∨ over ∧",
    NULL,
};

static const Move begin_tree = {
    "start", 1,
    .sentence =
        "The tree has height {{height}}. We describe when it says {{classes[1]}}, in two ways."};
static const Move begin_formula = {
    "start", 4,
    .sentence = "A DNF is an OR of terms, each an AND. A CNF is an AND of clauses, each an OR."};
static const Move path_term = {
    "term", 2, .is_traced = true,
    .sentence = "This path ends in {{classes[1]}}, so taking it is enough: {{bracket}}."};
static const Move path_clause = {
    "clause", 3, .is_traced = true,
    .sentence = "This path ends in {{classes[2]}}, so one of its answers must fail: {{bracket}}."};
static const Move term = {
    "term", 5, .is_traced = true,
    .sentence = "Take one side of each ∨ and both sides of each ∧: {{bracket}}.{{remark}}"};
static const Move clause = {
    "clause", 6, .is_traced = true,
    .sentence = "Take one side of each ∧ and both sides of each ∨: {{bracket}}.{{remark}}"};
static const Move finish = {"finished", 0, .is_last = true,
                            .sentence = "It is {{join(summary, \", and \")}}."};

static bool grow_tree(Writer *self, Setup *setup, GError **error)
{
    g_auto(TableInput) input = {0};
    g_autofree int8_t *signs = input_read_table(setup, &input, error)
                                   ? input_read_signs(setup, &input, &self->classes, error)
                                   : NULL;
    Features *features = signs ? features_from_input(&input, setup, error) : NULL;
    if (features) {
        greedy_start(&self->greedy, features);
    }
    return features && greedy_finish(&self->greedy, error);
}

static bool add_form(Writer *self, Form form, GError **error)
{
    const Tree *tree = &self->greedy.tree;
    return !self->wants[form] ||
           (self->formula ? brackets_from_formula(self->brackets, self->formula, form, error)
                          : brackets_from_tree(self->brackets, tree,
                                               value_find(tree->features->labels.names,
                                                          value_at(self->classes, 0)),
                                               form, error));
}

static const Move *start(void *state, Setup *setup, GError **error)
{
    Writer *self = state;
    const char *text = value_as_text(setup_value(setup, "formula"));
    if (text && setup->source) {
        return error_null(error, "give either a table or formula=, not both");
    }
    if (text ? !(self->formula = formula_parse(text, error)) : !grow_tree(self, setup, error)) {
        return NULL;
    }
    self->brackets = brackets_new();
    self->wants[FORM_DNF] = !setup_is(setup, "form", "cnf");
    self->wants[FORM_CNF] = !setup_is(setup, "form", "dnf");
    if (!add_form(self, FORM_DNF, error) || !add_form(self, FORM_CNF, error)) {
        return NULL;
    }
    return self->move = text ? &begin_formula : &begin_tree;
}

static const Bracket *bracket_at(const Writer *self, size_t index)
{
    return &g_array_index((GArray *)self->brackets, Bracket, index);
}

static const Move *step(void *state, G_GNUC_UNUSED GError **error)
{
    static const Move *const moves[2][2] = {{&path_term, &path_clause}, {&term, &clause}};
    Writer *self = state;
    if (self->written == ((GArray *)self->brackets)->len) {
        return self->move = &finish;
    }
    const Bracket *bracket = bracket_at(self, self->written++);
    if (bracket->fate == BRACKET_KEPT) {
        self->kept[bracket->form]++;
        self->widest[bracket->form] =
            MAX(self->widest[bracket->form], value_length(bracket->literals));
    }
    return self->move = moves[self->formula != NULL][bracket->form];
}

static const Bracket *current(const Writer *self)
{
    return self->move->is_traced ? bracket_at(self, self->written - 1) : NULL;
}

static void append_bracket(GString *text, const Bracket *bracket)
{
    size_t count = value_length(bracket->literals);
    bool is_term = bracket->form == FORM_DNF;
    g_string_append(text, count > 1 ? "(" : count == 1 ? "" : is_term ? "1" : "0");
    for (size_t i = 0; i < count; i++) {
        g_string_append(text, i == 0 ? "" : is_term ? " ∧ " : " ∨ ");
        g_string_append(text, value_as_text(value_at(bracket->literals, i)));
    }
    g_string_append(text, count > 1 ? ")" : "");
}

/* The last `most` brackets so far, each after its operator and before `end`. */
static char *write_form(const Writer *self, Form form, size_t most, const char *end)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0, kept = 0; i < self->written; i++) {
        const Bracket *bracket = bracket_at(self, i);
        if (bracket->form == form && bracket->fate == BRACKET_KEPT &&
            self->kept[form] - ++kept < most) {
            g_string_append(text, text->len > 0 ? end : "");
            g_string_append(text, kept == 1 ? "" : form == FORM_DNF ? "∨ " : "∧ ");
            append_bracket(text, bracket);
        }
    }
    return g_string_free(text, FALSE);
}

static Value *whole_form(const Writer *self, Form form)
{
    if (self->kept[form] == 0) {
        return value_text(!self->wants[form] || self->move != &finish ? NULL
                          : form == FORM_DNF                          ? "0"
                                                                      : "1");
    }
    return value_take_text(write_form(self, form, SIZE_MAX, " "));
}

static Value *form_lines(const Writer *self, Form form)
{
    g_autofree char *text = write_form(self, form, SHOWN_BRACKETS, "\x1f");
    g_auto(GStrv) lines = g_strsplit(text, "\x1f", 0);
    Value *list = value_list();
    for (char **line = lines; *line; line++) {
        value_append(list, value_text(*line));
    }
    return list;
}

static Value *get_dnf(const void *state)
{
    return whole_form(state, FORM_DNF);
}

static Value *get_cnf(const void *state)
{
    return whole_form(state, FORM_CNF);
}

static Value *get_dnf_lines(const void *state)
{
    return form_lines(state, FORM_DNF);
}

static Value *get_cnf_lines(const void *state)
{
    return form_lines(state, FORM_CNF);
}

static Value *get_bracket(const void *state)
{
    if (!current(state)) {
        return value_none();
    }
    GString *text = g_string_new(NULL);
    append_bracket(text, current(state));
    return value_take_text(g_string_free(text, FALSE));
}

static Value *get_fate(const void *state)
{
    static const char *const names[] = {
        [BRACKET_KEPT] = "kept", [BRACKET_TRIVIAL] = "trivial", [BRACKET_REPEATED] = "repeated"};
    return value_text(current(state) ? names[current(state)->fate] : NULL);
}

static Value *get_node(const void *state)
{
    const Writer *self = state;
    return current(self) && !self->formula ? value_size(current(self)->leaf + 1) : value_none();
}

static Value *get_shape(const void *state)
{
    const Writer *self = state;
    return self->formula ? formula_shape(self->formula, current(self))
                         : tree_shape(&self->greedy.tree, current(self) ? current(self)->leaf : 0);
}

static Value *get_height(const void *state)
{
    const Writer *self = state;
    if (self->formula) {
        return value_none();
    }
    size_t height = 0;
    for (size_t node = 0; node < self->greedy.tree.nodes->len; node++) {
        height = MAX(height, tree_node(&self->greedy.tree, node)->depth);
    }
    return value_size(height);
}

static void collect_names(const Expression *part, GHashTable *names)
{
    if (part->kind == EXPRESSION_NAME) {
        g_hash_table_add(names, part->name);
    }
    for (guint i = 0; i < part->parts->len; i++) {
        collect_names(part->parts->pdata[i], names);
    }
}

static Value *get_names(const void *state)
{
    const Writer *self = state;
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    if (self->formula) {
        collect_names(self->formula, names);
    }
    return value_size(self->formula ? g_hash_table_size(names) : self->greedy.tree.features->count);
}

static const Variable variables[] = {
    {"dnf", "the DNF so far", .get = get_dnf, .is_result = true},
    {"terms", "its number of terms", .formula = "if(form != \"cnf\", kept_terms)",
     .is_result = true},
    {"dnf_k", "the most literals in one of them", .formula = "if(form != \"cnf\", widest_term)",
     .is_result = true},
    {"cnf", "the CNF so far", .get = get_cnf, .is_result = true},
    {"clauses", "its number of clauses", .formula = "if(form != \"dnf\", kept_clauses)",
     .is_result = true},
    {"cnf_k", "the most literals in one of them", .formula = "if(form != \"dnf\", widest_clause)",
     .is_result = true},
    {"height", "the most questions on a path of the tree", .get = get_height, .is_result = true,
     .is_constant = true},
    {"kept_terms", "terms, or 0 if no DNF is asked for", FIELD(Writer, kept[FORM_DNF])},
    {"kept_clauses", "the same for clauses", FIELD(Writer, kept[FORM_CNF])},
    {"widest_term", "the same for dnf_k", FIELD(Writer, widest[FORM_DNF])},
    {"widest_clause", "the same for cnf_k", FIELD(Writer, widest[FORM_CNF])},
    {"dnf_lines", "the last few terms, one to a line", .get = get_dnf_lines},
    {"cnf_lines", "the last few clauses", .get = get_cnf_lines},
    {"bracket", "the term or clause just made", .get = get_bracket},
    {"fate", "kept, or dropped as trivial or repeated", .get = get_fate},
    {"remark", "that fate in words",
     .formula = "if(fate == \"trivial\", \" It is always {{if(move == \"term\", 0, 1)}}, so we "
                "drop it.\", fate == \"repeated\", \" We have that already.\", \"\")"},
    {"summary", "each form in words",
     .formula =
         "concat(if(form != \"cnf\", [\"a {{dnf_k}}-DNF of {{plural(terms, \"term\")}}\"], []), "
         "if(form != \"dnf\", [\"a {{cnf_k}}-CNF of {{plural(clauses, \"clause\")}}\"], []))"},
    {"shape", "the tree or the formula, for the tree widget", .get = get_shape},
    {"node", "the id of the current leaf", .get = get_node},
    {"names", "the number of names in the formula, or of features", .get = get_names,
     .is_constant = true},
    {"classes", "the labels that count as 1 and 0", FIELD(Writer, classes)},
    {"mistakes", "the rows that the tree gets wrong", FIELD(Writer, greedy.mistakes)},
    {0},
};

static const Parameter parameters[] = {
    {"formula", PARAMETER_TEXT,
     "a formula to convert instead of a table's tree, such as \"(a ∧ b) ∨ ¬c\"; a tree can be "
     "written if(a, if(b, 1, 0), c)",
     .is_input = true},
    {"form", PARAMETER_CHOICE, "which to write", .preset = "both", .range = "both|dnf|cnf"},
    {FEATURES_NUMERIC},
    {0},
};

static const TraceColumn trace[] = {{"form", "if(move == \"term\", \"DNF\", \"CNF\")"},
                                    {"bracket", "bracket"},
                                    {"fate", "fate"},
                                    {0}};

static const Warning warnings[] = {
    {"mistakes > 0", "some rows agree in every feature but differ in their label, so the forms, "
                     "like the tree, get {{plural(mistakes, \"row\")}} wrong"},
    {0},
};

static const Member members[] = {
    {SHARED_WITH(Writer, formula, expression_free)},
    {PART(Writer, greedy, greedy_members)},
    {SHARED(Writer, classes)},
    {SHARED_WITH(Writer, brackets, g_array_unref)},
    {0},
};

const Algorithm normal_form_algorithm = {
    .name = "normal-form",
    .title = "Normal forms",
    .summary = "writes a decision tree or a formula as a k-DNF and a k-CNF",
    .input = INPUT_LABELLED,
    .example = "data=@shed-alarm.csv",
    .parameters = parameters,
    .pseudocode = pseudocode,
    .variables = variables,
    .trace = trace,
    .theorem = {"{{if(formula, \"A formula in k variables\", \"A tree of height k\")}} has a k-DNF "
                "and a k-CNF.",
                "max(widest_term, widest_clause)", "if(formula, names, height)"},
    .warnings = warnings,
    .state_size = sizeof(Writer),
    .members = members,
    .start = start,
    .step = step,
};
