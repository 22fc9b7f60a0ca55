/* A surface as plain text, a line for each row. */
#ifndef FODS_TESTS_SUPPORT_SURFACE_TEXT_H
#define FODS_TESTS_SUPPORT_SURFACE_TEXT_H

#include "draw/surface.h"

static inline char *surface_to_text(const Surface *surface)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < surface->width * surface->height; i++) {
        const SurfaceCell *cell = &surface->cells[i];
        if (cell->character) {
            g_string_append_unichar(text, cell->character);
        }
        if (cell->combining) {
            g_string_append_unichar(text, cell->combining);
        }
        g_string_append(text, (i + 1) % surface->width == 0 ? "\n" : "");
    }
    return g_string_free(text, FALSE);
}

#endif
