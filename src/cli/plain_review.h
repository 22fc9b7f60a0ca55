/* The quiz and the exam line by line, for screen readers and pipes. The end of input ends them. */
#ifndef FODS_CLI_PLAIN_REVIEW_H
#define FODS_CLI_PLAIN_REVIEW_H

#include "review/exam.h"
#include "review/quiz.h"

void plain_quiz(Quiz *quiz);
void plain_exam(Exam *exam);

#endif
