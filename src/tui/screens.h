/* The screens of the app. */
#ifndef FODS_TUI_SCREENS_H
#define FODS_TUI_SCREENS_H

#include "lesson/course.h"
#include "sim/setup.h"
#include "tui/app.h"

/* How far a learner has come in a lesson. */
typedef struct {
    size_t page; /* 0 if it has not been opened */
    bool is_finished;
} Bookmark;

/* Takes over the chapters. */
Screen map_screen(GPtrArray *chapters, uint64_t seed);
/* The lesson and the bookmark, which is kept up to date, must outlive the screen. */
Screen lesson_screen(const Lesson *lesson, uint64_t seed, Bookmark *bookmark);
/* Takes over the set-up. */
bool lab_screen(Setup *setup, Screen *screen, GError **error);
/* The keys of another screen; with an algorithm, also its parameters and variables. */
Screen help_screen(KeyContext context, const Algorithm *algorithm);

#endif
