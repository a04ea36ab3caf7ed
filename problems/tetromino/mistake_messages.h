/* The tetromino's mistakes in words: what each is, how to fix it, and its variants. */
#ifndef GRIDLAB_TETROMINO_MISTAKE_MESSAGES_H
#define GRIDLAB_TETROMINO_MISTAKE_MESSAGES_H

#include "base/text.h"

TEXT(msg_tetromino_no_t, "The program follows paths of four cells, and no path forms a T.",
     "네 칸짜리 경로만 따라가기 때문에 T(ㅗ) 모양을 만들지 못합니다.")
TEXT(msg_tetromino_no_t_fix, "Try the T apart: each cell with three of its four neighbours.",
     "T 모양은 따로 확인하세요. 각 칸에 상하좌우 네 칸 중 세 칸을 더하면 됩니다.")

TEXT(msg_tetromino_five_cells, "The program searches one level too deep, and adds up five cells.",
     "탐색이 한 단계 더 깊이 들어가서 다섯 칸을 더합니다.")
TEXT(msg_tetromino_three_cells, "The program stops one level too soon, and adds up three cells.",
     "탐색이 한 단계 일찍 끝나서 세 칸만 더합니다.")
TEXT(msg_tetromino_depth_fix,
     "Count the starting cell as the first, and stop when the sum holds exactly four.",
     "시작 칸을 첫 번째 칸으로 세고, 정확히 네 칸을 더했을 때 멈추세요.")
TEXT(msg_tetromino_five_in_a_path, "Its paths have five cells.", "경로의 길이가 다섯 칸입니다.")
TEXT(msg_tetromino_five_with_fork, "Its paths have five cells, and so does its T.",
     "경로와 T 모양이 모두 다섯 칸입니다.")
TEXT(msg_tetromino_five_of_any_shape, "It tries every shape of five cells.",
     "다섯 칸짜리 모양을 모두 확인합니다.")

TEXT(msg_tetromino_no_mirrors, "The program rotates the shapes, but does not flip them.",
     "모양을 회전만 하고 대칭시키지는 않습니다.")
TEXT(msg_tetromino_no_mirrors_fix,
     "Add the mirror images of the L and the S, which makes 19 orientations in all.",
     "L 모양과 S 모양을 뒤집은 것도 넣어서 모두 19가지를 확인하세요.")
TEXT(msg_tetromino_lacks_one_mirror, "It lacks [{0}] and its rotations (/ starts a new row).",
     "[{0}] 모양과 이를 회전한 모양이 빠졌습니다(/는 줄바꿈).")
TEXT(msg_tetromino_lacks_both_mirrors,
     "It lacks [{0}], [{1}] and their rotations (/ starts a new row).",
     "[{0}], [{1}] 모양과 이를 회전한 모양이 빠졌습니다(/는 줄바꿈).")

TEXT(msg_tetromino_shape_missing, "The program lacks one of the 19 orientations.",
     "19가지 모양 중 하나가 빠져 있습니다.")
TEXT(
    msg_tetromino_shape_missing_fix,
    "Draw each entry of your table and look for a repeat: the I has 2, the O 1, the L 8, the S 4 and the T 4.",
    "표의 모양을 하나씩 그려 보며 빠지거나 겹친 것을 찾으세요. I는 2가지, O는 1가지, L은 8가지, S와 T는 4가지씩입니다.")
TEXT(msg_tetromino_lacks_orientation,
     "It never tries the {0} that lies as [{1}] (/ starts a new row).",
     "빠진 것은 [{1}]처럼 놓인 {0} 모양입니다(/는 줄바꿈).")

TEXT(msg_tetromino_edge_missed, "The program leaves out placements at an edge of the board.",
     "보드의 가장자리에 닿는 배치를 빠뜨립니다.")
TEXT(
    msg_tetromino_edge_missed_fix,
    "Start from every cell, and reject a piece only if one of its cells is outside 0 <= row < N, 0 <= column < M.",
    "모든 칸에서 시작하고, 조각의 칸이 0 <= 행 < N, 0 <= 열 < M을 벗어날 때만 건너뛰세요.")
TEXT(msg_tetromino_bottom, "the last row", "마지막 행")
TEXT(msg_tetromino_right, "the last column", "마지막 열")
TEXT(msg_tetromino_bottom_or_right, "the last row or column", "마지막 행이나 마지막 열")
TEXT(msg_tetromino_top, "the first row", "첫 행")
TEXT(msg_tetromino_left, "the first column", "첫 열")
TEXT(msg_tetromino_top_or_left, "the first row or column", "첫 행이나 첫 열")
TEXT(msg_tetromino_any_edge, "the border", "테두리")
TEXT(msg_tetromino_off_every_piece, "No piece ever touches {0}.",
     "어떤 조각도 {0}에 닿지 않습니다.")
