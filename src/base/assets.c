#include "base/assets.h"

#include <string.h>

GBytes *assets_read(const char *path)
{
    for (const Asset *asset = bundle; asset->path; asset++) {
        if (strcmp(asset->path, path) == 0) {
            return g_bytes_new_static(asset->text, asset->length);
        }
    }
    return NULL;
}

GPtrArray *assets_list(const char *folder)
{
    g_autofree char *prefix = g_build_path("/", folder, "/", NULL);
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (const Asset *asset = bundle; asset->path; asset++) {
        if (!g_str_has_prefix(asset->path, prefix)) {
            continue;
        }
        const char *rest = asset->path + strlen(prefix);
        g_autofree char *name = g_strndup(rest, strcspn(rest, "/") + 1);
        if (names->len == 0 || strcmp(name, names->pdata[names->len - 1]) != 0) {
            g_ptr_array_add(names, g_steal_pointer(&name));
        }
    }
    return names;
}
