/* A byte lane is a living fish, in order of number. One move is a broadcast, a table look-up by
 * shuffle, a comparison that finds the displaced fish and a blend, with no branch. */
#include "teen-shark/fast/shuffles.h"

#if CPU_X86

#include <immintrin.h>

enum {
    CELLS = SHUFFLES_SIDE * SHUFFLES_SIDE,
    HEADINGS = 8,
    REACH = SHUFFLES_SIDE - 1,
    /* A lane holds PRESENT + its cell, so that an unused lane, 0, equals no cell. A shuffle ignores
     * that bit of an index. */
    PRESENT = 16,
    /* A rank has two bits for each meal, and for the one that is looked for after the last. */
    SCORE_SHIFT = 2 * (CELLS + 1),
};

typedef uint8_t cell_table[HEADINGS][CELLS];

/* By heading and cell: the first neighbour on the board that a fish faces as it turns left... */
static const cell_table FIRST_CHOICE = {
    {4, 0, 1, 2, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11},
    {4, 0, 1, 2, 8, 0, 1, 2, 12, 4, 5, 6, 13, 8, 9, 10},
    {4, 0, 1, 2, 8, 4, 5, 6, 12, 8, 9, 10, 13, 12, 13, 14},
    {4, 4, 5, 6, 8, 8, 9, 10, 12, 12, 13, 14, 13, 14, 15, 11},
    {4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 13, 14, 15, 11},
    {5, 6, 7, 2, 9, 10, 11, 3, 13, 14, 15, 7, 13, 14, 15, 11},
    {1, 2, 3, 2, 5, 6, 7, 3, 9, 10, 11, 7, 13, 14, 15, 11},
    {4, 0, 1, 2, 1, 2, 3, 3, 5, 6, 7, 7, 9, 10, 11, 11},
};
/* ...and the next, for when the shark is on the first. */
static const cell_table SECOND_CHOICE = {
    {5, 4, 5, 6, 8, 0, 1, 2, 12, 4, 5, 6, 13, 8, 9, 10},
    {5, 4, 5, 6, 9, 4, 5, 6, 13, 8, 9, 10, 9, 12, 13, 14},
    {5, 4, 5, 6, 9, 8, 9, 10, 13, 12, 13, 14, 9, 14, 15, 11},
    {5, 5, 6, 7, 9, 9, 10, 11, 13, 13, 14, 15, 9, 10, 11, 10},
    {5, 6, 7, 2, 9, 10, 11, 3, 13, 14, 15, 7, 9, 10, 11, 10},
    {1, 2, 3, 6, 5, 6, 7, 2, 9, 10, 11, 6, 9, 10, 11, 10},
    {4, 0, 1, 6, 1, 2, 3, 2, 5, 6, 7, 6, 9, 10, 11, 10},
    {5, 4, 5, 6, 0, 1, 2, 2, 4, 5, 6, 6, 8, 9, 10, 10},
};
/* How many cells lie ahead. */
static const cell_table ROOM_AHEAD = {
    {0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3},
    {0, 0, 0, 0, 0, 1, 1, 1, 0, 1, 2, 2, 0, 1, 2, 3},
    {0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3},
    {0, 1, 2, 3, 0, 1, 2, 2, 0, 1, 1, 1, 0, 0, 0, 0},
    {3, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 0, 0, 0, 0},
    {3, 2, 1, 0, 2, 2, 1, 0, 1, 1, 1, 0, 0, 0, 0, 0},
    {3, 2, 1, 0, 3, 2, 1, 0, 3, 2, 1, 0, 3, 2, 1, 0},
    {0, 0, 0, 0, 1, 1, 1, 0, 2, 2, 1, 0, 3, 2, 1, 0},
};
static const int8_t STEP[HEADINGS] = {-4, -5, -1, 3, 4, 5, 1, -3};
/* The inverse of STEP: the steps differ modulo 16. */
static const uint8_t HEADING_OF_STEP[CELLS] = {
    [12] = 0, [11] = 1, [15] = 2, [3] = 3, [4] = 4, [5] = 5, [1] = 6, [13] = 7};

union lanes {
    __m128i all;
    uint8_t at[CELLS];
};

/* The fish fill the last lanes. */
struct school {
    union lanes cells, headings, numbers;
};

/* A game in which the shark has just eaten, and its meal is still in the school. */
struct game {
    struct school school;
    uint64_t rank;  /* the score, then two bits a leap that are larger for a nearer fish */
    uint64_t trail; /* four bits for each cell eaten at, the latest lowest */
    uint32_t meal;  /* the lane of the fish eaten */
    uint32_t eaten;
    uint32_t shark, heading;
};

struct hunt {
    struct game waiting[REACH * CELLS];
    uint32_t waiting_count;
    uint64_t best_rank, best_trail;
};

TARGET_AVX2 static ALWAYS_INLINE __m128i load(const uint8_t *bytes) {
    return _mm_loadu_si128((const __m128i *)bytes);
}

