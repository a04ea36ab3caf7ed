/* The words of the tetromino problem. */
#ifndef GRIDLAB_TETROMINO_MESSAGES_H
#define GRIDLAB_TETROMINO_MESSAGES_H

#include "base/text.h"

TEXT(msg_tetromino_title, "Tetromino", "테트로미노")
TEXT(msg_tetromino_summary, "the largest sum under four connected cells",
     "이어진 네 칸에 쓰인 수의 합의 최댓값")
TEXT(msg_tetromino_score, "sum", "합")
TEXT(msg_tetromino_witness, "piece", "조각")
TEXT(msg_tetromino_option, "how many cells the piece has", "조각을 이루는 칸의 수")
TEXT(msg_tetromino_rows, "N", "N")
TEXT(msg_tetromino_columns, "M", "M")
TEXT(msg_tetromino_cell, "a cell", "칸")

TEXT(msg_tetromino_look_number, "a number on the board", "종이에 쓰인 수")
TEXT(msg_tetromino_look_piece, "under the piece", "조각이 놓인 칸")

TEXT(msg_tetromino_wrong_size, "the piece must have {0} {0|cell|cells}, but this one has {1}",
     "조각은 {0}칸이어야 하는데 {1}칸입니다")
TEXT(msg_tetromino_cell_twice, "{0} is in the piece twice", "{0} 칸이 조각에 두 번 들어 있습니다")
TEXT(msg_tetromino_apart, "{0} is not joined to {1}: the cells of a piece must share sides",
     "{0} 칸이 {1} 칸과 이어져 있지 않습니다. 조각의 칸은 변끼리 맞닿아야 합니다")
TEXT(msg_tetromino_board, "Lay a piece of {0} connected {0|cell|cells} where the sum is largest.",
     "이어진 {0}칸짜리 조각을 합이 가장 큰 곳에 놓아야 합니다.")
TEXT(msg_tetromino_piece, "The piece covers a sum of {0}.", "조각이 놓인 칸의 합은 {0}입니다.")

TEXT(msg_tetromino_family_random, "random numbers on boards of any size",
     "크기와 수가 모두 무작위인 보드")

#endif
