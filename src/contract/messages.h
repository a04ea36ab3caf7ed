/* Words that every problem shares. */
#ifndef GRIDLAB_CONTRACT_MESSAGES_H
#define GRIDLAB_CONTRACT_MESSAGES_H

#include "base/text.h"

TEXT(msg_no_memory, "out of memory", "메모리가 부족합니다")
TEXT(msg_outside_judge_range, "{0} is {1}, but the judge allows {2} to {3}",
     "{0}의 값이 {1}입니다. 문제의 제한은 {2} 이상 {3} 이하입니다")
TEXT(msg_outside_accepted_range, "{0} is {1}, but must be from {2} to {3}",
     "{0}의 값이 {1}입니다. {2} 이상 {3} 이하여야 합니다")
TEXT(msg_outside_judge_option, "--{0} is {1}, but the judge always has {2}",
     "--{0}의 값이 {1}입니다. 원래 문제에서는 항상 {2}입니다")

#endif
