/* Words of `list` and `show`. */
#ifndef GRIDLAB_CLI_SHOW_MESSAGES_H
#define GRIDLAB_CLI_SHOW_MESSAGES_H

#include "base/text.h"

TEXT(msg_show_title, "{0} {1} ({2})", "{0} {1} ({2})")
TEXT(msg_show_limits, "Limits", "제한")
TEXT(msg_show_time_and_memory, "{0} s and {1} MB", "시간 {0}초, 메모리 {1} MB")
TEXT(msg_show_range, "{0}: {1} to {2}", "{0}: {1}~{2}")
TEXT(msg_show_wider_range, "{0}: {1} to {2} (gridlab takes {3} to {4})",
     "{0}: {1}~{2} (gridlab은 {3}~{4})")
TEXT(msg_show_option, "--{0}: {1}; {2} at the judge (gridlab takes {3} to {4})",
     "--{0}: {1}, 원래 문제는 {2} (gridlab은 {3}~{4})")
TEXT(msg_show_sample_input, "Example input", "예제 입력")
TEXT(msg_show_sample_output, "Example output", "예제 출력")
TEXT(msg_show_families, "Families of boards, for `gridlab gen --family`",
     "보드의 유형 (`gridlab gen --family`)")
TEXT(
    msg_show_next,
    "--approach teaches the method, and --solution prints a program. `gridlab check {0} FILE` tests yours.",
    "풀이 방법은 --approach, 정답 코드는 --solution으로 볼 수 있습니다. 내 코드는 `gridlab check {0} FILE`로 검사하세요.")
TEXT(msg_show_traps, "Traps, each with its smallest board", "함정과 가장 작은 반례")
TEXT(msg_show_trap_answers, "The answer is {0}; this mistake gives {1}.",
     "정답은 {0}인데 이 실수를 하면 {1}{1|이|가} 나옵니다.")
TEXT(msg_show_trap_large,
     "Its smallest board has {0} rows: `gridlab show {1} --approach --json` holds it.",
     "가장 작은 반례가 {0}행이라 생략합니다. `gridlab show {1} --approach --json`에 들어 있습니다.")
TEXT(msg_show_trap_next,
     "`gridlab explain {0} FILE --mistake ID` draws a mistake beside the right rules.",
     "`gridlab explain {0} FILE --mistake ID`로 실수와 올바른 규칙을 나란히 볼 수 있습니다.")

#endif
