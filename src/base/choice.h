/* One word out of a few. */
#ifndef FODS_BASE_CHOICE_H
#define FODS_BASE_CHOICE_H

#include <glib.h>

/* Its place among the names, which end with NULL; or −1, with an error that suggests the nearest.
 */
int choice_find(const char *kind, const char *word, const char *const *names, GError **error);

#endif
