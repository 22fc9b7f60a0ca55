#include "sim/mapreduce/algebra.h"

#include "base/error.h"
#include "base/expression.h"
#include "base/literal.h"
#include "sim/mapreduce/join.h"

#include <string.h>

typedef struct {
    Setup *setup;
    bool is_example, has_bags;
    Relations relations;
    Value *schema;                         /* of the result */
    size_t key[RELATIONS_MOST_ATTRIBUTES]; /* the attributes that make a tuple's key */
    size_t key_width;
    size_t measured; /* the attribute that a group aggregates */
    Expression *condition;
    Join join;
} Algebra;

static void algebra_clear(void *job)
{
    Algebra *self = job;
    join_clear(&self->join);
    relations_clear(&self->relations);
    expression_free(self->condition);
}

static Value *key_of(const Algebra *self, Pair input)
{
    const Relation *relation = &self->relations.each[relations_index(&self->relations, input.key)];
    Value *key = value_list();
    for (size_t i = 0; i < self->key_width; i++) {
        value_append(key,
                     value_ref(value_at(input.value, relation_column(relation, self->key[i]))));
    }
    return key;
}

static bool emit_by_key(const Algebra *self, Pair input, const Value *value, Round *round)
{
    g_autoptr(Value) key = key_of(self, input);
    /* A key of one attribute is its bare value, unless it stands for the whole tuple. */
    bool is_bare = self->key_width == 1 && value && value != input.key;
    round_emit(round, is_bare ? value_at(key, 0) : key, value ? value : key);
    return true;
}

static bool map_select(void *job, Pair input, Round *round, GError **error)
{
    const Algebra *self = job;
    g_autoptr(Value) row = value_map();
    for (size_t i = 0; i < value_length(input.value); i++) {
        value_put(row, value_as_text(value_at(self->schema, i)),
                  value_ref(value_at(input.value, i)));
    }
    Scope scope = scope_of_map(row, NULL);
    g_autoptr(Value) passes = expression_evaluate(self->condition, &scope, error);
    if (!passes) {
        g_autofree char *label = relations_label(input);
        g_prefix_error(error, "where, at %s: ", label);
        error_recode(error, ERROR_INPUT);
        return false;
    }
    if (value_kind(passes) != VALUE_TRUTH) {
        return error_false(error, "where must be a condition, such as A > 1 and B == \"x\"");
    }
    return !value_is_true(passes) || emit_by_key(self, input, NULL, round);
}

static bool map_project(void *job, Pair input, Round *round, G_GNUC_UNUSED GError **error)
{
    return emit_by_key(job, input, NULL, round);
}

static bool map_name(void *job, Pair input, Round *round, G_GNUC_UNUSED GError **error)
{
    return emit_by_key(job, input, input.key, round);
}

static bool map_join(void *job, Pair input, Round *round, G_GNUC_UNUSED GError **error)
{
    g_autoptr(Value) tagged = value_pair(value_ref(input.key), value_ref(input.value));
    return emit_by_key(job, input, tagged, round);
}

static bool map_group(void *job, Pair input, Round *round, GError **error)
{
    const Algebra *self = job;
    g_autoptr(Value) value = setup_is(self->setup, "aggregate", "count")
                                 ? value_whole(1)
                                 : value_ref(value_at(input.value, self->measured));
    if (value_as_text(value)) {
        return error_false(error,
                           "\"%s\" in %s is not a number; name the attribute to aggregate "
                           "with of=, or use aggregate=count",
                           value_as_text(value),
                           value_as_text(value_at(self->relations.schema, self->measured)));
    }
    return emit_by_key(self, input, value, round);
}

static bool output_copies(const Algebra *self, Group group, size_t copies, Round *round)
{
    for (size_t i = 0; i < (self->has_bags ? copies : MIN(copies, 1)); i++) {
        round_output(round, NULL, value_ref(group.key));
    }
    return true;
}

static bool reduce_any(void *job, Group group, Round *round, G_GNUC_UNUSED GError **error)
{
    return output_copies(job, group, group.count, round);
}

static size_t count_first(const Algebra *self, Group group)
{
    size_t count = 0;
    for (size_t i = 0; i < group.count; i++) {
        count += relations_index(&self->relations, group_value(group, i)) == 0;
    }
    return count;
}

static bool reduce_both(void *job, Group group, Round *round, G_GNUC_UNUSED GError **error)
{
    size_t first = count_first(job, group);
    return output_copies(job, group, MIN(first, group.count - first), round);
}

