/* A progress line on standard error, if that is a terminal and the work takes over a second. */
#ifndef FODS_CLI_PROGRESS_H
#define FODS_CLI_PROGRESS_H

#include "data/source.h"

typedef struct Progress Progress;

/* `source` may be NULL. Returns NULL, which the other functions accept, if nothing is to be shown.
 */
Progress *progress_start(Source *source);
void progress_set_steps(Progress *progress, uint64_t steps);
/* Wipes the line. */
void progress_stop(Progress *progress);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Progress, progress_stop)

#endif
