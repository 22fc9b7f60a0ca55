#include "sim/chains/states.h"

#include "base/error.h"
#include "base/format.h"
#include "base/text.h"

enum { MOST_SUGGESTED = 1000 };

static size_t find_loosely(const GPtrArray *spellings, const char *name, bool may_count)
{
    g_autofree char *wanted = text_fold(name);
    for (guint i = 0; i < spellings->len; i++) {
        g_autofree char *folded = text_fold(spellings->pdata[i]);
        if (g_str_equal(folded, wanted)) {
            return i + 1;
        }
    }
    guint64 number = 0;
    return may_count && g_ascii_string_to_unsigned(name, 10, 1, spellings->len, &number, NULL)
               ? number
               : 0;
}

GArray *states_find(const Value *states, const Value *names, const char *parameter, GError **error)
{
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(size_t));
    g_autoptr(GPtrArray) spellings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) numbers = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; value_length(names) > 0 && i < value_length(states); i++) {
        g_ptr_array_add(spellings, format_name(value_at(states, i)));
        g_hash_table_insert(numbers, spellings->pdata[i], GSIZE_TO_POINTER(i + 1));
    }
    for (size_t i = 0; i < value_length(names); i++) {
        g_autofree char *name = format_name(value_at(names, i));
        size_t number = GPOINTER_TO_SIZE(g_hash_table_lookup(numbers, name));
        const char *first = value_as_text(value_at(states, 0));
        number = number ? number : find_loosely(spellings, name, first && !g_ascii_isdigit(*first));
        if (!number) {
            g_ptr_array_set_size(spellings, (int)MIN(spellings->len, MOST_SUGGESTED));
            error_unknown(error, "state", name, spellings);
            error_recode(error, ERROR_INPUT);
            g_prefix_error(error, "%s: ", parameter);
            return NULL;
        }
        g_array_append_vals(found, &(size_t){number - 1}, 1);
    }
    return g_steal_pointer(&found);
}
