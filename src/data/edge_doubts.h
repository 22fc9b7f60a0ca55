/* Looks for signs that an edge list was not read as it was meant. */
#ifndef FODS_DATA_EDGE_DOUBTS_H
#define FODS_DATA_EDGE_DOUBTS_H

#include "data/edges.h"

/* Appends to the list's notes. */
void edge_doubts_note(EdgeList *list, bool may_have_header);

#endif
