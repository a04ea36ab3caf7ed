/* What each mistake in lab3 is, how to fix it, and which of its variants was made. */
#ifndef GRIDLAB_LAB3_MISTAKE_MESSAGES_H
#define GRIDLAB_LAB3_MISTAKE_MESSAGES_H

#include "base/text.h"

TEXT(msg_lab3_must_reach_what,
     "The program rejects a choice that leaves an inactive virus unreached.",
     "도달하지 못한 비활성 바이러스가 남으면 그 선택을 실패로 처리합니다.")
TEXT(msg_lab3_must_reach_fix,
     "Only empty cells must be reached: look for unreached cells only where the input has a 0.",
     "빈 칸만 채우면 되므로, 입력이 0인 칸에서만 미방문 여부를 확인하세요.")

TEXT(msg_lab3_as_wall_what, "The program cannot pass through an inactive virus.",
     "비활성 바이러스를 벽처럼 여겨 지나가지 못합니다.")
TEXT(msg_lab3_as_wall_fix,
     "Enter every cell that is not a wall: an inactive virus wakes and spreads from then on.",
     "벽이 아닌 칸에는 모두 들어가세요. 비활성 바이러스는 닿는 순간 활성이 되어 함께 퍼집니다.")

TEXT(msg_lab3_timed_what,
     "The program keeps the clock running until every inactive virus within reach is reached.",
     "빈 칸을 다 채운 뒤에도 비활성 바이러스에 도달하는 시간까지 답에 넣습니다.")
TEXT(msg_lab3_timed_fix,
     "Take the latest arrival time among the cells that are 0 in the input, and ignore the others.",
     "입력이 0인 칸의 도착 시간 중에서만 최댓값을 구하세요.")

TEXT(msg_lab3_free_what, "The program crosses an inactive virus in no time.",
     "비활성 바이러스를 지나는 데 시간이 걸리지 않는 것으로 계산합니다.")
TEXT(
    msg_lab3_free_fix,
    "Add a second for every step, onto a virus too; just leave the viruses out of the final maximum.",
    "비활성 바이러스 칸으로 갈 때도 1초를 더하고, 마지막에 최댓값을 구할 때만 그 칸을 빼세요.")

TEXT(
    msg_lab3_dropped_what,
    "The program takes off one second when the last cell reached is a virus, however many such steps there were.",
    "마지막에 도달한 칸이 바이러스이면, 그런 이동이 몇 초였든 1초만 뺍니다.")
TEXT(msg_lab3_dropped_fix,
     "Do not correct the time afterwards: take the latest arrival time among the empty cells.",
     "시간을 나중에 보정하지 말고, 빈 칸의 도착 시간 중 최댓값을 답으로 쓰세요.")

TEXT(msg_lab3_full_what, "The program prints -1 when there is no cell to fill.",
     "채울 빈 칸이 하나도 없을 때 -1을 출력합니다.")
TEXT(msg_lab3_full_fix, "Such a board is full from the start, so its answer is 0.",
     "처음부터 다 채워진 것이므로 0을 출력하세요.")

TEXT(msg_lab3_failure_what,
     "The program gives up when one choice fails, although another may fill the board.",
     "다른 선택으로는 다 채울 수 있는데도, 선택 하나가 실패하면 포기합니다.")
TEXT(msg_lab3_failure_fix,
     "Skip a choice that fails, and print -1 only if every choice has failed.",
     "실패한 선택은 건너뛰고, 모든 선택이 실패했을 때만 -1을 출력하세요.")
TEXT(msg_lab3_failure_is_answer, "Any failure makes it print -1.",
     "한 번이라도 실패하면 -1을 출력합니다.")
TEXT(msg_lab3_failure_stops_loop, "It leaves the loop at the first failure.",
     "처음 실패한 곳에서 반복문을 빠져나옵니다.")
TEXT(msg_lab3_failure_erases_best, "A failure overwrites the best time so far with -1.",
     "실패할 때마다 그때까지의 최솟값을 -1로 덮어씁니다.")

TEXT(msg_lab3_last_row_what, "The program misses unreached cells in the last row.",
     "마지막 행에 남은 빈 칸을 확인하지 않습니다.")
TEXT(msg_lab3_last_row_fix, "Run the final check over all N rows, from 0 to N-1.",
     "퍼뜨린 뒤의 검사를 0번 행부터 N-1번 행까지 빠짐없이 하세요.")
TEXT(msg_lab3_last_column_what, "The program misses unreached cells in the last column.",
     "마지막 열에 남은 빈 칸을 확인하지 않습니다.")
TEXT(msg_lab3_last_column_fix, "Run the final check over all N columns, from 0 to N-1.",
     "퍼뜨린 뒤의 검사를 0번 열부터 N-1번 열까지 빠짐없이 하세요.")

TEXT(msg_lab3_unreached_what, "The program accepts a choice that leaves cells empty.",
     "빈 칸이 남았는데도 그 선택을 성공으로 처리합니다.")
TEXT(msg_lab3_unreached_fix,
     "After each spread, check that no empty cell is left before you use its time.",
     "퍼뜨린 뒤 남은 빈 칸이 없는지 확인하고 나서 그 시간을 쓰세요.")

TEXT(msg_lab3_small_what, "The program starts its minimum at a value that real answers pass.",
     "최솟값의 초깃값(INF)이 실제로 나올 수 있는 답보다 작습니다.")
TEXT(msg_lab3_small_fix, "Start it at N*N or more: a winding 50x50 board takes over 1,500 seconds.",
     "구불구불한 50x50 입력은 1,500초도 넘게 걸리므로 N*N 이상으로 잡으세요.")
TEXT(msg_lab3_starts_at, "It seems to start at about {0}.", "초깃값이 {0} 안팎인 것 같습니다.")
TEXT(msg_lab3_starts_at_twice_side, "It seems to start at 2*N.", "초깃값이 2*N인 것 같습니다.")

TEXT(msg_lab3_printed_what,
     "The program prints its minimum's starting value when no choice fills the board.",
     "어떻게 골라도 다 채울 수 없을 때 최솟값의 초깃값(INF)을 그대로 출력합니다.")
TEXT(msg_lab3_printed_fix, "If the minimum is still at its starting value in the end, print -1.",
     "끝까지 최솟값이 초깃값 그대로라면 -1을 출력하세요.")

TEXT(msg_lab3_extra_what, "The program counts one second too many.", "시간을 1초 더 셉니다.")
TEXT(msg_lab3_extra_fix,
     "The chosen viruses start at second 0, and a round that infects nothing takes no time.",
     "고른 바이러스는 0초에서 시작하고, 아무 칸도 감염시키지 못한 마지막 반복은 세지 마세요.")

TEXT(msg_lab3_candidate_what, "The program never chooses one of the cells that hold a 2.",
     "2가 적힌 칸 중 하나를 한 번도 고르지 않습니다.")
TEXT(
    msg_lab3_candidate_fix,
    "Let the choice run from index 0 to the end, and test for M chosen before you test for the end of the list.",
    "0번부터 끝까지 모두 고를 수 있게 하고, 목록이 끝났는지보다 M개를 골랐는지를 먼저 확인하세요.")
TEXT(msg_lab3_skips_last, "It skips the last one in reading order.",
     "가장 나중에 읽은 칸을 건너뜁니다.")
TEXT(msg_lab3_skips_first, "It skips the first one in reading order.",
     "가장 먼저 읽은 칸을 건너뜁니다.")

#endif
