/* A cursor on a scatter of the input's rows, which adds, moves and relabels them. */
#ifndef FODS_TUI_PLANE_EDITOR_H
#define FODS_TUI_PLANE_EDITOR_H

#include "draw/canvas.h"

typedef struct {
    Plane plane;       /* as last drawn; its points are not kept */
    const Value *rows; /* borrowed */
    bool is_available, has_labels;
    Point cursor;  /* in the data's coordinates */
    size_t held;   /* the row that moves with the cursor, from 1; or 0 */
    size_t sample; /* the row that a new point takes its label from */
} PlaneEditor;

/* Takes note of a newly drawn picture, which can be edited only if it plots the rows as they are.
 */
void plane_editor_observe(PlaneEditor *editor, const Picture *picture);
void plane_editor_draw(const PlaneEditor *editor, Picture *overlay);

/* Each returns the assignment that it calls for, such as "data[3]=[1,2,-1]", or NULL. */
char *plane_editor_move(PlaneEditor *editor, int across, int up);
/* Picks up the point under the cursor, puts it down again, or adds one. */
char *plane_editor_press(PlaneEditor *editor);
char *plane_editor_click(PlaneEditor *editor, int x, int y);
char *plane_editor_relabel(PlaneEditor *editor);
char *plane_editor_remove(PlaneEditor *editor);

#endif
