/* The nearest right word for a mistyped one. */
#ifndef GRIDLAB_CLI_SUGGEST_H
#define GRIDLAB_CLI_SUGGEST_H

#include "host/console.h"

/* Start it with the word as typed, then offer each right one. */
struct suggestion {
    const char *typed;
    const char *nearest;
    int32_t distance;
};

void suggestion_offer(struct suggestion *suggestion, const char *word);
/* Says that there is no such `kind` ("command", "mistake"), and names the nearest. EXIT_USAGE. */
enum exit_code suggestion_fail(const struct console *console, const struct text *kind,
                               const struct suggestion *suggestion);

#endif
