/* The cells that --witness names. */
#ifndef GRIDLAB_CLI_EXPLAIN_WITNESS_H
#define GRIDLAB_CLI_EXPLAIN_WITNESS_H

#include "base/text.h"
#include "contract/solution.h"

/* Reads "0,1 1,0", and also "(0, 1) (1, 0)" and "[[0,1],[1,0]]" as gridlab prints them. Returns
 * what is wrong, which may point into the text, or else no message. */
struct message witness_parse(const char *text, struct witness *witness);

#endif
