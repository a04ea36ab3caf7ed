/* Every way to pick some things out of a list, in dictionary order. */
#ifndef GRIDLAB_LAB_CHOICE_H
#define GRIDLAB_LAB_CHOICE_H

#include <stdbool.h>
#include <stdint.h>

struct choice {
    int32_t *picks; /* rising places in the list */
    int32_t count, among;
};

/* False if the list is too short. */
static inline bool choice_first(struct choice *choice) {
    for (int32_t i = 0; i < choice->count; i++) {
        choice->picks[i] = i;
    }
    return choice->count <= choice->among;
}

/* False after the last. */
static inline bool choice_next(struct choice *choice) {
    for (int32_t i = choice->count - 1; i >= 0; i--) {
        if (choice->picks[i] < choice->among - choice->count + i) {
            choice->picks[i]++;
            for (int32_t later = i + 1; later < choice->count; later++) {
                choice->picks[later] = choice->picks[later - 1] + 1;
            }
            return true;
        }
    }
    return false;
}

/* How many there are, roughly; no more than 1e100. */
static inline double choice_total(int32_t count, int32_t among) {
    double total = count <= among ? 1 : 0;
    for (int32_t i = 0; i < count && i < among - count && total < 1e100; i++) {
        total = total * (among - i) / (i + 1);
    }
    return total < 1e100 ? total : 1e100;
}

#endif