static bool reduce_first_only(void *job, Group group, Round *round, G_GNUC_UNUSED GError **error)
{
    const Algebra *self = job;
    size_t first = count_first(self, group);
    size_t second = group.count - first;
    bool is_left = self->has_bags ? first > second : second == 0;
    return output_copies(self, group, is_left ? first - second : 0, round);
}

static bool reduce_join(void *job, Group group, Round *round, GError **error)
{
    return join_fragments(&((Algebra *)job)->join, group, round, error);
}

static Value *aggregate(const Setup *setup, Group group)
{
    int direction = setup_is(setup, "aggregate", "max") - setup_is(setup, "aggregate", "min");
    if (direction == 0) {
        g_autoptr(Value) sum = group_sum(group);
        g_autoptr(Value) parts = value_size(setup_is(setup, "aggregate", "mean") ? group.count : 1);
        return operator_apply(OPERATOR_DIVIDE, sum, parts, NULL);
    }
    const Value *best = group_value(group, 0);
    for (size_t i = 1; i < group.count; i++) {
        best = direction * datum_compare(group_value(group, i), best) > 0 ? group_value(group, i)
                                                                          : best;
    }
    return value_ref(best);
}

static bool reduce_group(void *job, Group group, Round *round, G_GNUC_UNUSED GError **error)
{
    const Algebra *self = job;
    Value *row = value_list();
    for (size_t i = 0; i < self->key_width; i++) {
        value_append(row, value_ref(self->key_width == 1 ? group.key : value_at(group.key, i)));
    }
    value_append(row, aggregate(self->setup, group));
    round_output(round, NULL, row);
    return true;
}

static void add_to_key(Algebra *self, size_t attribute)
{
    self->key[self->key_width++] = attribute;
    value_append(self->schema, value_ref(value_at(self->relations.schema, attribute)));
}

static bool prepare_whole(Algebra *self, GError **error)
{
    size_t width = value_length(self->relations.schema);
    for (size_t i = 0; i < self->relations.count; i++) {
        if (self->relations.each[i].width != width) {
            return error_false(error, "the two relations must have the same attributes");
        }
    }
    for (size_t attribute = 0; attribute < width; attribute++) {
        add_to_key(self, attribute);
    }
    return true;
}

static bool prepare_select(Algebra *self, GError **error)
{
    const char *where = value_as_text(setup_value(self->setup, "where"));
    if (!where && !self->is_example) {
        return error_false(error, "select needs a condition, such as where='A > 1'");
    }
    if (!(self->condition = expression_parse(where ? where : "B == 2", error))) {
        g_prefix_error(error, "where: ");
        return false;
    }
    return prepare_whole(self, error);
}

static bool prepare_project(Algebra *self, GError **error)
{
    const Value *names = setup_value(self->setup, "attributes");
    if (!names && self->is_example) {
        add_to_key(self, 1);
    } else if (!names || value_length(names) > RELATIONS_MOST_ATTRIBUTES) {
        return error_false(error, "this job needs the attributes to keep, as in attributes=[A,B]");
    }
    for (size_t i = 0; i < value_length(names); i++) {
        g_autofree char *name = datum_text(value_at(names, i));
        size_t attribute = 0;
        if (!relations_find(&self->relations, name, &attribute, error)) {
            return false;
        }
        add_to_key(self, attribute);
    }
    return true;
}

static bool prepare_group(Algebra *self, GError **error)
{
    const char *name = value_as_text(setup_value(self->setup, "of"));
    self->measured = self->is_example ? 0 : value_length(self->relations.schema) - 1;
    if (!prepare_project(self, error) ||
        (name && !relations_find(&self->relations, name, &self->measured, error))) {
        return false;
    }
    const char *function = value_as_text(setup_value(self->setup, "aggregate"));
    const char *measured = value_as_text(value_at(self->relations.schema, self->measured));
    value_append(self->schema,
                 strcmp(function, "count") == 0
                     ? value_text(function)
                     : value_take_text(g_strdup_printf("%s(%s)", function, measured)));
    return true;
}

