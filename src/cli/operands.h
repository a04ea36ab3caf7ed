/* The words of a command line that are no options: the command, the problem and the operand. */
#ifndef GRIDLAB_CLI_OPERANDS_H
#define GRIDLAB_CLI_OPERANDS_H

#include "cli/commands.h"

/* One more than any command takes, so that the first one too many can be named. */
enum { OPERANDS_MAX = 5 };

struct operands {
    int32_t count;
    const char *at[OPERANDS_MAX];
};

/* On failure these say why. */
enum exit_code operands_find_command(const struct console *console, const char *word,
                                     const struct command **command);
/* Fills in the problem and the operand from the words after the command's name. */
enum exit_code operands_assign(const struct command *command, const struct operands *operands,
                               struct invocation *invocation);

#endif
