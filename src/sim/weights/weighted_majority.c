/* Weighted majority: a vote among experts, whose weights shrink whenever they are wrong. */
#include "base/error.h"
#include "sim/input.h"
#include "sim/weights/given.h"
#include "sim/weights/weights.h"

typedef struct {
    Weights weights;
    Bits advice; /* a row per round */
    Bits outcomes;
    size_t rounds, round, played, mistakes;
    int lead; /* the sign of the weight for 1 less the weight for 0 */
    bool tie, prediction;
    bool shrinks_right, waits_for_mistake;
    Vector misses;       /* doubles: each expert's mistakes */
    GArray *predictions; /* of int8_t */
    const Move *move;
} Majority;

static const char *const pseudocode[] = {
    "all wᵢ ← 1",
    "each round",
    "  say what most weight says",
    "  see the outcome",
    "  if wrong: wᵢ ← (1−α)·wᵢ",
    NULL,
};

static const Move begin = {
    "start", 1,
    .sentence = "We know nothing of the {{plural(n, \"expert\")}}, so each has weight 1."};
static const Move vote = {
    "vote", 3,
    .sentence = "Round {{round}}: the weight for 1 is {{for_one}} and for 0 it is {{for_zero}}. "
                "{{if(lead == 0, \"That is a tie, so we\", \"We\")}} say {{prediction}}."};
static const Move reveal = {
    "reveal", 4, .is_traced = true,
    .sentence = "We said {{prediction}}, and the outcome is {{outcome}}: {{if(erred, \"that is our "
                "mistake number {{tally}}\", \"we were right\")}}."};
static const Move update = {
    "update", 5,
    .sentence =
        "{{if(update == \"erred\" and not erred, \"We were right, so no weight changes\", "
        "shrink_count == 0, \"No expert was {{shrink}}, so no weight changes\", n > 5, "
        "\"{{shrink_count}} of {{n}} were {{shrink}}: multiply their weights by {{1 - alpha}}\", "
        "\"Multiply each {{shrink}} expert's weight by {{1 - alpha}}: w = {{w}}\")}}."};
static const Move finish = {
    "finished", 0, .is_traced = true, .is_last = true,
    .sentence = "In {{plural(rounds, \"round\")}} we made {{plural(mistakes, \"mistake\")}}. The "
                "best expert, number {{best_expert}}, made {{best}}."};

static bool read_advice(Majority *self, Setup *setup, GError **error)
{
    const Value *advice = setup_value(setup, "advice");
    size_t length = self->outcomes.length;
    size_t columns = value_length(value_at(advice, 0));
    if (columns != length && value_length(advice) != length) {
        return error_false(error,
                           "there are %zu outcomes, but each row of advice has %zu items; give a "
                           "row per expert, with an item for each outcome",
                           length, columns);
    }
    if (columns != length) {
        setup_note(setup, "advice was read as a row per round, as only that fits the outcomes");
    }
    return given_bits(setup, "advice", columns == length, &self->advice, error);
}

static const Move *start(void *state, Setup *setup, GError **error)
{
    Majority *self = state;
    if (!given_bits(setup, "outcomes", false, &self->outcomes, error) ||
        !read_advice(self, setup, error) ||
        !given_rounds(setup, (double)self->advice.rows, self->advice.length, &self->rounds,
                      error)) {
        return NULL;
    }
    weights_start_shrinking(&self->weights, self->advice.length, setup_number(setup, "alpha"));
    self->tie = setup_size(setup, "tie");
    self->shrinks_right = setup_is(setup, "shrink", "right");
    self->waits_for_mistake = setup_is(setup, "update", "erred");
    self->misses = vector_new(self->advice.length, false);
    self->predictions = g_array_new(FALSE, FALSE, sizeof(int8_t));
    return self->move = &begin;
}

static const int8_t *advice_of(const Majority *self)
{
    return bits_row(self->advice, (self->round - 1) % self->advice.rows);
}

static int8_t outcome_of(const Majority *self)
{
    return self->outcomes.bits[(self->round - 1) % self->outcomes.length];
}

static void hold_vote(Majority *self)
{
    self->lead = weights_sign(&self->weights, advice_of(self), number_real(0.5));
    self->prediction = self->lead == 0 ? self->tie : self->lead > 0;
}

