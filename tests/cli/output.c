/* A full disk, a closed pipe and a closed terminal, for every command that writes. */
#include "support/program.h"

#include <sys/wait.h>
#include <unistd.h>

static const char *const printers[] = {
    "run perceptron",
    "run perceptron --json",
    "run markov-chain steps=100000 --trace",
    "run markov-chain steps=100000 --format csv",
    "calc 1/3",
    "list",
    "list --json",
    "question perceptron-bound-formula",
    "export perceptron -o -",
    "sheet",
    "new \"$(mktemp -u ./new-XXXXXX)\"",
    "progress",
    "quiz --plain",
    "exam --plain --restart",
    "learn perceptron --plain",
    "reference",
    "--help",
};

/* Standard error stays a pipe, which no limit on the size of files touches. */
static const char *const losses[][2] = {
    {"yes '' | fods %s >/dev/full", "cannot write the output: No space left on device\n"},
    {"yes '' | fods %s >&-", "cannot write the output: Bad file descriptor\n"},
    {"head -c 1024000 /dev/zero >full; ulimit -f 1000; yes '' | fods %s >>full",
     "cannot write the output: File too large\n"},
};

TEST_LOOP(a_lost_write_is_reported, G_N_ELEMENTS(printers) * G_N_ELEMENTS(losses))
{
    const char *const *loss = losses[_i % G_N_ELEMENTS(losses)];
    g_autofree char *command = g_strdup_printf(loss[0], printers[_i / G_N_ELEMENTS(losses)]);
    g_auto(Outcome) outcome = program_run(command);
    ck_assert_msg(outcome.status == 1, "%s: status %d", command, outcome.status);
    ck_assert_str_eq(outcome.errors, loss[1]);
}

/* The pipe's only reader has left before the program starts. Some callers ignore SIGPIPE. */
TEST_LOOP(a_closed_pipe_ends_it_in_silence, 2 * G_N_ELEMENTS(printers))
{
    g_autofree char *command = g_strdup_printf(
        "rm -f pipe; mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; %s fods %s </dev/null >&4",
        _i % 2 ? "trap '' PIPE;" : "", printers[_i / 2]);
    g_auto(Outcome) outcome = program_run(command);
    ck_assert_msg(outcome.status == 128 + SIGPIPE, "%s: status %d", command, outcome.status);
    ck_assert_str_eq(outcome.errors, "");
}

static const char *const writers[] = {
    "ulimit -f 1; fods export perceptron -o old",
    "ulimit -f 1; fods export perceptron -o new.cast",
    "ulimit -f 1; fods sheet -o old --solutions new",
    "fods sheet -o old --solutions missing/new",
    "fods sheet -o missing/new --solutions old",
    "ulimit -f 1; fods new new",
    "ulimit -f 1; fods progress --export new",
};

TEST_LOOP(a_file_that_cannot_be_written_leaves_no_trace, G_N_ELEMENTS(writers))
{
    g_autofree char *command =
        g_strdup_printf("export XDG_DATA_HOME=\"$PWD/unused\"; cd \"$(mktemp -d ./out-XXXXXX)\"; "
                        "echo kept >old; (%s); echo $?; ls -A; cat old",
                        writers[_i]);
    g_auto(Outcome) outcome = program_run(command);
    ck_assert_str_eq(outcome.out, "1\nold\nkept\n");
    assert_contains(outcome.errors, _i + 1 == G_N_ELEMENTS(writers) ? "new: " : "cannot write ");
}

static const char *const sittings[] = {"lab perceptron", "quiz", "quiz --plain",
                                       "run markov-chain steps=100000 --trace"};

/* Under nohup no signal comes, and the program must notice for itself. */
TEST_LOOP(a_closed_terminal_ends_it, 2 * G_N_ELEMENTS(sittings))
{
    g_autofree char *command = g_strconcat("ulimit -t 20; ", _i % 2 ? "trap '' HUP; " : "",
                                           "exec $FODS ", sittings[_i / 2], NULL);
    g_autoptr(Pty) pty = program_open(command);
    ck_assert(pty_read(pty, 30000));
    close(pty->master);
    pty->master = -1;
    int status = 0;
    ck_assert_int_eq(waitpid(pty->child, &status, 0), pty->child);
    pty->child = 0;
    ck_assert_msg(WIFEXITED(status) ? WEXITSTATUS(status) <= 1 : WTERMSIG(status) == SIGHUP,
                  "%s: wait status %d", command, status);
}
