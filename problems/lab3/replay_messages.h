/* The legend, captions and objections of a lab3 replay. */
#ifndef GRIDLAB_LAB3_REPLAY_MESSAGES_H
#define GRIDLAB_LAB3_REPLAY_MESSAGES_H

#include "base/text.h"

TEXT(msg_lab3_look_inactive, "inactive virus", "비활성 바이러스")
TEXT(msg_lab3_look_active, "active virus", "활성 바이러스")
TEXT(msg_lab3_look_infected, "infected at this second", "감염된 시각(초)")
TEXT(msg_lab3_look_woken, "virus woken at this second", "비활성 바이러스가 활성이 된 시각")
TEXT(msg_lab3_look_last, "decides the answer", "답을 결정하는 칸")
TEXT(msg_lab3_look_unreached, "never reached", "도달하지 못한 칸")

TEXT(
    msg_lab3_board,
    "The board has {0} {0|virus|viruses} and {1} empty {1|cell|cells}. Exactly {2} of the viruses {2|is|are} made active.",
    "바이러스는 {0}개, 빈 칸은 {1}개입니다. 바이러스 중 정확히 {2}개를 활성 상태로 바꿉니다.")
TEXT(
    msg_lab3_activated,
    "Second 0: {0} {0|virus is|viruses are} active. Each second, the infection enters every neighbour that is not a wall.",
    "0초: 바이러스 {0}개를 활성화했습니다. 1초마다 벽이 아닌 상하좌우 칸으로 퍼집니다.")
TEXT(msg_lab3_least_bad, "No choice fills the board. This one leaves the fewest cells empty.",
     "어떻게 골라도 다 채울 수 없습니다. 빈 칸이 가장 적게 남는 선택을 보여 줍니다.")
TEXT(msg_lab3_second, "Second {0}: {1} {1|cell is|cells are} infected. Still empty: {3}.",
     "{0}초: {1}칸이 감염됩니다. 남은 빈 칸은 {3}개입니다.")
TEXT(
    msg_lab3_second_waking,
    "Second {0}: {2} inactive {2|virus wakes|viruses wake}, and {1} {1|cell is|cells are} infected. Still empty: {3}.",
    "{0}초: 비활성 바이러스 {2}개가 활성이 되고 {1}칸이 감염됩니다. 남은 빈 칸은 {3}개입니다.")
TEXT(
    msg_lab3_second_only_waking,
    "Second {0}: {2} inactive {2|virus wakes|viruses wake}, and nothing else happens. Still empty: {3}.",
    "{0}초: 비활성 바이러스 {2}개가 활성이 될 뿐입니다. 남은 빈 칸은 {3}개입니다.")

TEXT(msg_lab3_filled, "The last empty cell, {1}, is infected at second {0}.",
     "마지막 빈 칸인 {1} 칸이 {0}초에 감염됩니다.")
TEXT(
    msg_lab3_filled_but_inactive,
    "The last empty cell, {1}, is infected at second {0}. {2} {2|virus is|viruses are} still inactive, which does not matter.",
    "마지막 빈 칸인 {1} 칸이 {0}초에 감염됩니다. 비활성 바이러스 {2}개는 남아 있어도 상관없습니다.")
TEXT(msg_lab3_nothing_to_fill, "There is no empty cell to fill, so it takes 0 seconds.",
     "채울 빈 칸이 없으므로 0초가 걸립니다.")
TEXT(msg_lab3_room_without_virus,
     "{0} {0|cell stays|cells stay} empty. Walls cut {1} off from every 2, so the answer is -1.",
     "{0}칸이 남습니다. {1} 칸은 벽에 막혀 어느 2에서도 갈 수 없으므로 답은 -1입니다.")
TEXT(
    msg_lab3_too_many_rooms,
    "{0} {0|cell stays|cells stay} empty. {1} sealed rooms each need a virus, but M is {2}, so the answer is -1.",
    "{0}칸이 남습니다. 벽으로 나뉜 방 {1}개에 바이러스가 하나씩 필요한데 {2}개만 고를 수 있으므로 답은 -1입니다.")
TEXT(msg_lab3_choice_fails,
     "The spread stops short of {1} and leaves {0} {0|cell|cells} empty, so this choice fails.",
     "바이러스가 {1} 칸까지 가지 못하고 {0}칸이 남으므로 이 선택은 실패입니다.")

TEXT(msg_lab3_virus_unreached,
     "No cell is empty, but the program rejects this choice for the unreached virus at {1}.",
     "빈 칸은 다 채웠지만, 프로그램은 {1} 칸의 바이러스에 도달하지 못했다며 실패로 처리합니다.")
TEXT(msg_lab3_crossed_free,
     "It is still second 0, but the program has already crossed {0} inactive {0|virus|viruses}.",
     "아직 0초인데 프로그램은 벌써 비활성 바이러스 {0}개를 지나갔습니다.")
TEXT(msg_lab3_waits_for_virus,
     "The program waits until second {0} for {1}, which is not an empty cell.",
     "프로그램은 빈 칸이 아닌 {1} 칸에 도달하는 {0}초까지 기다립니다.")
TEXT(msg_lab3_zero_taken_for_failure,
     "There is no empty cell to fill, but the program takes that for a failure.",
     "채울 빈 칸이 없는데 프로그램은 이를 실패로 처리합니다.")
TEXT(msg_lab3_left_unnoticed,
     "The program answers {0}, although {1} {1|cell is|cells are} still empty.",
     "빈 칸이 {1}개 남았는데도 프로그램의 답은 {0}입니다.")
TEXT(msg_lab3_time_misread, "The spread ends at second {1}, but the program answers {0}.",
     "확산은 {1}초에 끝나지만 프로그램의 답은 {0}입니다.")
TEXT(msg_lab3_infinity_shown,
     "The board is not filled, but the program answers {0} in place of -1.",
     "다 채우지 못했는데 프로그램의 답은 -1이 아닌 {0}입니다.")
TEXT(msg_lab3_nothing_found, "None of the choices that the program tries fills the board.",
     "프로그램이 시도하는 선택 중에는 다 채우는 것이 없습니다.")

TEXT(msg_lab3_choice_count, "exactly {0} {0|cell|cells} must be chosen, not {1}",
     "정확히 {0}칸을 골라야 하는데 {1}칸을 골랐습니다")
TEXT(msg_lab3_not_a_virus, "{0} holds no virus; only a cell with a 2 can be made active",
     "{0} 칸에는 바이러스가 없습니다. 2가 적힌 칸만 활성화할 수 있습니다")

#endif