static bool prepare_join(Algebra *self, G_GNUC_UNUSED GError **error)
{
    const Relation *pair = self->relations.each;
    for (size_t attribute = 0; attribute < value_length(self->relations.schema); attribute++) {
        value_append(self->schema, value_ref(value_at(self->relations.schema, attribute)));
        if (attribute < pair[0].width && relation_column(&pair[1], attribute) < pair[1].width) {
            self->key[self->key_width++] = attribute;
        }
    }
    if (self->key_width == 0) {
        setup_note(self->setup, "the relations share no attribute, so the join is their product, "
                                "and one reducer gets every tuple");
    }
    self->join = join_new(&self->relations, self->has_bags);
    return true;
}

static char *name_label(Pair input)
{
    return datum_text(input.key);
}

typedef struct {
    const char *name;
    size_t operands;
    const char *example;
    bool (*prepare)(Algebra *self, GError **error);
    Stage stage;
} Operation;

#define COMMON                                                                                     \
    .input_label = relations_label, .output_label = relations_row_label, .clear_job = algebra_clear

static const char one[] = "{R:[[A,B],[1,2],[3,2],[4,5],[6,2],[7,5]]}";
static const char alike[] = "{R:[[A,B],[1,2],[3,2],[4,5]], S:[[A,B],[3,2],[4,5],[6,7]]}";
static const char linked[] = "{R:[[A,B],[1,2],[3,2]], S:[[B,C],[2,5],[4,6]]}";
static const char by_name[] = "MAP: emit (t, the name of its relation)";

static const Operation operations[] = {
    {"select",
     1,
     one,
     prepare_select,
     {map_select, reduce_any, NULL, "MAP: if the tuple t passes the test, emit (t,t)",
      "REDUCE at t: emit t", COMMON, .value_label = relations_label}},
    {"project",
     1,
     one,
     prepare_project,
     {map_project, reduce_any, NULL, "MAP: cut the tuple down to t, and emit (t,t)",
      "REDUCE at t: emit t, on sets only once", COMMON}},
    {"union",
     2,
     alike,
     prepare_whole,
     {map_name, reduce_any, NULL, by_name, "REDUCE at t: emit t, whichever names came", COMMON,
      .value_label = name_label}},
    {"intersection",
     2,
     alike,
     prepare_whole,
     {map_name, reduce_both, NULL, by_name, "REDUCE at t: emit t if both names came", COMMON,
      .value_label = name_label}},
    {"difference",
     2,
     alike,
     prepare_whole,
     {map_name, reduce_first_only, NULL, by_name,
      "REDUCE at t: emit t unless the second name cancels it", COMMON, .value_label = name_label}},
    {"join",
     2,
     linked,
     prepare_join,
     {map_join, reduce_join, NULL, "MAP: emit (the shared attributes, the tuple with its name)",
      "REDUCE: pair each tuple of one relation with each of the other", COMMON,
      .value_label = relations_label}},
    {"group",
     1,
     one,
     prepare_group,
     {map_group, reduce_group, NULL, "MAP: emit (the group, the value to aggregate)",
      "REDUCE at a group: emit it with the aggregate of its values", COMMON}},
};

static bool run_operation(Algebra *self, const Operation *operation, Engine *engine, GError **error)
{
    if (self->relations.count != operation->operands) {
        return error_false(error, "%s takes %s, not %zu%s", operation->name,
                           operation->operands == 1 ? "one relation" : "two relations",
                           self->relations.count,
                           operation->prepare == prepare_join && self->relations.count > 2
                               ? "; hypercube joins any number"
                               : "");
    }
    return operation->prepare(self, error) &&
           engine_add_round(engine, &operation->stage, self, self->relations.tuples,
                            setup_size(self->setup, "maps"), setup_size(self->setup, "reduces"),
                            error);
}

Value *algebra_run(Engine *engine, Setup *setup, Source *file, bool is_example, GError **error)
{
    const Operation *operation = operations;
    while (!setup_is(setup, "job", operation->name)) {
        operation++;
    }
    g_autoptr(Value) schema = value_list();
    g_autoptr(Value) example =
        is_example ? literal_read(operation->example, LITERAL_VERBATIM, NULL) : NULL;
    Algebra *self = g_rc_box_new(Algebra);
    *self = (Algebra){setup, is_example, setup_truth(setup, "bags"), .schema = schema};
    bool has_run =
        relations_read(&self->relations, setup, is_example ? NULL : file, example, error) &&
        run_operation(self, operation, engine, error);
    g_rc_box_release_full(self, algebra_clear);
    return has_run ? g_steal_pointer(&schema) : NULL;
}
