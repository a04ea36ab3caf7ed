/* A choice of viruses fills the board by some time exactly if the cells that each reaches alone by
 * then hold every target between them. One body serves every vector level. */
#include "lab3/fast/lockstep.h"

#include "base/numbers.h"

#include <string.h>

enum {
    NEVER = -1,
    NO_CHOICE = 0,
    /* A choice is a mask of viruses. Its low bits pick a bit of a word, and the rest the word. */
    LOW_VIRUSES = 6,
    CHOICE_WORDS = 1 << (CHECKERBOARD_VIRUSES_MAX - LOW_VIRUSES),
};

/* The bits of a word whose choices have this many low viruses... */
static const uint64_t CHOICES_OF_SIZE[LOW_VIRUSES + 1] = {
    0x0000000000000001, 0x0000000100010116, 0x0001011601161668, 0x0116166816686880,
    0x1668688068808000, 0x6880800080000000, 0x8000000000000000};
/* ...and those that have this one. */
static const uint64_t CHOICES_WITH[LOW_VIRUSES] = {0xAAAAAAAAAAAAAAAA, 0xCCCCCCCCCCCCCCCC,
                                                   0xF0F0F0F0F0F0F0F0, 0xFF00FF00FF00FF00,
                                                   0xFFFF0000FFFF0000, 0xFFFFFFFF00000000};

struct choices {
    uint64_t words[CHOICE_WORDS];
};

/* What each virus has reached by one time. */
struct moment {
    struct cell_set reached[CHECKERBOARD_VIRUSES_MAX];
};

static ALWAYS_INLINE bool band_is_empty(const band *bits) {
    uint64_t words[sizeof *bits / sizeof(uint64_t)];
    memcpy(words, bits, sizeof words);
    return (words[0] | words[1] | words[2] | words[3]) == 0;
}

/* Replaces cells of the other colour by their open neighbours, which have this one. */
static ALWAYS_INLINE void spread(struct shade *cells, const struct cell_set *open, int32_t colour) {
    const struct shade old = *cells;
    const band first = old.bands[0];
    const band last = old.bands[BANDS - 1];
    const band above_first = {last[7], last[0], last[1], last[2],
                              last[3], last[4], last[5], last[6]};
    const band below_last = {first[1], first[2], first[3], first[4],
                             first[5], first[6], first[7], first[0]};
#pragma GCC unroll 4
    for (int32_t even = 0; even < BANDS; even += 2) {
        const int32_t odd = even + 1;
        const band both = old.bands[even] | old.bands[odd];
        const band above = even > 0 ? old.bands[even - 1] : above_first;
        const band below = odd < BANDS - 1 ? old.bands[odd + 1] : below_last;
        /* An even column's other neighbour is the bit before, and an odd column's the bit after. */
        const band beside_even = colour ? old.bands[even] >> 1 : old.bands[even] << 1;
        const band beside_odd = colour ? old.bands[odd] << 1 : old.bands[odd] >> 1;
        cells->bands[even] = (both | beside_even | above) & open->shades[colour].bands[even];
        cells->bands[odd] = (both | beside_odd | below) & open->shades[colour].bands[odd];
    }
}

/* `colour` is that of the cells reached last. They are all that is needed, as a spread that steps
 * back and forth reaches the earlier ones again. */
static ALWAYS_INLINE void spread_from_colour(const struct cell_set *open,
                                             const struct cell_set *from, int32_t colour,
                                             int32_t seconds, struct cell_set *to) {
    struct shade cells = from->shades[colour];
    for (; seconds > 2; seconds -= 2) {
        spread(&cells, open, !colour);
        spread(&cells, open, colour);
    }
    to->shades[colour] = cells;
    spread(&cells, open, !colour);
    to->shades[!colour] = cells;
    if (seconds == 2) {
        spread(&cells, open, colour);
        to->shades[colour] = cells;
    }
}

