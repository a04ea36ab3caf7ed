/* What a program's failures have in common. Each says what was seen, and claims no more. */
#ifndef GRIDLAB_ENGINE_PATTERNS_MESSAGES_H
#define GRIDLAB_ENGINE_PATTERNS_MESSAGES_H

#include "base/text.h"

TEXT(msg_only_not_square, "It failed only when N ≠ M; all {1} square boards passed.",
     "N ≠ M일 때만 틀렸습니다. 정사각형 입력 {1}개는 모두 맞았습니다.")
TEXT(msg_only_wide, "It failed only with more columns than rows; all {1} other boards passed.",
     "열이 행보다 많을 때만 틀렸습니다. 나머지 입력 {1}개는 모두 맞았습니다.")
TEXT(msg_only_tall, "It failed only with more rows than columns; all {1} other boards passed.",
     "행이 열보다 많을 때만 틀렸습니다. 나머지 입력 {1}개는 모두 맞았습니다.")
TEXT(msg_only_from_side, "It failed only from side {0} up; all {1} smaller boards passed.",
     "한 변이 {0} 이상일 때만 틀렸습니다. 그보다 작은 입력 {1}개는 모두 맞았습니다.")
TEXT(msg_only_from_rows, "It failed only with {0} rows or more; all {1} boards with fewer passed.",
     "행이 {0}개 이상일 때만 틀렸습니다. 그보다 적은 입력 {1}개는 모두 맞았습니다.")
TEXT(msg_only_from_columns,
     "It failed only with {0} columns or more; all {1} boards with fewer passed.",
     "열이 {0}개 이상일 때만 틀렸습니다. 그보다 적은 입력 {1}개는 모두 맞았습니다.")
TEXT(msg_only_from_number, "It failed only when {2} is {0} or more; all {1} other boards passed.",
     "{2}의 값이 {0} 이상일 때만 틀렸습니다. 나머지 입력 {1}개는 모두 맞았습니다.")
TEXT(msg_only_large_answers,
     "It failed only where the right answer is {0} or more; all {1} other boards passed.",
     "정답이 {0} 이상일 때만 틀렸습니다. 나머지 입력 {1}개는 모두 맞았습니다.")
TEXT(msg_only_one_answer,
     "It failed only where the right answer is {0}; all {1} other boards passed.",
     "정답이 {0}일 때만 틀렸습니다. 나머지 입력 {1}개는 모두 맞았습니다.")

TEXT(msg_always_same_output, "All {1} wrong outputs were {0}.",
     "틀린 출력 {1}개가 모두 {0}{0|이었|였}습니다.")
TEXT(msg_always_too_high_by, "All {1} wrong outputs were too high by exactly {0}.",
     "틀린 출력 {1}개가 모두 정답보다 정확히 {0}만큼 컸습니다.")
TEXT(msg_always_too_low_by, "All {1} wrong outputs were too low by exactly {0}.",
     "틀린 출력 {1}개가 모두 정답보다 정확히 {0}만큼 작았습니다.")

#endif
