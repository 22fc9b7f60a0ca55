/* A matrix as a picture in shades of grey. */
#include "draw/plot.h"
#include "draw/widget.h"
#include "draw/words.h"

static const WidgetArgument arguments[] = {
    {"pixels", VALUE_LIST, "a matrix of brightnesses", .is_required = true},
    {"range", VALUE_LIST, .help = "[black, white]; otherwise the least and the greatest"},
    {0},
};

/* A cell shows two square pixels, one above the other. */
typedef struct {
    const Value *pixels;
    Range range;
    double zoom;
} Image;

static Extent measure(G_GNUC_UNUSED const Canvas *canvas, G_GNUC_UNUSED const Value *given)
{
    return (Extent){12, 6, WIDGET_ANY, WIDGET_ANY};
}

static double brightness(const Image *image, int x, int y)
{
    const Value *pixel = value_at(value_at(image->pixels, (size_t)((y + 0.5) / image->zoom)),
                                  (size_t)((x + 0.5) / image->zoom));
    return (value_as_real(pixel, image->range.low) - image->range.low) /
           (image->range.high - image->range.low);
}

static void draw_cell(const Canvas *area, const Image *image, int x, int y)
{
    static const char *const ramps[][5] = {[REPERTOIRE_UNICODE] = {" ", "░", "▒", "▓", "█"},
                                           [REPERTOIRE_ASCII] = {" ", ".", "+", "#", "@"},
                                           [REPERTOIRE_CONSOLE] = {" ", "·", "░", "▒", "█"}};
    double upper = brightness(image, x, 2 * y);
    double lower = brightness(image, x, 2 * y + 1);
    if (area->picture->lacks_shades || area->picture->repertoire != REPERTOIRE_UNICODE) {
        canvas_text(area, x, y, INK(INK_PLAIN),
                    ramps[area->picture->repertoire][(int)CLAMP((upper + lower) / 2 * 5, 0, 4)]);
    } else {
        canvas_text(
            area, x, y,
            (Style){.ink = (uint8_t)theme_grey_ink(lower), .paper = (uint8_t)theme_grey_ink(upper)},
            "▄");
    }
}

static void draw(const Canvas *canvas, const Value *given)
{
    Image image = {value_get(given, "pixels"), range_empty(), 1};
    size_t rows = value_length(image.pixels);
    size_t columns = value_length(value_at(image.pixels, 0));
    if (columns == 0) {
        return;
    }
    for (size_t i = 0; i < rows * columns; i++) {
        range_include(&image.range,
                      value_as_real(value_at(value_at(image.pixels, i / columns), i % columns), 0));
    }
    image.range = range_from(value_get(given, "range"), image.range);
    image.zoom = MIN(canvas->width / (double)columns, 2 * canvas->height / (double)rows);
    int width = MAX((int)((double)columns * image.zoom + 1e-9), 1);
    int height = MAX((int)((double)rows * image.zoom / 2 + 1e-9), 1);
    Canvas area = canvas_part(canvas, (canvas->width - width) / 2, (canvas->height - height) / 2,
                              width, height);
    for (int i = 0; i < width * height; i++) {
        draw_cell(&area, &image, i % width, i / width);
    }
}

static void describe(const Canvas *canvas, const Value *given, GString *text)
{
    enum { BANDS = 3 };
    static const char *const bands[BANDS] = {"top", "middle", "bottom"};
    const Value *pixels = value_get(given, "pixels");
    size_t height = value_length(pixels);
    size_t width = value_length(value_at(pixels, 0));
    words_say(text, "A grey image, %zu pixels wide and %zu high.", width, height);
    for (size_t band = 0; band < BANDS && height > 0; band++) {
        words_say(text, "Brightness across the %s: %s.", bands[band],
                  words_series(canvas, value_at(pixels, (2 * band + 1) * height / BANDS / 2)));
    }
}

const Widget image_widget = {"image",      "a matrix as a picture in shades of grey",
                             arguments,    .measure = measure,
                             .draw = draw, .describe = describe};
