/* Long solves as the command line has them: a progress line, --time-limit and Ctrl-C. */
#ifndef GRIDLAB_CLI_SOLVING_H
#define GRIDLAB_CLI_SOLVING_H

#include "cli/invocation.h"

/* From --threads, --vector and --time-limit. From now on Ctrl-C is a request to stop. */
struct search_settings solving_settings(const struct invocation *invocation);
/* Says on standard error how far a stopped search got. EXIT_STOPPED. */
enum exit_code solving_report_stop(const struct invocation *invocation,
                                   const struct solution *solution);

#endif
