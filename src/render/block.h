/* Blocks of whole lines that can stand side by side. No style runs on past the end of a line. */
#ifndef GRIDLAB_RENDER_BLOCK_H
#define GRIDLAB_RENDER_BLOCK_H

#include "host/console.h"

enum { BLOCK_GAP = 4 };

/* Of the widest line, in columns. */
int32_t block_width(const struct buffer *block);

/* These fold to the console's width, and add nothing for no text. The first empties `text`. */
void block_add_text(const struct console *console, struct buffer *block, enum style style,
                    struct buffer *text);
void block_add_message(const struct console *console, struct buffer *block, enum style style,
                       struct message message);

/* These leave no spaces at the ends of lines, and empty the blocks that they add. */
void block_add(struct buffer *out, struct buffer *block);
void block_add_pair(struct buffer *out, struct buffer *left, int32_t left_width,
                    struct buffer *right);

#endif
