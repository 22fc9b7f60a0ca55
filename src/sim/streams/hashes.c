#include "sim/streams/hashes.h"

#include "base/error.h"
#include "base/expression.h"
#include "base/format.h"
#include "base/text.h"

enum { PRIME_BITS = 61 };
static const uint64_t prime = (UINT64_C(1) << PRIME_BITS) - 1;

__extension__ typedef unsigned __int128 Wide;

typedef struct {
    uint64_t factor, shift; /* x ↦ (factor·x + shift) mod prime, then scaled to the range */
    const Value *dictated;  /* a map, a constant, or the text of `formula` */
    Expression *formula;
} Hash;

struct Hashes {
    size_t count;
    uint64_t range;
    int64_t base;
    Hash functions[];
};

void hashes_free(Hashes *hashes)
{
    for (size_t i = 0; i < hashes->count; i++) {
        expression_free(hashes->functions[i].formula);
    }
    g_free(hashes);
}

Hashes *hashes_new(const Setup *setup, size_t count, uint64_t range, GError **error)
{
    const Value *dictated = setup_value(setup, "hashes");
    count = dictated ? value_length(dictated) : count;
    if (count == 0) {
        return error_null(error, "hashes must list at least one function");
    }
    Hashes *hashes = g_malloc0(sizeof(Hashes) + count * sizeof(Hash));
    *hashes = (Hashes){count, range, (int64_t)setup_size(setup, "base")};
    for (size_t i = 0; i < count; i++) {
        Hash *hash = &hashes->functions[i];
        Random random = random_at(setup_random(setup, "hash"), i);
        hash->factor = 1 + random_below(&random, prime - 1);
        hash->shift = random_below(&random, prime);
        hash->dictated = value_at(dictated, i);
        if (value_as_text(hash->dictated) &&
            !(hash->formula = expression_parse(value_as_text(hash->dictated), error))) {
            g_prefix_error(error, "hash %zu: ", i + 1);
            hashes_free(hashes);
            return NULL;
        }
    }
    return hashes;
}

size_t hashes_count(const Hashes *hashes)
{
    return hashes->count;
}

static uint64_t apply_random(const Hash *hash, uint64_t key, uint64_t range)
{
    Wide product = (Wide)hash->factor * (key >> (64 - PRIME_BITS)) + hash->shift;
    uint64_t residue = (uint64_t)(product & prime) + (uint64_t)(product >> PRIME_BITS);
    residue -= residue >= prime ? prime : 0;
    return (uint64_t)((Wide)residue * range >> PRIME_BITS);
}

static Value *evaluate(const Hash *hash, const char *name, GError **error)
{
    if (value_kind(hash->dictated) == VALUE_MAP) {
        const Value *value = value_get(hash->dictated, name);
        return value ? value_ref(value) : error_null(error, "its map has no value for this item");
    }
    if (!hash->formula) {
        return value_ref(hash->dictated);
    }
    g_auto(Number) number = {0};
    if (!numeral_read(name, strlen(name), &number)) {
        return error_null(
            error,
            "a formula needs items that are numbers; for words, give a map such as {a:0, b:1}");
    }
    g_autoptr(Value) binding = value_map();
    value_put(binding, "x", value_number(number));
    Scope scope = scope_of_map(binding, NULL);
    return expression_evaluate(hash->formula, &scope, error);
}

static bool apply_dictated(const Hashes *hashes, size_t index, const Item *item, uint64_t *result,
                           GError **error)
{
    g_autofree char *name = g_strndup(item->read.text, item->read.length);
    g_autoptr(Value) value = evaluate(&hashes->functions[index], name, error);
    *result = (uint64_t)value_as_whole(value, -1) - (uint64_t)hashes->base;
    if (*result < hashes->range) {
        return true;
    }
    if (value) {
        g_autofree char *text = format_value(value, STYLE_REPORT);
        g_set_error(error, FODS_ERROR, ERROR_INPUT,
                    "%s is not a whole number from %d to %" G_GUINT64_FORMAT "%s", text,
                    (int)hashes->base, hashes->range - 1 + (uint64_t)hashes->base,
                    *result == hashes->range && hashes->base == 0
                        ? "; if hash values count from 1, add base=1"
                        : "");
    }
    g_autofree char *excerpt = text_excerpt(name, strlen(name));
    g_prefix_error(error, "hash %zu of \"%s\": ", index + 1, excerpt);
    error_recode(error, ERROR_INPUT);
    return false;
}

bool hashes_apply(const Hashes *hashes, const Item *item, uint64_t *values, GError **error)
{
    for (size_t i = 0; i < hashes->count; i++) {
        if (!hashes->functions[i].dictated) {
            values[i] = apply_random(&hashes->functions[i], item->key, hashes->range);
        } else if (!apply_dictated(hashes, i, item, &values[i], error)) {
            return false;
        }
    }
    return true;
}
