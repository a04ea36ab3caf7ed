/* The mistakes that do not turn on what a 2 means, as rows for any table that wants them. */
#ifndef GRIDLAB_LAB3_GENERAL_MISTAKES_H
#define GRIDLAB_LAB3_GENERAL_MISTAKES_H

#include "lab3/mistake_messages.h"
#include "lab3/mistakes.h"

enum { SMALL_INFINITY_VARIANTS = 6, USUAL_INFINITY_VARIANTS = 4 };

int32_t lab3_fit_small_infinity(const struct observation *seen, int32_t count, int32_t *variants,
                                int32_t room);
int32_t lab3_fit_printed_infinity(const struct observation *seen, int32_t count, int32_t *variants,
                                  int32_t room);
struct message lab3_describe_small_infinity(int32_t variant);
struct message lab3_describe_failure(int32_t variant);
struct message lab3_describe_candidate(int32_t variant);

/* In the order of enum lab3_mistake. */
/* clang-format off */
#define GENERAL_MISTAKE_ROWS                                                                       \
    {"full-board-impossible", MISTAKE_IN_RULES, &msg_lab3_full_what, &msg_lab3_full_fix,           \
     .variants = 1},                                                                               \
    {"first-failure-ends-search", MISTAKE_IN_SEARCH, &msg_lab3_failure_what,                       \
     &msg_lab3_failure_fix, .variants = FAILURE_ERASES_BEST, .describe = lab3_describe_failure},   \
    {"last-row-unchecked", MISTAKE_IN_RULES, &msg_lab3_last_row_what, &msg_lab3_last_row_fix,      \
     .variants = EDGE_UNSEEN},                                                                     \
    {"last-column-unchecked", MISTAKE_IN_RULES, &msg_lab3_last_column_what,                        \
     &msg_lab3_last_column_fix, .variants = EDGE_UNSEEN},                                          \
    {"unreached-ignored", MISTAKE_IN_RULES, &msg_lab3_unreached_what, &msg_lab3_unreached_fix,     \
     .variants = 1},                                                                               \
    {"small-infinity", MISTAKE_IN_RULES, &msg_lab3_small_what, &msg_lab3_small_fix,                \
     .variants = SMALL_INFINITY_VARIANTS, .fit = lab3_fit_small_infinity,                          \
     .describe = lab3_describe_small_infinity},                                                    \
    {"infinity-printed", MISTAKE_IN_RULES, &msg_lab3_printed_what, &msg_lab3_printed_fix,          \
     .variants = USUAL_INFINITY_VARIANTS, .fit = lab3_fit_printed_infinity},                       \
    {"extra-second", MISTAKE_IN_RULES, &msg_lab3_extra_what, &msg_lab3_extra_fix,                  \
     .variants = EXTRA_UNLESS_ZERO},                                                               \
    {"candidate-skipped", MISTAKE_IN_SEARCH, &msg_lab3_candidate_what, &msg_lab3_candidate_fix,    \
     .variants = SKIPS_FIRST_CANDIDATE, .describe = lab3_describe_candidate}
/* clang-format on */

#endif
