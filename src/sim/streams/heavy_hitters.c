/* Heavy hitters: a Count-Min sketch, and the set H of items whose estimates reach τ of the total.
 */
#include "base/error.h"
#include "sim/streams/sketch.h"

enum { MOST_MEMBERS = 50000 };

typedef struct {
    uint64_t key;
    int64_t floor; /* an earlier estimate; without deletions, estimates only grow */
} Entry;

typedef struct {
    Sketch sketch;
    int64_t numerator, denominator; /* of τ */
    GArray *entries;                /* H, in order of key */
    GPtrArray *names;               /* of the same */
    int64_t lowest;                 /* no floor is below this */
    int64_t estimate;               /* of the last item */
    GPtrArray *dropped;             /* the names that it pushed out */
    bool prunes;
} Hitters;

static const char *const pseudocode[] = {
    "H ← ∅",
    "on update (a, c)",
    "  add it to sketch and total",
    "  if d*(a) ≥ τ·total",
    "    put a in H",
    "  drop each u below τ·total",
    NULL,
};

#define COMPARED(sign) "The estimate for {{item}} is {{estimate}} " sign " τ·total = {{threshold}}"

static const Move begin = {
    "start", 1,
    .sentence = "H is empty. It will hold the items with {{percent(tau)}} of the total or more."};
static const Move pass = {"pass", 4, COMPARED("<") ".{{leavers}}", .is_traced = true};
static const Move stay = {"stay", 4, COMPARED("≥") ", so it stays in H.{{leavers}}",
                          .is_traced = true};
static const Move join = {"join", 5, COMPARED("≥") ", so it joins H.{{leavers}}",
                          .is_traced = true};
static const Move finish = {"finished", 0, .is_last = true,
                            .sentence = "H holds {{plural(length(heavy), \"item\")}}{{if(prune, \" "
                                        "with an estimate of at least\", \", and\")}} "
                                        "τ·total = {{threshold}}."};

/* τ is compared exactly, unless its denominator does not fit in 62 bits. */
static void read_tau(Hitters *self, Number tau)
{
    mpq_t ratio;
    mpq_init(ratio);
    number_to_rational(ratio, tau);
    bool fits = mpz_sizeinbase(mpq_denref(ratio), 2) <= 62;
    self->denominator = fits ? mpz_get_si(mpq_denref(ratio)) : INT64_C(1) << 62;
    self->numerator = fits ? mpz_get_si(mpq_numref(ratio)) : (int64_t)(mpq_get_d(ratio) * 0x1p62);
    mpq_clear(ratio);
}

static const Move *start(void *state, Setup *setup, GError **error)
{
    Hitters *self = state;
    read_tau(self, setup_number(setup, "tau"));
    self->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    self->names = g_ptr_array_new_with_free_func((GDestroyNotify)value_unref);
    self->dropped = g_ptr_array_new_with_free_func((GDestroyNotify)value_unref);
    self->lowest = INT64_MAX;
    self->prunes = setup_truth(setup, "prune");
    return sketch_start(&self->sketch, setup, size_from(setup, "ceil(2 / (epsilon or tau / 10))"),
                        size_from(setup, "max(1, ceil(log(n / delta)))"), error)
               ? &begin
               : NULL;
}

static bool is_heavy(const Hitters *self, int64_t count)
{
    return (Wide)count * self->denominator >= (Wide)self->numerator * self->sketch.reader.total;
}

/* Where the key is in H, or where it would go. The search has no branch to mispredict. */
static guint place_of(const GArray *entries, uint64_t key)
{
    guint place = 0;
    for (guint span = entries->len; span > 0; span /= 2) {
        place += g_array_index(entries, Entry, place + span / 2).key < key ? span - span / 2 : 0;
    }
    return place;
}

static int64_t estimate_at(const Hitters *self, guint place)
{
    g_autoptr(Value) estimate =
        sketch_estimate(&self->sketch, value_as_text(self->names->pdata[place]));
    return value_as_whole(estimate, 0);
}

static void prune(Hitters *self, bool have_estimates_fallen)
{
    self->lowest = INT64_MAX;
    for (guint place = self->entries->len; place-- > 0;) {
        Entry *entry = &g_array_index(self->entries, Entry, place);
        if (have_estimates_fallen || !is_heavy(self, entry->floor)) {
            entry->floor = estimate_at(self, place);
        }
        if (is_heavy(self, entry->floor)) {
            self->lowest = MIN(self->lowest, entry->floor);
        } else {
            g_array_remove_index(self->entries, place);
            g_ptr_array_add(self->dropped, g_ptr_array_steal_index(self->names, place));
        }
    }
}

