#include "data/doubt.h"

#include "base/error.h"

typedef struct {
    GPtrArray *texts; /* each reading's setting and meaning in turn */
    char *offer;      /* the part of the message that lists them */
} DoubtErrorPrivate;

static void doubt_error_private_init(DoubtErrorPrivate *doubt)
{
    *doubt = (DoubtErrorPrivate){0};
}

static void doubt_error_private_copy(const DoubtErrorPrivate *doubt, DoubtErrorPrivate *copy)
{
    *copy = (DoubtErrorPrivate){g_ptr_array_ref(doubt->texts), g_strdup(doubt->offer)};
}

static void doubt_error_private_clear(DoubtErrorPrivate *doubt)
{
    g_ptr_array_unref(doubt->texts);
    g_free(doubt->offer);
}

GQuark doubt_error_quark(void);
G_DEFINE_EXTENDED_ERROR(DoubtError, doubt_error)

bool doubt_raise(GError **error, const char *file, size_t line, const char *cause,
                 const Alternative *readings, size_t count)
{
    GPtrArray *texts = g_ptr_array_new_with_free_func(g_free);
    GString *offer = g_string_new("; add ");
    for (size_t i = 0; i < count; i++) {
        if (readings[i].setting) {
            g_string_append_printf(offer, "%s%s (%s)", texts->len > 0 ? " or " : "",
                                   readings[i].setting, readings[i].meaning);
            g_ptr_array_add(texts, g_strdup(readings[i].setting));
            g_ptr_array_add(texts, g_strdup(readings[i].meaning));
        }
    }
    GError *doubt = g_error_new(doubt_error_quark(), ERROR_INPUT, "%s:%zu: %s%s", file, line, cause,
                                offer->str);
    *doubt_error_get_private(doubt) = (DoubtErrorPrivate){texts, g_string_free(offer, FALSE)};
    g_propagate_error(error, doubt);
    return false;
}

size_t doubt_count(const GError *error)
{
    return error && error->domain == doubt_error_quark()
               ? doubt_error_get_private(error)->texts->len / 2
               : 0;
}

Alternative doubt_alternative(const GError *error, size_t index)
{
    void **texts = doubt_error_get_private(error)->texts->pdata;
    return (Alternative){texts[2 * index], texts[2 * index + 1]};
}

char *doubt_cause(const GError *error)
{
    GString *cause = g_string_new(error->message);
    g_string_replace(cause, doubt_error_get_private(error)->offer, "", 1);
    return g_string_free(cause, FALSE);
}
