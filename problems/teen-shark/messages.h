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
TEXT(msg_shark_look_ghost, "blocked by mistake", "잘못 막힌 칸")

TEXT(msg_shark_up, "up", "위쪽")
TEXT(msg_shark_up_left, "up-left", "왼쪽 위")
TEXT(msg_shark_left, "left", "왼쪽")
TEXT(msg_shark_down_left, "down-left", "왼쪽 아래")
TEXT(msg_shark_down, "down", "아래쪽")
TEXT(msg_shark_down_right, "down-right", "오른쪽 아래")
TEXT(msg_shark_right, "right", "오른쪽")
TEXT(msg_shark_up_right, "up-right", "오른쪽 위")

TEXT(msg_shark_must_start, "the first meal must be at (0, 0), where the shark comes in",
     "상어는 (0, 0)으로 들어오므로 첫 칸은 (0, 0)이어야 합니다")
TEXT(msg_shark_not_in_line, "meal {0} at {1} is out of reach: the shark is at {2} and faces {3}",
     "{0}번째로 먹을 칸 {1}에 갈 수 없습니다. 상어는 {2}에서 {3} 방향을 보고 있습니다")
TEXT(msg_shark_cell_empty,
     "meal {0} at {1} is an empty cell, and the shark may stop only on a fish",
     "{0}번째로 먹을 칸 {1}에 물고기가 없습니다. 상어는 물고기가 있는 칸에만 멈출 수 있습니다")

TEXT(msg_shark_board, "Every fish has a number and a direction.",
     "물고기마다 번호와 방향이 있습니다.")
TEXT(msg_shark_entrance, "The shark always comes in here.", "상어는 항상 이 칸으로 들어옵니다.")
TEXT(msg_shark_comes_in, "The shark comes in at {0}, eats fish {1} and takes its direction, {2}.",
     "상어가 {0}에 들어와 {1}번 물고기를 먹고 그 방향({2})을 갖습니다.")
TEXT(msg_shark_eats, "The shark eats fish {1} at {0}, and now faces {2}.",
     "상어가 {0}에서 {1}번 물고기를 먹고 {2} 방향을 봅니다.")
TEXT(msg_shark_eats_nothing, "The shark goes to {0} for a fish that is no longer there.",
     "상어가 이미 물고기가 사라진 {0} 칸으로 갑니다.")
TEXT(msg_shark_fish_swaps, "Fish {0} swims {1} and swaps with fish {2}.",
     "{0}번이 {1} 방향의 {2}번과 자리를 바꿉니다.")
TEXT(msg_shark_fish_swims, "Fish {0} swims {1} into an empty cell.",
     "{0}번이 {1} 방향의 빈 칸으로 갑니다.")
TEXT(msg_shark_fish_turns_and_swaps, "Fish {0} turns from {2} to {1} and swaps with fish {3}.",
     "{0}번이 {2}에서 {1} 방향으로 돌아 {3}번과 자리를 바꿉니다.")
TEXT(msg_shark_fish_turns_and_swims, "Fish {0} turns from {2} to {1} and enters an empty cell.",
     "{0}번이 {2}에서 {1} 방향으로 돌아 빈 칸으로 갑니다.")
TEXT(msg_shark_fish_stays, "Fish {0} stays where it is.", "{0}번 물고기가 제자리에 머뭅니다.")
TEXT(msg_shark_eaten_fish_swims, "Fish {0} has been eaten, but still swims {1}.",
     "이미 먹힌 {0}번 물고기가 {1} 방향으로 이동합니다.")
TEXT(
    msg_shark_options,
    "The fish have moved. Facing {1}, the shark has {0} {0|option|options}, labelled with the best total behind {0|it|each}, and takes fish {2}.",
    "물고기가 모두 이동했습니다. {1} 방향의 후보 {0}마리 중 {2}번을 고릅니다. 표시된 수는 그 후보를 먹었을 때 가능한 최종 합의 최댓값입니다.")
TEXT(
    msg_shark_options_unknown,
    "The fish have moved. Facing {1}, the shark has {0} {0|option|options} and takes fish {2}. One without a best total had too many games behind it to search.",
    "물고기가 모두 이동했습니다. {1} 방향의 후보 {0}마리 중 {2}번을 고릅니다. 최종 합이 표시되지 않은 후보는 경우가 너무 많아 끝까지 탐색하지 못했습니다.")
TEXT(msg_shark_not_restored,
     "The program has tried a nearer fish first, and has not put the sea back as it was.",
     "프로그램이 더 가까운 물고기를 먼저 먹어 본 뒤 상태를 원래대로 되돌리지 않았습니다.")
TEXT(msg_shark_cannot_eat, "The fish have moved, and the shark cannot eat at {0}.",
     "물고기가 모두 이동했습니다. 상어는 {0}에서 먹을 수 없습니다.")
TEXT(
    msg_shark_goes_home,
    "Facing {2}, the shark has no fish left to reach. It goes home with {0} fish and a sum of {1}.",
    "{2} 방향에 먹을 물고기가 없어 상어가 집으로 갑니다. {0}마리를 먹었고 합은 {1}입니다.")
TEXT(msg_shark_stops_early,
     "The shark stops with {0} fish and a sum of {1}, though facing {2} it could eat more.",
     "{2} 방향에 먹을 물고기가 남아 있지만 여기서 멈춥니다. {0}마리를 먹었고 합은 {1}입니다.")

TEXT(msg_shark_family_random, "fish and directions at random", "물고기와 방향이 무작위인 보드")
TEXT(msg_shark_family_openings, "the smallest and the largest first fish, facing each way",
     "첫 물고기가 가장 작거나 가장 크고, 여덟 방향을 각각 보는 보드")
TEXT(msg_shark_family_currents, "all fish facing one way, into every edge and corner",
     "모든 물고기가 같은 방향을 보아 벽과 구석에 부딪히는 보드")
TEXT(msg_shark_family_shark_moves, "a single best game that needs each direction and distance",
     "유일한 최적해에 각 방향과 거리의 이동이 필요한 보드")
TEXT(msg_shark_family_meal_cells, "a single best game that needs a meal at each cell",
     "유일한 최적해가 각 칸의 물고기를 먹어야 하는 보드")
TEXT(msg_shark_family_traps, "boards on which each known mistake changes the answer",
     "알려진 실수를 하면 답이 달라지는 보드")
TEXT(msg_shark_family_long_games, "long games, found by search", "탐색으로 찾은 긴 게임")
TEXT(msg_shark_family_records,
     "games in which the shark eats all 16 fish, and the widest searches found",
     "16마리를 모두 먹는 게임과 경우의 수가 특히 많은 게임")

#endif
