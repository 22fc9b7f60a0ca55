#include "sim/mapreduce/products.h"

#include "base/error.h"

#include <math.h>
#include <string.h>

enum { MOST_MULTIPLICATIONS = 200000000, MOST_TERMS_WRITTEN = 6 };

typedef struct {
    Shape shape;
    GPtrArray *keys; /* each (i,k), made when it is first needed */
    Value *name;     /* "C" */
} Product;

static void product_clear(void *job)
{
    Product *self = job;
    g_ptr_array_unref(self->keys);
    value_unref(self->name);
}

static size_t index_at(const Value *tuple, size_t place)
{
    return (size_t)value_as_whole(value_at(tuple, place), 0);
}

Entry entry_of(Pair pair)
{
    return (Entry){*value_as_text(pair.key), index_at(pair.value, 0), index_at(pair.value, 1),
                   value_at(pair.value, 2)};
}

static const Value *cell_key(const Product *self, size_t row, size_t column)
{
    void **key = &self->keys->pdata[(row - 1) * self->shape.n + column - 1];
    if (!*key) {
        *key = value_pair(value_size(row), value_size(column));
    }
    return *key;
}

/* (A,index,v): the entry's matrix, one of its two indices, and its number. */
static Value *tagged(Pair input, size_t place)
{
    return tuple_of(value_ref(input.key), value_ref(value_at(input.value, place)),
                    value_ref(value_at(input.value, 2)), NULL);
}

static bool is_from_a(const Value *value)
{
    return *value_as_text(value_at(value, 0)) == 'A';
}

/* A's values arrive before B's. */
static size_t count_from_a(Group group)
{
    size_t count = 0;
    while (count < group.count && is_from_a(group_value(group, count))) {
        count++;
    }
    return count;
}

static Number number_at(const Value *tuple, size_t place)
{
    return value_as_number(value_at(tuple, place));
}

static bool check_finite(Number number, GError **error)
{
    return number_is_finite(number) || error_false(error, "an entry of the product is too large");
}

static bool output_entry(const Product *self, const Value *cell, Number sum, Round *round,
                         GError **error)
{
    if (number_sign(sum) != 0) {
        round_output(round, value_ref(self->name),
                     tuple_of(value_ref(value_at(cell, 0)), value_ref(value_at(cell, 1)),
                              value_number(sum), NULL));
    }
    return check_finite(sum, error);
}

static bool map_to_middle(G_GNUC_UNUSED void *job, Pair input, Round *round,
                          G_GNUC_UNUSED GError **error)
{
    bool is_a = entry_of(input).matrix == 'A';
    g_autoptr(Value) value = tagged(input, !is_a);
    round_emit(round, value_at(input.value, is_a), value);
    return true;
}

static bool reduce_to_products(void *job, Group group, Round *round, GError **error)
{
    size_t from_a = count_from_a(group);
    g_auto(Number) product = {0};
    for (size_t i = 0; i < from_a; i++) {
        for (size_t k = from_a; k < group.count; k++) {
            const Value *left = group_value(group, i);
            const Value *right = group_value(group, k);
            number_multiply(&product, number_at(left, 2), number_at(right, 2));
            if (!check_finite(product, error)) {
                return false;
            }
            round_output(round, value_ref(cell_key(job, index_at(left, 1), index_at(right, 1))),
                         value_number(product));
        }
    }
    return true;
}

static bool map_identity(G_GNUC_UNUSED void *job, Pair input, Round *round,
                         G_GNUC_UNUSED GError **error)
{
    round_emit(round, input.key, input.value);
    return true;
}

static bool reduce_to_entry(void *job, Group group, Round *round, GError **error)
{
    g_autoptr(Value) sum = group_sum(group);
    Number total = value_kind(sum) == VALUE_NUMBER ? value_as_number(sum) : number_real(INFINITY);
    return output_entry(job, group.key, total, round, error);
}

static bool map_to_cells(void *job, Pair input, Round *round, G_GNUC_UNUSED GError **error)
{
    const Product *self = job;
    Entry entry = entry_of(input);
    bool is_a = entry.matrix == 'A';
    g_autoptr(Value) value = tagged(input, is_a);
    for (size_t other = 1; other <= (is_a ? self->shape.n : self->shape.l); other++) {
        round_emit(round, cell_key(self, is_a ? entry.row : other, is_a ? other : entry.column),
                   value);
    }
    return true;
}

static void append_factor(GString *text, const Value *factor)
{
    g_autofree char *digits = datum_text(factor);
    g_string_append_printf(text, digits[strspn(digits, "0123456789.")] ? "(%s)" : "%s", digits);
}