/* From the moment at `time` to one at least a second later, which may take its place. */
static ALWAYS_INLINE void advance(const struct checkerboard *board, const struct moment *from,
                                  int32_t time, int32_t seconds, struct moment *to) {
    for (int32_t virus = 0; virus < board->virus_count; virus++) {
        if ((cell_colour(board->viruses[virus]) + time) % COLOURS == 0) {
            spread_from_colour(&board->open, &from->reached[virus], 0, seconds,
                               &to->reached[virus]);
        } else {
            spread_from_colour(&board->open, &from->reached[virus], 1, seconds,
                               &to->reached[virus]);
        }
        /* A virus that is walled in has nowhere to step back from. */
        cell_set_add(&to->reached[virus], board->viruses[virus]);
    }
}

/* All active: no choice is sooner than all the viruses together. */
static ALWAYS_INLINE int32_t time_with_all_active(const struct checkerboard *board) {
    struct cell_set sources = {0};
    for (int32_t virus = 0; virus < board->virus_count; virus++) {
        cell_set_add(&sources, board->viruses[virus]);
    }
    int32_t time = 0;
    struct cell_set reached = sources;
    for (;; time++) {
        band missed = {0};
        band gained = {0};
        struct cell_set next = {{reached.shades[1], reached.shades[0]}};
        spread(&next.shades[0], &board->open, 0);
        spread(&next.shades[1], &board->open, 1);
#pragma GCC unroll 16
        for (int32_t i = 0; i < COLOURS * BANDS; i++) {
            band *old = &reached.shades[i / BANDS].bands[i % BANDS];
            const band fresh = next.shades[i / BANDS].bands[i % BANDS] & ~*old;
            missed |= board->targets.shades[i / BANDS].bands[i % BANDS] & ~*old;
            gained |= fresh;
            *old |= fresh;
        }
        if (band_is_empty(&missed)) {
            return time;
        }
        if (band_is_empty(&gained)) {
            return NEVER;
        }
    }
}

static ALWAYS_INLINE void list_choices(int32_t viruses, int32_t active, struct choices *choices) {
    const uint64_t possible = viruses < LOW_VIRUSES ? (1ULL << (1 << viruses)) - 1 : UINT64_MAX;
    for (uint32_t word = 0; word < CHOICE_WORDS; word++) {
        const int32_t low = active - __builtin_popcount(word);
        const bool exists = word << LOW_VIRUSES < 1U << viruses && low >= 0 && low <= LOW_VIRUSES;
        choices->words[word] = exists ? CHOICES_OF_SIZE[low] & possible : 0;
    }
}

/* Missed cell: a choice with none of the viruses that have reached some target fails. Strikes those
 * out, and returns the first choice that is left. */
static ALWAYS_INLINE uint32_t require_one_of(struct choices *choices, uint32_t viruses) {
    uint64_t with_low = 0;
    for (int32_t virus = 0; virus < LOW_VIRUSES; virus++) {
        with_low |= CHOICES_WITH[virus] & -(uint64_t)(viruses >> virus & 1);
    }
    uint32_t words_left = 0;
    for (uint32_t word = 0; word < CHOICE_WORDS; word++) {
        choices->words[word] &= with_low | -(uint64_t)((word & viruses >> LOW_VIRUSES) != 0);
        words_left |= (uint32_t)(choices->words[word] != 0) << word;
    }
    if (!words_left) {
        return NO_CHOICE;
    }
    const uint32_t word = (uint32_t)__builtin_ctz(words_left);
    return word << LOW_VIRUSES | (uint32_t)__builtin_ctzll(choices->words[word]);
}

struct place {
    uint32_t colour, band, lane, bit;
};

static ALWAYS_INLINE uint32_t viruses_reaching(const struct moment *moment, int32_t viruses,
                                               struct place place) {
    uint32_t reaching = 0;
    for (int32_t virus = viruses - 1; virus >= 0; virus--) {
        const uint32_t row =
            moment->reached[virus].shades[place.colour].bands[place.band][place.lane];
        reaching = 2 * reaching + (row >> place.bit & 1);
    }
    return reaching;
}

