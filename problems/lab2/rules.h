/* The rules of lab2, as a reading of lab3's. */
#ifndef GRIDLAB_LAB2_RULES_H
#define GRIDLAB_LAB2_RULES_H

#include "contract/mistake.h"
#include "lab3/mistakes.h"

enum lab2_mistake {
    UNUSED_SPOT_SKIPPED,
    UNUSED_SPOT_AS_WALL,
    LAB2_OWN_MISTAKES, /* lab3's general mistakes follow */
    LAB2_MISTAKES = LAB2_OWN_MISTAKES + LAB3_MISTAKES - FIRST_GENERAL_MISTAKE,
};

extern const struct mistake lab2_mistakes[LAB2_MISTAKES];

/* The rulebook under which lab3's solver and replay do what lab2's would do under this one. */
struct rulebook lab2_as_lab3(const struct rulebook *rules);

#endif