/* Merges the values (A,j,v) with the values (B,j,w), both in order of j. `terms` may be NULL. */
static void add_products(Group group, Number *sum, GString *terms)
{
    size_t from_a = count_from_a(group);
    for (size_t a = 0, b = from_a; a < from_a && b < group.count;) {
        const Value *left = group_value(group, a);
        const Value *right = group_value(group, b);
        size_t places[] = {index_at(left, 1), index_at(right, 1)};
        if (places[0] == places[1]) {
            number_add_product(sum, number_at(left, 2), number_at(right, 2));
        }
        if (places[0] == places[1] && terms) {
            append_factor(g_string_append(terms, terms->len > 0 ? " + " : ""), value_at(left, 2));
            append_factor(g_string_append(terms, "·"), value_at(right, 2));
        }
        a += places[0] <= places[1];
        b += places[1] <= places[0];
    }
}

static bool reduce_cell(void *job, Group group, Round *round, GError **error)
{
    g_auto(Number) sum = {0};
    add_products(group, &sum, NULL);
    return output_entry(job, group.key, sum, round, error);
}

static char *cell_working(Group group)
{
    if (group.count > (size_t)2 * MOST_TERMS_WRITTEN) {
        return NULL;
    }
    g_auto(Number) sum = {0};
    g_autoptr(GString) terms = g_string_new(NULL);
    add_products(group, &sum, terms);
    g_autoptr(Value) total = value_number(sum);
    g_autofree char *digits = datum_text(total);
    return terms->len > 0 ? g_strdup_printf("%s = %s", terms->str, digits) : NULL;
}

/* ⌈index·s/size⌉ */
static size_t stripe_of(const Product *self, size_t index, size_t size)
{
    return (index * self->shape.stripes + size - 1) / size;
}

static bool map_to_stripes(void *job, Pair input, Round *round, G_GNUC_UNUSED GError **error)
{
    const Product *self = job;
    Entry entry = entry_of(input);
    bool is_a = entry.matrix == 'A';
    size_t own = is_a                         ? stripe_of(self, entry.row, self->shape.l)
                 : self->shape.cuts_rows_of_b ? stripe_of(self, entry.row, self->shape.m)
                                              : stripe_of(self, entry.column, self->shape.n);
    g_autoptr(Value) value =
        tuple_of(value_ref(input.key), value_ref(value_at(input.value, 0)),
                 value_ref(value_at(input.value, 1)), value_ref(entry.number), NULL);
    for (size_t other = 1; other <= self->shape.stripes; other++) {
        round_emit(round, cell_key(self, is_a ? own : other, is_a ? other : own), value);
    }
    return true;
}

typedef struct {
    size_t column;
    Number number;
} Term;

/* The values of B in the reducer's stripe of columns. Row j is from starts[j] to starts[j + 1]. */
static Term *index_rows(const Product *self, Group group, size_t from_a, size_t *starts)
{
    Term *terms = g_new0(Term, group.count - from_a + 1);
    size_t count = 0;
    for (size_t i = from_a; i < group.count; i++) {
        const Value *value = group_value(group, i);
        if (stripe_of(self, index_at(value, 2), self->shape.n) == index_at(group.key, 1)) {
            terms[count++] = (Term){index_at(value, 2), number_at(value, 3)};
            starts[index_at(value, 1) + 1]++;
        }
    }
    for (size_t row = 1; row <= self->shape.m; row++) {
        starts[row + 1] += starts[row];
    }
    return terms;
}

static bool reduce_block(void *job, Group group, Round *round, GError **error)
{
    const Product *self = job;
    size_t from_a = count_from_a(group);
    size_t before = (index_at(group.key, 1) - 1) * self->shape.n / self->shape.stripes;
    size_t width = index_at(group.key, 1) * self->shape.n / self->shape.stripes - before;
    g_autofree size_t *starts = g_new0(size_t, self->shape.m + 2);
    g_autofree Term *terms = index_rows(self, group, from_a, starts);
    g_auto(Vector) sums = vector_new(width, true);
    for (size_t i = 0; i < from_a; i++) {
        const Value *value = group_value(group, i);
        size_t row = index_at(value, 1);
        size_t middle = index_at(value, 2);
        Number factor = number_at(value, 3);
        for (size_t k = starts[middle]; k < starts[middle + 1]; k++) {
            number_add_product(&sums.exact[terms[k].column - before - 1], factor, terms[k].number);
        }
        if (i + 1 < from_a && index_at(group_value(group, i + 1), 1) == row) {
            continue;
        }
        for (size_t k = 0; k < width; k++) {
            if (!output_entry(self, cell_key(self, row, before + k + 1), sums.exact[k], round,
                              error)) {
                return false;
            }
        }
        vector_fill(sums, number_whole(0));
    }
    return true;
}

