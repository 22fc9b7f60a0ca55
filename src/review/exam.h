/* A timed mock exam. Its answers and its clock are stored as it goes, so it survives an
 * interruption. */
#ifndef FODS_REVIEW_EXAM_H
#define FODS_REVIEW_EXAM_H

#include "review/cards.h"

typedef struct {
    const Entry *entry;
    int64_t seed;
    Exercise *exercise;
    char *answer;    /* empty if there is none */
    Marking marking; /* once the exam has been handed in */
} ExamItem;

typedef struct {
    Database *database;
    GArray *items;     /* of ExamItem */
    int64_t time_left; /* in microseconds; the clock runs only while the exam is open */
    bool is_resumed, is_handed_in;
} Exam;

/* The exam that was interrupted, or NULL. */
Exam *exam_resume(Database *database, const Bank *bank);
/* Draws questions from the pool's chapters in turn. It is stored when it is first saved. */
Exam *exam_new(Database *database, const GPtrArray *pool, size_t count, int64_t minutes,
               uint64_t seed);
void exam_free(Exam *exam);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Exam, exam_free)

static inline ExamItem *exam_item(const Exam *exam, size_t index)
{
    return &g_array_index(exam->items, ExamItem, index);
}

/* Saves an answer without marking it. Text that cannot be read is an error. */
bool exam_answer(Exam *exam, size_t index, const char *typed, GError **error);
void exam_save(Exam *exam);
/* Marks every answer, and counts each as a review. */
void exam_hand_in(Exam *exam, int64_t now);
/* The marks in a sentence: a point for each question, with part credit. */
char *exam_summary(const Exam *exam);

#endif
