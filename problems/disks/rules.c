/* A turn rotates some rings, and then erases equal neighbours or, if there are none, moves every
 * number towards the mean. Wherever the code asks `makes`, a right program answers no. */
#include "disks/rules.h"

#include <string.h>

enum { NOWHERE = -1, CELLS_BETWEEN_POLLS = 100000 };

static int32_t size_of(const struct disks *disks) {
    return disks->rings * disks->places;
}

bool disks_set_up(struct disks *disks, const struct instance *input, const struct rulebook *rules,
                  struct arena *arena) {
    *disks = (struct disks){rules, input->rows, input->columns,
                            ARENA_ARRAY(arena, int32_t, instance_cells(input)),
                            ARENA_ARRAY(arena, bool, instance_cells(input))};
    if (!disks->numbers || !disks->matched) {
        return false;
    }
    memcpy(disks->numbers, input->values, (size_t)size_of(disks) * sizeof *disks->numbers);
    return true;
}

/* ---- Rotating ---- */

/* A ring turns if its number, counted from 1, is a multiple of x. */
bool disks_ring_turns(const struct rulebook *rules, int32_t ring, int32_t x) {
    const int32_t number = makes(rules, RINGS_FROM_ZERO) ? ring : ring + 1;
    const int32_t times = number / x;
    if (makes(rules, MULTIPLES_DOUBLED) && (times & (times - 1)) != 0) {
        return false;
    }
    return makes(rules, ONE_RING_TURNED) ? number == x : number % x == 0;
}

int32_t disks_shift(const struct rulebook *rules, const int32_t *turn) {
    const bool clockwise = (turn[TURN_D] == 0) != makes(rules, TURNS_WRONG_WAY);
    return clockwise ? turn[TURN_K] : -turn[TURN_K];
}

void disks_rotate(struct disks *disks, const int32_t *turn) {
    const int32_t shift = disks_shift(disks->rules, turn) % disks->places + disks->places;
    for (int32_t ring = 0; ring < disks->rings; ring++) {
        if (disks_ring_turns(disks->rules, ring, turn[TURN_X])) {
            int32_t *numbers = &disks->numbers[ring * disks->places];
            int32_t before[PLACES_MAX];
            memcpy(before, numbers, (size_t)disks->places * sizeof *numbers);
            for (int32_t place = 0; place < disks->places; place++) {
                numbers[(place + shift) % disks->places] = before[place];
            }
        }
    }
}

/* ---- Erasing ---- */

static bool sees_across_the_seam(const struct rulebook *rules, int32_t end) {
    return !makes(rules, RING_NOT_CLOSED) || rules->variant[RING_NOT_CLOSED] == end;
}

/* The Next, Previous, Outer or Inner neighbour. A ring wraps round, but the stack of rings does
 * not. */
static int32_t neighbour(const struct disks *disks, int32_t at, char side) {
    const struct rulebook *rules = disks->rules;
    const int32_t places = disks->places;
    const bool stack_wraps = makes(rules, OUTER_TOUCHES_INNER);
    switch (side) {
    case 'N':
        if (at % places < places - 1) {
            return at + 1;
        }
        return sees_across_the_seam(rules, ONLY_LAST_LOOKS) ? at + 1 - places : NOWHERE;
    case 'P':
        if (at % places > 0) {
            return at - 1;
        }
        return sees_across_the_seam(rules, ONLY_FIRST_LOOKS) ? at - 1 + places : NOWHERE;
    case 'O':
        if (at + places < size_of(disks)) {
            return at + places;
        }
        return stack_wraps && rules->variant[OUTER_TOUCHES_INNER] == BOTH_RINGS_LOOK ? at % places
                                                                                     : NOWHERE;
    default:
        if (at >= places) {
            return at - places;
        }
        return stack_wraps ? at - places + size_of(disks) : NOWHERE;
    }
}

static bool are_equal(const struct disks *disks, int32_t at, int32_t other) {
    return other != NOWHERE && disks->numbers[at] == disks->numbers[other] &&
           (disks->numbers[at] != ERASED || makes(disks->rules, BLANKS_MATCH));
}

