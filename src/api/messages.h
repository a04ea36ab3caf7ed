/* Errors of the public functions. */
#ifndef GRIDLAB_API_MESSAGES_H
#define GRIDLAB_API_MESSAGES_H

#include "base/text.h"

TEXT(msg_unknown_key, "this problem has no option \"{0}\"", "이 문제에는 \"{0}\" 옵션이 없습니다")
TEXT(msg_value_out_of_range, "\"{0}\" must be from {1} to {2}",
     "\"{0}\"의 값은 {1} 이상 {2} 이하여야 합니다")
TEXT(msg_unknown_family, "this problem has no family \"{0}\"",
     "이 문제에는 \"{0}\" 유형이 없습니다")
TEXT(msg_missing_argument, "\"{0}\" is NULL or invalid",
     "\"{0}\" 인자가 NULL이거나 올바르지 않습니다")
TEXT(msg_no_board, "there is no board; read or generate one first",
     "보드가 없습니다. 먼저 보드를 읽거나 생성하세요")
TEXT(msg_no_stream, "there is no stream; call gridlab_open first",
     "입력 스트림이 없습니다. 먼저 gridlab_open을 호출하세요")
TEXT(msg_witness_too_long, "a witness has at most {0} cells", "선택한 칸은 최대 {0}개입니다")
TEXT(msg_witness_without_score, "this board has no answer", "이 보드에는 답이 없습니다")

#endif
