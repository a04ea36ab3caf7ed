/* --help and --version. */
#ifndef GRIDLAB_CLI_HELP_H
#define GRIDLAB_CLI_HELP_H

#include "cli/commands.h"

/* For one command, or for all if it is NULL. Help that nobody asked for is a usage error. */
enum exit_code help_show(const struct invocation *invocation, const struct command *command);
enum exit_code help_version(const struct invocation *invocation);
/* What a problem's own option does, with its range. */
struct message help_problem_option(const gridlab_problem *problem);

#endif