/* Drops the meal and lets every other fish move. */
TARGET_AVX2 static ALWAYS_INLINE void swim(const struct game *game, struct school *after) {
    const __m128i lane = _mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    const __m128i past_meal = _mm_set1_epi8((char)(game->meal + 1));
    const __m128i closed_up = _mm_add_epi8(lane, _mm_cmpgt_epi8(past_meal, lane));
    after->numbers.all = _mm_shuffle_epi8(game->school.numbers.all, closed_up);

    /* A shuffle gives 0 for an index from 0x80, so for whatever lies past the last lane. */
    const __m128i first = _mm_add_epi8(lane, _mm_set1_epi8((char)(game->eaten - 1)));
    const __m128i living =
        _mm_sub_epi8(first, _mm_cmpgt_epi8(first, _mm_set1_epi8((char)(game->meal - 1))));
    const __m128i pick = _mm_add_epi8(living, _mm_set1_epi8(0x70));
    __m128i cells = _mm_shuffle_epi8(game->school.cells.all, pick);
    const union lanes headings = {_mm_shuffle_epi8(game->school.headings.all, pick)};

    const __m128i shark = _mm_set1_epi8((char)game->shark);
    __m128i steps = _mm_setzero_si128();
    for (uint32_t fish = 0; fish < CELLS - game->eaten; fish++) {
        const __m128i wanted = load(FIRST_CHOICE[headings.at[fish]]);
        const __m128i other = load(SECOND_CHOICE[headings.at[fish]]);
        const __m128i targets = _mm_or_si128(
            _mm_blendv_epi8(wanted, other, _mm_cmpeq_epi8(wanted, shark)), _mm_set1_epi8(PRESENT));
        /* The mover leaves the first lane and joins at the last. */
        const __m128i from = _mm_broadcastb_epi8(cells);
        const __m128i to = _mm_shuffle_epi8(targets, from);
        const __m128i displaced = _mm_cmpeq_epi8(_mm_srli_si128(cells, 1), to);
        cells = _mm_blendv_epi8(_mm_alignr_epi8(to, cells, 1), from, displaced);
        steps = _mm_alignr_epi8(_mm_sub_epi8(to, from), steps, 1);
    }
    after->cells.all = cells;
    after->headings.all =
        _mm_shuffle_epi8(load(HEADING_OF_STEP), _mm_and_si128(steps, _mm_set1_epi8(CELLS - 1)));
}

/* Scores each fish in line and stacks its game, over this one. What is not wanted is written all
 * the same and then overwritten, as a branch would be a coin toss. */
TARGET_AVX2 static ALWAYS_INLINE void play(struct hunt *hunt, const struct game *game) {
    struct school school;
    swim(game, &school);
    const uint32_t room = ROOM_AHEAD[game->heading][game->shark];
    const uint32_t eaten = game->eaten + 1;
    const uint32_t step = (uint32_t)STEP[game->heading];
    const uint64_t rank_before = game->rank;
    const uint64_t trail_before = game->trail << 4;
    uint32_t cell = game->shark;
    for (uint32_t leap = 1; leap <= REACH; leap++) {
        cell = (cell + step) % CELLS;
        const __m128i here =
            _mm_cmpeq_epi8(school.cells.all, _mm_set1_epi8((char)(PRESENT + cell)));
        const uint32_t found = (uint32_t)_mm_movemask_epi8(here);
        const uint32_t edible = (found != 0) & (leap <= room);
        const uint32_t meal = _tzcnt_u32(found) % CELLS;
        const uint32_t heading = school.headings.at[meal];
        const uint64_t rank = rank_before + ((uint64_t)school.numbers.at[meal] << SCORE_SHIFT) +
                              ((uint64_t)(REACH + 1 - leap) << (SCORE_SHIFT - 2 * eaten));
        const uint64_t trail = trail_before | cell;
        const uint64_t better = -(uint64_t)(edible & (rank > hunt->best_rank));
        hunt->best_rank ^= (hunt->best_rank ^ rank) & better;
        hunt->best_trail ^= (hunt->best_trail ^ trail) & better;
        hunt->waiting[hunt->waiting_count] =
            (struct game){school, rank, trail, meal, eaten, cell, heading};
        /* Facing the edge: such a shark never eats again, wherever the fish go. */
        hunt->waiting_count += edible & (ROOM_AHEAD[heading][cell] != 0);
    }
}

static void write_best(const struct hunt *hunt, struct solution *solution) {
    /* Every meal has left a pair of bits that is not 0. */
    const int32_t eaten = SCORE_SHIFT / 2 - __builtin_ctzll(hunt->best_rank) / 2;
    for (int32_t meal = 0; meal < eaten; meal++) {
        const int32_t cell = (int32_t)(hunt->best_trail >> 4 * (eaten - 1 - meal)) & (CELLS - 1);
        solution->witness.cells[meal] = (gridlab_cell){cell / SHUFFLES_SIDE, cell % SHUFFLES_SIDE};
    }
    solution->witness.length = eaten;
    solution_prove(solution, GRIDLAB_OPTIMAL, (int64_t)(hunt->best_rank >> SCORE_SHIFT));
}

TARGET_AVX2 void shark_solve_by_shuffles(const struct instance *instance,
                                         struct solution *solution) {
    struct hunt hunt;
    struct game *start = &hunt.waiting[0];
    const int32_t *values = instance->values;
    for (int32_t cell = 0; cell < CELLS; cell++) {
        const int32_t lane = values[2 * cell] - 1;
        start->school.cells.at[lane] = (uint8_t)(PRESENT + cell);
        start->school.headings.at[lane] = (uint8_t)(values[2 * cell + 1] - 1);
        start->school.numbers.at[cell] = (uint8_t)(cell + 1);
    }
    start->rank = hunt.best_rank = (uint64_t)values[0] << SCORE_SHIFT | (uint64_t)1
                                                                            << (SCORE_SHIFT - 2);
    start->trail = hunt.best_trail = 0;
    start->meal = (uint32_t)values[0] - 1;
    start->eaten = 1;
    start->shark = 0;
    start->heading = (uint32_t)values[1] - 1;
    hunt.waiting_count = ROOM_AHEAD[start->heading][0] != 0;
    while (hunt.waiting_count > 0) {
        play(&hunt, &hunt.waiting[--hunt.waiting_count]);
    }
    write_best(&hunt, solution);
}

#else

typedef int shuffles_need_x86; /* C forbids an empty file */

#endif
