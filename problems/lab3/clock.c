#include "lab3/clock.h"

static int32_t seconds_that_fill_a_cell(const struct outbreak *outbreak) {
    int32_t seconds = 0, counted = 0;
    for (int32_t i = outbreak->queue_start; i < outbreak->queue_end; i++) {
        const int32_t place = outbreak->queue[i];
        if (outbreak->floor.cells[place] == EMPTY && outbreak->arrival[place] > counted) {
            counted = outbreak->arrival[place];
            seconds++;
        }
    }
    return seconds;
}

static int32_t time_of_last_filled(const struct outbreak *outbreak) {
    for (int32_t i = outbreak->queue_end - 1; i >= outbreak->queue_start; i--) {
        if (outbreak->floor.cells[outbreak->queue[i]] == EMPTY) {
            return outbreak->arrival[outbreak->queue[i]];
        }
    }
    return 0;
}

static bool seems_to_end_on_virus(const struct outbreak *outbreak, int32_t latest) {
    const uint8_t *cells = outbreak->floor.cells;
    int32_t first = 0, last = 0, reached = 0, viruses = 0;
    for (int32_t place = 0; place < outbreak->floor.size; place++) {
        if (outbreak->arrival[place] == latest) {
            first = reached++ == 0 ? place : first;
            last = place;
            viruses += cells[place] == VIRUS;
        }
    }
    switch (outbreak->habits.dropping) {
    case DROPS_IF_ALL:
        return viruses == reached;
    case DROPS_IF_ANY:
        return viruses > 0;
    case DROPS_IF_FIRST_ON_BOARD:
        return cells[first] == VIRUS;
    case DROPS_IF_LAST_ON_BOARD:
        return cells[last] == VIRUS;
    default:
        return cells[outbreak->queue[outbreak->queue_end - 1]] == VIRUS;
    }
}

int32_t lab3_misread_clock(const struct outbreak *outbreak, int32_t latest) {
    const struct lab3_habits *habits = &outbreak->habits;
    int32_t seconds = latest;
    if (habits->crossing == CLOCK_STOPS_WHEN_IDLE) {
        seconds = seconds_that_fill_a_cell(outbreak);
    } else if (habits->crossing == CROSSES_FREE_LAST_FILLED) {
        seconds = time_of_last_filled(outbreak);
    }
    if (habits->dropping != DROPS_NOTHING && seconds > 0 &&
        seems_to_end_on_virus(outbreak, latest)) {
        seconds--;
    }
    return seconds + (habits->extra_second == ALWAYS_EXTRA ||
                      (habits->extra_second == EXTRA_UNLESS_ZERO && seconds > 0));
}
