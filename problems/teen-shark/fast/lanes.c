/* A row holds one fish of every game. All the games of a batch have as many fish left, so the same
 * instructions serve them all. The loops over lanes are plain, for the compiler to vectorise. */
#include "teen-shark/fast/lanes.h"

#include "base/numbers.h"
#include "teen-shark/fast/rows.h"

enum {
    WORK_BETWEEN_POLLS = 1 << 17, /* a batch counts as the square of its fish */
    /* Here a heading is a bit, the lowest for up, and these are sets of them. */
    UPWARDS = 0x83,
    LEFTWARDS = 0x0E,
    DOWNWARDS = 0x38,
    RIGHTWARDS = 0xE0,
};

struct fish_rows {
    struct row cells, headings, numbers;
};

struct meal {
    uint8_t lane, fish;
};

/* A batch of games in which the fish have moved. */
struct level {
    struct row parents; /* the lanes that the games came from */
    struct row sharks, shark_headings;
    struct row rooms; /* ahead of the shark; 0 in an unused lane */
    int16_t scores[LANES];
    struct fish_rows *fish;
    struct meal
        meals[LANES * (SEA_SIDE_MAX - 1) + 1]; /* that the game goes on from, nearest first */
    int32_t meal_count, meals_played;
};

static ALWAYS_INLINE uint8_t step_of(uint8_t heading) {
    return (uint8_t)(only_if(heading & DOWNWARDS, SEA_STRIDE) -
                     only_if(heading & UPWARDS, SEA_STRIDE) + only_if(heading & RIGHTWARDS, 1) -
                     only_if(heading & LEFTWARDS, 1));
}

/* The first of the free headings from this one on, going round. */
static ALWAYS_INLINE uint8_t turn(uint8_t heading, uint8_t free) {
    const uint8_t onwards = free & (uint8_t)-heading;
    const uint8_t options = either(onwards == 0, free, onwards);
    return options & (uint8_t)-options;
}

static ALWAYS_INLINE uint8_t headings_on_board(uint8_t cell, uint8_t last) {
    const uint8_t column = cell % SEA_STRIDE;
    const uint8_t row_start = cell - column;
    return (uint8_t) ~(only_if(row_start == 0, UPWARDS) |
                       only_if(row_start == (uint8_t)(last * SEA_STRIDE), DOWNWARDS) |
                       only_if(column == 0, LEFTWARDS) | only_if(column == last, RIGHTWARDS));
}

static ALWAYS_INLINE void swim(struct level *level, int32_t count, uint8_t last) {
    struct fish_rows *fish = level->fish;
    const struct row sharks = level->sharks;
    for (int32_t mover = 0; mover < count; mover++) {
        const struct row from = fish[mover].cells;
        struct row to;
        for (int32_t lane = 0; lane < LANES; lane++) {
            const uint8_t free = headings_on_board(from.at[lane], last);
            const uint8_t first = turn(fish[mover].headings.at[lane], free);
            const bool meets_shark = (uint8_t)(from.at[lane] + step_of(first)) == sharks.at[lane];
            const uint8_t heading = turn(first, free ^ only_if(meets_shark, first));
            fish[mover].headings.at[lane] = heading;
            to.at[lane] = from.at[lane] + step_of(heading);
        }
        for (int32_t other = 0; other < count; other++) {
            uint8_t *cells = fish[other].cells.at;
            for (int32_t lane = 0; lane < LANES; lane++) {
                cells[lane] = either(cells[lane] == to.at[lane], from.at[lane], cells[lane]);
            }
        }
        fish[mover].cells = to;
    }
}

/* Makes `to` the row of `from` in the parents' lanes, or the next row where the meal has gone. */
static ALWAYS_INLINE void close_up(const struct row *same, const struct row *next,
                                   const struct row *meals, uint8_t fish, struct row *to) {
    struct row closed;
    for (int32_t lane = 0; lane < LANES; lane++) {
        closed.at[lane] = either(fish < meals->at[lane], same->at[lane], next->at[lane]);
    }
    *to = closed;
}