/* The mistake of erasing at once: a number that is matched is no longer there to be compared. */
static bool match_hastily(struct disks *disks, const char *sides, const struct hasty_scan *scan) {
    bool found = false;
    for (int32_t at = 0; at < size_of(disks); at++) {
        bool looks = !disks->matched[at];
        for (const char *side = sides; looks && *side; side++) {
            const int32_t other = neighbour(disks, at, *side);
            if (are_equal(disks, at, other) && !disks->matched[other]) {
                found = disks->matched[at] = true;
                disks->matched[other] = scan->erases != ERASES_ITSELF;
                looks = scan->erases == ERASES_ALL_NEIGHBOURS;
            }
        }
    }
    return found;
}

/* Every number is compared before any is erased. */
bool disks_match(struct disks *disks) {
    if (makes(disks->rules, ERASED_WHILE_SCANNING)) {
        const struct hasty_scan *scan =
            &disks_hasty_scans[disks->rules->variant[ERASED_WHILE_SCANNING]];
        const bool found = match_hastily(disks, scan->passes[0], scan);
        return match_hastily(disks, scan->passes[1], scan) || found;
    }
    bool found = false;
    for (int32_t at = 0; at < size_of(disks); at++) {
        for (const char *side = "NPOI"; *side; side++) {
            if (are_equal(disks, at, neighbour(disks, at, *side))) {
                found = disks->matched[at] = true;
            }
        }
    }
    return found;
}

void disks_erase(struct disks *disks) {
    for (int32_t at = 0; at < size_of(disks); at++) {
        if (disks->matched[at]) {
            disks->numbers[at] = ERASED;
            disks->matched[at] = false;
        }
    }
}

/* ---- Adjusting ---- */

bool disks_must_adjust(const struct disks *disks, bool found) {
    return !found || makes(disks->rules, ALWAYS_ADJUSTS);
}

struct mean disks_mean(const struct disks *disks) {
    struct mean mean = {0, 0};
    for (int32_t at = 0; at < size_of(disks); at++) {
        mean.sum += disks->numbers[at];
        mean.count += disks->numbers[at] != ERASED || makes(disks->rules, MEAN_COUNTS_BLANKS);
    }
    return mean;
}

/* Comparing number * count with the sum is exact, and needs no care when no number is left. */
void disks_adjust(struct disks *disks) {
    struct mean mean = disks_mean(disks);
    if (makes(disks->rules, INTEGER_MEAN) && mean.count > 0) {
        mean.sum -= mean.sum % mean.count;
    }
    for (int32_t at = 0; at < size_of(disks); at++) {
        int32_t *number = &disks->numbers[at];
        if (*number == ERASED && !makes(disks->rules, BLANKS_ADJUSTED)) {
            continue;
        }
        const bool above = *number * mean.count > mean.sum;
        if (above) {
            (*number)--;
        }
        if ((!above || makes(disks->rules, ADJUSTED_TWICE)) && *number * mean.count < mean.sum) {
            (*number)++;
        }
    }
}

/* ---- The whole game ---- */

void disks_play_turn(struct disks *disks, const int32_t *turn) {
    disks_rotate(disks, turn);
    const bool found = disks_match(disks);
    disks_erase(disks);
    if (disks_must_adjust(disks, found)) {
        disks_adjust(disks);
    }
}

gridlab_status disks_plain(const struct instance *input, const struct rulebook *rules,
                           struct search *search, struct solution *solution) {
    struct disks disks;
    if (!disks_set_up(&disks, input, rules, &search->arena)) {
        return GRIDLAB_NO_MEMORY;
    }
    /* Only a number below the mean grows, so none passes the largest that is accepted. */
    solution->bound = (int64_t)size_of(&disks) * NUMBER_MAX;
    search_report_bound(search, solution->bound);
    const int32_t turns_between_polls = 1 + CELLS_BETWEEN_POLLS / size_of(&disks);
    for (int32_t turn = 0; turn < input->records; turn++) {
        if ((turn + 1) % turns_between_polls == 0 && search_should_stop(search)) {
            return GRIDLAB_OK;
        }
        disks_play_turn(&disks, instance_record(input, turn));
    }
    solution_prove(solution, GRIDLAB_OPTIMAL, disks_mean(&disks).sum);
    return GRIDLAB_OK;
}
