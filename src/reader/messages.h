/* Why a text is refused. */
#ifndef GRIDLAB_READER_MESSAGES_H
#define GRIDLAB_READER_MESSAGES_H

#include "base/text.h"

TEXT(msg_not_a_number, "a whole number is expected here", "이 자리에는 정수가 와야 합니다")

#endif
