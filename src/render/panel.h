/* A terminal picture with its words: one track at one step, or two tracks side by side. */
#ifndef GRIDLAB_RENDER_PANEL_H
#define GRIDLAB_RENDER_PANEL_H

#include "render/pen.h"

/* Each panel ends with an empty line. */

/* Draws the steps that `drawn` lists in rising order, and tells of those between in words. */
void panel_add_film(struct pen *pen, struct buffer *out, const struct track *track,
                    const size_t *drawn, size_t count);

/* A track that ends before this step is shown at its end. */
void panel_add_pair(struct pen *pen, struct buffer *out, const struct explanation *explanation,
                    size_t step);

#endif
