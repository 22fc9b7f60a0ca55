/* The entry point for libFuzzer. */
#include "fuzz.h"

#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

void fuzz_expect_one(bool has_result, GError **error)
{
    g_assert_true(has_result == (*error == NULL));
    g_clear_error(error);
}

void fuzz_expect_text(char *text)
{
    g_assert_true(!text || g_utf8_validate(text, -1, NULL));
    g_free(text);
}

/* GLib only warns of its misuse, such as an error set over another. */
static void abort_on_warning(const char *domain, GLogLevelFlags level, const char *message,
                             void *data)
{
    g_log_default_handler(domain, level, message, data);
    if (level & (G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING)) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_log_set_default_handler(abort_on_warning, NULL);
    g_autoptr(GString) text = g_string_new_len((const char *)data, (gssize)size);
    fuzz(text->str, size);
    return 0;
}