static void reweigh(Majority *self)
{
    const int8_t *advice = advice_of(self);
    int8_t outcome = outcome_of(self);
    bool has_erred = self->prediction != outcome;
    for (size_t i = 0; i < self->advice.length; i++) {
        bool is_wrong = advice[i] != outcome;
        self->misses.real[i] += is_wrong;
        if (is_wrong != self->shrinks_right && (has_erred || !self->waits_for_mistake)) {
            weights_multiply(&self->weights, i, number_whole(1));
        }
    }
    weights_settle(&self->weights);
    self->mistakes += has_erred;
    self->played++;
}

static const Move *step(void *state, G_GNUC_UNUSED GError **error)
{
    Majority *self = state;
    if (self->move == &vote) {
        return self->move = &reveal;
    }
    if (self->move == &reveal) {
        reweigh(self);
        return self->move = &update;
    }
    if (self->round == self->rounds) {
        return self->move = &finish;
    }
    self->round++;
    hold_vote(self);
    g_array_append_vals(self->predictions, &(int8_t){(int8_t)self->prediction}, 1);
    return self->move = &vote;
}

static bool is_in_round(const Majority *self)
{
    return self->move != &begin && self->move != &finish;
}

static bool has_outcome(const Majority *self)
{
    return self->move == &reveal || self->move == &update;
}

static Value *get_predictions(const void *state)
{
    const GArray *predictions = ((const Majority *)state)->predictions;
    return given_bits_value((const int8_t *)predictions->data, predictions->len, 1);
}

static Value *get_says(const void *state)
{
    const Majority *self = state;
    size_t count = self->advice.length;
    return is_in_round(self) ? given_bits_value(advice_of(self), count, input_shown_stride(count))
                             : value_none();
}

static Value *weight_for(const Majority *self, int8_t side)
{
    return is_in_round(self) ? weights_marked(&self->weights, advice_of(self), side) : value_none();
}

static Value *get_for_one(const void *state)
{
    return weight_for(state, 1);
}

static Value *get_for_zero(const void *state)
{
    return weight_for(state, 0);
}

static Value *get_lead(const void *state)
{
    return is_in_round(state) ? value_whole(((const Majority *)state)->lead) : value_none();
}

static Value *get_prediction(const void *state)
{
    return is_in_round(state) ? value_whole(((const Majority *)state)->prediction) : value_none();
}

static Value *get_outcome(const void *state)
{
    return has_outcome(state) ? value_whole(outcome_of(state)) : value_none();
}

static Value *get_wrong_count(const void *state)
{
    const Majority *self = state;
    size_t count = 0;
    for (size_t i = 0; has_outcome(self) && i < self->advice.length; i++) {
        count += advice_of(self)[i] != outcome_of(self);
    }
    return value_size(count);
}

static Value *get_expert_mistakes(const void *state)
{
    Vector misses = ((const Majority *)state)->misses;
    g_auto(Vector) counts = vector_convert(misses, misses.length <= WEIGHTS_EXACT_COUNT);
    return value_from_vector(counts);
}

static Value *get_best_expert(const void *state)
{
    return value_size(vector_argmin(((const Majority *)state)->misses) + 1);
}

static Value *get_best(const void *state)
{
    Vector misses = ((const Majority *)state)->misses;
    return value_size((size_t)misses.real[vector_argmin(misses)]);
}

static bool set_weights(void *state, const Value *value)
{
    Majority *self = state;
    if (self->move != &reveal || !weights_assign(&self->weights, value)) {
        return false;
    }
    hold_vote(self);
    return true;
}

static bool set_prediction(void *state, const Value *value)
{
    double prediction = value_as_real(value, -1);
    if (prediction != 0 && prediction != 1) {
        return false;
    }
    ((Majority *)state)->prediction = prediction == 1;
    return true;
}

static bool set_tally(void *state, const Value *value)
{
    Majority *self = state;
    int64_t pending = self->move == &reveal && self->prediction != outcome_of(self);
    int64_t tally = value_as_whole(value, -1);
    if (tally < pending) {
        return false;
    }
    self->mistakes = (size_t)(tally - pending);
    return true;
}

