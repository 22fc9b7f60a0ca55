/* What a lecture tells the lecturer's own terminal, through a file that only the user can read. */
#ifndef FODS_LESSON_CUE_H
#define FODS_LESSON_CUE_H

#include "lesson/player.h"

typedef enum { CUE_HEADING, CUE_NOTES, CUE_TEXT, CUE_ANSWER, CUE_NEXT, CUE_PARTS } CuePart;

typedef struct {
    char *parts[CUE_PARTS];
    int64_t start; /* of the lecture, in real microseconds */
} Cue;

/* `following` is the lesson after the player's, or NULL. */
Cue cue_of(Player *player, const Lesson *following, int64_t start);
bool cue_equal(const Cue *first, const Cue *second);
void cue_clear(Cue *cue);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Cue, cue_clear)

/* A lecture goes on whether or not this works. */
void cue_publish(const Cue *cue);
void cue_withdraw(void);
/* Its parts are NULL if no lecture is running. */
Cue cue_read(void);

#endif
