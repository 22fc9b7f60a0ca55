#include "lesson/slide.h"

#include "lesson/prose.h"
#include "lesson/stage.h"

#include <string.h>

enum { LEAST_TEXT_ROWS = 2, SENTENCE_ROWS = 2 };

/* A full stop inside brackets, or before a small letter, ends nothing. */
static void keep_first_sentence(char *text)
{
    int depth = 0;
    for (char *at = text; *at; at++) {
        depth += (*at == '(') - (*at == ')');
        if (*at == '\n') {
            *at = '\0';
            return;
        }
        if (depth <= 0 && strchr(".?!", *at) && at[1] == ' ' && !g_ascii_islower(at[2])) {
            at[1] = '\0';
            return;
        }
    }
}

/* Statements and formulas are shown whole. Other prose is for the lecturer to say. */
static bool add_text(Prose *prose, Player *player, GError **error)
{
    const Page *page = lesson_page(player->lesson, player->page);
    for (size_t i = player->beat; i < player->next; i++) {
        const LessonItem *item = page_item(page, i);
        if ((item->is_quoted || item->kind == ITEM_FORMULA) &&
            !prose_add_items(prose, player, i, i + 1, INK_PLAIN, error)) {
            return false;
        }
    }
    if (prose->blocks->len > 0) {
        return true;
    }
    g_autofree char *text = prose_as_text(player, player->beat, player->next, error);
    if (text) {
        keep_first_sentence(text);
        prose_add_text(prose, BOLD(INK_PLAIN), text);
    }
    return text != NULL;
}

bool slide_draw(const Canvas *room, Player *player, GError **error)
{
    g_auto(Prose) prose = prose_new(room);
    if (player->question) {
        prose_add_question(&prose, player->question, room->width);
    } else if (!add_text(&prose, player, error)) {
        return false;
    }
    int height =
        CLAMP(prose_height(&prose, room->width, false), LEAST_TEXT_ROWS - 1, room->height / 2);
    Canvas text = canvas_part(room, 0, 0, room->width, height);
    int top = MAX(height + (height > 1), LEAST_TEXT_ROWS);
    Canvas stage = canvas_part(room, 0, top, room->width, room->height - top);
    prose_draw(&prose, &text, false);
    return stage_draw(&stage, player, SENTENCE_ROWS, error);
}

void slide_strengthen(Picture *picture)
{
    for (guint i = 0; i < picture->marks->len; i++) {
        Mark *mark = &g_array_index(picture->marks, Mark, i);
        bool is_stroke = mark->kind == MARK_LINE || mark->kind == MARK_BOUNDARY;
        bool is_grey = mark->style.ink == INK_MUTED || mark->style.ink == INK_FAINT;
        mark->is_thick |= is_stroke && !is_grey && !mark->is_dashed && !mark->has_head;
        if (is_grey && (mark->kind == MARK_TEXT || mark->kind == MARK_RULE)) {
            mark->style.ink = mark->style.ink == INK_MUTED ? INK_PLAIN : INK_MUTED;
        }
    }
}