static const Move *admit(Hitters *self, const Item *item, GError **error)
{
    guint place = place_of(self->entries, item->key);
    if (place < self->entries->len && g_array_index(self->entries, Entry, place).key == item->key) {
        return &stay;
    }
    if (self->entries->len == MOST_MEMBERS) {
        g_set_error(error, FODS_ERROR, ERROR_INPUT,
                    "more than %d items look heavy; raise tau= or width=", MOST_MEMBERS);
        return reader_blame(&self->sketch.reader, item, error);
    }
    Entry entry = {item->key, self->estimate};
    g_array_insert_val(self->entries, place, entry);
    g_ptr_array_insert(self->names, (int)place, item_name(item));
    self->lowest = MIN(self->lowest, entry.floor);
    return &join;
}

static const Move *step(void *state, GError **error)
{
    Hitters *self = state;
    Item item;
    if (self->dropped->len > 0) {
        g_ptr_array_set_size(self->dropped, 0);
    }
    if (!sketch_read(&self->sketch, &item, error)) {
        return reader_end(&self->sketch.reader, &finish);
    }
    self->estimate = sketch_add(&self->sketch, &item);
    const Move *move = is_heavy(self, self->estimate) ? admit(self, &item, error) : &pass;
    if (self->prunes && (item.read.count < 0 || !is_heavy(self, self->lowest))) {
        prune(self, item.read.count < 0);
    }
    return move;
}

typedef struct {
    const char *name;
    int64_t count;
} Hitter;

static int compare_hitters(const void *first, const void *second)
{
    const Hitter *one = first;
    const Hitter *other = second;
    return one->count == other->count  ? g_strcmp0(one->name, other->name)
           : one->count < other->count ? 1
                                       : -1;
}

static Value *get_heavy(const void *state)
{
    const Hitters *self = state;
    g_autoptr(GArray) hitters = g_array_new(FALSE, FALSE, sizeof(Hitter));
    for (guint place = 0; place < self->names->len; place++) {
        Hitter hitter = {value_as_text(self->names->pdata[place]), estimate_at(self, place)};
        g_array_append_val(hitters, hitter);
    }
    g_array_sort(hitters, compare_hitters);
    Value *heavy = value_map();
    for (guint i = 0; i < hitters->len; i++) {
        Hitter hitter = g_array_index(hitters, Hitter, i);
        value_put(heavy, hitter.name, value_whole(hitter.count));
    }
    return heavy;
}

static Value *get_true_counts(const void *state)
{
    const Tally *tally = &((const Sketch *)state)->reader.tally;
    g_autoptr(Value) heavy = get_heavy(state);
    Value *counts = tally->has_overflowed ? value_none() : value_map();
    for (size_t i = 0; !tally->has_overflowed && i < value_length(heavy); i++) {
        value_put(counts, value_key(heavy, i), tally_count(tally, value_key(heavy, i)));
    }
    return counts;
}

static Value *get_truly_heavy(const void *state)
{
    const Tally *tally = &((const Sketch *)state)->reader.tally;
    size_t count = 0;
    for (guint i = 0; i < tally->counts->len; i++) {
        int64_t frequency = wholes_of(tally->counts)[i];
        count += frequency > 0 && is_heavy(state, frequency);
    }
    return tally->has_overflowed ? value_none() : value_size(count);
}

static Value *get_estimates(const void *state)
{
    g_autoptr(Value) names = reader_shown(&((const Sketch *)state)->reader);
    Value *estimates = value_map();
    for (size_t i = 0; i < value_length(names); i++) {
        const char *name = value_as_text(value_at(names, i));
        value_put(estimates, name, sketch_estimate(state, name));
    }
    return estimates;
}

/* The floors may be too high after a learner's change, so the next step works them out afresh. */
static void forget_floors(Hitters *self)
{
    self->lowest = INT64_MIN;
    for (guint place = 0; place < self->entries->len; place++) {
        g_array_index(self->entries, Entry, place).floor = INT64_MIN;
    }
}

static bool set_written(void *state, const Value *value)
{
    forget_floors(state);
    return sketch_assign(state, value);
}

