/* Huffman's code. Merged weights never fall, so two queues stand in for a heap. */
#include "sim/learning/alphabet.h"

#include <string.h>

enum { MOST_SHOWN_NODES = 150, SHOWN_SYMBOLS = 40 };

/* Nodes are numbered from 0: first the symbols, then the merges in order. */
typedef struct {
    Alphabet alphabet;
    size_t *rarest;   /* the symbols, by rising probability */
    GArray *children; /* of size_t: two for each merge, those with bit 0 and bit 1 */
    Vector sums;      /* the weight of each merge */
    size_t taken[2];  /* from the symbols and from the merges */
    Number bits;      /* the expected length of a codeword so far */
    const Move *move;
} Coder;

static const char *const pseudocode[] = {
    "each symbol is a tree",
    "while two trees are left",
    "  join the two lightest",
    "codeword ← path of 0s and 1s",
    NULL,
};

static const Move begin = {
    "start", 1,
    .sentence = "There {{if(symbols == 1, \"is\", \"are\")}} {{plural(symbols, if(block > 1, "
                "\"block\", \"symbol\"))}}. The entropy is {{decimal(entropy)}} bits a symbol."};
static const Move merge = {
    "merge", 3, .is_traced = true,
    .sentence = "The lightest are {{merged[1]}} and {{merged[2]}}: {{weights[1]}} + {{weights[2]}} "
                "= {{sum(weights)}}. Every codeword below them grows by one bit."};
static const Move finish = {"finished", 4, .is_last = true,
                            .sentence = "The code spends {{decimal(rate)}} bits a symbol on "
                                        "average, and the entropy is {{decimal(entropy)}}."};

static int compare_symbols(const void *first, const void *second, void *data)
{
    const Vector *p = data;
    return number_compare(vector_get(*p, *(const size_t *)first),
                          vector_get(*p, *(const size_t *)second));
}

static const Move *start(void *state, Setup *setup, GError **error)
{
    Coder *self = state;
    if (!alphabet_read(&self->alphabet, setup, error)) {
        return NULL;
    }
    Vector p = self->alphabet.p;
    self->rarest = g_new(size_t, p.length);
    for (size_t i = 0; i < p.length; i++) {
        self->rarest[i] = i;
    }
    g_qsort_with_data(self->rarest, (int)p.length, sizeof(size_t), compare_symbols, &p);
    self->children = g_array_new(FALSE, FALSE, sizeof(size_t));
    self->sums = vector_new(p.length - 1, vector_is_exact(p));
    return self->move = &begin;
}

static size_t merge_count(const Coder *self)
{
    return self->children->len / 2;
}

static Number weight_of(const Coder *self, size_t node)
{
    Vector p = self->alphabet.p;
    return node < p.length ? vector_get(p, node) : vector_get(self->sums, node - p.length);
}

static size_t child_of(const Coder *self, size_t node, size_t bit)
{
    return g_array_index(self->children, size_t, 2 * (node - self->alphabet.p.length) + bit);
}

/* Of equal weights, a symbol goes before a merge. */
static size_t take_lightest(Coder *self)
{
    size_t symbols = self->alphabet.p.length;
    bool is_symbol = self->taken[1] == merge_count(self) ||
                     (self->taken[0] < symbols &&
                      number_compare(weight_of(self, self->rarest[self->taken[0]]),
                                     weight_of(self, symbols + self->taken[1])) <= 0);
    return is_symbol ? self->rarest[self->taken[0]++] : symbols + self->taken[1]++;
}

static const Move *step(void *state, G_GNUC_UNUSED GError **error)
{
    Coder *self = state;
    if (merge_count(self) == self->sums.length) {
        return self->move = &finish;
    }
    size_t pair[2] = {take_lightest(self), 0};
    pair[1] = take_lightest(self);
    g_auto(Number) sum = {0};
    number_add(&sum, weight_of(self, pair[0]), weight_of(self, pair[1]));
    vector_set(self->sums, merge_count(self), sum);
    number_add(&self->bits, self->bits, sum);
    g_array_append_vals(self->children, pair, 2);
    return self->move = &merge;
}

