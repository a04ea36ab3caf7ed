/* The disks' mistakes in words: what each is, how to fix it, and its variants. */
#ifndef GRIDLAB_DISKS_MISTAKE_MESSAGES_H
#define GRIDLAB_DISKS_MISTAKE_MESSAGES_H

#include "base/text.h"

TEXT(msg_disks_multiples_doubled, "The program turns rings x, 2x, 4x... in place of x, 2x, 3x...",
     "x, 2x, 3x...번이 아니라 x, 2x, 4x...번 원판을 돌립니다.")
TEXT(msg_disks_one_ring_turned, "The program turns ring x alone, and not its multiples.",
     "x번 원판만 돌리고 그 배수는 돌리지 않습니다.")
TEXT(msg_disks_rings_from_zero,
     "The program counts the rings from 0 when it looks for multiples of x.",
     "x의 배수를 찾을 때 원판 번호를 0부터 셉니다.")
TEXT(msg_disks_multiples_fix, "Turn the ring at index i, from 0, whenever (i + 1) % x is 0.",
     "0부터 센 인덱스 i에 대해 (i + 1) % x가 0인 원판을 모두 돌리세요.")

TEXT(msg_disks_turns_wrong_way, "The program turns the rings the wrong way.",
     "원판을 반대 방향으로 돌립니다.")
TEXT(msg_disks_turns_wrong_way_fix, "For d = 0, move the number at place j to place (j + k) % M.",
     "d가 0이면 j번째 수를 (j + k) % M번째로 옮기세요.")

TEXT(msg_disks_ring_not_closed,
     "The program does not treat a ring's first and last numbers as neighbours.",
     "원판의 첫 수와 마지막 수를 인접한 것으로 보지 않습니다.")
TEXT(msg_disks_ring_not_closed_fix, "Compare place j with both (j + 1) % M and (j + M - 1) % M.",
     "j번째 수를 (j + 1) % M번째, (j + M - 1) % M번째 수와 모두 비교하세요.")
TEXT(msg_disks_neither_end, "It never compares them.", "두 수를 아예 비교하지 않습니다.")
TEXT(msg_disks_one_end, "It compares them from one side only, and erases one of the two.",
     "한쪽에서만 비교해서 둘 중 하나만 지웁니다.")

TEXT(msg_disks_outer_touches_inner,
     "The program treats the innermost and the outermost ring as neighbours.",
     "가장 안쪽 원판과 가장 바깥쪽 원판을 인접한 것으로 봅니다.")
TEXT(msg_disks_outer_touches_inner_fix,
     "Wrap round only within a ring; in Python, beware of ring index -1.",
     "한 원판 안에서만 양 끝을 이으세요. 파이썬에서는 원판 인덱스 -1을 조심하세요.")

TEXT(msg_disks_erased_while_scanning,
     "The program erases a pair before it has seen the third equal number.",
     "같은 수를 찾자마자 지워서 그 옆에 이어진 같은 수를 놓칩니다.")
TEXT(msg_disks_erased_while_scanning_fix,
     "Mark every number that has an equal neighbour first, and erase them all afterwards.",
     "인접한 같은 수가 있는 칸을 먼저 모두 표시한 뒤 한꺼번에 지우세요.")
TEXT(msg_disks_erases_first_pair, "It erases two numbers at a time.", "한 번에 두 개씩 지웁니다.")
TEXT(msg_disks_erases_all_neighbours,
     "It erases a number with its equal neighbours, but no further.",
     "한 수와 바로 옆의 같은 수까지만 지웁니다.")
TEXT(msg_disks_erases_itself, "It erases one number at a time, so the last of a group stays.",
     "하나씩 지우기 때문에 마지막 하나가 남습니다.")

TEXT(msg_disks_blanks_match,
     "The program takes two erased places for an equal pair, and so skips the adjustment.",
     "이미 지워진 두 자리를 같은 수로 보아 평균에 따른 조정을 건너뜁니다.")
TEXT(msg_disks_mean_counts_blanks, "The program counts erased places when it takes the mean.",
     "평균을 구할 때 지워진 자리도 개수에 넣습니다.")
TEXT(msg_disks_blanks_adjusted,
     "The program adds 1 to erased places, as if they were below the mean.",
     "지워진 자리도 평균보다 작다고 보아 1을 더합니다.")
TEXT(msg_disks_blanks_fix, "Skip erased places everywhere: when you compare, count and adjust.",
     "비교할 때, 개수를 셀 때, 조정할 때 모두 지워진 자리는 건너뛰세요.")

TEXT(msg_disks_always_adjusts, "The program adjusts towards the mean even after it has erased.",
     "수를 지운 뒤에도 평균에 따라 조정합니다.")
TEXT(msg_disks_always_adjusts_fix, "Adjust only in a turn that erased nothing on any ring.",
     "어느 원판에서도 지운 수가 없을 때만 조정하세요.")

TEXT(msg_disks_integer_mean,
     "The program rounds the mean down, so a number just below the true mean does not gain 1.",
     "평균의 소수점 아래를 버려서, 실제 평균보다 조금 작은 수에 1을 더하지 않습니다.")
TEXT(msg_disks_integer_mean_fix, "Do not divide: compare number * count with the sum.",
     "나누지 말고 (수 * 개수)를 합과 비교하세요.")

TEXT(msg_disks_adjusted_twice,
     "The program lowers a number, finds it below the mean, and raises it again.",
     "1을 뺀 수가 평균보다 작아지면 다시 1을 더합니다.")
TEXT(msg_disks_adjusted_twice_fix, "Join the two tests with else if.",
     "두 조건을 else if로 이으세요.")

#endif
