/* A line of a graph as it is written on paper: "A → {B, C}; B ↔ C", "a-b, b-c" or "A: B C". */
#ifndef FODS_DATA_NOTATION_STATEMENTS_H
#define FODS_DATA_NOTATION_STATEMENTS_H

#include <glib.h>
#include <stdbool.h>

typedef enum { ARROW_NONE, ARROW_FORWARD, ARROW_BACK, ARROW_BOTH, ARROW_COLON } Arrow;

/* A node, an arrow, and what follows it, parted at commas. A phrase may hold spaces. */
typedef struct {
    const char *head;
    Arrow arrow;
    char *const *phrases;
    size_t count;
} Statement;

typedef bool StatementReader(void *data, const Statement *statement, GError **error);

/* With `has_dashes`, a-b is an edge; otherwise a dash needs spaces round it. A line that
 * makes no sense is an ERROR_SYNTAX, whose message does not say where it is. */
bool statements_read(const char *line, bool has_dashes, StatementReader *reader, void *data,
                     GError **error);

#endif