static size_t last_node(const Coder *self)
{
    return self->alphabet.p.length + merge_count(self) - 1;
}

static Value *get_codewords(const void *state)
{
    const Coder *self = state;
    size_t symbols = self->alphabet.p.length;
    g_auto(GStrv) words = g_new0(char *, last_node(self) + 2);
    for (size_t node = last_node(self) + 1; node-- > 0;) {
        words[node] = words[node] ? words[node] : g_strdup("");
        for (size_t bit = 0; node >= symbols && bit < 2; bit++) {
            words[child_of(self, node, bit)] = g_strconcat(words[node], bit ? "1" : "0", NULL);
        }
    }
    Value *code = value_map();
    for (size_t i = 0; i < symbols; i++) {
        value_put(code, value_as_text(value_at(self->alphabet.names, i)), value_text(words[i]));
    }
    return code;
}

static Value *get_lengths(const void *state)
{
    g_autoptr(Value) code = get_codewords(state);
    Value *lengths = value_list();
    for (size_t i = 0; i < value_length(code); i++) {
        value_append(lengths, value_size(strlen(value_as_text(value_at(code, i)))));
    }
    return lengths;
}

static Value *get_listing(const void *state)
{
    const Coder *self = state;
    Value *rows = value_list();
    g_autoptr(Value) code = self->alphabet.p.length <= SHOWN_SYMBOLS ? get_codewords(self) : NULL;
    for (size_t i = 0; i < value_length(code); i++) {
        Value *row = value_pair(value_text(value_key(code, i)), value_number(weight_of(self, i)));
        value_append(row, value_ref(value_at(code, i)));
        value_append(rows, row);
    }
    return rows;
}

/* A merge is named by its first and its last symbol. */
static Value *name_of(const Coder *self, size_t node)
{
    size_t ends[2] = {node, node};
    size_t depth = 0;
    for (size_t bit = 0; bit < 2; bit++) {
        for (; ends[bit] >= self->alphabet.p.length; depth++) {
            ends[bit] = child_of(self, ends[bit], bit);
        }
    }
    const char *first = value_as_text(value_at(self->alphabet.names, ends[0]));
    const char *last = value_as_text(value_at(self->alphabet.names, ends[1]));
    return depth == 0 ? value_text(first)
                      : value_take_text(
                            g_strdup_printf("{%s, %s%s}", first, depth > 2 ? "…, " : "", last));
}

static Value *get_merged(const void *state)
{
    const Coder *self = state;
    return self->move == &merge ? value_pair(name_of(self, child_of(self, last_node(self), 0)),
                                             name_of(self, child_of(self, last_node(self), 1)))
                                : value_none();
}

static Value *get_weights(const void *state)
{
    const Coder *self = state;
    return self->move == &merge
               ? value_pair(value_number(weight_of(self, child_of(self, last_node(self), 0))),
                            value_number(weight_of(self, child_of(self, last_node(self), 1))))
               : value_none();
}

static void show_node(const Coder *self, Value *shape, size_t node, size_t parent_id,
                      const char *edge)
{
    bool is_symbol = node < self->alphabet.p.length;
    Value *map = value_map();
    value_put(map, "id", value_size(node + 1));
    value_put(map, "parent", value_size(parent_id));
    value_put(map, "edge", value_text(edge));
    value_put(map, "text", is_symbol ? name_of(self, node) : value_number(weight_of(self, node)));
    value_put(map, is_symbol ? "class" : "inner", value_size(1));
    if (is_symbol) {
        value_put(map, "items", value_number(weight_of(self, node)));
    }
    value_append(shape, map);
}

