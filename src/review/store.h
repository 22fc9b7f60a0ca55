/* The learner's progress, in SQLite. A store that cannot be used still works, but forgets. */
#ifndef FODS_REVIEW_STORE_H
#define FODS_REVIEW_STORE_H

#include <glib.h>
#include <stdbool.h>

typedef struct Store Store;

/* How far a learner has come in a lesson. */
typedef struct {
    size_t page;   /* 0 if it has not been opened */
    char *heading; /* of that page, in case the pages have since been renumbered */
    bool is_finished;
} Bookmark;

/* NULL as the path is fods/progress.sqlite in the XDG data folder. The file is not made until
 * there is something to keep, and a damaged or newer one is never written to. */
Store *store_open(const char *path);
void store_close(Store *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Store, store_close)

/* Why progress is not being saved, or NULL if it is. */
const char *store_problem(const Store *store);

/* Never NULL; it lasts until the lesson's bookmark is next set. */
const Bookmark *store_bookmark(const Store *store, const char *lesson);
/* A lesson that has once been finished stays finished. */
void store_set_bookmark(Store *store, const char *lesson, size_t page, const char *heading, bool is_finished);
/* The lesson whose bookmark was set last, or NULL. */
const char *store_latest_lesson(const Store *store);

#endif
