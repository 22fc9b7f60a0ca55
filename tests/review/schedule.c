/* The expected values are those that the FSRS projects assert in their own tests. */
#include "review/schedule.h"

#include "review/calendar.h"
#include "review/fixtures.h"
#include "support/test.h"

#define BERLIN "CET-1CEST,M3.5.0,M10.5.0/3"

static const char *const zones[] = {"UTC0", BERLIN, "PST8PDT,M3.2.0,M11.1.0", "NPT-5:45",
                                    "LINT-14"};

TEST_LOOP(waits_as_the_reference_does, G_N_ELEMENTS(zones))
{
    static const Grade grades[] = {3, 3, 3, 3, 3, 3, 1, 1, 3, 3, 3, 3, 3};
    static const int days[] = {0, 2, 11, 46, 163, 498, 0, 0, 2, 4, 7, 12, 21};
    live_in(zones[_i]);
    Card card = {.due = moment("2027-01-04T20:00:00Z")};
    for (size_t i = 0; i < G_N_ELEMENTS(grades); i++) {
        card = schedule_review(card, grades[i], card.due);
        ck_assert_int_eq(calendar_day(card.due) - calendar_day(card.last), days[i]);
        ck_assert(days[i] || card.due - card.last == 10 * G_TIME_SPAN_MINUTE);
    }
}

/* When it was answered, and when the next day begins. */
static const char *const mornings[][2] = {
    {"2027-01-04T20:00:00+01", "2027-01-05T04:00:00+01"},
    {"2027-01-05T01:30:00+01", "2027-01-05T04:00:00+01"},
    {"2027-03-27T04:00:00+01", "2027-03-28T04:00:00+02"}, /* a day of 23 hours */
    {"2027-10-30T04:00:00+02", "2027-10-31T04:00:00+01"}, /* and one of 25 */
};

/* A stability of 1 gives an interval of one day, after which recall is 0.9. */
TEST_LOOP(a_day_begins_at_four_on_the_local_clock, G_N_ELEMENTS(mornings))
{
    live_in(BERLIN);
    Card card = {1, 1, 5, STAGE_DAYS, .last = moment(mornings[_i][0])};
    int64_t morning = moment(mornings[_i][1]);
    ck_assert_int_eq(schedule_due(card, 0, 0), morning);
    ck_assert_double_eq(schedule_recall(card, morning - 1), 1);
    ck_assert_double_eq_tol(schedule_recall(card, morning), 0.9, 1e-9);
    ck_assert_double_gt(schedule_review(card, GRADE_GOOD, morning).stability, 2);
}

TEST(follows_given_gaps)
{
    live_in("UTC0");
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
    live_in("UTC0");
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
    live_in(BERLIN);
    int64_t exam = 5 + 7 * _i;
    Card card = schedule_review((Card){0}, GRADE_GOOD, 0);
    while (schedule_due(card, exam, (uint64_t)_i) < calendar_start(exam) && card.reviews < 20) {
        card = schedule_review(card, GRADE_GOOD, schedule_due(card, exam, (uint64_t)_i));
    }
    ck_assert_int_ge(calendar_day(card.last), exam - 3);
    ck_assert_int_lt(card.reviews, 10);
}
