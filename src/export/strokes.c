#include "export/strokes.h"

#include "base/text.h"

enum { WIDTH = STROKES_CELL_WIDTH, HEIGHT = STROKES_CELL_HEIGHT };

/* A rectangle that continues the last one widens it. */
static void add_rectangle(GArray *strokes, Rect area, int colour)
{
    Stroke *last = strokes->len > 0 ? &g_array_index(strokes, Stroke, strokes->len - 1) : NULL;
    if (last && last->kind == STROKE_RECTANGLE && last->colour == colour &&
        last->area.x + last->area.width == area.x && last->area.y == area.y &&
        last->area.height == area.height) {
        last->area.width += area.width;
    } else {
        g_array_append_vals(strokes, &(Stroke){STROKE_RECTANGLE, area, .colour = colour}, 1);
    }
}

/* The part of its cell that a block character covers; nothing for any other character. */
static Rect block_of(gunichar character, int left)
{
    if (character >= U'▁' && character <= U'█') {
        int height = (int)(character - U'▀') * HEIGHT / 8;
        return (Rect){left, HEIGHT - height, WIDTH, height};
    }
    if (character > U'█' && character <= U'▏') {
        return (Rect){left, 0, WIDTH - (int)(character - U'█') * WIDTH / 8, HEIGHT};
    }
    return character == U'▀'   ? (Rect){left, 0, WIDTH, HEIGHT / 2}
           : character == U'▖' ? (Rect){left, HEIGHT / 2, WIDTH / 2, HEIGHT / 2}
           : character == U'░' ? (Rect){left, HEIGHT / 2 - 1, WIDTH, 2}
           : character == U'▒' ? (Rect){left, HEIGHT / 4, WIDTH, HEIGHT / 2}
                               : (Rect){0};
}

static void add_dots(GArray *strokes, unsigned dots, int left, int colour)
{
    static const int rows[] = {0, 1, 2, 0, 1, 2, 3, 3};
    for (int bit = 0; bit < 8; bit++) {
        int column = bit < 6 ? bit / 3 : bit - 6;
        Rect place = {left + (2 * column + 1) * WIDTH / 4, (2 * rows[bit] + 1) * HEIGHT / 8, 0, 0};
        if (dots >> bit & 1U) {
            g_array_append_vals(strokes, &(Stroke){STROKE_DOT, place, .colour = colour}, 1);
        }
    }
}

static void add_arms(GArray *strokes, unsigned arms, int left, int colour)
{
    if (arms & (RULE_LEFT | RULE_RIGHT)) {
        int from = arms & RULE_LEFT ? 0 : WIDTH / 2;
        int to = arms & RULE_RIGHT ? WIDTH : WIDTH / 2 + 1;
        add_rectangle(strokes, (Rect){left + from, HEIGHT / 2, to - from, 1}, colour);
    }
    if (arms & (RULE_UP | RULE_DOWN)) {
        int from = arms & RULE_UP ? 0 : HEIGHT / 2;
        int to = arms & RULE_DOWN ? HEIGHT : HEIGHT / 2;
        add_rectangle(strokes, (Rect){left + WIDTH / 2, from, 1, to - from}, colour);
    }
}

static void add_character(GArray *strokes, const SurfaceCell *cell, int left)
{
    int colour = theme_rgb(theme_ink_number(PALETTE_ANY, cell->style));
    Rect block = block_of(cell->character, left);
    unsigned arms = cell->character == U'│'   ? RULE_UP | RULE_DOWN
                    : cell->character == U'─' ? RULE_LEFT | RULE_RIGHT
                                              : cell->arms;
    if (block.width > 0) {
        add_rectangle(strokes, block, colour);
    } else if (cell->dots || arms) {
        add_dots(strokes, cell->dots, left, colour);
        add_arms(strokes, arms, left, colour);
    } else if (cell->character > ' ') {
        Stroke stroke = {STROKE_LETTER,
                         {left, 0, WIDTH * text_character_width(cell->character), HEIGHT},
                         colour,
                         .is_bold = cell->style.is_bold};
        int length = g_unichar_to_utf8(cell->character, stroke.letter);
        g_unichar_to_utf8(cell->combining, stroke.letter + length);
        g_array_append_val(strokes, stroke);
    }
}

GArray *strokes_of_row(const Surface *surface, int row)
{
    GArray *strokes = g_array_new(FALSE, FALSE, sizeof(Stroke));
    const SurfaceCell *cells = surface->cells + (ptrdiff_t)row * surface->width;
    for (int x = 0; x < surface->width; x++) {
        if (cells[x].style.paper != INK_PLAIN) {
            add_rectangle(strokes, (Rect){x * WIDTH, 0, WIDTH, HEIGHT},
                          theme_rgb(theme_colour(PALETTE_ANY, cells[x].style.paper).of_256));
        }
    }
    for (int x = 0; x < surface->width; x++) {
        add_character(strokes, &cells[x], x * WIDTH);
    }
    return strokes;
}
