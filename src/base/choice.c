#include "base/choice.h"

#include "base/error.h"

int choice_find(const char *kind, const char *word, const char *const *names, GError **error)
{
    g_autoptr(GPtrArray) valid = g_ptr_array_new();
    for (int i = 0; names[i]; i++) {
        if (g_str_equal(names[i], word)) {
            return i;
        }
        g_ptr_array_add(valid, (void *)names[i]);
    }
    error_unknown(error, kind, word, valid);
    return -1;
}