static void append_subscript(GString *text, size_t index)
{
    if (index >= 10) {
        append_subscript(text, index / 10);
    }
    g_string_append_unichar(text, (gunichar)(U'₀' + index % 10));
}

/* a₁₂ */
static char *entry_name(Pair pair)
{
    Entry entry = entry_of(pair);
    GString *text = g_string_append_c(g_string_new(NULL), g_ascii_tolower(entry.matrix));
    append_subscript(text, entry.row);
    append_subscript(g_string_append(text, MAX(entry.row, entry.column) > 9 ? "," : ""),
                     entry.column);
    return g_string_free(text, FALSE);
}

static char *entry_label(Pair pair)
{
    g_autofree char *name = entry_name(pair);
    g_autofree char *number = datum_text(entry_of(pair).number);
    return g_strconcat(name, "=", number, NULL);
}

static const Stage multiplying = {
    map_to_middle,
    reduce_to_products,
    .clear_job = product_clear,
    .map_rule = "MAP: (A,(i,j,v)) → (j,(A,i,v)), and (B,(j,k,w)) → (j,(B,k,w))",
    .reduce_rule = "REDUCE at j: emit ((i,k),vw) for each (A,i,v) with each (B,k,w)",
    .input_label = entry_label,
    .value_label = entry_name,
};
static const Stage adding = {
    map_identity,
    reduce_to_entry,
    .clear_job = product_clear,
    .map_rule = "MAP: pass the pair on",
    .reduce_rule = "REDUCE at (i,k): emit (C,(i,k, the sum of the values))",
    .output_label = entry_label,
    .working = group_sum_working,
};
static const Stage by_cells = {
    map_to_cells,
    reduce_cell,
    .clear_job = product_clear,
    .map_rule = "MAP: send A's entry (i,j) to every (i,k), and B's entry (j,k) to every (i,k)",
    .reduce_rule = "REDUCE at (i,k): multiply the values with the same j, and add up",
    .input_label = entry_label,
    .value_label = entry_name,
    .output_label = entry_label,
    .working = cell_working,
};
static const Stage by_stripes = {
    map_to_stripes,
    reduce_block,
    .clear_job = product_clear,
    .map_rule = "MAP: send A's (i,j) to every (g(i),u), and B's (j,k) to every (t,h(k))",
    .reduce_rule = "REDUCE at (t,u): multiply stripe t of A by stripe u of B",
    .input_label = entry_label,
    .value_label = entry_name,
    .output_label = entry_label,
};

/* Each entry in column j of A meets each entry in row j of B. */
static double count_multiplications(const GArray *entries, size_t m)
{
    g_autofree size_t *in_column = g_new0(size_t, m + 1);
    double count = 0;
    for (guint i = 0; i < entries->len; i++) {
        Entry entry = entry_of(g_array_index(entries, Pair, i));
        if (entry.matrix == 'A') {
            in_column[entry.column]++;
        } else {
            count += (double)in_column[entry.row];
        }
    }
    return count;
}

bool products_run(Engine *engine, const char *method, Shape shape, GArray *entries, GError **error)
{
    bool has_two_rounds = strcmp(method, "two-rounds") == 0;
    int limit = has_two_rounds ? ROUND_MOST_PAIRS : MOST_MULTIPLICATIONS;
    if (count_multiplications(entries, shape.m) > limit) {
        return error_false(error, "this takes more than the limit of %d million multiplications%s",
                           limit / 1000000, has_two_rounds ? "; method=stripes allows more" : "");
    }
    Product *job = g_rc_box_new(Product);
    *job = (Product){shape, g_ptr_array_new_with_free_func((GDestroyNotify)value_unref),
                     value_text("C")};
    g_ptr_array_set_size(job->keys, (int)(shape.l * shape.n));
    const Stage *first = has_two_rounds ? &multiplying : shape.stripes ? &by_stripes : &by_cells;
    bool has_run = engine_add_round(engine, first, job, entries, 0, 0, error) &&
                   (!has_two_rounds || engine_add_round(engine, &adding, job, NULL, 0, 0, error));
    g_rc_box_release_full(job, product_clear);
    return has_run;
}
