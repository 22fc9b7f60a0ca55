/* Contrast as WCAG defines it, and colour blindness by the matrices of Machado, Oliveira and
 * Fernandes (2009) at full severity. Distances are CIE76. */
#include "draw/theme.h"

#include "support/test.h"

#include <math.h>

typedef struct {
    double at[3];
} Triple;

static const Triple eyes[][3] = {
    {{{1, 0, 0}}, {{0, 1, 0}}, {{0, 0, 1}}},
    {{{0.152286, 1.052583, -0.204868}},
     {{0.114503, 0.786281, 0.099216}},
     {{-0.003882, -0.048116, 1.051998}}},
    {{{0.367322, 0.860646, -0.227968}},
     {{0.280085, 0.672501, 0.047413}},
     {{-0.011820, 0.042940, 0.968881}}},
    {{{1.255528, -0.076749, -0.178779}},
     {{-0.078411, 0.930809, 0.147602}},
     {{0.004733, 0.691367, 0.303900}}},
};
/* To XYZ, with white at (1, 1, 1). */
static const Triple to_xyz[3] = {
    {{0.4339, 0.3762, 0.1899}}, {{0.2126, 0.7152, 0.0722}}, {{0.0177, 0.1095, 0.8728}}};

static Triple times(const Triple *matrix, Triple vector)
{
    Triple product = {0};
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) {
            product.at[i] += matrix[i].at[j] * vector.at[j];
        }
        product.at[i] = CLAMP(product.at[i], 0, 1);
    }
    return product;
}

static Triple seen(int number, size_t eye)
{
    Triple light;
    for (int i = 0; i < 3; i++) {
        double level = (theme_rgb(number) >> (16 - 8 * i) & 0xFF) / 255.0;
        light.at[i] = level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4);
    }
    return times(to_xyz, times(eyes[eye], light));
}

static Triple lab_of(Palette palette, Ink ink, size_t eye)
{
    Triple xyz = seen(theme_colour(palette, ink).of_256, eye);
    for (int i = 0; i < 3; i++) {
        xyz.at[i] = xyz.at[i] > 0.008856 ? cbrt(xyz.at[i]) : 7.787 * xyz.at[i] + 16.0 / 116;
    }
    return (Triple){
        {116 * xyz.at[1] - 16, 500 * (xyz.at[0] - xyz.at[1]), 200 * (xyz.at[1] - xyz.at[2])}};
}

static void expect_apart(Palette palette, Ink first, Ink second, double least)
{
    for (size_t eye = 0; eye < G_N_ELEMENTS(eyes); eye++) {
        Triple a = lab_of(palette, first, eye);
        Triple b = lab_of(palette, second, eye);
        double distance = hypot(hypot(a.at[0] - b.at[0], a.at[1] - b.at[1]), a.at[2] - b.at[2]);
        ck_assert_msg(distance >= least, "palette %d, eye %zu: inks %d and %d are %.1f apart",
                      palette, eye, first, second, distance);
    }
}

TEST_LOOP(colour_blind_eyes_tell_the_colours_apart, PALETTE_COUNT)
{
    expect_apart((Palette)_i, INK_GOOD, INK_BAD, 25);
    for (int first = 1; first <= THEME_CLASSES; first++) {
        expect_apart((Palette)_i, theme_class_ink(first), INK_ACCENT, first <= 3 ? 20 : 8);
        for (int second = 1; second < first; second++) {
            expect_apart((Palette)_i, theme_class_ink(first), theme_class_ink(second),
                         first <= 3 ? 20 : 8);
        }
    }
    for (size_t eye = 0; eye < G_N_ELEMENTS(eyes); eye++) {
        for (int ink = INK_HEAT + 2; ink < INK_GREY; ink++) {
            ck_assert_double_gt(lab_of((Palette)_i, (Ink)ink, eye).at[0],
                                lab_of((Palette)_i, (Ink)(ink - 1), eye).at[0]);
        }
    }
}

static double contrast(int first, int second)
{
    double ratio = (seen(first, 0).at[1] + 0.05) / (seen(second, 0).at[1] + 0.05);
    return fmax(ratio, 1 / ratio);
}

TEST_LOOP(every_ink_stands_out_from_its_paper, PALETTE_COUNT)
{
    enum { BLACK = 16, WHITE = 231 };
    Palette palette = (Palette)_i;
    double least = palette == PALETTE_ANY ? 3 : 4.5;
    for (int ink = INK_MUTED; ink < INK_COUNT; ink++) {
        int number = theme_colour(palette, (Ink)ink).of_256;
        ck_assert_msg(ink >= INK_HEAT || palette == PALETTE_LIGHT ||
                          contrast(number, BLACK) >= least,
                      "ink %d on black", ink);
        ck_assert_msg(ink >= INK_HEAT || palette == PALETTE_DARK ||
                          contrast(number, WHITE) >= least,
                      "ink %d on white", ink);
        ck_assert_msg(contrast(number, theme_ink_number(palette, CHIP(ink))) >= 3.5, "text on %d",
                      ink);
    }
}
