/* Turns a row of cells into rectangles, dots and letters, so that a figure depends on no font for
 * its lines. */
#ifndef FODS_EXPORT_STROKES_H
#define FODS_EXPORT_STROKES_H

#include "draw/surface.h"

/* The size of a cell in the units of a stroke. */
enum { STROKES_CELL_WIDTH = 8, STROKES_CELL_HEIGHT = 16 };

typedef enum { STROKE_RECTANGLE, STROKE_DOT, STROKE_LETTER } StrokeKind;

typedef struct {
    StrokeKind kind;
    Rect area;  /* a dot is at its corner; a letter is centred in it */
    int colour; /* 0xRRGGBB, or −1 for that of the text round the figure */
    char letter[16];
    bool is_bold;
} Stroke;

/* Of Stroke, in the order to paint them. y counts down from the top of the row. */
GArray *strokes_of_row(const Surface *surface, int row);

#endif
