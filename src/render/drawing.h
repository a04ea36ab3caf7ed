/* One board as lines of text. */
#ifndef GRIDLAB_RENDER_DRAWING_H
#define GRIDLAB_RENDER_DRAWING_H

#include "render/pen.h"
#include "render/window.h"

struct drawing {
    const struct scene *scene;
    const struct scene *contrast; /* optional: mark where this differs, not what the step marks */
    struct focus focus;
    int32_t width; /* the most that it may take */
};

void drawing_add(struct pen *pen, struct buffer *out, struct drawing drawing);

/* How many of the board's columns a drawing of this width holds. */
int32_t drawing_columns(const struct pen *pen, const struct trace *trace, int32_t width);

#endif