static bool set_members(void *state, const Value *value)
{
    Hitters *self = state;
    bool fits = items_are_named(value) && value_length(value) <= MOST_MEMBERS;
    for (size_t i = 0; fits && i < value_length(value); i++) {
        g_autoptr(Value) estimate = sketch_estimate(state, value_as_text(value_at(value, i)));
        fits = value_kind(estimate) != VALUE_NONE;
    }
    if (!fits) {
        return false;
    }
    g_array_set_size(self->entries, 0);
    g_ptr_array_set_size(self->names, 0);
    for (size_t i = 0; i < value_length(value); i++) {
        Item item = item_from_text(value_as_text(value_at(value, i)));
        admit(self, &item, NULL);
    }
    forget_floors(self);
    return true;
}

static const Variable variables[] = {
    {"heavy", "H: each item with its estimate, the greatest first", .get = get_heavy,
     .is_result = true},
    {"true_counts", "their true counts, while there are at most 10,000 distinct items",
     .get = get_true_counts, .is_result = true},
    {"threshold", "τ·total", .formula = "tau * total", .is_result = true},
    {"members", "the items in H", .formula = "keys(heavy)", .set = set_members, .is_set = true},
    {"written", "the counters as the trace shows them", .formula = SKETCH_WRITTEN,
     .set = set_written},
    {"estimate", "the estimate for the last item", FIELD(Hitters, estimate)},
    {"estimates", "the estimates for the items shown", .get = get_estimates},
    {"dropped", "the items that have just left H", FIELD(Hitters, dropped)},
    {"leavers", "the same, in words",
     .formula =
         "if(dropped, \" The threshold has passed {{join(first(dropped, 3))}}{{if(length(dropped) "
         "> 3, \" and more\", \"\")}}, which must leave H.\", \"\")"},
    {"truly_heavy", "how many items are heavy in truth", .get = get_truly_heavy},
    {"missed", "how many of those are not in H",
     .formula = "if(truly_heavy != none, truly_heavy - length([d for d in values(true_counts) if d "
                "> 0 and d >= threshold]))"},
    {"impostors", "how many in H have at most τ − 2/k of the total",
     .formula = "if(truly_heavy != none, length([d for d in values(true_counts) if d <= (tau - 2 / "
                "k) * total]))"},
    {"risk", "the bound on there being an impostor",
     .formula = "if(prune, min(1, position / 2^rows), 1)"},
    {GROUP(Hitters, sketch, sketch_variables)},
    {0},
};

static const Parameter parameters[] = {
    {"tau", PARAMETER_NUMBER, "the share of the total that makes an item heavy", .preset = "0.01",
     .range = "(0, 1]"},
    SKETCH_PARAMETERS("⌈2/ε⌉", "⌈log(n/δ)⌉"),
    {"epsilon", PARAMETER_NUMBER, "how far below τ a share in H may be; otherwise τ/10",
     .range = "(0, 1]"},
    {"delta", PARAMETER_NUMBER, "the chance allowed that one is lower", .preset = "0.01",
     .range = "(0, 1)"},
    {"n", PARAMETER_WHOLE, "the number of updates to plan for", .preset = "1000000",
     .range = "[1, ∞)"},
    {"prune", PARAMETER_TRUTH,
     "whether items below the threshold leave H; keeping them is a mistake", .preset = "yes"},
    {0},
};

static const TraceColumn trace[] = {
    {"i", "position"},     {"a", "item"},
    {"count", "count"},    {"counters", "written"},
    {"d*(a)", "estimate"}, {"τ·total", "threshold"},
    {"H", "members"},      {0},
};

static const Warning warnings[] = {
    {"not prune", "nothing ever leaves H, so the bound on light items in it is lost"},
    {"has_deleted",
     "an update was negative, so the guarantee that H holds every heavy item is lost"},
    {0},
};

static const Member members[] = {
    {PART(Hitters, sketch, sketch_members)},
    {OWNED(Hitters, entries)},
    {OWNED(Hitters, names)},
    {OWNED(Hitters, dropped)},
    {0},
};

const Algorithm heavy_hitters_algorithm = {
    .name = "heavy-hitters",
    .title = "Heavy hitters",
    .summary = "finds every item that makes up a given share of a stream",
    .input = INPUT_STREAM,
    .example = "data=@searches.txt tau=1/5 width=20 depth=6",
    .parameters = parameters,
    .pseudocode = pseudocode,
    .variables = variables,
    .trace = trace,
    .theorem = {"If no update is negative, H misses no heavy item. With random hashes, it holds "
                "one with a share of τ − 2/k or less with probability at most {{risk}}.",
                "missed", "0", "not has_deleted"},
    .trial = {"the size of H", "length(heavy)", "(impostors or 0) > 0", "risk"},
    .warnings = warnings,
    .state_size = sizeof(Hitters),
    .members = members,
    .start = start,
    .step = step,
};
