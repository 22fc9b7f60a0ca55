/* When a question should be asked again: FSRS-6 with its default parameters, aiming at a recall of
 * 0.9, with short steps of 1 and 10 minutes. Times and days are those of calendar.h. */
#ifndef FODS_REVIEW_SCHEDULE_H
#define FODS_REVIEW_SCHEDULE_H

#include <stdbool.h>
#include <stdint.h>

typedef enum { GRADE_AGAIN = 1, GRADE_HARD, GRADE_GOOD, GRADE_EASY } Grade;

typedef enum { STAGE_FIRST_STEP, STAGE_SECOND_STEP, STAGE_RELEARNING, STAGE_DAYS } Stage;

/* A zeroed card has never been reviewed. */
typedef struct {
    int64_t reviews;
    double stability; /* the days until recall has dropped to 0.9 */
    double difficulty;
    Stage stage;
    int64_t last, due;
    bool is_failed; /* the last answer was wrong */
} Card;

Card schedule_review(Card card, Grade grade, int64_t now);
/* The probability of recall at a time; 0 for a card that has never been reviewed. */
double schedule_recall(Card card, int64_t time);
/* The days to wait for recall to drop to `recall`, from 1 to 36,500. */
double schedule_interval(double stability, double recall);
/* A card whose last review cannot be dated is taken to have waited for its whole interval. */
Card schedule_overdue(Card card, int64_t now);
/* An interval of days ends when its last day begins. A card that would next be due after the exam
 * is brought forward to one of the three days before it, by `spread`. An exam day of 0 is none. */
int64_t schedule_due(Card card, int64_t exam_day, uint64_t spread);

#endif
