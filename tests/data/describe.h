/* Reads a text as the file "f", and says in few words what came of it. */
#ifndef FODS_TESTS_DATA_DESCRIBE_H
#define FODS_TESTS_DATA_DESCRIBE_H

#include "data/layout/layout.h"
#include "support/test.h"

/* `expected` is what describe() gives, or "! " and part of an error. */
typedef struct {
    const char *text, *expected;
    const char *settings; /* such as "header=yes decimal=comma", or NULL */
} Case;

Layout *describe_layout(Purpose purpose, const char *settings, const char *text, GError **error);
/* A table is "x,y: 1,2; 3,4", with any label last; a stream is "a|b*3"; a graph is "a>b:2 c", where
 * c has no edge. A doubt is "? header=yes header=no", and any other error "! " and its message. */
char *describe(Purpose purpose, const char *settings, const char *text);
void describe_check(Purpose purpose, const Case *one);

#endif
