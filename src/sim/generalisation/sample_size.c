/* Solves a sample-size bound for whichever of its four quantities is left out. */
#include "base/error.h"
#include "base/expression.h"
#include "sim/generalisation/guarantee.h"
#include "sim/setup.h"

#include <math.h>

enum { MOST_DIMENSION = 100000, MOST_ROUNDS = 10000, CURVE_POINTS = 40 };
/* Above this, doubles no longer hold every whole number. */
static const double most_whole = 0x1p53;

static const char *const bound_names[] = {"finite", "uniform", "acons", "occam", "growth", "vc"};

typedef struct {
    const Setup *setup;
    Guarantee guarantee; /* with all four quantities */
    Expression *growth;
    double d;            /* for the growth and VC bounds */
    const char *unknown; /* NULL if all four were given */
    Value *answer;
} SampleSize;

static const char *const pseudocode[] = {"write down the bound", "solve for what is missing", NULL};

static const Move begin = {"start", 1, .sentence = "The bound is {{inequality}}."};
static const Move solve = {"solved", 2, .is_traced = true, .is_last = true,
                           .sentence = "{{filled}}: {{conclusion}}."};

static bool counts_dimension(const SampleSize *self)
{
    return self->guarantee.kind >= GUARANTEE_GROWTH;
}

/* ln g(2m); infinite if a formula overflows or makes no sense. */
static double log_growth(const SampleSize *self, double m, GError **error)
{
    if (!self->growth) {
        return guarantee_log_growth(2 * m, (size_t)self->d);
    }
    g_autoptr(Value) binding = value_map();
    value_put(binding, "n", value_whole((int64_t)(2 * MIN(m, most_whole))));
    Scope scope = scope_of_map(binding, NULL);
    g_autoptr(Value) count = expression_evaluate(self->growth, &scope, error);
    g_auto(Number) bits = {0};
    if (value_as_real(count, 0) < 1) {
        return INFINITY;
    }
    number_log2(&bits, value_as_number(count));
    return number_to_double(bits) * G_LN2;
}

static Guarantee at_sample_size(const SampleSize *self, double m)
{
    Guarantee guarantee = self->guarantee;
    guarantee.m = m;
    if (counts_dimension(self)) {
        guarantee.size = guarantee.kind == GUARANTEE_VC ? self->d : log_growth(self, m, NULL);
    }
    return guarantee;
}

/* The right side never falls as m grows, so no m below it can do: jumping there skips none. */
static double least_m(const SampleSize *self)
{
    double m = 1;
    for (int round = 0; round < MOST_ROUNDS && m < most_whole; round++) {
        double needed = guarantee_round_up(guarantee_m(at_sample_size(self, m)));
        if (needed <= m) {
            return m;
        }
        m = needed;
    }
    return INFINITY;
}

