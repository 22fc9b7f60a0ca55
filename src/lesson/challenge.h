/* A challenge: the learner plays the adversary, and the finished run is scored. */
#ifndef FODS_LESSON_CHALLENGE_H
#define FODS_LESSON_CHALLENGE_H

#include "lesson/scene.h"

typedef enum {
    CHALLENGE_SCORE,
    CHALLENGE_BOUND,
    CHALLENGE_GOAL,
    CHALLENGE_VALID,
    CHALLENGE_PARTS
} ChallengePart;

typedef struct {
    char *task;
    char *label;     /* what the score counts; may be NULL */
    char *objection; /* why the last run judged was not valid, if the script says; may be NULL */
    char *solution;  /* what follows "set" */
    Expression *parts[CHALLENGE_PARTS];
    double best; /* NaN until there has been a valid score */
    bool was_shown;
} Challenge;

/* A number that has no value is NaN. */
typedef struct {
    double score, bound, goal;
    bool is_valid, has_won;
} Standing;

/* `text` is what follows the word "challenge". */
Challenge *challenge_parse(const char *text, const Scope *scope, GError **error);
void challenge_free(Challenge *challenge);
/* Scores the scene's last step, and keeps the best score. */
bool challenge_judge(Challenge *challenge, Scene *scene, Standing *standing, GError **error);

#endif
