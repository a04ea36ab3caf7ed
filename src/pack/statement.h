/* A problem's statement with the judge's limits, for those who are set the problem. */
#ifndef GRIDLAB_PACK_STATEMENT_H
#define GRIDLAB_PACK_STATEMENT_H

#include "contract/problem.h"

/* As plain text, with the title and the sample. */
void statement_add_text(struct buffer *out, gridlab_language language,
                        const gridlab_problem *problem);
/* In English, since problemtools' LaTeX class cannot set Hangul. That class adds the sample. */
void statement_add_latex(struct buffer *out, const gridlab_problem *problem);

#endif
