/* Works out from a table's first rows where titles end, and whether a header follows. */
#ifndef FODS_DATA_HEADING_H
#define FODS_DATA_HEADING_H

#include "data/rows.h"

typedef enum { HEADER_DETECT, HEADER_PRESENT, HEADER_ABSENT } HeaderChoice;

typedef struct {
    char delimiter;
    size_t width;
    size_t first_line; /* of the data */
    GPtrArray *names;  /* `width` of them, some perhaps empty; NULL without a header */
    GPtrArray *notes;  /* what was passed over or had to be guessed */
} Heading;

bool heading_find(Source *source, HeaderChoice choice, Heading *heading, GError **error);
void heading_clear(Heading *heading);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Heading, heading_clear)

#endif
