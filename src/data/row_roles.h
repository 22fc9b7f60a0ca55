/* Tells titles and headers from data, by the rows below them. */
#ifndef FODS_DATA_ROW_ROLES_H
#define FODS_DATA_ROW_ROLES_H

#include "data/sample.h"

bool row_is_title(const Sample *sample, size_t index, const Row *typical, char delimiter);
/* Appends to `notes` if that is a guess. */
bool row_is_header(const Sample *sample, size_t index, const Row *typical, GPtrArray *notes);
/* R leaves out the header cell above the row names. */
bool row_lacks_corner(const Sample *sample, size_t index, size_t width);

#endif
