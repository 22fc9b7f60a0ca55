/* Tests of the real program: through pipes, and on a screen. */
#ifndef FODS_TESTS_SUPPORT_PROGRAM_H
#define FODS_TESTS_SUPPORT_PROGRAM_H

#include "support/pty.h"
#include "support/test.h"

typedef struct {
    int status;
    char *out, *errors;
} Outcome;

/* Runs a shell command, in which `fods` is the program, in the folder of test_write_file(). */
Outcome program_run(const char *command);
void outcome_clear(Outcome *outcome);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Outcome, outcome_clear)

/* The same on an 80×24 terminal; the command uses $FODS. */
Pty *program_open(const char *command);

void program_expect(Pty *pty, const char *keys, const char *text, const char *file, int line);
/* Types the keys, then waits until the text is on the screen. */
#define expect_screen(pty, keys, text) program_expect(pty, keys, text, __FILE__, __LINE__)
void program_click_on(Pty *pty, const char *text);

#endif