static ALWAYS_INLINE void gather_fish(const struct fish_rows *from, const struct row *lanes,
                                      struct row_tools tools, struct fish_rows *to) {
    tools.gather(&from->cells, lanes, &to->cells);
    tools.gather(&from->headings, lanes, &to->headings);
    tools.gather(&from->numbers, lanes, &to->numbers);
}

/* Fills the level below with the next meals of this one, which has `count` fish. */
static ALWAYS_INLINE void eat_batch(const struct chart *chart, struct level *level, int32_t count,
                                    struct row_tools tools) {
    struct level *below = level - 1;
    const struct meal *meals = &level->meals[level->meals_played];
    const struct fish_rows *fish = level->fish;
    const int32_t games = min32(level->meal_count - level->meals_played, LANES);
    struct row eaten = {{0}};
    level->meals_played += games;
    below->rooms = eaten;
    for (int32_t lane = 0; lane < games; lane++) {
        const struct meal meal = meals[lane];
        const uint8_t cell = fish[meal.fish].cells.at[meal.lane];
        const uint8_t heading = fish[meal.fish].headings.at[meal.lane];
        eaten.at[lane] = meal.fish;
        below->parents.at[lane] = meal.lane;
        below->sharks.at[lane] = cell;
        below->shark_headings.at[lane] = heading;
        below->rooms.at[lane] = chart->room[cell][__builtin_ctz(heading)];
        below->scores[lane] =
            (int16_t)(level->scores[meal.lane] + fish[meal.fish].numbers.at[meal.lane]);
    }
    const struct row parents = below->parents;
    struct fish_rows *left = below->fish;
    struct fish_rows same;
    gather_fish(&fish[0], &parents, tools, &same);
    for (int32_t i = 0; i < count - 1; i++) {
        struct fish_rows next;
        gather_fish(&fish[i + 1], &parents, tools, &next);
        close_up(&same.cells, &next.cells, &eaten, (uint8_t)i, &left[i].cells);
        close_up(&same.headings, &next.headings, &eaten, (uint8_t)i, &left[i].headings);
        close_up(&same.numbers, &next.numbers, &eaten, (uint8_t)i, &left[i].numbers);
        same = next;
    }
}

static void record_best(struct diver *diver, int32_t count, struct meal meal, int32_t score) {
    struct route *best = diver->best;
    *best = *diver->start;
    best->score = score;
    best->length += diver->start_count - count + 1;
    int32_t at = best->length - 1;
    best->cells[at] = diver->levels[count].fish[meal.fish].cells.at[meal.lane];
    for (uint8_t lane = meal.lane; count < diver->start_count; count++) {
        best->cells[--at] = diver->levels[count].sharks.at[lane];
        lane = diver->levels[count].parents.at[lane];
    }
}

/* In each lane, one more than the fish on that cell, or 0. */
static ALWAYS_INLINE void find_fish(const struct level *level, int32_t count,
                                    const struct row *cells, uint8_t leap, struct row *found) {
    struct row finds = {{0}};
    for (int32_t i = 0; i < count; i++) {
        for (int32_t lane = 0; lane < LANES; lane++) {
            finds.at[lane] |=
                only_if(level->fish[i].cells.at[lane] == cells->at[lane], (uint8_t)(i + 1));
        }
    }
    for (int32_t lane = 0; lane < LANES; lane++) {
        found->at[lane] = only_if(leap <= level->rooms.at[lane], finds.at[lane]);
    }
}

