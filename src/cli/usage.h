/* The subcommands and their options: the tables behind parsing, help, completion and the man page.
 */
#ifndef FODS_CLI_USAGE_H
#define FODS_CLI_USAGE_H

#include "cli/cli.h"

typedef struct {
    const char *name, *usage, *help; /* one without help is for other programs, and not listed */
    bool (*run)(const Options *options, GError **error);
    const char *options; /* those that it takes beside --seed, --help and --version */
    bool has_screen;
} Subcommand;

/* The first has no name. Ends with a zeroed row. */
extern const Subcommand subcommands[];

const Subcommand *usage_find(const char *word, GError **error);
/* The options, which parsing stores in `options`. Ends with a zeroed row; the caller frees it. */
GOptionEntry *usage_options(Options *options);
bool usage_takes(const Subcommand *subcommand, const GOptionEntry *option);
void usage_print(const Subcommand *only);

#endif
