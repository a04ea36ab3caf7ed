/* What each designed family of lab3 boards is for. */
#ifndef GRIDLAB_LAB3_FAMILY_MESSAGES_H
#define GRIDLAB_LAB3_FAMILY_MESSAGES_H

#include "base/text.h"

TEXT(msg_lab3_family_smallest, "the smallest side, thick with 2s", "N이 가장 작고 2가 빽빽한 입력")
TEXT(msg_lab3_family_traps, "2s that are sealed off, in the way or reached last, turned every way",
     "2가 갇혀 있거나 길목이나 맨 끝에 있는 함정을 모든 방향으로 돌린 입력")
TEXT(msg_lab3_family_no_empty_cell, "nothing but walls and 2s", "벽과 2만 있는 입력")
TEXT(msg_lab3_family_sealed_cell, "one cell that nothing reaches, at each place",
     "도달할 수 없는 빈 칸 하나를 자리마다 둔 입력")
TEXT(msg_lab3_family_last_cell, "one cell that is reached last, at each place",
     "가장 늦게 감염되는 칸 하나를 자리마다 둔 입력")
TEXT(msg_lab3_family_needed_viruses, "only one choice is best, for each M",
     "M마다 최선의 선택이 하나뿐인 입력")
TEXT(msg_lab3_family_connected, "random walls that seal nothing, for each number of 2s and each M",
     "막힌 곳이 없는 무작위 입력(2의 개수와 M의 모든 조합)")
TEXT(msg_lab3_family_rooms, "sealed rooms, with M too small, just enough or larger",
     "막힌 방의 수보다 M이 작거나 같거나 큰 입력")
TEXT(msg_lab3_family_round_answers, "answers such as 100, 128, 256 and 1,000",
     "답이 100, 128, 256, 1,000 등인 입력")
TEXT(msg_lab3_family_winding, "the longest winding corridors, with the largest answers",
     "가장 길고 구불구불한 통로(가장 큰 답)")
TEXT(msg_lab3_family_open, "no walls: the slowest boards", "벽이 없어 가장 오래 걸리는 입력")

#endif
