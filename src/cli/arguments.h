/* From the words of a command line to an invocation. */
#ifndef GRIDLAB_CLI_ARGUMENTS_H
#define GRIDLAB_CLI_ARGUMENTS_H

#include "cli/commands.h"

/* On failure it says why. The command is NULL where none was named. With --help or --version,
 * operands are not checked. */
enum exit_code arguments_parse(int count, char **words, struct invocation *invocation,
                               const struct command **command);

#endif
