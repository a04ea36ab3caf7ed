/* Seeded boards for the fast solver, and a third method that reaches sizes the plain one cannot. */
#ifndef GRIDLAB_LAB_TESTS_FAST_BOARDS_H
#define GRIDLAB_LAB_TESTS_FAST_BOARDS_H

#include "support/check.h"

#include "base/numbers.h"
#include "base/random.h"
#include "lab/cells.h"

#include <stdlib.h>
#include <string.h>

extern const gridlab_problem lab_problem;

/* Corridors that cross between pillars, so that many rooms could share a wall. */
static inline bool is_crossroads_wall(struct random *random, gridlab_cell cell, int32_t percent) {
    const int32_t even_lines = (cell.row % 2 == 0) + (cell.column % 2 == 0);
    return even_lines == 2 ? random_percent(random, 90)
                           : even_lines == 1 && random_percent(random, percent);
}

static inline void draw_board(struct instance *board, struct random *random, int32_t rows,
                              int32_t columns, int32_t viruses) {
    const bool crossroads = random_percent(random, 40);
    const int32_t percent = random_between(random, 0, 45);
    problem_prepare(&lab_problem, 0, board);
    assert_ok(instance_resize(board, rows, columns, 0));
    for (int32_t i = 0; i < rows * columns; i++) {
        const bool wall = crossroads ? is_crossroads_wall(random, instance_cell(board, i), percent)
                                     : random_percent(random, percent);
        board->values[i] = wall ? WALL : EMPTY;
    }
    for (int32_t i = 0; i < viruses; i++) {
        board->values[random_between(random, 0, rows * columns - 1)] = VIRUS;
    }
}

/* The profile method labels each cell so that no clean one touches an infected one. Its state is
 * the last line of labels, in base 3, and the number of walls built. */
enum label { LABEL_BLOCKED, LABEL_CLEAN, LABEL_INFECTED, LABELS };

struct profile {
    int32_t states, budgets;
    int32_t *most_clean; /* plus one; 0 where there is no such labelling */
};

static inline void label_cell(const struct profile *from, const struct profile *to, int32_t value,
                              bool starts_line) {
    for (int32_t state = 0; state < from->states; state++) {
        const int32_t above = state * LABELS / from->states;
        const int32_t before = starts_line ? LABEL_BLOCKED : state % LABELS;
        for (int32_t label = 0; label < LABELS; label++) {
            const bool fits =
                value == EMPTY || label == (value == WALL ? LABEL_BLOCKED : LABEL_INFECTED);
            const bool clashes = label + above == LABEL_CLEAN + LABEL_INFECTED ||
                                 label + before == LABEL_CLEAN + LABEL_INFECTED;
            const int32_t built = value == EMPTY && label == LABEL_BLOCKED;
            const int32_t next = (state * LABELS + label) % from->states;
            for (int32_t walls = 0; fits && !clashes && walls + built < from->budgets; walls++) {
                const int32_t clean = from->most_clean[state * from->budgets + walls];
                int32_t *best = &to->most_clean[next * from->budgets + walls + built];
                *best = clean ? max32(*best, clean + (label == LABEL_CLEAN)) : *best;
            }
        }
    }
}

/* The answer, or -1 where there is none. The shorter side must be short. */
static inline int32_t profile_answer(const struct instance *board) {
    const int32_t width = min32(board->rows, board->columns);
    struct profile now = {.states = 1, .budgets = board->option + 1};
    for (int32_t i = 0; i < width; i++) {
        now.states *= LABELS;
    }
    struct arena arena = {0};
    struct profile next = now;
    now.most_clean = ARENA_ARRAY(&arena, int32_t, now.states * now.budgets);
    next.most_clean = ARENA_ARRAY(&arena, int32_t, now.states * now.budgets);
    assert_false(arena.failed);
    now.most_clean[0] = 1;
    for (int32_t i = 0; i < instance_cells(board); i++) {
        const int32_t value =
            width == board->columns ? board->values[i] : *instance_at(board, i % width, i / width);
        memset(next.most_clean, 0, (size_t)(now.states * now.budgets) * sizeof(int32_t));
        label_cell(&now, &next, value, i % width == 0);
        const struct profile done = now;
        now = next;
        next = done;
    }
    int32_t best = 0;
    for (int32_t state = 0; state < now.states; state++) {
        best = max32(best, now.most_clean[state * now.budgets + board->option]);
    }
    arena_free(&arena);
    return best - 1;
}

/* The answer, or -1 where there is none, from a witness that replays. */
static inline int64_t fast_answer(const struct instance *board, struct search_settings settings,
                                  struct solution *solution) {
    struct search search = {.settings = settings};
    assert_ok(engine_solve(&lab_problem, GRIDLAB_FAST, board, &search, solution));
    assert_int_not_equal(solution->outcome, GRIDLAB_STOPPED);
    assert_witness_replays(&lab_problem, board, solution);
    return solution->has_answer ? solution->answer : -1;
}

/* Solves it as a user would, and with the sieve forced on, which must agree. */
static inline int64_t answer_both_ways(const struct instance *board) {
    struct solution solution;
    const int64_t answer = fast_answer(board, (struct search_settings){0}, &solution);
    assert_int_equal(fast_answer(board, (struct search_settings){.force_large = true}, &solution),
                     answer);
    return answer;
}

static inline void check_strips(uint64_t seed, int32_t count, int32_t widest, int32_t most_walls) {
    struct random random = {seed};
    struct instance board = {0};
    for (int32_t i = 0; i < count; i++) {
        const int32_t width = random_between(&random, 1, widest);
        const int32_t length = random_between(&random, width, 30);
        const int32_t viruses = random_between(&random, 1, 2 + width * length / 8);
        draw_board(&board, &random, i % 2 ? width : length, i % 2 ? length : width, viruses);
        board.option = random_between(&random, 1, most_walls);
        assert_int_equal(answer_both_ways(&board), profile_answer(&board));
    }
    instance_free(&board);
}

/* The sieve starts from a row with a virus, so it sees a board and its transpose differently. */
static inline void check_transposes(uint64_t seed, int32_t count, int32_t longest,
                                    int32_t most_walls) {
    struct random random = {seed};
    struct instance board = {0}, turned = {0};
    for (int32_t i = 0; i < count; i++) {
        const int32_t height = random_between(&random, 9, longest);
        const int32_t width = random_between(&random, 9, longest);
        const int32_t viruses = random_between(&random, 3, i % 2 ? 12 : height * width / 12);
        draw_board(&board, &random, height, width, viruses);
        board.option = random_between(&random, 1, most_walls);
        assert_ok(instance_copy(&turned, &board));
        assert_ok(instance_resize(&turned, width, height, 0));
        for (int32_t cell = 0; cell < height * width; cell++) {
            *instance_at(&turned, cell % width, cell / width) = board.values[cell];
        }
        assert_int_equal(answer_both_ways(&board), answer_both_ways(&turned));
    }
    instance_free(&board);
    instance_free(&turned);
}

#endif
