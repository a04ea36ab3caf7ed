/* --help and --version. */
#ifndef GRIDLAB_CLI_HELP_H
#define GRIDLAB_CLI_HELP_H

#include "cli/options.h"

/* For one command, or for all if it is NULL. Help that nobody asked for is a usage error. */
enum exit_code help_show(const struct invocation *invocation, const struct command *command);
enum exit_code help_version(const struct invocation *invocation);

/* Zero-initialise it for the first call. */
struct help_option {
    int32_t next;
    struct option_row row;
    struct message help;
};

/* Steps through a command's own options, the problems' included, or with NULL through those of
 * every command. False after the last. */
bool help_next_option(const struct command *command, struct help_option *option);

#endif
