/* The rules of the tetromino problem, right and wrong. */
#ifndef GRIDLAB_TETROMINO_RULES_H
#define GRIDLAB_TETROMINO_RULES_H

#include "contract/problem.h"

enum { TETROMINO_CELLS = 4, PIECE_CELLS_MAX = 32 };

gridlab_status tetromino_plain(const struct instance *board, const struct rulebook *rules,
                               struct search *search, struct solution *solution);
gridlab_status tetromino_replay(const struct instance *board, const struct rulebook *rules,
                                const struct witness *witness, struct search *search,
                                struct trace *trace, struct replay *replay);
gridlab_status tetromino_random(struct recipe *recipe, struct instance *board);

#endif