/* The trees hang from a blank root until they are one. Of many trees, it shows the newest. */
static Value *get_shape(const void *state)
{
    enum { MOST_TREES = 8 };
    const Coder *self = state;
    size_t symbols = self->alphabet.p.length;
    size_t trees = symbols - merge_count(self);
    Value *shape = value_list();
    if (trees > 1 && trees <= MOST_TREES) {
        Value *root = value_map();
        value_put(root, "id", value_size(0));
        value_put(root, "text", value_text("still to join"));
        value_append(shape, root);
        for (size_t rank = self->taken[0]; rank < symbols; rank++) {
            show_node(self, shape, self->rarest[symbols - 1 - (rank - self->taken[0])], 0, NULL);
        }
    }
    size_t first =
        trees <= MOST_TREES && merge_count(self) > 0 ? symbols + self->taken[1] : last_node(self);
    for (size_t node = first;
         node <= last_node(self) && (node >= symbols || value_length(shape) == 0); node++) {
        show_node(self, shape, node, 0, NULL);
    }
    for (size_t i = 0; i < value_length(shape) && value_length(shape) < MOST_SHOWN_NODES; i++) {
        size_t id = (size_t)value_as_whole(value_get(value_at(shape, i), "id"), 0);
        for (size_t bit = 0; id > symbols && bit < 2; bit++) {
            show_node(self, shape, child_of(self, id - 1, bit), id, bit ? "1" : "0");
        }
    }
    return shape;
}

static const Variable variables[] = {
    {"codewords", "the codeword of each symbol or block", .get = get_codewords, .is_result = true},
    {"entropy", "H, the entropy of one symbol", FIELD(Coder, alphabet.entropy), .is_result = true},
    {"rate", "the code's expected bits per symbol", .formula = "bits / block", .is_result = true},
    {"fixed_rate", "the same if all codewords were equally long",
     .formula = "ceil(log(symbols)) / block", .is_result = true},
    {"total_bits", "the length of the whole input in this code",
     .formula = "if(block == 1, bits * counted)", .is_result = true},
    {"lengths", "the length of each codeword so far", .get = get_lengths},
    {"counted", "the number of symbols in the input", FIELD(Coder, alphabet.length)},
    {"bits", "the expected length of a codeword so far", FIELD(Coder, bits)},
    {"symbols", "the number of different symbols or blocks", FIELD(Coder, alphabet.p.length)},
    {"merged", "the two trees just joined", .get = get_merged},
    {"weights", "their probabilities", .get = get_weights},
    {"listing", "symbol, probability and codeword so far, for up to 40 symbols",
     .get = get_listing},
    {"shape", "the trees, for the tree widget", .get = get_shape},
    {"node", "the id of the newest", .formula = "if(move == \"merge\", symbols + step)"},
    {0},
};

static const Parameter parameters[] = {
    {"probabilities", PARAMETER_ANY, "a list or a map of probabilities or counts",
     .is_input = true},
    {"text", PARAMETER_TEXT, "a text whose characters are the symbols", .is_input = true},
    {"characters", PARAMETER_TRUTH, "take a file's characters as the symbols, not its items",
     .preset = "no"},
    {"block", PARAMETER_WHOLE, "encode this many independent symbols at a time", .preset = "1",
     .range = "[1, 17]"},
    {0},
};

static const TraceColumn trace[] = {
    {"merge", "step"},
    {"bit 0", "merged[1]"},
    {"p", "weights[1]"},
    {"bit 1", "merged[2]"},
    {"q", "weights[2]"},
    {"p + q", "sum(weights)"},
    {0},
};

static const Member members[] = {
    {PART(Coder, alphabet, alphabet_members)},
    {SHARED(Coder, rarest)},
    {OWNED(Coder, children)},
    {OWNED(Coder, sums)},
    {OWNED(Coder, bits)},
    {0},
};

const Algorithm compress_algorithm = {
    .name = "compress",
    .title = "Entropy and compression",
    .summary = "builds Huffman's code, and compares its length with the entropy",
    .input = INPUT_STREAM,
    .example = "probabilities={sun:1/2,cloud:1/4,rain:1/8,snow:1/8}",
    .parameters = parameters,
    .pseudocode = pseudocode,
    .variables = variables,
    .trace = trace,
    .theorem = {"On blocks of n independent symbols, no prefix code spends fewer than H bits a "
                "symbol, and this one spends less than H + 1/n.",
                "rate", "entropy + 1 / block"},
    .state_size = sizeof(Coder),
    .members = members,
    .start = start,
    .step = step,
};
