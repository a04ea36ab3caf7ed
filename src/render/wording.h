/* What the terminal and the page both say of an explanation. */
#ifndef GRIDLAB_RENDER_WORDING_H
#define GRIDLAB_RENDER_WORDING_H

#include "render/explanation.h"

const struct text *wording_track_title(const struct explanation *explanation, int32_t track);
/* "new walls: (0, 1) (1, 0) (3, 5)", with a long list cut short. Nothing for an empty choice. */
void wording_add_choice(struct buffer *out, gridlab_language language,
                        const gridlab_problem *problem, const struct witness *witness);
/* The answer, and what the other track makes of it. */
struct message wording_conclusion(const struct explanation *explanation);

#endif
