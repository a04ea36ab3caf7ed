/* Objections that hold for every problem. */
#ifndef GRIDLAB_ENGINE_SOLVE_MESSAGES_H
#define GRIDLAB_ENGINE_SOLVE_MESSAGES_H

#include "base/text.h"

TEXT(msg_cell_off_board, "{0} is off the board: rows go from 0 to {1} and columns from 0 to {2}",
     "{0} 칸은 보드 밖에 있습니다. 행은 0부터 {1}까지, 열은 0부터 {2}까지입니다")

#endif
