/* A terminal picture with its words: one track at one step, or two tracks side by side. */
#ifndef GRIDLAB_RENDER_PANEL_H
#define GRIDLAB_RENDER_PANEL_H

#include "render/pen.h"

/* Each panel ends with an empty line. */

/* Draws the steps of a track that `drawn` lists in rising order. Each picture also tells in words
 * of the steps since the one before, from step `since` on. */
struct film {
    const struct track *track;
    size_t since;
    const size_t *drawn;
    size_t drawn_count;
};
void panel_add_film(struct pen *pen, struct buffer *out, struct film film);

/* A track that ends before this step is shown at its end. */
void panel_add_pair(struct pen *pen, struct buffer *out, const struct explanation *explanation,
                    size_t step);

#endif
