#include "draw/theme.h"

#include <glib.h>

enum { OWN = -1, RED = 1, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

/* Mid tones keep a contrast of 3:1 or more on both black and white. The heat scale rises in
 * lightness, so it can be read without telling hues apart. */
static const Colour colours[INK_GREY] = {
    [INK_PLAIN] = {OWN, OWN, false},
    [INK_MUTED] = {245, OWN, true},
    [INK_FAINT] = {241, OWN, false},
    [INK_ACCENT] = {169, MAGENTA, true},
    [INK_GOOD] = {29, GREEN, false},
    [INK_BAD] = {167, RED, true},
    [INK_CLASS] = {33, CYAN, false},
    {166, RED, false},
    {29, GREEN, false},
    {98, BLUE, false},
    {136, YELLOW, true},
    {31, MAGENTA, false},
    [INK_HEAT] = {60, BLUE, false},
    {24, BLUE, false},
    {30, CYAN, false},
    {36, CYAN, true},
    {71, GREEN, true},
    {149, GREEN, true},
    {221, YELLOW, true},
};

Colour theme_colour(Ink ink)
{
    enum { BLACK = 0, FIRST_GREY = 233 };
    if (ink < INK_GREY) {
        return colours[ink];
    }
    bool is_light = ink >= INK_GREY + THEME_GREYS / 2;
    return (Colour){(short)(FIRST_GREY + 2 * (ink - INK_GREY)), is_light ? WHITE : BLACK, is_light};
}

int theme_ink_number(Style style)
{
    enum { PALETTE_BLACK = 16, PALETTE_WHITE = 231 };
    if (style.ink != INK_PLAIN || style.paper == INK_PLAIN) {
        return theme_colour(style.ink).of_256;
    }
    return theme_colour(style.paper).is_light ? PALETTE_BLACK : PALETTE_WHITE;
}

static int class_index(int64_t class)
{
    return class < 1 ? 1 : (int)((class - 1) % THEME_CLASSES);
}

Ink theme_class_ink(int64_t class)
{
    return (Ink)(INK_CLASS + class_index(class));
}

const char *theme_class_glyph(int64_t class)
{
    static const char *const glyphs[THEME_CLASSES] = {"●", "▲", "■", "◆", "×", "★"};
    return glyphs[class_index(class)];
}

Style theme_glyph_style(const char *text, Style style)
{
    enum { GLYPHS_IN_TEXT = 3 }; /* the later ones have other uses there */
    bool is_plain = style.ink == INK_PLAIN && style.paper == INK_PLAIN;
    for (int64_t kind = 1; is_plain && (unsigned char)*text > 0x7F && kind <= GLYPHS_IN_TEXT;
         kind++) {
        if (g_str_has_prefix(text, theme_class_glyph(kind))) {
            return INK(theme_class_ink(kind));
        }
    }
    return style;
}

const char *theme_small_glyph(int64_t class)
{
    static const char *const glyphs[THEME_CLASSES] = {"•", "▴", "▪", "·", "·", "·"};
    return glyphs[class_index(class)];
}

static Ink ink_on_scale(Ink first, int count, double share)
{
    return (Ink)((int)first + (share > 0 ? (int)MIN(share * count, count - 1) : 0));
}

Ink theme_heat_ink(double share)
{
    return ink_on_scale(INK_HEAT, THEME_HEATS, share);
}

Ink theme_grey_ink(double share)
{
    return ink_on_scale(INK_GREY, THEME_GREYS, share);
}
