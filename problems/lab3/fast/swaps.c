/* Each swap covers a bare row at the least loss. Rows that stay bare grow heavier, which drives the
 * search out of dead ends: the row weighting that Zhang, Lü, Su and others use for p-center. */
#include "lab3/fast/swaps.h"

#include "base/numbers.h"
#include "base/random.h"
#include "lab3/fast/pace.h"

#include <string.h>

enum { CANDIDATES_MAX = 32 };

struct row {
    int64_t weight;
    int32_t covers; /* how many chosen columns it has */
    int32_t owner;  /* their exclusive or: the column itself when there is one */
    int32_t bare_at;
};

struct column {
    int64_t worth; /* the weight that only it covers, or would newly cover */
    int64_t moved; /* at which swap */
    int64_t frozen_until;
};

struct walk {
    const struct cover *cover;
    struct row *rows;
    struct column *columns;
    int32_t *chosen, *bare;
    int32_t size, bare_count;
    int64_t now;
    struct random random;
    struct pace pace;
};

struct swap {
    int32_t in, out;
    int64_t gain, moved;
};

static void add_worth(struct walk *walk, int32_t row, int64_t change) {
    const int32_t *columns = list_begin(&walk->cover->rows, row);
    const int32_t size = list_size(&walk->cover->rows, row);
    for (int32_t i = 0; i < size; i++) {
        walk->columns[columns[i]].worth += change;
    }
    pace_spend(&walk->pace, size);
}

static void lay_bare(struct walk *walk, int32_t index) {
    walk->rows[index].bare_at = walk->bare_count;
    walk->bare[walk->bare_count++] = index;
    add_worth(walk, index, walk->rows[index].weight);
}

static void put_in(struct walk *walk, int32_t column) {
    const int64_t worth = walk->columns[column].worth;
    const int32_t *rows = list_begin(&walk->cover->columns, column);
    for (int32_t i = list_size(&walk->cover->columns, column) - 1; i >= 0; i--) {
        struct row *row = &walk->rows[rows[i]];
        if (row->covers == 0) {
            const int32_t last = walk->bare[--walk->bare_count];
            walk->bare[row->bare_at] = last;
            walk->rows[last].bare_at = row->bare_at;
            add_worth(walk, rows[i], -row->weight);
        } else if (row->covers == 1) {
            walk->columns[row->owner].worth -= row->weight;
        }
        row->covers++;
        row->owner ^= column;
    }
    walk->columns[column].worth = worth;
}

static void take_out(struct walk *walk, int32_t column) {
    const int32_t *rows = list_begin(&walk->cover->columns, column);
    walk->columns[column].worth = 0;
    for (int32_t i = list_size(&walk->cover->columns, column) - 1; i >= 0; i--) {
        struct row *row = &walk->rows[rows[i]];
        row->covers--;
        row->owner ^= column;
        if (row->covers == 0) {
            lay_bare(walk, rows[i]);
        } else if (row->covers == 1) {
            walk->columns[row->owner].worth += row->weight;
        }
    }
}

/* Ties go to the columns that have rested longest. */
static void consider(const struct walk *walk, int32_t in, int32_t out, struct swap *best) {
    const struct column *joining = &walk->columns[in];
    const struct column *leaving = &walk->columns[out];
    const struct swap swap = {in, out, joining->worth - leaving->worth,
                              joining->moved + leaving->moved};
    if (swap.gain >= best->gain && leaving->frozen_until <= walk->now &&
        (swap.gain > best->gain || swap.moved < best->moved)) {
        *best = swap;
    }
}

