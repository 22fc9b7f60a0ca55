/* The AMS estimator of F_k: samples a position, and counts how often its item occurs from there. */
#include "base/error.h"
#include "sim/streams/means.h"

typedef struct {
    Reader reader;
    Groups groups;
    size_t copies;
    int64_t power;
    /* For each copy: the item held, its digest, where it was taken, r, and when to take the next.
     * A count of c stands for c positions. */
    GPtrArray *names;
    GArray *keys, *since, *repeats, *due;
    int64_t soonest;
    size_t taken, matched; /* the copies that took the last item, and those that hold it */
    const Value *dictated;
    Random random;
} Ams;

static const char *const pseudocode[] = {
    "for each item aᵢ, in each copy", "  with probability 1/i",      "    a ← aᵢ; r ← 0",
    "  if aᵢ = a then r ← r + 1",     "average the n·(rᵏ − (r−1)ᵏ)", NULL,
};

static const Move begin = {
    "start", 1,
    .sentence =
        "{{if(runs > 1, \"Each copy\", \"The estimator\")}} holds one item a and one counter r."};
static const Move take = {
    "take", 3, .is_traced = true,
    .sentence =
        "Item {{total}} is taken with probability 1/{{total}}. {{takers}}, and r starts again."};
static const Move match = {"match", 4, "{{holders}}.", .is_traced = true};
static const Move pass = {"pass", 4, "{{item}} is neither taken nor held, so nothing changes.",
                          .is_traced = true};

static const Move *start(void *state, Setup *setup, GError **error)
{
    Ams *self = state;
    self->dictated = setup_value(setup, "positions");
    self->power = (int64_t)setup_size(setup, "k");
    self->random = setup_random(setup, "position");
    self->groups = (Groups){setup_size(setup, "copies"), setup_size(setup, "groups")};
    if (!groups_settle(&self->groups, self->dictated, error)) {
        return NULL;
    }
    self->copies = self->groups.each * self->groups.groups;
    self->names = g_ptr_array_new_with_free_func((GDestroyNotify)value_unref);
    self->keys = wholes_new(self->copies);
    self->since = wholes_new(self->copies);
    self->repeats = wholes_new(self->copies);
    self->due = wholes_new(self->copies);
    for (size_t i = 0; i < self->copies; i++) {
        g_ptr_array_add(self->names, value_none());
        wholes_of(self->due)[i] = value_as_whole(value_at(self->dictated, i), 1);
    }
    return reader_start(&self->reader, setup, error) ? &begin : NULL;
}

/* The coins of positions i + 1 to j all fail with probability i/j, so one draw finds the next
 * success. */
static int64_t next_due(const Ams *self, size_t copy, int64_t position)
{
    Random random = random_at(random_at(self->random, copy), (uint64_t)position);
    double last = (double)position / (1 - random_unit(&random));
    return self->dictated || last >= 0x1p62 ? INT64_MAX : MAX((int64_t)last, position) + 1;
}

static void take_item(Ams *self, const Item *item)
{
    g_autoptr(Value) name = item_name(item);
    int64_t total = self->reader.total;
    int64_t *due = wholes_of(self->due);
    self->soonest = INT64_MAX;
    for (size_t i = 0; i < self->copies; i++) {
        self->taken += due[i] <= total;
        for (; due[i] <= total; due[i] = next_due(self, i, due[i])) {
            value_unref(self->names->pdata[i]);
            self->names->pdata[i] = value_ref(name);
            wholes_of(self->keys)[i] = (int64_t)item->key;
            wholes_of(self->since)[i] = due[i];
            wholes_of(self->repeats)[i] = total - due[i] + 1;
        }
        self->soonest = MIN(self->soonest, due[i]);
    }
}

static const Move *finish(const Ams *self, GError **error)
{
    for (size_t i = 0; self->dictated && i < self->copies; i++) {
        if (wholes_of(self->since)[i] == 0) {
            return error_null(error,
                              "position %" G_GINT64_FORMAT
                              " is past the end of the stream, whose length is %" G_GINT64_FORMAT,
                              wholes_of(self->due)[i], self->reader.total);
        }
    }
    return &means_finish;
}

static const Move *step(void *state, GError **error)
{
    Ams *self = state;
    Item item;
    self->taken = self->matched = 0;
    if (!reader_next(&self->reader, &item, error)) {
        return self->reader.has_failed ? NULL : finish(self, error);
    }
    if (item.read.count < 0) {
        g_set_error(error, FODS_ERROR, ERROR_INPUT,
                    "AMS samples positions, so a count cannot be negative; tug-of-war allows that");
        return reader_blame(&self->reader, &item, error);
    }
    const int64_t *keys = wholes_of(self->keys);
    for (size_t i = 0, copies = self->copies; i < copies; i++) {
        if (G_UNLIKELY(keys[i] == (int64_t)item.key)) {
            wholes_of(self->repeats)[i] += item.read.count;
            self->matched++;
        }
    }
    if (self->soonest <= self->reader.total) {
        take_item(self, &item);
    }
    return self->taken ? &take : self->matched ? &match : &pass;
}

