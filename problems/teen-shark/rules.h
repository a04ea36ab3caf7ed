/* The sea, and the moves of the fish and the shark. */
#ifndef GRIDLAB_TEEN_SHARK_RULES_H
#define GRIDLAB_TEEN_SHARK_RULES_H

#include "teen-shark/mistakes.h"

enum { JUDGE_SIDE = 4, SEA_SIDE_MAX = 12, FISH_MAX = SEA_SIDE_MAX * SEA_SIDE_MAX, HEADINGS = 8 };

/* What some wrong programs write into a cell in place of a fish. Both count as eaten. */
enum { NOBODY = 0, SHARK_MARK = FISH_MAX + 1 };

/* Small, because the search copies a sea at every level. */
struct spot {
    int8_t row, column;
};

struct fish {
    struct spot place;
    uint8_t heading; /* the input's direction less one: 0 is up, then counter-clockwise */
    bool eaten;
};

/* An eaten fish stays in the tables and its cell counts as empty, so every move is a swap. */
struct sea {
    const struct rulebook *rules;
    uint32_t habits;
    int32_t side;
    uint8_t fish_at[SEA_SIDE_MAX][SEA_SIDE_MAX];
    struct fish fish[SHARK_MARK + 1];
    struct spot shark, shark_before;
    uint8_t shark_heading;
    int32_t meals, score;
};

/* One fish's move, after it was made. */
struct swim {
    uint8_t fish, other;  /* the other was in the cell that it faced */
    struct spot from, to; /* the same if it stayed */
    uint8_t old_heading, heading;
};

struct watcher {
    void (*saw)(void *user, const struct sea *sea, struct swim swim);
    void *user;
};

static inline bool same_spot(struct spot a, struct spot b) {
    return a.row == b.row && a.column == b.column;
}

static inline gridlab_cell cell_of(struct spot spot) {
    return (gridlab_cell){spot.row, spot.column};
}

static inline uint8_t number_at(const struct sea *sea, struct spot spot) {
    return sea->fish_at[spot.row][spot.column];
}

static inline bool is_empty(const struct sea *sea, struct spot spot) {
    return sea->fish[number_at(sea, spot)].eaten;
}

static inline bool has_habit(const struct sea *sea, enum habit habit) {
    return (sea->habits & (uint32_t)habit) != 0;
}

struct spot shark_step(struct spot from, int32_t heading, int32_t distance);
/* The sea before the shark comes in. */
void shark_fill_sea(struct sea *sea, const struct instance *board, const struct rulebook *rules);
void shark_eat(struct sea *sea, struct spot meal);
/* The watcher may be NULL. */
void shark_move_all_fish(struct sea *sea, const struct watcher *watcher);
/* The cell at a distance in the shark's direction, which may be outside the sea. */
struct spot shark_ahead(const struct sea *sea, int32_t distance);
bool shark_can_eat(const struct sea *sea, int32_t distance);

#endif
