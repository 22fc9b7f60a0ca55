/* Hides from the Markdown parser what it would misread in a lesson. */
#ifndef FODS_LESSON_MASK_H
#define FODS_LESSON_MASK_H

/* A copy of the same length and lines, without front matter, the insides of {{…}} and the dollar
 * signs of prices. The parser's offsets then lead back to the original. */
char *mask_lesson(const char *text);
/* The line of a fenced block that is never closed, or 0. */
int mask_unclosed_block(const char *text);

#endif
