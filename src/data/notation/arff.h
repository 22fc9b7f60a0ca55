/* Weka's attribute-relation file format. */
#ifndef FODS_DATA_NOTATION_ARFF_H
#define FODS_DATA_NOTATION_ARFF_H

#include "data/source.h"

bool arff_is(const char *head);
/* Its table as plain rows, the first of which holds the attributes' names. */
Source *arff_rewrite(Source *source, GError **error);

#endif
