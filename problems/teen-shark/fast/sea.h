/* The game on a sea of any side, for the searches to share. */
#ifndef GRIDLAB_TEEN_SHARK_SEA_H
#define GRIDLAB_TEEN_SHARK_SEA_H

#include "contract/instance.h"

enum {
    SEA_SIDE_MAX = 12,
    SEA_FISH_MAX = SEA_SIDE_MAX * SEA_SIDE_MAX,
    SEA_HEADINGS = 8,
    SEA_STRIDE = 16, /* a cell is row * SEA_STRIDE + column */
    SEA_CELLS = SEA_SIDE_MAX * SEA_STRIDE,
};

/* A cell and a heading. */
struct pose {
    uint8_t cell, heading;
};

/* What depends on the side alone. */
struct chart {
    int32_t side;
    int32_t total;                              /* the sum of all fish */
    struct pose ahead[SEA_CELLS][SEA_HEADINGS]; /* after turning from the edge and one step */
    uint8_t room[SEA_CELLS][SEA_HEADINGS];      /* how many cells lie straight ahead */
};

/* The moment at which the shark chooses: it has eaten, and the fish have moved. */
struct sea {
    int16_t score;
    struct pose shark;
    uint8_t count; /* of living fish */
    uint8_t prey_count;
    uint8_t prey[SEA_SIDE_MAX - 1];  /* the fish in line, nearest first, as indexes */
    struct pose poses[SEA_FISH_MAX]; /* of the living, in order of number */
    uint8_t numbers[SEA_FISH_MAX];
};

/* The cells eaten at. */
struct route {
    int32_t score, length;
    uint8_t cells[SEA_FISH_MAX];
};

void sea_chart(int32_t side, struct chart *chart);
/* The sea before the shark comes, with the top left fish as its only prey. */
void sea_start(const struct instance *instance, struct sea *sea);
/* Eats the fish with this index and moves the rest. */
void sea_eat(const struct chart *chart, const struct sea *before, int32_t meal, struct sea *after);

/* Facing the edge: the shark that eats such a fish never eats again, wherever the others go. */
static inline bool sea_is_last_meal(const struct chart *chart, const struct sea *sea,
                                    int32_t meal) {
    return chart->room[sea->poses[meal].cell][sea->poses[meal].heading] == 0;
}

/* Adds a meal to the route that leads to this sea. */
static inline void route_extend(struct route *route, const struct sea *sea, int32_t meal) {
    route->cells[route->length++] = sea->poses[meal].cell;
    route->score = sea->score + sea->numbers[meal];
}

#endif