static ALWAYS_INLINE bool find_missed(const struct checkerboard *board, const struct moment *moment,
                                      uint32_t choice, struct place *place) {
    for (uint32_t colour = 0; colour < COLOURS; colour++) {
        struct shade missed = board->targets.shades[colour];
        for (uint32_t rest = choice; rest; rest &= rest - 1) {
            const struct shade *reached = &moment->reached[__builtin_ctz(rest)].shades[colour];
#pragma GCC unroll 8
            for (int32_t i = 0; i < BANDS; i++) {
                missed.bands[i] &= ~reached->bands[i];
            }
        }
        band any = {0};
        band which = {0};
#pragma GCC unroll 8
        for (uint32_t i = 0; i < BANDS; i++) {
            any |= missed.bands[i];
            which |= (band)(missed.bands[i] != 0) & 1U << i;
        }
        if (band_is_empty(&any)) {
            continue;
        }
        uint64_t rows = 0;
        for (int32_t lane = 0; lane < BAND_LANES; lane++) {
            rows |= (uint64_t)which[lane] << (BANDS * lane);
        }
        const uint32_t row = (uint32_t)__builtin_ctzll(rows);
        const uint32_t bits = missed.bands[row % BANDS][row / BANDS];
        *place = (struct place){colour, row % BANDS, row / BANDS, (uint32_t)__builtin_ctz(bits)};
        return true;
    }
    return false;
}

/* The first choice that has filled the board, if any has. */
static ALWAYS_INLINE uint32_t find_choice(const struct checkerboard *board,
                                          const struct moment *moment, int32_t active) {
    struct choices choices;
    list_choices(board->virus_count, active, &choices);
    uint32_t choice = (1U << active) - 1;
    struct place place;
    while (choice != NO_CHOICE && find_missed(board, moment, choice, &place)) {
        choice = require_one_of(&choices, viruses_reaching(moment, board->virus_count, place));
    }
    return choice;
}

static ALWAYS_INLINE int32_t soonest(const struct checkerboard *board, int32_t active,
                                     uint32_t *best) {
    int32_t time = time_with_all_active(board);
    if (time == NEVER) {
        return NEVER;
    }
    struct moment moments[2];
    struct moment *early = &moments[0];
    struct moment *late = &moments[1];
    const size_t size = (size_t)board->virus_count * sizeof *early->reached;
    memset(early, 0, size);
    for (int32_t virus = 0; virus < board->virus_count; virus++) {
        cell_set_add(&early->reached[virus], board->viruses[virus]);
    }
    if (time > 0) {
        advance(board, early, 0, time, early);
    }
    *best = find_choice(board, early, active);
    /* The early moment is too soon. Strides grow until one is long enough, and then halve. */
    int32_t enough = *best == NO_CHOICE ? INT32_MAX : time;
    for (int32_t stride = 1; enough - time > 1; stride *= 2) {
        stride = min32(stride, (enough - time) / 2);
        advance(board, early, time, stride, late);
        const uint32_t choice = find_choice(board, late, active);
        if (choice != NO_CHOICE) {
            *best = choice;
            enough = time + stride;
        } else if (memcmp(early, late, size) == 0) {
            return NEVER;
        } else {
            struct moment *spare = early;
            early = late;
            late = spare;
            time += stride;
        }
    }
    return enough;
}

#if CPU_X86
TARGET_AVX2 static int32_t soonest_avx2(const struct checkerboard *board, int32_t active,
                                        uint32_t *best) {
    return soonest(board, active, best);
}

TARGET_AVX512 static int32_t soonest_avx512(const struct checkerboard *board, int32_t active,
                                            uint32_t *best) {
    return soonest(board, active, best);
}
#endif

static int32_t soonest_at_level(const struct checkerboard *board, int32_t active,
                                enum cpu_level cpu, uint32_t *best) {
#if CPU_X86
    if (cpu >= CPU_AVX2) {
        return cpu == CPU_AVX2 ? soonest_avx2(board, active, best)
                               : soonest_avx512(board, active, best);
    }
#endif
    (void)cpu;
    return soonest(board, active, best);
}

void lab3_solve_in_lockstep(const struct checkerboard *board, int32_t active, enum cpu_level cpu,
                            struct solution *solution) {
    uint32_t choice = NO_CHOICE;
    const int32_t time = soonest_at_level(board, active, cpu, &choice);
    solution_prove(solution, time == NEVER ? GRIDLAB_IMPOSSIBLE : GRIDLAB_OPTIMAL, time);
    for (; choice; choice &= choice - 1) {
        witness_add(&solution->witness, board->viruses[__builtin_ctz(choice)]);
    }
    witness_sort(&solution->witness);
}
