/* The legend, captions and objections of a lab replay. */
#ifndef GRIDLAB_LAB_REPLAY_MESSAGES_H
#define GRIDLAB_LAB_REPLAY_MESSAGES_H

#include "base/text.h"

TEXT(msg_lab_look_virus, "virus", "바이러스")
TEXT(msg_lab_look_new_wall, "new wall", "새로 세운 벽")
TEXT(msg_lab_look_infected, "infected", "감염된 칸")
TEXT(msg_lab_look_clean, "clean", "안전 영역")

TEXT(
    msg_lab_board,
    "The board has {0} {0|virus|viruses} and {1} empty {1|cell|cells}. Exactly {2} new {2|wall|walls} must go on empty cells.",
    "바이러스는 {0}개, 빈 칸은 {1}개입니다. 빈 칸에 벽을 정확히 {2}개 세워야 합니다.")
TEXT(msg_lab_walls_built,
     "{0} new {0|wall stands|walls stand}. Now every virus spreads up, down, left and right.",
     "벽 {0}개를 세웠습니다. 이제 모든 바이러스가 상하좌우로 퍼집니다.")
TEXT(msg_lab_wave, "Wave {0}: the virus enters {1} more empty {1|cell|cells}.",
     "{0}번째 확산: 빈 칸 {1}개가 더 감염됩니다.")
TEXT(
    msg_lab_count,
    "The virus can go no further, and {0} {0|cell stays|cells stay} clean: {1} empty, less {2} walled and {3} infected.",
    "더 퍼질 곳이 없습니다. 빈 칸 {1}개에서 새 벽 {2}개와 감염된 칸 {3}개를 뺀 {0}칸이 안전 영역입니다.")
TEXT(msg_lab_no_room,
     "There is no answer: {1} {1|wall does|walls do} not fit on {0} empty {0|cell|cells}.",
     "빈 칸이 {0}개뿐이라 벽 {1}개를 세울 수 없으므로 답이 없습니다.")

TEXT(msg_lab_leftovers,
     "The walls stand, but {0} {0|cell is|cells are} still infected from earlier trials.",
     "벽을 세웠지만, 이전 경우에서 감염된 칸 {0}개가 그대로 남아 있습니다.")
TEXT(msg_lab_count_too_early,
     "The program counts {0} clean {0|cell|cells} on a board where nothing has spread.",
     "프로그램은 바이러스가 퍼지지 않은 지도에서 안전 영역 {0}칸을 셉니다.")
TEXT(msg_lab_count_with_walls,
     "The program counts {0} clean {0|cell|cells}, with the new walls among them.",
     "프로그램은 새로 세운 벽까지 넣어 안전 영역 {0}칸을 셉니다.")
TEXT(msg_lab_count_mistaken,
     "The program's spread ends here, and it counts {0} clean {0|cell|cells}.",
     "프로그램은 여기까지 퍼뜨리고 안전 영역 {0}칸을 셉니다.")
TEXT(msg_lab_nothing_tried,
     "The program finds no walls to try, and prints the value that its maximum started at: {0}.",
     "프로그램은 벽을 세울 방법을 하나도 찾지 못해 최댓값의 초깃값({0})을 그대로 출력합니다.")

TEXT(msg_lab_wall_count, "exactly {0} {0|wall|walls} must be built, not {1}",
     "벽은 정확히 {0}개를 세워야 하는데 {1}개를 골랐습니다")
TEXT(msg_lab_wall_on_wall, "{0} is a wall already; a new wall needs an empty cell",
     "{0} 칸은 이미 벽입니다. 새 벽은 빈 칸에만 세울 수 있습니다")
TEXT(msg_lab_wall_on_virus, "{0} holds a virus; a new wall needs an empty cell",
     "{0} 칸에는 바이러스가 있습니다. 새 벽은 빈 칸에만 세울 수 있습니다")

#endif
