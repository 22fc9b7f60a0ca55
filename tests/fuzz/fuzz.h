/* What the fuzzing targets share. Each target is a program of its own; see docs/limits.md. */
#ifndef FODS_TESTS_FUZZ_FUZZ_H
#define FODS_TESTS_FUZZ_FUZZ_H

#include <glib.h>
#include <stdbool.h>

/* Each target defines this. The text ends in a NUL, and may hold others within `length`. */
void fuzz(const char *text, size_t length);

/* A reader gives a result or an error, and never both or neither. Clears the error. */
void fuzz_expect_one(bool has_result, GError **error);
/* Aborts unless the text, which may be NULL, is UTF-8. Frees it. */
void fuzz_expect_text(char *text);

#endif
