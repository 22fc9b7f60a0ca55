/* The brackets of a DNF or a CNF, made from a formula by distributivity or from a tree's paths. */
#ifndef FODS_SIM_LEARNING_BRACKETS_H
#define FODS_SIM_LEARNING_BRACKETS_H

#include "base/expression.h"
#include "sim/learning/tree.h"

typedef enum { FORM_DNF, FORM_CNF } Form;

typedef enum {
    BRACKET_KEPT,
    BRACKET_TRIVIAL,  /* it holds a literal and its negation */
    BRACKET_REPEATED, /* an earlier one has the same literals */
} Fate;

typedef struct {
    Form form;
    Fate fate;
    Value *literals;    /* a list of texts */
    GPtrArray *sources; /* from a formula: the parts of it that the literals come from */
    size_t leaf;        /* from a tree */
} Bracket;

/* An array of Bracket that frees them. */
GArray *brackets_new(void);

/* Reads and, or and not, also as ∧ ∨ ¬ and & | ! ~, and if(test, then, otherwise). */
Expression *formula_parse(const char *text, GError **error);
/* The nodes for the tree widget, with the sources of a bracket, which may be NULL, lit up. */
Value *formula_shape(const Expression *formula, const Bracket *bracket);
/* Both append, and fail past the limit on size. */
bool brackets_from_formula(GArray *brackets, const Expression *formula, Form form, GError **error);
bool brackets_from_tree(GArray *brackets, const Tree *tree, size_t positive, Form form,
                        GError **error);

#endif
