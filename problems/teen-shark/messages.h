/* The words of the teenage shark problem. */
#ifndef GRIDLAB_TEEN_SHARK_MESSAGES_H
#define GRIDLAB_TEEN_SHARK_MESSAGES_H

#include "base/text.h"

TEXT(msg_shark_title, "Teenage Shark", "청소년 상어")
TEXT(msg_shark_summary, "the largest sum of fish that the shark can eat",
     "상어가 먹을 수 있는 물고기 번호의 합의 최댓값")
TEXT(msg_shark_score, "sum eaten", "먹은 번호의 합")
TEXT(msg_shark_witness, "meals", "먹은 칸")
TEXT(msg_shark_option, "the side of the sea", "공간의 한 변의 길이")
TEXT(msg_shark_fish, "a fish", "물고기 번호")
TEXT(msg_shark_direction, "a direction", "방향")
TEXT(msg_shark_fish_too_large, "there is no fish {0}: this sea holds fish 1 to {1}",
     "{0}번 물고기는 있을 수 없습니다. 물고기 번호는 1부터 {1}까지입니다")
TEXT(msg_shark_fish_twice, "fish {0} appears twice, and fish {1} is missing",
     "{0}번 물고기가 두 번 나오고 {1}번 물고기는 없습니다")

TEXT(msg_shark_look_empty, "empty", "빈 칸")
TEXT(msg_shark_look_fish, "fish", "물고기")
TEXT(msg_shark_look_shark, "shark", "상어")

TEXT(msg_shark_must_start, "the first meal must be at (0, 0), where the shark comes in",
     "상어는 (0, 0)으로 들어오므로 첫 칸은 (0, 0)이어야 합니다")
TEXT(msg_shark_not_in_line, "meal {0}: the shark at {1} has no fish to eat at {2}",
     "{0}번째 식사: {1}에 있는 상어는 {2}에서 물고기를 먹을 수 없습니다")
TEXT(msg_shark_meal, "The shark eats at {0}.", "상어가 {0}의 물고기를 먹습니다.")

TEXT(msg_shark_family_random, "fish and directions at random", "물고기와 방향이 무작위인 보드")

#endif
