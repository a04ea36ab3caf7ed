/* What each designed family of lab boards is for. */
#ifndef GRIDLAB_LAB_FAMILY_MESSAGES_H
#define GRIDLAB_LAB_FAMILY_MESSAGES_H

#include "base/text.h"

TEXT(msg_lab_family_traps, "spare walls, walls in a line and other traps, turned every way",
     "남는 벽, 한 줄로 세우는 벽 등 함정을 모든 방향으로 돌린 입력")
TEXT(msg_lab_family_crowded, "hardly more empty cells than walls to build",
     "빈 칸이 3~6개뿐인 입력")
TEXT(msg_lab_family_every_size, "every pair of N and M", "가능한 모든 N과 M")
TEXT(msg_lab_family_needed_cell, "the only best walls use a given cell, for each cell of 8x8",
     "8x8의 각 칸에 꼭 벽을 세워야 하는 입력")
TEXT(msg_lab_family_needed_corner, "the only best walls use a corner of a wide or tall board",
     "가로나 세로로 긴 지도의 모서리에 꼭 벽을 세워야 하는 입력")
TEXT(msg_lab_family_needed_virus, "one of ten viruses decides the answer, each in turn",
     "바이러스 10개 중 하나가 답을 결정하는 입력")
TEXT(msg_lab_family_rooms, "rooms, some with doors and some sealed",
     "문이 있는 방과 막힌 방이 섞인 입력")
TEXT(msg_lab_family_winding, "one long winding corridor", "길고 구불구불한 통로")
TEXT(msg_lab_family_open, "no walls: the largest answer and the slowest boards",
     "벽이 없는 입력: 가장 큰 답과 가장 오래 걸리는 경우")

#endif
