/* The screens of the app. */
#ifndef FODS_TUI_SCREENS_H
#define FODS_TUI_SCREENS_H

#include "lesson/course.h"
#include "lesson/player.h"
#include "review/exam.h"
#include "review/quiz.h"
#include "tui/app.h"

/* What all screens share. It must outlive them, and so must any lesson that they are given. */
typedef struct {
    uint64_t seed;
    Database *database;
    GPtrArray *chapters; /* this and the bank are loaded on first use */
    Bank *bank;
    char *parting; /* a line to print once the terminal has been given back; may be NULL */
} Study;

Study study_new(uint64_t seed);
void study_clear(Study *study);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Study, study_clear)
const GPtrArray *study_chapters(Study *study);
const Bank *study_bank(Study *study);

Screen map_screen(Study *study);
/* A lesson that is only visited, by a link or a search, keeps no bookmark. */
Screen lesson_screen(Study *study, const Lesson *lesson, size_t page, bool is_visit);
Player *lesson_screen_player(Screen screen);
/* The lessons, of which there must be one, outlive it. Their pages are counted together. */
Screen lecture_screen(Study *study, const GPtrArray *lessons, size_t first_page);
Screen notes_screen(void);
/* Takes over the set-up. The opening commands, if any, end with NULL. */
bool lab_screen(Study *study, Setup *setup, const char *const *opening, Screen *screen,
                GError **error);
/* Changes the player's first run. */
Screen editor_screen(Player *player);
Screen trials_screen(const Setup *setup);
Screen search_screen(Study *study);
/* These take over the quiz and the exam. */
Screen quiz_screen(Study *study, Quiz *quiz);
Screen exam_screen(Study *study, Exam *exam);
/* The keys of another screen; with an algorithm, also its parameters and variables. */
Screen help_screen(KeyContext context, const Algorithm *algorithm);

#endif
