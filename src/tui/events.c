#include "tui/events.h"

#include "base/text.h"

#include <curses.h>

enum { PASTE_BEGINS = KEY_MAX + 1, PASTE_ENDS, WORD_LEFT, WORD_RIGHT, LONGEST_PASTE = 1 << 20 };

/* Terminals send these whatever their terminfo entry says. */
static const struct {
    const char *sequence;
    int code;
} sequences[] = {
    {"\033[200~", PASTE_BEGINS}, {"\033[201~", PASTE_ENDS}, {"\033[A", KEY_UP},
    {"\033[B", KEY_DOWN},        {"\033[C", KEY_RIGHT},     {"\033[D", KEY_LEFT},
    {"\033[H", KEY_HOME},        {"\033[F", KEY_END},       {"\033OH", KEY_HOME},
    {"\033OF", KEY_END},         {"\033[1~", KEY_HOME},     {"\033[4~", KEY_END},
    {"\033[5~", KEY_PPAGE},      {"\033[6~", KEY_NPAGE},    {"\033b", WORD_LEFT},
    {"\033f", WORD_RIGHT},       {"\033[1;5D", WORD_LEFT},  {"\033[1;5C", WORD_RIGHT},
};

static const struct {
    int code;
    gunichar key;
} function_keys[] = {
    {KEY_UP, KEYS_UP},           {KEY_DOWN, KEYS_DOWN},         {KEY_LEFT, KEYS_LEFT},
    {KEY_RIGHT, KEYS_RIGHT},     {KEY_HOME, KEYS_HOME},         {KEY_END, KEYS_END},
    {KEY_PPAGE, KEYS_PAGE_UP},   {KEY_NPAGE, KEYS_PAGE_DOWN},   {KEY_DC, KEYS_DELETE},
    {KEY_ENTER, '\r'},           {KEY_BACKSPACE, CONTROL('H')}, {KEY_F(1), '?'},
    {WORD_LEFT, KEYS_WORD_LEFT}, {WORD_RIGHT, KEYS_WORD_RIGHT},
};

void events_start(Events *events)
{
    *events = (Events){.pasted = g_string_new(NULL)};
    for (size_t i = 0; i < G_N_ELEMENTS(sequences); i++) {
        define_key(sequences[i].sequence, 0);
        define_key(sequences[i].sequence, sequences[i].code);
    }
}

void events_stop(Events *events)
{
    g_string_free(events->pasted, TRUE);
}

static gunichar decode_mouse(Events *events)
{
    MEVENT mouse;
    if (getmouse(&mouse) != OK) {
        return 0;
    }
    events->x = mouse.x;
    events->y = mouse.y;
    if (mouse.bstate & (BUTTON4_PRESSED | BUTTON5_PRESSED)) {
        return mouse.bstate & BUTTON4_PRESSED ? KEYS_WHEEL_UP : KEYS_WHEEL_DOWN;
    }
    return mouse.bstate & BUTTON1_PRESSED ? KEYS_CLICK : 0;
}

static gunichar decode_function_key(Events *events, int code)
{
    if (code == PASTE_BEGINS || code == PASTE_ENDS) {
        bool completes = events->is_pasting && code == PASTE_ENDS;
        events->is_pasting = code == PASTE_BEGINS;
        g_string_truncate(events->pasted, completes ? events->pasted->len : 0);
        return completes ? KEYS_PASTE : 0;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(function_keys); i++) {
        if (function_keys[i].code == code) {
            return function_keys[i].key;
        }
    }
    return code == KEY_MOUSE ? decode_mouse(events) : 0;
}

/* An escape sequence that curses does not know is dropped whole, and is not the Esc key. */
static gunichar decode_escape(void)
{
    int next = getch();
    if (next != '[' && next != 'O') {
        if (next != ERR) {
            ungetch(next);
        }
        return KEYS_ESCAPE;
    }
    do {
        next = getch();
    } while (next >= ' ' && next < '@');
    return 0;
}

static gunichar decode_character(Events *events, gunichar character)
{
    if (events->is_pasting && character != CONTROL('C')) {
        if (events->pasted->len < LONGEST_PASTE) {
            g_string_append_unichar(events->pasted, text_printable_character(character));
        }
        return 0;
    }
    events->is_pasting = false;
    if (character == KEYS_ESCAPE) {
        return decode_escape();
    }
    return character == '\n' ? '\r' : character == 0x7F ? CONTROL('H') : character;
}

bool events_next(Events *events)
{
    for (events->key = 0; !events->key;) {
        wint_t code = 0;
        int kind = get_wch(&code);
        if (kind == ERR) {
            return false;
        }
        events->key = kind == KEY_CODE_YES ? decode_function_key(events, (int)code)
                                           : decode_character(events, code);
    }
    return true;
}
