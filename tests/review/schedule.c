/* The expected values are those that the FSRS projects assert in their own tests. */
#include "review/schedule.h"

#include "support/test.h"

TEST(waits_as_the_reference_does)
{
    static const Grade grades[] = {3, 3, 3, 3, 3, 3, 1, 1, 3, 3, 3, 3, 3};
    static const int days[] = {0, 2, 11, 46, 163, 498, 0, 0, 2, 4, 7, 12, 21};
    Card card = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(grades); i++) {
        card = schedule_review(card, grades[i], card.due);
        ck_assert_int_eq(card.due - card.last,
                         days[i] ? days[i] * G_TIME_SPAN_DAY : 10 * G_TIME_SPAN_MINUTE);
    }
}

TEST(follows_given_gaps)
{
    static const int gaps[] = {0, 0, 1, 3, 8, 21};
    Card card = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(gaps); i++) {
        card = schedule_review(card, i == 0 ? GRADE_AGAIN : GRADE_GOOD,
                               card.last + gaps[i] * G_TIME_SPAN_DAY);
    }
    ck_assert_double_eq_tol(card.stability, 53.62691, 1e-4);
    ck_assert_double_eq_tol(card.difficulty, 6.3574867, 1e-4);
}

TEST(keeps_difficulty_at_one_or_more)
{
    Card card = {0};
    for (int i = 0; i < 10; i++) {
        card = schedule_review(card, GRADE_EASY, 0);
    }
    ck_assert_double_eq(card.difficulty, 1);
}

TEST_LOOP(grades_on_one_day, 4)
{
    static const double difficulties[] = {8.341763, 6.6659956, 4.990228, 3.3144615};
    static const double stabilities[] = {1.596818, 5, 5, 8.12961};
    Card card =
        schedule_review((Card){.reviews = 1, .stability = 5, .difficulty = 5}, (Grade)(_i + 1), 0);
    ck_assert_double_eq_tol(card.difficulty, difficulties[_i], 1e-4);
    ck_assert_double_eq_tol(card.stability, stabilities[_i], 1e-4);
}

TEST(forgets_along_the_curve)
{
    static const double points[][3] = {
        {0, 1, 1}, {1, 2, 0.9403443}, {3, 4, 0.9185229}, {4, 4, 0.9}, {5, 2, 0.8261359}};
    static const double intervals[] = {34793, 2508, 387, 90, 27, 9, 3, 1};
    for (size_t i = 0; i < G_N_ELEMENTS(points); i++) {
        ck_assert_double_eq_tol(schedule_recall((Card){.reviews = 1, .stability = points[i][1]},
                                                (int64_t)points[i][0] * G_TIME_SPAN_DAY),
                                points[i][2], 1e-6);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(intervals); i++) {
        ck_assert_double_eq(schedule_interval(1, 0.2 + 0.1 * (double)i), intervals[i]);
    }
    Card lapsed = schedule_review((Card){.reviews = 1, .stability = 5, .difficulty = 1},
                                  GRADE_AGAIN, 5 * G_TIME_SPAN_DAY);
    ck_assert_double_eq_tol(lapsed.stability, 1.0525396, 1e-4);
}

/* A learner who always reviews on time sees every card in the last three days, and only so often.
 */
TEST_LOOP(leaves_nothing_unreviewed_past_the_exam, 40)
{
    int64_t exam = (5 + 7 * _i) * G_TIME_SPAN_DAY;
    Card card = schedule_review((Card){0}, GRADE_GOOD, 0);
    while (schedule_due(card, exam, (uint64_t)_i) < exam && card.reviews < 20) {
        card = schedule_review(card, GRADE_GOOD, schedule_due(card, exam, (uint64_t)_i));
    }
    ck_assert_int_ge(card.last, exam - 3 * G_TIME_SPAN_DAY);
    ck_assert_int_lt(card.reviews, 10);
}