static Value *estimate_of(const void *state, size_t copy)
{
    const Ams *self = state;
    int64_t repeats = wholes_of(self->repeats)[copy];
    g_auto(Number) estimate = {0};
    g_auto(Number) lower = {0};
    number_power(&estimate, number_whole(repeats), number_whole(self->power));
    number_power(&lower, number_whole(MAX(repeats - 1, 0)), number_whole(self->power));
    number_subtract(&estimate, estimate, lower);
    number_multiply(&estimate, estimate, number_whole(self->reader.total));
    return value_number(estimate);
}

static Value *get_estimates(const void *state)
{
    return groups_estimates(((const Ams *)state)->copies, estimate_of, state);
}

static Value *get_means(const void *state)
{
    return groups_means(((const Ams *)state)->groups, estimate_of, state);
}

static Value *get_truth(const void *state)
{
    const Ams *self = state;
    return tally_moment(&self->reader.tally, (size_t)self->power);
}

static Value *name_of(const void *state, size_t copy)
{
    return value_ref(((const Ams *)state)->names->pdata[copy]);
}

static Value *get_held(const void *state)
{
    return groups_estimates(MIN(((const Ams *)state)->copies, READER_SHOWN), name_of, state);
}

static Value *get_since(const void *state)
{
    const Ams *self = state;
    return wholes_list(wholes_of(self->since), MIN(self->copies, READER_SHOWN));
}

static Value *get_repeats(const void *state)
{
    const Ams *self = state;
    return wholes_list(wholes_of(self->repeats), MIN(self->copies, READER_SHOWN));
}

static bool set_repeats(void *state, const Value *value)
{
    Ams *self = state;
    return wholes_assign(wholes_of(self->repeats), MIN(self->copies, READER_SHOWN), value, 0,
                         MOST_ASSIGNED);
}

static const Variable variables[] = {
    {"estimates", "n·(r^k − (r−1)^k), for each copy", .get = get_estimates, .is_result = true,
     .outline = "if(runs <= 40, estimates, \"{{runs}} values; --json lists them\")"},
    {"means", "the mean of each group", .get = get_means, .is_result = true},
    {GROUP(Ams, groups, means_variables)},
    {"truth", "F_k, while there are at most 10,000 distinct items", .get = get_truth,
     .is_result = true},
    {"v", "k·N^(1 − 1/k), with the distinct items as the universe",
     .formula = "k * max(distinct or position, 1)^(1 - 1/k)"},
    {"runs", "the number of copies in all", FIELD(Ams, copies)},
    {"a", "the item held by each of the first 12 copies", .get = get_held},
    {"since", "the positions at which they were taken", .get = get_since},
    {"r", "their occurrences from there on", .get = get_repeats, .set = set_repeats},
    {"taken", "the copies that took the item just read", FIELD(Ams, taken)},
    {"matched", "the copies that held it already", FIELD(Ams, matched)},
    {"takers", "who took it, in words",
     .formula = "if(runs == 1, \"Here it is taken: a = {{item}}\", \"{{taken}} of the {{runs}} "
                "copies took {{item}}\")"},
    {"holders", "who held it, in words",
     .formula = "if(runs == 1, \"{{item}} is the item held, so r = {{r[1]}}\", \"{{item}} is held "
                "by {{matched}} of the {{runs}} copies, where r goes up\")"},
    {GROUP(Ams, reader, reader_variables)},
    {0},
};

static const Parameter parameters[] = {
    {"k", PARAMETER_WHOLE, "the order of the moment", .preset = "2", .range = "[1, 50]"},
    {"positions", PARAMETER_WHOLES,
     "the position that each copy samples; otherwise the seed decides", .range = "[1, ∞)"},
    {"copies", PARAMETER_WHOLE, "the copies to average, in each group", .preset = "100",
     .range = "[1, 200000]"},
    {"groups", PARAMETER_WHOLE, "an odd number of groups, whose median is taken", .preset = "1",
     .range = "[1, 200000]"},
    {"epsilon", PARAMETER_NUMBER, "the error that counts as a miss, as a share of the truth",
     .preset = "1/2", .range = "(0, ∞)"},
    {0},
};

static const TraceColumn trace[] = {{"i", "total"}, {"aᵢ", "item"}, {"a", "a"}, {"r", "r"}, {0}};

static const Warning warnings[] = {{MEANS_WARNING}, {0}};

static const Member members[] = {
    {PART(Ams, reader, reader_members)},
    {OWNED(Ams, names)},
    {OWNED(Ams, keys)},
    {OWNED(Ams, since)},
    {OWNED(Ams, repeats)},
    {OWNED(Ams, due)},
    {0},
};

const Algorithm ams_algorithm = {
    .name = "ams",
    .title = "The AMS estimator",
    .summary = "estimates a frequency moment from the repeats of randomly sampled items",
    .input = INPUT_STREAM,
    .example = "data=@searches.txt copies=10 epsilon=1",
    .parameters = parameters,
    .pseudocode = pseudocode,
    .variables = variables,
    .trace = trace,
    .theorem = MEANS_THEOREM("positions", "positions == none"),
    .trial = MEANS_TRIAL,
    .warnings = warnings,
    .state_size = sizeof(Ams),
    .members = members,
    .start = start,
    .step = step,
};