static const Variable variables[] = {
    {"predictions", "what we said in each round", .get = get_predictions, .is_result = true},
    {"mistakes", "M, our mistakes in the rounds played", FIELD(Majority, mistakes),
     .is_result = true},
    {"expert_mistakes", "Mᵢ, each expert's", .get = get_expert_mistakes, .is_result = true},
    {"w", "the weights", .formula = "weights", .set = set_weights, .is_result = true},
    {GROUP(Majority, weights, weights_variables)},
    {"rounds", "the length of the run", FIELD(Majority, rounds)},
    {"round", "the current round", FIELD(Majority, round)},
    {"played", "the rounds that are complete", FIELD(Majority, played)},
    {"says", "this round's advice; of many experts, an even selection", .get = get_says},
    {"for_one", "the weight that advises 1", .get = get_for_one},
    {"for_zero", "the weight that advises 0", .get = get_for_zero},
    {"lead", "+1 if the vote was for 1, −1 if for 0, and 0 for a tie", .get = get_lead},
    {"prediction", "what we say", .get = get_prediction, .set = set_prediction},
    {"outcome", "what happened, once it is revealed", .get = get_outcome},
    {"erred", "whether we were wrong", .formula = "outcome != none and outcome != prediction"},
    {"wrong_count", "how many experts were wrong", .get = get_wrong_count},
    {"shrink_count", "how many are of the kind that shrink= names",
     .formula = "if(shrink == \"wrong\", wrong_count, n - wrong_count)"},
    {"tally", "our mistakes, counting one that has just been revealed",
     .formula = "mistakes + if(move == \"reveal\" and erred, 1, 0)", .set = set_tally},
    {"best_expert", "the first with the fewest mistakes", .get = get_best_expert},
    {"best", "the best expert's mistakes", .get = get_best},
    {"bound", "2·ln n/α + 2(1+α)Mᵢ, for the best expert",
     .formula = "2 * ln(n) / alpha + 2 * (1 + alpha) * best"},
    {0},
};

static const Parameter parameters[] = {
    {"advice", PARAMETER_MATRIX, "a row per expert, with a 0 or 1 for each round",
     .is_required = true, .is_input = true},
    {"outcomes", PARAMETER_WHOLES, "a 0 or 1 for each round", .is_required = true},
    {"alpha", PARAMETER_NUMBER, "α, the share of its weight that a wrong expert loses",
     .preset = "1/2", .range = GIVEN_ALPHA},
    {"tie", PARAMETER_WHOLE, "what to say when the vote is tied", .preset = "1", .range = "[0, 1]"},
    {"shrink", PARAMETER_CHOICE, "the experts that lose weight", .preset = "wrong",
     .range = "wrong|right"},
    {"update", PARAMETER_CHOICE, "change the weights always, or only when the vote erred",
     .preset = "always", .range = "always|erred"},
    {"rounds", PARAMETER_WHOLE, "play this many, going through the lists again if need be",
     .range = GIVEN_ROUNDS},
    {0},
};

static const TraceColumn trace[] = {
    {"round", "if(done, \"end\", round)"},
    {"w", "w"},
    {"advice", "if(n <= 400, says)"},
    {"for 1", "for_one"},
    {"for 0", "for_zero"},
    {"prediction", "prediction"},
    {"outcome", "outcome"},
    {"mistakes", "tally"},
    {0},
};

static const Warning warnings[] = {
    {"alpha > 1/2", "alpha is above 1/2, so the mistake bound 2·ln n/α + 2(1+α)Mᵢ is lost"},
    {"shrink == \"right\"",
     "weight moves away from the good experts, so the mistake bound is lost"},
    {0},
};

static const Member members[] = {
    {PART(Majority, weights, weights_members)},
    {SHARED(Majority, advice.bits)},
    {SHARED(Majority, outcomes.bits)},
    {OWNED(Majority, misses)},
    {OWNED(Majority, predictions)},
    {0},
};

const Algorithm weighted_majority_algorithm = {
    .name = "weighted-majority",
    .title = "Weighted majority",
    .summary = "predicts by a vote of experts, trusting each less whenever it is wrong",
    .example = "advice=@forecasters.csv outcomes=@forecast-days.csv",
    .parameters = parameters,
    .pseudocode = pseudocode,
    .variables = variables,
    .trace = trace,
    .theorem = {"For α ≤ 1/2 and every expert i, such as the best, M ≤ 2·ln n/α + 2(1+α)Mᵢ.",
                "mistakes", "bound", "alpha <= 1/2 and shrink == \"wrong\""},
    .warnings = warnings,
    .state_size = sizeof(Majority),
    .members = members,
    .start = start,
    .step = step,
};
