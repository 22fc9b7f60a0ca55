/* Names the well-known formats that are not read, and says what to do about each. */
#ifndef FODS_DATA_FORMATS_H
#define FODS_DATA_FORMATS_H

#include <stddef.h>

/* Both look at the start of a file, and return NULL if it is in none of them. */
const char *formats_name_binary(const char *bytes, size_t length);
const char *formats_name_text(const char *head);

#endif
