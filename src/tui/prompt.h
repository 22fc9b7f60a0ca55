/* A line editor on GNU readline that is fed one key at a time, so the animation goes on.
 * Readline keeps its state in globals, so there is one prompt. */
#ifndef FODS_TUI_PROMPT_H
#define FODS_TUI_PROMPT_H

#include "draw/canvas.h"
#include "tui/events.h"

/* The words that can follow the text before the word that is being typed. */
typedef GPtrArray *Completer(void *data, const char *before);

typedef enum { PROMPT_EDITING, PROMPT_SUBMITTED, PROMPT_CANCELLED } PromptResult;

/* Only a prompt with a completer has a history. */
void prompt_open(const char *label, const char *text, Completer *completer, void *data);
void prompt_close(void);
bool prompt_is_open(void);
/* On submission the prompt closes and the caller owns `line`. */
PromptResult prompt_feed(const Events *event, char **line);
const char *prompt_text(void);
/* What the last Tab found, if that was several words; otherwise NULL. */
const char *prompt_matches(void);
/* Scrolls so that the cursor is in view, and returns its column in the canvas. */
int prompt_draw(const Canvas *row);

#endif
