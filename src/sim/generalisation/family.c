#include "sim/generalisation/family.h"

#include "base/error.h"
#include "base/template.h"
#include "sim/generalisation/classes.h"

#include <string.h>

static const SetClass *const named_classes[] = {
    &thresholds_class,  &intervals_class, &half_planes_class,
    &rectangles_class,  &triangles_class, &right_triangles_class,
    &finite_sets_class, &prefixes_class,  &prefixes_of_class,
};

const Member family_members[] = {
    {SHARED(Family, instances)},
    {SHARED(Family, points)},
    {SHARED(Family, padding)},
    {SHARED_WITH(Family, directions, directions_free)},
    {SHARED(Family, sides)},
    {SHARED(Family, rules)},
    {SHARED(Family, realised)},
    {SHARED(Family, is_realised)},
    {0},
};

static const SetClass *find_class(const Setup *setup, GError **error)
{
    const char *text = value_as_text(setup_value(setup, "class"));
    if (setup_value(setup, "sets")) {
        return &sets_class;
    }
    if (strpbrk(text, "<>=≤≥≠(") || strstr(text, " in ")) {
        return &formula_class;
    }
    g_autofree char *name = g_strdelimit(g_ascii_strdown(text, -1), " _", '-');
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(named_classes); i++) {
        if (strcmp(strcmp(name, "half-spaces") ? name : "half-planes", named_classes[i]->name) ==
            0) {
            return named_classes[i];
        }
        g_ptr_array_add(names, (void *)named_classes[i]->name);
    }
    error_unknown(error, "class", text, names);
    return NULL;
}

/* A labelling that fails on the first few instances fails however it goes on. */
static void list_realised(Family *family, Subset in, size_t decided)
{
    if (decided == family->count) {
        g_array_append_val(family->realised, in);
        return;
    }
    Subset next = (Subset)1 << decided;
    Subset out = (next - 1) & ~in;
    bool can_omit = family->class->find(family, in, out | next, NULL);
    if (can_omit) {
        list_realised(family, in, decided + 1);
    }
    if (!can_omit || family->class->find(family, in | next, out, NULL)) {
        list_realised(family, in | next, decided + 1);
    }
}

bool family_read(Family *family, Setup *setup, size_t preset, GError **error)
{
    family->class = find_class(setup, error);
    family->realised = g_array_new(FALSE, FALSE, sizeof(Subset));
    if (!family->class ||
        !instances_read(family, setup, setup_value(setup, "n") ? setup_size(setup, "n") : preset,
                        error) ||
        (family->class->prepare && !family->class->prepare(family, setup, error))) {
        return false;
    }
    if (!family->rules) {
        list_realised(family, 0, 0);
    }
    family->is_realised = g_new0(bool, family_all(family) + 1);
    for (guint i = 0; i < family->realised->len; i++) {
        family->is_realised[g_array_index(family->realised, Subset, i)] = true;
    }
    return true;
}

Value *subset_value(Subset subset)
{
    Value *numbers = value_list();
    for (size_t i = 0; i < FAMILY_MOST; i++) {
        if (subset_has(subset, i)) {
            value_append(numbers, value_size(i + 1));
        }
    }
    return numbers;
}

size_t family_count_on(const Family *family, Subset subset)
{
    uint64_t seen[(1 << FAMILY_MOST) / 64];
    memset(seen, 0, (subset / 64 + 1) * sizeof *seen);
    size_t count = 0;
    size_t most = (size_t)1 << subset_size(subset);
    for (guint i = 0; i < family->realised->len && count < most; i++) {
        Subset trace = g_array_index(family->realised, Subset, i) & subset;
        count += !(seen[trace / 64] >> trace % 64 & 1);
        seen[trace / 64] |= UINT64_C(1) << trace % 64;
    }
    return count;
}

/* Every part of a shattered set is shattered, so only shattered sets need extending. */
static void extend_shattered(const Family *family, Subset subset, size_t first, Subset *best)
{
    size_t size = subset_size(subset);
    *best = size > subset_size(*best) ? subset : *best;
    for (size_t i = first; size + family->count - i > subset_size(*best); i++) {
        Subset larger = subset | (Subset)1 << i;
        if (family_count_on(family, larger) == (size_t)2 << size) {
            extend_shattered(family, larger, i + 1, best);
        }
    }
}

Subset family_largest_shattered(const Family *family)
{
    Subset best = 0;
    extend_shattered(family, 0, 0, &best);
    return best;
}

static bool is_realised_on(const Family *family, Subset in, Subset subset)
{
    for (guint i = 0; i < family->realised->len; i++) {
        if (((g_array_index(family->realised, Subset, i) ^ in) & subset) == 0) {
            return true;
        }
    }
    return false;
}

Subset family_obstacle(const Family *family, Subset in)
{
    Subset obstacle = family_all(family);
    for (size_t i = family->count; i-- > 0;) {
        Subset smaller = obstacle & ~((Subset)1 << i);
        obstacle = is_realised_on(family, in, smaller) ? obstacle : smaller;
    }
    return obstacle;
}

void family_put_rule(Value *witness, const char *template)
{
    Scope scope = scope_of_map(witness, NULL);
    value_put(witness, "rule", value_take_text(template_expand(template, &scope, NULL)));
}

static Value *get_largest(const void *state)
{
    return subset_value(family_largest_shattered(state));
}

static Value *get_points(const void *state)
{
    const Family *family = state;
    return family->class->width == FAMILY_WORDS ? value_list() : value_ref(family->instances);
}

static Value *get_kind(const void *state)
{
    return value_text(((const Family *)state)->class->name);
}

const Variable family_variables[] = {
    {"largest", "the numbers of a largest shattered subset", .get = get_largest, .is_result = true,
     .is_constant = true},
    {"dimension", "its size: the VC dimension on these instances", .formula = "length(largest)",
     .is_result = true, .is_constant = true},
    {"count", "the number of instances", FIELD(Family, count)},
    {"instances", "the points or words", FIELD(Family, instances)},
    {"points", "the points; empty for words", .get = get_points},
    {"kind", "the name of the class, or formula or sets", .get = get_kind},
    {0},
};