static double greatest_dimension(const SampleSize *self)
{
    double size = guarantee_size(self->guarantee);
    if (self->guarantee.kind == GUARANTEE_VC || size < 0) {
        return -guarantee_round_up(-size);
    }
    size_t low = 0;
    for (size_t high = MOST_DIMENSION; low < high;) {
        size_t middle = (low + high + 1) / 2;
        if (guarantee_log_growth(2 * self->guarantee.m, middle) <= size) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return (double)low;
}

static Value *count_value(double count, double least)
{
    return count < least        ? value_none()
           : count < most_whole ? value_whole((int64_t)count)
                                : value_real(count);
}

static Value *solve_for_size(SampleSize *self)
{
    if (counts_dimension(self)) {
        self->unknown = "d";
        double d = greatest_dimension(self);
        self->d = MAX(d, 0);
        return count_value(d, 0);
    }
    double size = guarantee_size(self->guarantee);
    bool in_bits = self->guarantee.kind == GUARANTEE_OCCAM || !isfinite(exp(size));
    double count = -guarantee_round_up(in_bits ? -size / G_LN2 : -exp(size));
    self->unknown = in_bits ? "bits" : "H";
    self->guarantee.size = in_bits ? MAX(count, 0) * G_LN2 : log(MAX(count, 1));
    return count_value(count, !in_bits);
}

static Value *find_answer(SampleSize *self, bool has_size)
{
    Guarantee *guarantee = &self->guarantee;
    if (!has_size) {
        return solve_for_size(self);
    }
    if (guarantee->m == 0) {
        self->unknown = "m";
        return count_value(guarantee->m = least_m(self), 1);
    }
    *guarantee = at_sample_size(self, guarantee->m);
    if (guarantee->epsilon == 0) {
        self->unknown = "epsilon";
        return value_real(guarantee->epsilon = guarantee_epsilon(*guarantee));
    }
    if (guarantee->delta == 0) {
        self->unknown = "delta";
        return value_real(guarantee->delta = guarantee_delta(*guarantee));
    }
    return value_none();
}

static bool read_growth(SampleSize *self, const char *formula, GError **error)
{
    g_autoptr(GError) cause = NULL;
    if (self->guarantee.kind != GUARANTEE_GROWTH) {
        return error_false(error, "g is for bound=growth");
    }
    if ((self->growth = expression_parse(formula, &cause)) &&
        isfinite(log_growth(self, 1, &cause))) {
        return true;
    }
    return error_false(error, "g must be a formula in n that is at least 1, such as n+1%s%s",
                       cause ? ": " : "", cause ? cause->message : "");
}

static bool read_size(SampleSize *self, Setup *setup, GError **error)
{
    if (setup_value(setup, "g")) {
        return read_growth(self, value_as_text(setup_value(setup, "g")), error);
    }
    if (setup_value(setup, "d")) {
        self->d = (double)setup_size(setup, "d");
        return counts_dimension(self) ||
               error_false(error, "d is for bound=vc or bound=growth; this bound needs H or bits");
    }
    g_auto(Number) bits = number_copy(setup_number(setup, "bits"));
    if (setup_value(setup, "H")) {
        number_log2(&bits, setup_number(setup, "H"));
    }
    self->guarantee.size = number_to_double(bits) * G_LN2;
    self->d = floor(number_to_double(bits));
    if (counts_dimension(self)) {
        setup_note(setup, "d was taken as ⌊log|H|⌋ = %.0f, the most that it can be", self->d);
    }
    return !counts_dimension(self) || self->d <= MOST_DIMENSION ||
           error_false(error, "d can be at most %d", MOST_DIMENSION);
}

static int count_given(const Setup *setup, const char *const *names)
{
    int count = 0;
    for (; *names; names++) {
        count += setup_value(setup, *names) != NULL;
    }
    return count;
}

static const Move *start(void *state, Setup *setup, GError **error)
{
    SampleSize *self = state;
    int sizes = count_given(setup, (const char *[]){"H", "bits", "d", "g", NULL});
    if (sizes > 1) {
        return error_null(error, "give only one of H, bits, d and g");
    }
    if (sizes + count_given(setup, (const char *[]){"m", "epsilon", "delta", NULL}) < 3) {
        return error_null(error, "give three of H (or bits, or d), m, epsilon and delta");
    }
    self->setup = setup;
    self->guarantee = (Guarantee){.m = (double)setup_size(setup, "m"),
                                  .epsilon = value_as_real(setup_value(setup, "epsilon"), 0),
                                  .delta = value_as_real(setup_value(setup, "delta"), 0),
                                  .swaps_logs = value_is_true(setup_value(setup, "swap_logs"))};
    while (!setup_is(setup, "bound", bound_names[self->guarantee.kind])) {
        self->guarantee.kind++;
    }
    if (sizes > 0 && !read_size(self, setup, error)) {
        return NULL;
    }
    self->answer = find_answer(self, sizes > 0);
    return &begin;
}

static const Move *step(G_GNUC_UNUSED void *state, G_GNUC_UNUSED GError **error)
{
    return &solve;
}

static Value *get_given(const void *state)
{
    return value_ref(((const SampleSize *)state)->setup->parameters);
}

static Value *get_needed(const void *state)
{
    const SampleSize *self = state;
    return isfinite(self->guarantee.m)
               ? value_real(guarantee_m(at_sample_size(self, self->guarantee.m)))
               : value_none();
}

static Value *get_curve(const void *state)
{
    const SampleSize *self = state;
    Value *curve = value_list();
    double reach = isfinite(self->guarantee.m) ? 2.5 * self->guarantee.m : 1000;
    for (int i = 1; i <= CURVE_POINTS; i++) {
        double m = ceil(reach * i / CURVE_POINTS);
        value_append(curve, value_pair(count_value(m, 1),
                                       value_real(guarantee_epsilon(at_sample_size(self, m)))));
    }
    return curve;
}

#define QUANTITY(name, help)                                                                       \
    name, help, .formula = "if(unknown == \"" name "\", answer, given[\"" name "\"])",             \
                .is_result = true

static const Variable variables[] = {
    {QUANTITY("H", "the number of hypotheses; if solved for, the most allowed")},
    {QUANTITY("bits", "the length of their descriptions; if solved for, the most allowed")},
    {QUANTITY("d", "the VC dimension; if solved for, the most allowed")},
    {QUANTITY("epsilon", "the error")},
    {QUANTITY("delta", "the risk")},
    {QUANTITY("m", "the number of examples")},
    {"enough", "if all four were given, whether m suffices",
     .formula = "if(unknown == none, needed != none and m >= ceil(needed))", .is_result = true},
    {"unknown", "the name of the quantity left out", FIELD(SampleSize, unknown)},
    {"answer", "its value", FIELD(SampleSize, answer)},
    {"given", "the parameters", .get = get_given},
    {"dimension", "the d in use", FIELD(SampleSize, d)},
    {"needed", "the right side of the bound", .get = get_needed, .is_constant = true},
    {"curve", "pairs of m and the ε that it guarantees", .get = get_curve, .is_constant = true},
    {"logarithm", "the name of the logarithm in use",
     .formula = "if((bound in [\"growth\", \"vc\"]) == swap_logs, \"ln\", \"log\")"},
    {"forms", "the bound in letters, and with the given numbers",
     .formula = "[{finite: \"{{s[1]}} ≥ ({{s[4]}} + {{logarithm}}(1/{{s[3]}}))/{{s[2]}}\", "
                "occam: \"{{s[1]}} ≥ ({{s[4]}} + {{logarithm}}(1/{{s[3]}}))/{{s[2]}}\", "
                "uniform: \"{{s[1]}} ≥ ({{s[4]}} + {{logarithm}}(2/{{s[3]}}))/(2·{{s[2]}}²)\", "
                "acons: \"{{s[1]}} ≥ (2/{{s[2]}}²)({{s[4]}} + {{logarithm}}(2/{{s[3]}}))\", "
                "growth: \"{{s[1]}} ≥ (2/{{s[2]}})({{logarithm}} g(2·{{s[1]}}) + "
                "{{logarithm}}(2/{{s[3]}}))\", "
                "vc: \"{{s[1]}} ≥ max((4/{{s[2]}})·{{logarithm}}(2/{{s[3]}}), "
                "(8·{{s[5]}}/{{s[2]}})·{{logarithm}}(13/{{s[2]}}))\"}[bound] for s in [letters, "
                "numbers]]"},
    {"letters", "the quantities as letters",
     .formula =
         "[\"m\", \"ε\", \"δ\", if(bound == \"occam\" or bits != none, \"b·{{logarithm}} 2\", "
         "\"{{logarithm}}|H|\"), \"d\"]"},
    {"shown", "ε and δ as they are written in it",
     .formula =
         "[if(v != none and round(v, 2) == v, decimal(v), \"({{v}})\") for v in [epsilon, delta]]"},
    {"numbers", "the same, with numbers for those given",
     .formula =
         "[given[\"m\"] or \"m\", if(unknown == \"epsilon\", \"ε\", shown[1]), "
         "if(unknown == \"delta\", \"δ\", shown[2]), if(given[\"H\"], \"{{logarithm}} {{H}}\", "
         "given[\"bits\"] != none, \"{{bits}}·{{logarithm}} 2\", letters[4]), if(unknown == \"d\", "
         "\"d\", round(dimension))]"},
    {"inequality", "the bound in letters", .formula = "forms[1]"},
    {"filled", "the bound with the given numbers", .formula = "forms[2]"},
    {"right_side", "`needed`, with enough digits to show how it is rounded",
     .formula = "decimal(needed or 0, 3)"},
    {"conclusion", "the answer in words",
     .formula =
         "if(unknown == none, \"the right side is about {{right_side}}, so m is {{if(enough, "
         "\"enough\", \"too small\")}}\", answer == none, \"no {{unknown}} will do\", unknown "
         "== \"m\", \"the right side is about {{right_side}}, so m = {{m}}\", unknown == "
         "\"epsilon\", "
         "\"ε = {{answer}}\", unknown == \"delta\", \"δ = {{answer}}\", \"{{unknown}} can be "
         "up to {{answer}}\")"},
    {0},
};

static const Parameter parameters[] = {
    {"bound", PARAMETER_CHOICE, "which theorem to use", .preset = "finite",
     .range = "finite|uniform|acons|occam|growth|vc"},
    {"H", PARAMETER_NUMBER, "the number of hypotheses", .range = "[1, ∞)", .is_input = true},
    {"bits", PARAMETER_NUMBER, "instead of H: descriptions are shorter than this, so |H| < 2^bits",
     .range = "[0, 1e15]", .is_input = true},
    {"d", PARAMETER_WHOLE, "for vc and growth: the VC dimension", .range = "[0, 100000]",
     .is_input = true},
    {"g", PARAMETER_TEXT, "for growth: the growth function, as a formula in n", .is_input = true},
    {"m", PARAMETER_WHOLE, "the number of examples", .range = "[1, 1e15]", .is_input = true},
    {"epsilon", PARAMETER_NUMBER, "the error allowed", .range = "[1e-100, 1)", .is_input = true},
    {"delta", PARAMETER_NUMBER, "the chance allowed of a greater error", .range = "[1e-300, 1)",
     .is_input = true},
    {"swap_logs", PARAMETER_TRUTH, "makes the slip of taking log for ln, and ln for log",
     .preset = "no"},
    {0},
};

static const TraceColumn trace[] = {
    {"bound", "inequality"}, {"filled in", "filled"}, {"so", "conclusion"}, {0}};

static const Warning warnings[] = {
    {"swap_logs", "ln and log are swapped, so this is not the theorem's bound"},
    {"unknown == \"m\" and answer == none",
     "no m below 2^53 meets the bound, so nothing is guaranteed"},
    {"unknown != none and unknown != \"m\" and answer == none",
     "m = {{m}} is too small for any {{unknown}}, so nothing is guaranteed"},
    {"unknown in [\"epsilon\", \"delta\"] and answer != none and answer >= 1",
     "{{unknown}} is not below 1, so m = {{m}} guarantees nothing"},
    {"bound == \"growth\" and unknown == \"d\" and answer == 100000",
     "the search stops at d = 100000; a greater one may also do"},
    {0},
};

static const Member members[] = {
    {SHARED_WITH(SampleSize, growth, expression_free)}, {SHARED(SampleSize, answer)}, {0}};

const Algorithm sample_size_algorithm = {
    .name = "sample-size",
    .title = "Sample sizes",
    .summary = "solves a sample-size bound for the quantity that is left out",
    .example = "H=1000 epsilon=0.1 delta=0.05",
    .parameters = parameters,
    .pseudocode = pseudocode,
    .variables = variables,
    .trace = trace,
    .theorem =
        {"If {{inequality}}, then with probability at least 1 − δ {{if(bound == \"uniform\", "
         "\"every hypothesis has its training error within ε of its true error\", bound == "
         "\"acons\", \"every hypothesis of training error at most ε/2 has true error below "
         "ε\", \"every consistent hypothesis has true error below ε\")}}.",
         "needed", "m", "not swap_logs and if(unknown == none, enough, answer != none)"},
    .warnings = warnings,
    .state_size = sizeof(SampleSize),
    .members = members,
    .start = start,
    .step = step,
};
