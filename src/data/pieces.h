/* Cuts a stream's text into lines, cells or words. Unlike rows_read(), it can start anywhere. */
#ifndef FODS_DATA_PIECES_H
#define FODS_DATA_PIECES_H

#include "data/stream.h"

/* Part of a window, with no NUL at its end. */
typedef struct {
    const char *begin, *end;
} Piece;

/* Takes the piece at the start of `rest` off it, and with it the separator or line end that
 * follows. A cell that opens with a quote runs on to the closing one. The result is trimmed. */
Piece pieces_cut(const Stream *stream, Piece *rest, char separator, bool *ends_line);
Piece pieces_trim(Piece piece);
/* Without the quotes round it. If it has doubled ones inside, it is rewritten into `room`. */
Piece pieces_unquote(Piece piece, char quote, GString *room);
/* Without the punctuation round a word of prose. */
Piece pieces_strip_punctuation(Piece piece);

/* As a separator, this stands for any blank, comma or semicolon. */
#define PIECES_ANY_SEPARATOR '\0'

#endif
