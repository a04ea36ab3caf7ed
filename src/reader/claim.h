/* The answer that people write after a board: "답: 2", "-> 2", or "예제 출력 1" and a number. */
#ifndef GRIDLAB_READER_CLAIM_H
#define GRIDLAB_READER_CLAIM_H

#include "reader/characters.h"

/* How surely the words mean the right answer. Of several claims, the surest counts. */
enum cue {
    CUE_NONE,
    CUE_WRONG,  /* "오답", "my output": followed by a number that is no claim */
    CUE_OUTPUT, /* may be what a wrong program printed */
    CUE_ANSWER,
};

struct claim {
    enum cue cue;
    bool has_value;
    bool is_final; /* else a number alone on a later line is the answer */
    int64_t value;
};

struct claim claim_find(struct span text);

#endif
