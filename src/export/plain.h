/* Values as lines of plain text, for people to read. */
#ifndef FODS_EXPORT_PLAIN_H
#define FODS_EXPORT_PLAIN_H

#include "export/tabular.h"

/* A map gets a line for each key that has something to say, and a matrix a line for each row. */
void plain_write(const Value *value, LineWriter *write);

#endif
