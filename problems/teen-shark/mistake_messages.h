/* The shark's mistakes in words: what each is, how to fix it, and its variants. */
#ifndef GRIDLAB_TEEN_SHARK_MISTAKE_MESSAGES_H
#define GRIDLAB_TEEN_SHARK_MISTAKE_MESSAGES_H

#include "base/text.h"

TEXT(msg_shark_board_shared,
     "The program shares one board between branches, so each starts from what the last one left.",
     "여러 갈래가 보드 하나를 함께 써서, 앞의 갈래가 바꿔 놓은 상태에서 다음 갈래가 시작됩니다.")
TEXT(msg_shark_board_shared_fix,
     "Give each branch its own full copy of the fish before the shark eats.",
     "상어가 먹기 전에 갈래마다 물고기의 상태를 통째로 복사하세요.")
TEXT(msg_shark_nothing_restored, "Nothing is put back.", "아무것도 되돌리지 않습니다.")
TEXT(msg_shark_only_meal_put_back, "The eaten fish is put back, but the moves are not undone.",
     "먹은 물고기만 되돌리고 물고기의 이동은 되돌리지 않습니다.")
TEXT(msg_shark_meal_not_put_back, "The moves are undone, but the fish just eaten is not put back.",
     "물고기의 이동은 되돌리지만 방금 먹은 물고기는 되돌리지 않습니다.")
TEXT(msg_shark_meals_not_restored, "The moves are undone, but eaten fish stay eaten.",
     "물고기의 이동은 되돌리지만 먹힌 물고기는 계속 먹힌 채로 남습니다.")

TEXT(msg_shark_directions_shared,
     "After a branch, the program restores the places of the fish but not their directions.",
     "한 갈래를 탐색한 뒤 물고기의 위치만 되돌리고 방향은 되돌리지 않습니다.")
TEXT(msg_shark_directions_shared_fix,
     "Copy the directions with the board; in Python, copy the innermost lists too.",
     "보드와 함께 방향도 복사하세요. 파이썬에서는 가장 안쪽 리스트까지 복사해야 합니다.")
TEXT(msg_shark_fish_directions_shared, "Each fish's direction is shared between branches.",
     "물고기별 방향을 여러 갈래가 함께 씁니다.")
TEXT(msg_shark_direction_board_shared, "The board of directions is shared between branches.",
     "방향을 담은 배열을 여러 갈래가 함께 씁니다.")
TEXT(msg_shark_shallow_copy, "Eaten fish stay eaten too, as happens with a shallow copy.",
     "먹힌 물고기도 되살아나지 않습니다. 얕은 복사를 했을 때의 증상입니다.")

TEXT(
    msg_shark_turns_accumulate,
    "The program adds 0, 1, 2, 3... to the direction in place, so a fish tries its directions in the wrong order.",
    "방향에 0, 1, 2, 3...을 누적해서 더하기 때문에 물고기가 방향을 잘못된 순서로 확인합니다.")
TEXT(msg_shark_turns_accumulate_fix,
     "Add i to the direction that the fish started with, or add 1 each time.",
     "처음 방향에 i를 더하거나, 매번 1씩만 더하세요.")

TEXT(msg_shark_turn_not_stored, "The program lets a fish forget that it turned.",
     "물고기가 회전한 뒤의 방향을 저장하지 않습니다.")
TEXT(msg_shark_turn_not_stored_fix, "Store the new direction with the fish before it moves.",
     "물고기를 옮기기 전에 새 방향을 그 물고기에 저장하세요.")
TEXT(msg_shark_never_stored, "It happens on every move.", "모든 이동에서 그렇습니다.")
TEXT(msg_shark_lost_in_a_swap, "It happens when two fish swap.",
     "다른 물고기와 자리를 바꿀 때 그렇습니다.")
TEXT(msg_shark_lost_in_empty_cell, "It happens when a fish enters an empty cell.",
     "빈 칸으로 이동할 때 그렇습니다.")
TEXT(msg_shark_stored_in_old_cell,
     "The direction is written to the old cell after the swap, so the other fish gets it.",
     "자리를 바꾼 뒤 원래 칸에 방향을 적어서 상대 물고기의 방향이 바뀝니다.")

TEXT(msg_shark_blocks_fish, "The program keeps fish out of empty cells.",
     "물고기가 빈 칸으로 이동하지 못합니다.")
TEXT(msg_shark_blocks_fish_fix,
     "Block only the edge and the shark, and use different values for the shark and an empty cell.",
     "경계 밖과 상어가 있는 칸만 막고, 상어와 빈 칸은 서로 다른 값으로 표시하세요.")
TEXT(msg_shark_turns_away, "A fish that faces one turns further.", "빈 칸을 만나면 더 회전합니다.")
TEXT(msg_shark_waits, "A fish that faces one stays where it is.",
     "빈 칸을 만나면 제자리에 멈춥니다.")

TEXT(msg_shark_ghost, "The program leaves the shark's old cell blocked, so fish turn away from it.",
     "상어가 떠난 칸이 계속 막혀 있어서 물고기가 그 칸을 피합니다.")
TEXT(msg_shark_ghost_fix, "Make the old cell empty when the shark moves, before the fish do.",
     "상어가 이동하면 물고기가 움직이기 전에 원래 칸을 빈 칸으로 바꾸세요.")
TEXT(msg_shark_ghost_everywhere, "Every cell that it has left stays blocked.",
     "상어가 거쳐 간 모든 칸이 막혀 있습니다.")
