/* Seeded random keys, clicks, pastes and resizes. The sanitizers watch this one. */
#include "base/random.h"
#include "support/program.h"

static const char *const keys[] = {
    "\r",
    "\r",
    "\r",
    " ",
    "\t",
    UP,
    DOWN,
    DOWN,
    LEFT,
    RIGHT,
    RIGHT,
    HOME,
    END,
    PAGE_UP,
    PAGE_DOWN,
    PAGE_DOWN,
    "+",
    "-",
    "e",
    "l",
    "x",
    "u",
    "t",
    "g",
    "/",
    "?",
    "1",
    "2",
    "é",
    "\177",
    "\033[200~pasted\n\033[201~",
    "\033[<64;9;9M",
    "\033[<65;9;9M",
    "\033[3~",
    "\022",
    ":fork seed=2\r",
    ":solution\r",
    ":hide all\r",
    ":show lab\r",
    ":s\t\r",
};

static const char *const starts[] = {"", "lab perceptron", "lab count-min", "learn markov-chain",
                                     "learn decision-tree --page 4"};

/* Esc would leave the first screen too, so a shell starts the program again whenever it ends well.
 */
TEST_LOOP(nothing_breaks_the_app, G_N_ELEMENTS(starts))
{
    g_autofree char *command = g_strdup_printf(
        "trap '' INT; while $FODS %s; do [ -e stop ] && exit 0; done; exit 1", starts[_i]);
    g_autoptr(Pty) pty = program_open(command);
    Random random = random_new((uint64_t)_i, "keys");
    expect_screen(pty, "", "? help");
    for (int round = 0; round < 1500; round++) {
        uint64_t choice = random_below(&random, G_N_ELEMENTS(keys) + 6);
        if (choice < G_N_ELEMENTS(keys)) {
            pty_type(pty, keys[choice]);
        } else if (choice < G_N_ELEMENTS(keys) + 3) {
            pty_click(pty, (int)random_below(&random, (uint64_t)pty->width),
                      (int)random_below(&random, (uint64_t)pty->height));
        } else if (choice == G_N_ELEMENTS(keys) + 3) {
            pty_resize(pty, 66 + (int)random_below(&random, 90),
                       18 + (int)random_below(&random, 30));
        } else {
            pty_type(pty, "\033\014");
        }
        pty_read(pty, 1);
    }
    g_free(test_write_file("stop", ""));
    for (int i = 0; i < 100; i++) {
        pty_type(pty, "\033\014");
    }
    int status = pty_wait_for_exit(pty);
    ck_assert_msg(status == 0, "status %d: %s", status,
                  pty->output->str + pty->output->len - MIN(pty->output->len, 6000));
}