/* Scores every fish in line, and lists those that the game goes on from. */
static ALWAYS_INLINE void list_meals(struct diver *diver, int32_t count, struct row_tools tools) {
    const struct chart *chart = diver->chart;
    struct level *level = &diver->levels[count];
    const struct fish_rows *fish = level->fish;
    struct row cells = level->sharks;
    int32_t listed = 0;
    for (int32_t leap = 1; leap < chart->side; leap++) {
        for (int32_t lane = 0; lane < LANES; lane++) {
            cells.at[lane] += step_of(level->shark_headings.at[lane]);
        }
        struct row found;
        find_fish(level, count, &cells, (uint8_t)leap, &found);
        for (uint64_t lanes = tools.nonzero(&found); lanes; lanes &= lanes - 1) {
            const uint8_t lane = (uint8_t)__builtin_ctzll(lanes);
            const struct meal meal = {lane, (uint8_t)(found.at[lane] - 1)};
            const int32_t score = level->scores[lane] + fish[meal.fish].numbers.at[lane];
            if (score > diver->best->score) {
                record_best(diver, count, meal, score);
            }
            level->meals[listed] = meal;
            /* Facing the edge: such a shark never eats again, wherever the fish go. */
            listed +=
                chart->room[cells.at[lane]][__builtin_ctz(fish[meal.fish].headings.at[lane])] != 0;
        }
    }
    level->meal_count = count > 1 ? listed : 0;
    level->meals_played = 0;
}

static bool may_go_on(struct diver *diver, int32_t count) {
    diver->work += count * count;
    if (diver->work >= WORK_BETWEEN_POLLS) {
        diver->work = 0;
        if (search_should_stop(diver->search) || *diver->first_perfect < diver->task) {
            return false;
        }
    }
    /* All eaten: no route is better. */
    return diver->batches_left-- > 0 && diver->best->score < diver->chart->total;
}

static ALWAYS_INLINE bool explore(struct diver *diver, struct row_tools tools) {
    int32_t count = diver->start_count;
    for (;;) {
        list_meals(diver, count, tools);
        while (diver->levels[count].meals_played == diver->levels[count].meal_count) {
            if (count++ == diver->start_count) {
                return true;
            }
        }
        if (!may_go_on(diver, count)) {
            return false;
        }
        eat_batch(diver->chart, &diver->levels[count], count, tools);
        count--;
        swim(&diver->levels[count], count, (uint8_t)(diver->chart->side - 1));
    }
}

#if CPU_X86
TARGET_AVX2 static bool explore_avx2(struct diver *diver) {
    return explore(diver, (struct row_tools){gather_avx2, nonzero_avx2});
}

TARGET_AVX512 static bool explore_avx512(struct diver *diver) {
    return explore(diver, (struct row_tools){gather_avx512, nonzero_avx512});
}
#endif

bool diver_create(const struct chart *chart, struct search *search, struct diver *diver) {
    const size_t levels = (size_t)chart->side * (size_t)chart->side + 1;
    const size_t size =
        levels * sizeof(struct level) + levels * levels / 2 * sizeof(struct fish_rows);
    char *bytes = arena_take(&search->arena, 1, size + LANES);
    if (!bytes) {
        return false;
    }
    *diver = (struct diver){.chart = chart, .search = search};
    diver->levels = (struct level *)(bytes + -(uintptr_t)bytes % LANES);
    struct fish_rows *rows = (struct fish_rows *)&diver->levels[levels];
    for (size_t count = 0; count < levels; rows += count++) {
        diver->levels[count].fish = rows;
    }
    return true;
}

bool diver_dive(struct diver *diver, const struct sea *sea, const struct route *start,
                int64_t batches, struct route *best) {
    struct level *level = &diver->levels[sea->count];
    level->sharks.at[0] = sea->shark.cell;
    level->shark_headings.at[0] = (uint8_t)(1 << sea->shark.heading);
    level->rooms = (struct row){{diver->chart->room[sea->shark.cell][sea->shark.heading]}};
    level->scores[0] = sea->score;
    for (int32_t i = 0; i < sea->count; i++) {
        level->fish[i].cells.at[0] = sea->poses[i].cell;
        level->fish[i].headings.at[0] = (uint8_t)(1 << sea->poses[i].heading);
        level->fish[i].numbers.at[0] = sea->numbers[i];
    }
    diver->start = start;
    diver->start_count = sea->count;
    diver->batches_left = batches;
    diver->best = best;
#if CPU_X86
    if (diver->search->settings.cpu >= CPU_AVX2) {
        return diver->search->settings.cpu == CPU_AVX2 ? explore_avx2(diver)
                                                       : explore_avx512(diver);
    }
#endif
    return explore(diver, (struct row_tools){gather, nonzero});
}
