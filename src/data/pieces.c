#include "data/pieces.h"

#include <string.h>

/* Text that is pasted from a page brings no-break and zero-width spaces with it. */
static bool is_blank_at(const char *at)
{
    if ((guchar)*at < 0x80) {
        return *at == ' ' || (*at >= '\t' && *at <= '\r');
    }
    gunichar character = g_utf8_get_char(at);
    return g_unichar_isspace(character) || character == U'\u200B' || character == U'\uFEFF';
}

static Piece strip(Piece piece, bool (*is_stripped)(const char *at))
{
    while (piece.begin < piece.end && is_stripped(piece.begin)) {
        piece.begin = g_utf8_next_char(piece.begin);
    }
    while (piece.begin < piece.end) {
        const char *last = (guchar)piece.end[-1] < 0x80
                               ? piece.end - 1
                               : g_utf8_find_prev_char(piece.begin, piece.end);
        if (!last || !is_stripped(last)) {
            break;
        }
        piece.end = last;
    }
    piece.begin = MIN(piece.begin, piece.end);
    return piece;
}

Piece pieces_trim(Piece piece)
{
    bool is_bare = piece.begin < piece.end && (signed char)*piece.begin > ' ' &&
                   (signed char)piece.end[-1] > ' ';
    return is_bare ? piece : strip(piece, is_blank_at);
}

static bool is_punctuation_at(const char *at)
{
    return !strchr("#@%", *at) && g_unichar_ispunct(g_utf8_get_char(at)) &&
           !g_unichar_isalnum(g_utf8_get_char(at));
}

Piece pieces_strip_punctuation(Piece piece)
{
    Piece word = strip(piece, is_punctuation_at);
    bool has_sign = word.begin > piece.begin && word.begin < word.end && word.begin[-1] == '-' &&
                    g_ascii_isdigit(*word.begin);
    return (Piece){word.begin - has_sign, word.end};
}

static const char *skip_quoted(const Stream *stream, Piece rest, char separator)
{
    const char *at = rest.begin;
    while (at < rest.end && *at == ' ' && separator != ' ' && separator != PIECES_ANY_SEPARATOR) {
        at++;
    }
    if (at == rest.end ||
        (*at != '"' &&
         !(*at == '\'' && stream->layout->closer && *stream->layout->closer != '.')) ||
        stream->layout->form == FORM_WORDS) {
        return rest.begin;
    }
    const char *quote = at;
    for (at++; (at = memchr(at, *quote, (size_t)(rest.end - at))); at += 2) {
        if (at + 1 == rest.end || at[1] != *quote) {
            return at;
        }
    }
    return rest.begin;
}

static bool separates(char character, char separator)
{
    bool is_blank = character == ' ' || character == '\t' || character == '\r' || character == '\n';
    return separator == PIECES_ANY_SEPARATOR ? is_blank || character == ',' || character == ';'
           : separator == ' '                ? is_blank
                                             : character == separator;
}

Piece pieces_cut(const Stream *stream, Piece *rest, char separator, bool *ends_line)
{
    const char *end = NULL;
    if (separator == ROWS_WHOLE_LINES) {
        end = memchr(rest->begin, stream->newline, (size_t)(rest->end - rest->begin));
        end = end ? end : rest->end;
    } else {
        end = rest->begin<rest->end && * rest->begin> '\'' ? rest->begin
                                                           : skip_quoted(stream, *rest, separator);
        while (end < rest->end && (g_ascii_isalnum(*end) ||
                                   (*end != stream->newline && !separates(*end, separator)))) {
            end++;
        }
    }
    Piece piece = {rest->begin, end};
    *ends_line = end == rest->end || *end == stream->newline;
    rest->begin = end + (end < rest->end);
    return pieces_trim(piece);
}

Piece pieces_unquote(Piece piece, char quote, GString *room)
{
    if (piece.end - piece.begin < 2 || *piece.begin != quote || piece.end[-1] != quote) {
        return piece;
    }
    Piece inside = {piece.begin + 1, piece.end - 1};
    if (!memchr(inside.begin, quote, (size_t)(inside.end - inside.begin))) {
        return inside;
    }
    g_string_truncate(room, 0);
    for (const char *at = inside.begin; at < inside.end; at++) {
        if (*at == quote && (++at == inside.end || *at != quote)) {
            return piece;
        }
        g_string_append_c(room, *at);
    }
    return (Piece){room->str, room->str + room->len};
}
