/* Boards small enough for the plain solver hardly ever need a branch, so the exact cover search is
 * tested on covers of its own, against a search with no bound. */
#include "lab3/fast/branching.h"
#include "support/check.h"

enum { COLUMNS_MAX = 64, ROWS_MAX = 200 };

struct puzzle {
    int32_t columns, rows;
    uint64_t masks[ROWS_MAX];
};

static bool has_cover(const uint64_t *rows, int32_t count, int32_t budget) {
    if (count == 0 || budget == 0) {
        return count == 0;
    }
    uint64_t tightest = rows[0];
    for (int32_t row = 1; row < count && budget > 2; row++) {
        if (__builtin_popcountll(rows[row]) < __builtin_popcountll(tightest)) {
            tightest = rows[row];
        }
    }
    for (uint64_t tried = 0; tightest; tightest &= tightest - 1) {
        const uint64_t column = tightest & -tightest;
        uint64_t rest[ROWS_MAX];
        int32_t left = 0;
        for (int32_t row = 0; row < count; row++) {
            rest[left] = rows[row] & ~tried;
            left += !(rows[row] & column);
        }
        if (has_cover(rest, left, budget - 1)) {
            return true;
        }
        tried |= column;
    }
    return false;
}

/* Random rows leave a wide gap between the linear bound and the smallest cover. */
static struct puzzle random_puzzle(struct random *random) {
    struct puzzle puzzle = {.columns = random_between(random, 8, COLUMNS_MAX)};
    puzzle.rows = random_between(random, puzzle.columns, 3 * puzzle.columns);
    const int32_t draws = puzzle.columns / 4 + 2;
    for (int32_t row = 0; row < puzzle.rows; row++) {
        for (int32_t i = 0; i < draws; i++) {
            puzzle.masks[row] |= (uint64_t)1 << random_between(random, 0, puzzle.columns - 1);
        }
    }
    return puzzle;
}

/* Adds it with columns of its own, and returns the size of its smallest cover. */
static int32_t add_puzzle(struct cover *cover, const struct puzzle *puzzle) {
    for (int32_t row = 0; row < puzzle->rows; row++) {
        int32_t entry = cover_entries(cover);
        for (uint64_t rest = puzzle->masks[row]; rest; rest &= rest - 1) {
            cover->rows.items[entry++] = cover->columns.count + __builtin_ctzll(rest);
        }
        cover->rows.starts[++cover->rows.count] = entry;
    }
    cover->columns.count += puzzle->columns;
    int32_t smallest = 1;
    while (!has_cover(puzzle->masks, puzzle->rows, smallest)) {
        smallest++;
    }
    return smallest;
}

static void assert_is_cover(const struct cover *cover, const struct column_set *set, int32_t size) {
    for (int32_t row = 0; row < cover->rows.count; row++) {
        bool covered = false;
        for (int32_t i = 0; i < list_size(&cover->rows, row); i++) {
            covered |= column_set_has(set, list_begin(&cover->rows, row)[i]);
        }
        assert_true(covered);
    }
    for (int32_t column = 0; column < cover->columns.count; column++) {
        size -= column_set_has(set, column);
    }
    assert_int_equal(size, 0);
}

static void assert_finds_smallest(uint64_t seed, int32_t parts) {
    struct random random = {seed};
    struct arena arena = {0};
    struct cover cover;
    assert_true(cover_create(&arena, parts * ROWS_MAX, parts * COLUMNS_MAX,
                             parts * ROWS_MAX * COLUMNS_MAX, &cover));
    cover.rows.count = cover.columns.count = 0;
    int32_t smallest = 0;
    for (int32_t part = 0; part < parts; part++) {
        const struct puzzle puzzle = random_puzzle(&random);
        smallest += add_puzzle(&cover, &puzzle);
    }
    cover_transpose(&cover);

    struct search alone = {.settings = {.cpu = CPU_PORTABLE}};
    struct search together = {.settings = {.cpu = cpu_detect(), .threads = 3}};
    struct column_set first;
    struct column_set second;
    assert_int_equal(cover_by_branching(&cover, smallest - 1, PROBES_UNLIMITED, &together, &first),
                     COVER_NONE);
    assert_int_not_equal(cover_by_branching(&cover, smallest, 2, &together, &first), COVER_NONE);
    assert_int_equal(cover_by_branching(&cover, smallest, PROBES_UNLIMITED, &alone, &first),
                     COVER_FOUND);
    assert_int_equal(cover_by_branching(&cover, smallest, PROBES_UNLIMITED, &together, &second),
                     COVER_FOUND);
    assert_is_cover(&cover, &first, smallest);
    assert_memory_equal(&first, &second, sizeof first);
    arena_free(&arena);
}

static void branching_finds_the_smallest_cover_and_refutes_a_smaller(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 16; seed++) {
        assert_finds_smallest(seed, 1);
    }
}

static void separate_parts_add_up(void **state) {
    (void)state;
    for (uint64_t seed = 1000000; seed < 1000003; seed++) {
        assert_finds_smallest(seed, 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(branching_finds_the_smallest_cover_and_refutes_a_smaller),
        cmocka_unit_test(separate_parts_add_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