TEXT(msg_shark_ghost_at_start, "Only the starting cell stays blocked.", "시작 칸만 막혀 있습니다.")
TEXT(msg_shark_ghost_for_a_round, "The cell is cleared one round late.",
     "그 칸이 한 차례 늦게 비워집니다.")

TEXT(msg_shark_eaten_moves, "The program still moves fish that were eaten.",
     "이미 먹힌 물고기도 계속 이동시킵니다.")
TEXT(msg_shark_eaten_moves_fix, "Mark a fish as eaten, and skip it when the fish move.",
     "먹힌 물고기를 표시해 두고, 물고기가 이동할 때 건너뛰세요.")
TEXT(msg_shark_eaten_pushes, "They push living fish out of their places.",
     "먹힌 물고기가 살아 있는 물고기의 자리를 바꿔 놓습니다.")
TEXT(msg_shark_eaten_again, "They come back onto the board and can be eaten again.",
     "먹힌 물고기가 보드에 되살아나 다시 먹힐 수 있습니다.")

TEXT(msg_shark_greedy,
     "The program always eats the largest fish in line, though a smaller one can lead to more.",
     "항상 가장 큰 물고기를 먹지만, 작은 물고기를 먹어야 합이 더 커질 때도 있습니다.")
TEXT(msg_shark_nearest_only, "The program tries only the nearest fish in the shark's line.",
     "상어의 방향에서 가장 가까운 물고기만 먹어 봅니다.")
TEXT(msg_shark_try_all_fix, "Try every fish in the line by backtracking, and keep the best total.",
     "그 방향의 모든 물고기를 백트래킹으로 먹어 보고 최댓값을 구하세요.")

TEXT(msg_shark_one_step, "The program moves the shark one cell only.",
     "상어를 한 칸만 이동시킵니다.")
TEXT(msg_shark_two_steps, "The program moves the shark two cells at most.",
     "상어를 두 칸까지만 이동시킵니다.")
TEXT(msg_shark_distance_fix, "Try each of the distances 1, 2 and 3.",
     "1칸, 2칸, 3칸 이동을 모두 확인하세요.")

TEXT(msg_shark_off_by_one, "The program's directions are all off by one place in its table.",
     "방향 번호가 방향 배열의 인덱스와 하나씩 어긋납니다.")
TEXT(msg_shark_off_by_one_fix,
     "For a table that starts with up at index 0, subtract 1 exactly once, when you read.",
     "0번이 위쪽인 배열을 쓴다면 입력을 받을 때 방향에서 1을 한 번만 빼세요.")
TEXT(msg_shark_one_too_high, "It uses 1 to 8 in a table from 0, so up becomes up-left.",
     "1부터 8까지의 방향을 0부터 시작하는 배열에 그대로 써서 위쪽이 왼쪽 위가 됩니다.")
TEXT(msg_shark_one_too_low, "It subtracts 1 too many, so up becomes up-right.",
     "1을 한 번 더 빼서 위쪽이 오른쪽 위가 됩니다.")

TEXT(msg_shark_keeps_direction, "The shark keeps the first fish's direction for the whole game.",
     "상어가 처음 먹은 물고기의 방향을 끝까지 유지합니다.")
TEXT(msg_shark_keeps_direction_fix, "At every meal, give the shark the direction of that fish.",
     "먹을 때마다 상어의 방향을 그 물고기의 방향으로 바꾸세요.")

TEXT(msg_shark_blocks_shark, "The program stops looking along the shark's line at an empty cell.",
     "상어의 방향에서 빈 칸을 만나면 그 너머를 보지 않습니다.")
TEXT(msg_shark_blocks_shark_fix,
     "At an empty cell use continue, not break: the shark may pass over it.",
     "상어는 빈 칸을 지나갈 수 있으므로 break가 아니라 continue를 쓰세요.")

TEXT(msg_shark_clockwise, "The program turns the fish clockwise.",
     "물고기를 시계 방향으로 회전시킵니다.")
TEXT(msg_shark_clockwise_fix,
     "List the directions as up, up-left, left and so on, and turn by adding 1.",
     "방향 배열을 위, 왼쪽 위, 왼쪽 순서로 만들고 1을 더해서 회전하세요.")
TEXT(msg_shark_turns_backwards, "It steps through the directions backwards.",
     "방향을 거꾸로 된 순서로 확인합니다.")
TEXT(msg_shark_table_clockwise, "Its table of directions has left and right exchanged.",
     "방향 배열의 왼쪽과 오른쪽이 바뀌어 있습니다.")

TEXT(msg_shark_not_swapped, "The program swaps the numbers of two fish, but not their directions.",
     "두 물고기의 번호만 바꾸고 방향은 함께 바꾸지 않습니다.")
TEXT(msg_shark_not_swapped_fix, "Swap each fish together with its direction.",
     "자리를 바꿀 때 번호와 방향을 함께 옮기세요.")

TEXT(
    msg_shark_moves_twice,
    "The program goes on scanning the board after it has moved a fish, finds it again and moves it again.",
    "물고기를 옮긴 뒤에도 보드를 계속 훑다가 같은 물고기를 다시 찾아 또 옮깁니다.")
TEXT(msg_shark_moves_twice_fix, "Find the fish first, leave both loops, and then move it once.",
     "물고기를 찾으면 이중 반복문을 모두 빠져나온 뒤 한 번만 옮기세요.")

TEXT(msg_shark_last_stays, "The program never gives fish 16 its move.",
     "16번 물고기를 이동시키지 않습니다.")
TEXT(msg_shark_last_stays_fix, "Loop from 1 to 16 inclusive: in Python, range(1, 17).",
     "1번부터 16번까지 모두 반복하세요. 파이썬에서는 range(1, 17)입니다.")

#endif