/* Only the columns that share a row with the newcomer can be cheaper to lose than `cheapest`. */
static void try_column(struct walk *walk, int32_t in, int32_t cheapest, struct swap *best) {
    const int32_t *rows = list_begin(&walk->cover->columns, in);
    const int32_t size = list_size(&walk->cover->columns, in);
    int32_t shared = 0;
    int32_t *alone = &walk->bare[walk->bare_count]; /* these rows are not bare, so they fit */
    for (int32_t i = 0; i < size; i++) {
        alone[shared] = rows[i];
        shared += walk->rows[rows[i]].covers == 1;
    }
    for (int32_t i = 0; i < shared; i++) {
        walk->columns[walk->rows[alone[i]].owner].worth -= walk->rows[alone[i]].weight;
    }
    consider(walk, in, cheapest, best);
    for (int32_t i = 0; i < shared; i++) {
        const struct row *row = &walk->rows[alone[i]];
        consider(walk, in, row->owner, best);
        walk->columns[row->owner].worth += row->weight;
    }
    pace_spend(&walk->pace, size);
}

static int32_t cheapest_to_lose(struct walk *walk) {
    struct swap best = {.out = walk->chosen[0], .gain = INT64_MIN};
    for (int32_t i = 0; i < walk->size; i++) {
        consider(walk, 0, walk->chosen[i], &best);
    }
    pace_spend(&walk->pace, walk->size);
    return best.out;
}

static void make_swap(struct walk *walk, struct swap swap) {
    put_in(walk, swap.in);
    take_out(walk, swap.out);
    int32_t at = 0;
    while (walk->chosen[at] != swap.out) {
        at++;
    }
    walk->chosen[at] = swap.in;
    walk->columns[swap.in].moved = walk->columns[swap.out].moved = walk->now;
    walk->columns[swap.in].frozen_until = walk->now + 2;
    walk->columns[swap.out].frozen_until = walk->now + random_between(&walk->random, 2, 3);
}

static void take_step(struct walk *walk) {
    const int32_t row = walk->bare[random_between(&walk->random, 0, walk->bare_count - 1)];
    const int32_t *columns = list_begin(&walk->cover->rows, row);
    const int32_t size = list_size(&walk->cover->rows, row);
    const int32_t stride = (size + CANDIDATES_MAX - 1) / CANDIDATES_MAX;
    const int32_t cheapest = cheapest_to_lose(walk);
    struct swap best = {.gain = INT64_MIN};
    for (int32_t i = random_between(&walk->random, 0, stride - 1); i < size; i += stride) {
        if (walk->columns[columns[i]].frozen_until <= walk->now) {
            try_column(walk, columns[i], cheapest, &best);
        }
    }
    if (best.gain != INT64_MIN) {
        make_swap(walk, best);
    }
    if (best.gain <= 0 && walk->bare_count > 0) {
        const int32_t heavier = walk->bare[random_between(&walk->random, 0, walk->bare_count - 1)];
        walk->rows[heavier].weight++;
        add_worth(walk, heavier, 1);
    }
}

enum cover_verdict cover_by_swaps(const struct cover *cover, int32_t *chosen, int32_t size,
                                  int64_t swaps, struct search *search) {
    struct arena arena = {0};
    struct walk walk = {.cover = cover,
                        .size = size,
                        .random = {(uint64_t)(swaps + cover_entries(cover))},
                        .pace = {.search = search}};
    walk.rows = ARENA_ARRAY(&arena, struct row, cover->rows.count);
    walk.columns = ARENA_ARRAY(&arena, struct column, cover->columns.count);
    walk.bare = ARENA_ARRAY(&arena, int32_t, cover->rows.count + 1);
    walk.chosen = ARENA_ARRAY(&arena, int32_t, size);
    if (arena.failed) {
        arena_free(&arena);
        return COVER_NO_MEMORY;
    }
    for (int32_t row = 0; row < cover->rows.count; row++) {
        walk.rows[row].weight = 1;
        lay_bare(&walk, row);
    }
    for (int32_t i = 0; i < size; i++) {
        walk.chosen[i] = chosen[i];
        put_in(&walk, chosen[i]);
    }
    while (walk.bare_count > 0 && walk.now++ < swaps && !walk.pace.stopped) {
        take_step(&walk);
    }
    memcpy(chosen, walk.chosen, (size_t)size * sizeof *chosen);
    arena_free(&arena);
    return walk.bare_count == 0 ? COVER_FOUND : COVER_UNKNOWN;
}