TEXT(msg_tetromino_off_orientation,
     "The {1} that lies as [{2}] never touches {0} (/ starts a new row).",
     "[{2}]처럼 놓인 {1} 모양이 {0}에 닿지 않습니다(/는 줄바꿈).")
TEXT(msg_tetromino_off_shape, "The {1} never touches {0}.", "{1} 모양이 {0}에 닿지 않습니다.")
TEXT(msg_tetromino_off_paths, "Only the T ever touches {0}.", "T 모양만 {0}에 닿습니다.")
TEXT(msg_tetromino_off_t_centre, "The centre of the T is never in {0}.",
     "T 모양의 가운데 칸을 {0}에 놓지 않습니다.")
TEXT(msg_tetromino_off_start, "No search starts in {0}.", "{0}에서는 탐색을 시작하지 않습니다.")
TEXT(msg_tetromino_off_steps, "A search may start in {0}, but never steps into it.",
     "탐색을 {0}에서 시작할 수는 있지만 그쪽으로 이동하지는 않습니다.")
TEXT(msg_tetromino_off_window,
     "It leaves room for the long I whatever the shape, so shorter ones never reach {0}.",
     "모든 모양에 긴 I만큼의 자리를 남겨 두어서 짧은 모양이 {0}에 닿지 못합니다.")

TEXT(
    msg_tetromino_wraps,
    "The program reads index -1 as the far edge, as Python does, so a piece can be split across the board.",
    "인덱스 -1이 파이썬처럼 반대쪽 끝을 가리켜서 조각이 보드의 양 끝에 걸쳐 놓입니다.")
TEXT(msg_tetromino_wraps_fix,
     "Test 0 <= row and 0 <= column yourself: a negative index raises no IndexError.",
     "0 <= 행, 0 <= 열을 직접 확인하세요. 음수 인덱스는 IndexError를 내지 않습니다.")
TEXT(msg_tetromino_wrap_every_piece, "Any piece can run past {0}.",
     "어떤 조각이든 {0}의 바깥으로 나갈 수 있습니다.")
TEXT(msg_tetromino_wrap_t, "The T can run past {0}.", "T 모양이 {0}의 바깥으로 나갑니다.")
TEXT(msg_tetromino_wrap_paths, "The paths can run past {0}.", "경로가 {0}의 바깥으로 나갑니다.")
TEXT(msg_tetromino_wrap_table, "It happens to the shapes that are written with a negative offset.",
     "좌표에 음수가 들어 있는 모양에서 일어납니다.")

TEXT(msg_tetromino_counted_twice,
     "The program steps back onto a cell of the piece, and counts it twice.",
     "이미 고른 칸으로 되돌아가서 같은 칸을 두 번 더합니다.")
TEXT(msg_tetromino_counted_twice_fix,
     "Mark every cell as visited while it is in the piece, the starting cell too.",
     "시작 칸을 포함해 조각에 들어 있는 모든 칸을 방문 처리하세요.")
TEXT(msg_tetromino_start_unmarked, "The starting cell is not marked.",
     "시작 칸을 방문 처리하지 않습니다.")
TEXT(msg_tetromino_nothing_marked, "No cell is marked.", "어느 칸도 방문 처리하지 않습니다.")

TEXT(
    msg_tetromino_start_stays,
    "The program leaves each starting cell marked as visited, so later paths cannot pass through it.",
    "시작 칸의 방문 표시를 지우지 않아서 뒤의 경로가 그 칸을 지나가지 못합니다.")
TEXT(msg_tetromino_start_stays_fix, "Clear the starting cell's mark when its search returns.",
     "탐색이 끝나면 시작 칸의 방문 표시도 지우세요.")

TEXT(msg_tetromino_two_ways,
     "The program walks only right and down, which misses the O and half of the Ls and Ss.",
     "오른쪽과 아래로만 탐색해서 O 모양과 L, S 모양의 절반을 놓칩니다.")
TEXT(msg_tetromino_two_ways_fix, "Walk in all four directions.", "상하좌우 네 방향으로 탐색하세요.")

TEXT(msg_tetromino_sides_confused,
     "The program mixes up N and M, which shows only on a board that is not square.",
     "N과 M을 혼동합니다. 정사각형이 아닌 보드에서만 드러납니다.")
TEXT(msg_tetromino_sides_confused_fix, "N comes first and counts the rows; M counts the columns.",
     "먼저 주어지는 N이 행의 수, M이 열의 수입니다.")
TEXT(msg_tetromino_read_swapped, "It reads M rows of N numbers.", "수를 N개씩 M줄로 읽습니다.")
TEXT(msg_tetromino_bounds_swapped, "It compares rows with M and columns with N.",
     "행을 M과, 열을 N과 비교합니다.")
TEXT(msg_tetromino_one_side_for_both, "It uses {0} for both rows and columns.",
     "행과 열의 범위에 모두 {0}만 씁니다.")

#endif
