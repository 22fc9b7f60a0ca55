/* Where the columns and boxes of the lanes widget go. */
#ifndef FODS_DRAW_WIDGETS_LANES_LAYOUT_H
#define FODS_DRAW_WIDGETS_LANES_LAYOUT_H

#include "draw/canvas.h"

enum { MOST_COLUMNS = 8, TALLEST_BOX = 7 };

typedef struct {
    const Value *given, *boxes;
    int count;           /* of boxes */
    int label_width;     /* with the space after it */
    int x, width, least; /* the widths are those of the inside of a box */
    int first, shown, pitch, top;
    bool has_frames;
} Column;

typedef struct {
    const Canvas *canvas;
    Column columns[MOST_COLUMNS];
    int count, padding;
    int longest;      /* text is shortened to this */
    GHashTable *rows; /* an item's key → 1 + its row */
} Lanes;

Lanes lanes_of(const Canvas *canvas, const Value *given);
void lanes_place(Lanes *lanes);
int lanes_item_width(const Lanes *lanes, const Value *item);
int lanes_lines_needed(const Lanes *lanes, const Column *column, const Value *box);

/* These read a column, a box or an item; an item that is no map is its own text. */
int lanes_whole(const Value *map, const char *key);
const char *lanes_text(const Lanes *lanes, const Value *map, const char *key);

#endif
