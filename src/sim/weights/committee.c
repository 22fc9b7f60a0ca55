#include "sim/weights/committee.h"

/* A border is drawn on a grid of at most this many thresholds each way. */
enum { MOST_CUTS = 48 };

typedef struct {
    Hypothesis hypothesis;
    int64_t votes;
} Seat;

/* One coordinate, cut into strips, with each strip's votes for 1 less its votes for 0. */
typedef struct {
    size_t strips;
    double edges[MOST_CUTS + 2];
    int64_t leads[MOST_CUTS + 1];
} Axis;

GArray *committee_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(Seat));
}

void committee_add(GArray *committee, Hypothesis hypothesis)
{
    for (guint i = 0; i < committee->len; i++) {
        Seat *seat = &g_array_index(committee, Seat, i);
        if (seat->hypothesis.index == hypothesis.index &&
            seat->hypothesis.column == hypothesis.column &&
            seat->hypothesis.above == hypothesis.above) {
            seat->votes++;
            return;
        }
    }
    g_array_append_vals(committee, &((Seat){hypothesis, 1}), 1);
}

Value *committee_value(const GArray *committee, const Learner *learner)
{
    Value *seats = value_list();
    for (guint i = 0; i < committee->len; i++) {
        Seat seat = g_array_index(committee, Seat, i);
        value_append(seats,
                     value_pair(learner_name(learner, seat.hypothesis), value_whole(seat.votes)));
    }
    return seats;
}

/* The votes for 1 less the votes for 0, among the stumps on one column. */
static int64_t lead_at(const GArray *committee, const Learner *learner, size_t column, Number x)
{
    int64_t lead = 0;
    g_auto(Number) threshold = {0};
    for (guint i = 0; i < committee->len; i++) {
        Seat seat = g_array_index(committee, Seat, i);
        if (seat.hypothesis.column != column) {
            continue;
        }
        bool is_above = seat.hypothesis.index == 0;
        if (!is_above) {
            learner_threshold(learner, seat.hypothesis, &threshold);
            is_above = number_compare(x, threshold) > 0;
        }
        lead += is_above == seat.hypothesis.above ? seat.votes : -seat.votes;
    }
    return lead;
}

Value *committee_answers(const GArray *committee, const Learner *learner, Matrix points)
{
    Value *answers = value_list();
    for (size_t row = 0; row < points.rows; row++) {
        int64_t lead = 0;
        for (size_t column = 0; column < points.columns; column++) {
            lead += lead_at(committee, learner, column, matrix_get(points, row, column));
        }
        value_append(answers, value_whole(lead >= 0));
    }
    return answers;
}

static int compare_reals(const void *first, const void *second)
{
    double difference = *(const double *)first - *(const double *)second;
    return (difference > 0) - (difference < 0);
}

static GArray *sorted_thresholds(const GArray *committee, const Learner *learner, size_t column)
{
    GArray *thresholds = g_array_new(FALSE, FALSE, sizeof(double));
    g_auto(Number) threshold = {0};
    for (guint i = 0; i < committee->len; i++) {
        Hypothesis stump = g_array_index(committee, Seat, i).hypothesis;
        if (stump.column == column && stump.index > 0) {
            learner_threshold(learner, stump, &threshold);
            g_array_append_vals(thresholds, &(double){number_to_double(threshold)}, 1);
        }
    }
    g_array_sort(thresholds, compare_reals);
    return thresholds;
}

/* The outer strips reach well past the examples, to the edge of any picture of them. */
static Axis axis_of(const GArray *committee, const Learner *learner, size_t column)
{
    Matrix points = learner->examples.points;
    if (column >= points.columns) {
        return (Axis){1, .edges = {-1, 1}};
    }
    const uint32_t *order = learner->order + column * points.rows;
    double low = matrix_real(points, order[0], column);
    double high = matrix_real(points, order[points.rows - 1], column);
    double reach = high > low ? 2 * (high - low) : 1;
    Axis axis = {1, .edges = {low - reach}};
    g_autoptr(GArray) thresholds = sorted_thresholds(committee, learner, column);
    for (guint i = 0; i < thresholds->len; i += thresholds->len / MOST_CUTS + 1) {
        if (g_array_index(thresholds, double, i) > axis.edges[axis.strips - 1]) {
            axis.edges[axis.strips++] = g_array_index(thresholds, double, i);
        }
    }
    axis.edges[axis.strips] = high + reach;
    for (size_t i = 0; i < axis.strips; i++) {
        axis.leads[i] = lead_at(committee, learner, column,
                                number_real(axis.edges[i] / 2 + axis.edges[i + 1] / 2));
    }
    return axis;
}

static Value *corner(const Axis *axes, size_t across, size_t up)
{
    return value_pair(value_real(axes[0].edges[across]), value_real(axes[1].edges[up]));
}

static bool says_one(const Axis *axes, size_t across, size_t up)
{
    return axes[0].leads[across] + axes[1].leads[up] >= 0;
}

Value *committee_border(const GArray *committee, const Learner *learner)
{
    Value *segments = value_list();
    if (learner->listed.rows > 0 || learner->examples.points.columns > 2) {
        return segments;
    }
    Axis axes[] = {axis_of(committee, learner, 0), axis_of(committee, learner, 1)};
    for (size_t i = 0; i < axes[0].strips; i++) {
        for (size_t j = 0; j < axes[1].strips; j++) {
            if (i > 0 && says_one(axes, i, j) != says_one(axes, i - 1, j)) {
                value_append(segments, value_pair(corner(axes, i, j), corner(axes, i, j + 1)));
            }
            if (j > 0 && says_one(axes, i, j) != says_one(axes, i, j - 1)) {
                value_append(segments, value_pair(corner(axes, i, j), corner(axes, i + 1, j)));
            }
        }
    }
    return segments;
}
