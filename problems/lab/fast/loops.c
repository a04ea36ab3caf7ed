#include "lab/fast/loops.h"

#include "base/numbers.h"

enum { LEFT_OUT = 0, CENTRE = 1 };
enum { BATCH = 64 };
/* With this capacity a ball takes 40 bytes a cell up to 65,536 cells, and 2.5 a cell after that. */
enum { FIRST_CAPACITY = 1 << 16, CELLS_A_CROSSING = 16, TABLE_ROWS = 4 };

static int32_t table_size(const struct lab_ball *ball) {
    return TABLE_ROWS * ball->capacity;
}

void lab_ball_open(struct lab_ball *ball, const struct lab_dual *dual, struct lab_flow *flow) {
    const int32_t size = dual->maze->size;
    const int32_t capacity =
        min32(size, FIRST_CAPACITY + size / CELLS_A_CROSSING) + 2 * LAB_SIDES * BATCH;
    struct arena *arena = &flow->search->arena;
    *ball =
        (struct lab_ball){.dual = dual, .flow = flow, .places = flow->queue, .capacity = capacity};
    ball->nodes = ARENA_ARRAY(arena, int32_t, capacity);
    ball->crossings = ARENA_ARRAY(arena, struct lab_crossing, capacity);
    ball->table = ARENA_ARRAY(arena, int32_t, table_size(ball));
}

/* The map from nodes to places is never cleared: an entry counts only if the node in
 * that place confirms it. */
static ALWAYS_INLINE int32_t find_node(const struct lab_ball *ball, int32_t node) {
    const int32_t entry = min32(ball->places[lab_node_corner(node)], ball->node_count - 1);
    return entry & -(int32_t)(ball->nodes[entry] == node);
}

static ALWAYS_INLINE int32_t find_or_add_node(struct lab_ball *ball, int32_t node) {
    const int32_t known = find_node(ball, node);
    const bool added = (known == LEFT_OUT) & (node < ball->nodes[CENTRE]);
    const int32_t place = known | (ball->node_count & -(int32_t)added);
    ball->nodes[ball->node_count] = node;
    ball->places[lab_node_corner(node)] = place;
    ball->node_count += added;
    return place;
}

/* A wallable cell, met from its corner `which`, whose node has this place. */
struct meeting {
    int32_t cell, which, place;
};

/* Meeting cells and looking them up in separate loops leaves no branch to mispredict. */
struct batch {
    int32_t count;
    struct meeting met[BATCH + LAB_SIDES];
};

static void meet_cells(const struct lab_dual *dual, int32_t corner, int32_t place,
                       struct batch *batch) {
    int32_t count = batch->count;
#pragma GCC unroll 4
    for (int32_t which = 0; which < LAB_SIDES; which++) {
        const int32_t cell = corner - lab_corner_of(dual, 0, which);
        batch->met[count] = (struct meeting){cell, which, place};
        count += dual->wallable[cell];
    }
    batch->count = count;
}

/* A cell is listed by the first corner of its nearest node, if it leads anywhere from there. */
static ALWAYS_INLINE void list_cells(struct lab_ball *ball, const struct batch *batch, bool grow) {
    struct lab_ball local = *ball; /* which the stores below cannot alias */
    const struct lab_corner *corners = ball->dual->corners;
    const int32_t stride = ball->dual->maze->stride;
    const int32_t offsets[LAB_SIDES] = {0, 1, stride + 1, stride};
    for (int32_t i = 0; i < batch->count; i++) {
        struct lab_crossing *crossing = &local.crossings[local.crossing_count];
        const struct meeting met = batch->met[i];
        crossing->cell = met.cell;
        int32_t ends = 0;
        bool listed = false;
#pragma GCC unroll 4
        for (int32_t which = 0; which < LAB_SIDES; which++) {
            const int32_t node = corners[met.cell + offsets[which]].node;
            const int32_t end = grow ? find_or_add_node(&local, node) : find_node(&local, node);
            crossing->ends[which] = end;
            ends += end != LEFT_OUT;
            listed |= (end != LEFT_OUT) & (end < met.place + (which < met.which));
        }
        local.crossing_count += !listed & (ends > 1);
    }
    *ball = local;
}

static bool add_crossings(struct lab_ball *ball, struct batch *batch, int32_t distance) {
    const int32_t most = max32(ball->crossing_count, ball->node_count) + LAB_SIDES * batch->count;
    if (most >= ball->capacity || !lab_flow_spend(ball->flow, batch->count)) {
        return false;
    }
    if (2 * (distance + 1) <= ball->length) {
        list_cells(ball, batch, true);
    } else {
        list_cells(ball, batch, false);
    }
    batch->count = 0;
    return true;
}

bool lab_ball_gather(struct lab_ball *ball, int32_t node, int32_t length) {
    ball->length = length;
    ball->nodes[CENTRE] = node;
    ball->node_count = CENTRE + 1;
    ball->crossing_count = 0;
    ball->places[lab_node_corner(node)] = CENTRE;
    struct batch batch;
    batch.count = 0;
    for (int32_t distance = 0, place = CENTRE; 2 * distance < length; distance++) {
        for (const int32_t end = ball->node_count; place < end; place++) {
            for (int32_t corner = lab_node_corner(ball->nodes[place]); corner;
                 corner = ball->dual->corners[corner].next) {
                meet_cells(ball->dual, corner, place, &batch);
                if (batch.count >= BATCH && !add_crossings(ball, &batch, distance)) {
                    return false;
                }
            }
        }
        if (!add_crossings(ball, &batch, distance)) {
            return false;
        }
        ball->crossings_within[distance] = ball->crossing_count;
    }
    return true;
}

/* What a walk adds to its weight by passing a wall clockwise from a corner along one, two or three
 * sides. A pocket behind the middle one of three is enclosed with no further wall. */
struct passes {
    int32_t weights[LAB_SIDES][LAB_SIDES];
};

static ALWAYS_INLINE struct passes passes_of(const struct lab_dual *dual, int32_t cell) {
    struct passes passes;
#pragma GCC unroll 4
    for (int32_t from = 0; from < LAB_SIDES; from++) {
        int32_t *weights = passes.weights[from];
        weights[1] = lab_outflow(dual, cell, from);
        weights[2] = weights[1] + lab_outflow(dual, cell, from + 1);
        weights[3] =
            weights[2] + lab_outflow(dual, cell, from + 2) + lab_pocket(dual, cell, from + 1);
    }
    return passes;
}

/* The crossings that a closed walk can use after `steps` steps: it must get there, and back. */
static int32_t crossings_after(const struct lab_ball *ball, int32_t steps) {
    return ball->crossings_within[min32(steps, ball->length - steps - 1)];
}

static void clear_row(const struct lab_ball *ball, int32_t *row) {
    for (int32_t place = 0; place < ball->node_count; place++) {
        row[place] = LAB_NO_WALK;
    }
}

/* From the heaviest walks of `steps` steps out of the centre, those of one more; or, backwards,
 * from the heaviest ways home after one more step, those after `steps`. */
static ALWAYS_INLINE void extend(const struct lab_ball *ball, int32_t steps, const int32_t *known,
                                 int32_t *row, bool backwards) {
    clear_row(ball, row);
    const int32_t count = crossings_after(ball, steps);
    for (int32_t i = 0; i < count && lab_flow_spend(ball->flow, 1); i++) {
        const struct lab_crossing crossing = ball->crossings[i];
        const struct passes passes = passes_of(ball->dual, crossing.cell);
#pragma GCC unroll 4
        for (int32_t own = 0; own < LAB_SIDES; own++) {
            int32_t best = row[crossing.ends[own]];
#pragma GCC unroll 3
            for (int32_t sides = 1; sides < LAB_SIDES; sides++) {
                const int32_t other = (own + (backwards ? sides : LAB_SIDES - sides)) % LAB_SIDES;
                best = max32(best, known[crossing.ends[other]] +
                                       passes.weights[backwards ? own : other][sides]);
            }
            row[crossing.ends[own]] = best;
        }
    }
    row[LEFT_OUT] = LAB_NO_WALK;
}

static void start_row(const struct lab_ball *ball, int32_t *row) {
    clear_row(ball, row);
    row[CENTRE] = 0;
}

/* The first two rows of the table take turns. */
static int32_t *outward_row(const struct lab_ball *ball, int32_t steps) {
    return &ball->table[steps % 2 * ball->node_count];
}

static int32_t *homeward_row(const struct lab_ball *ball, int32_t steps) {
    return &ball->table[(steps + 1) * ball->node_count];
}

static void step_outward(const struct lab_ball *ball, int32_t steps) {
    extend(ball, steps, outward_row(ball, steps), outward_row(ball, steps + 1), false);
}

void lab_ball_weigh(const struct lab_ball *ball, int32_t *heaviest) {
    start_row(ball, outward_row(ball, 0));
    for (int32_t steps = 0; steps < ball->length; steps++) {
        step_outward(ball, steps);
        heaviest[steps] = outward_row(ball, steps + 1)[CENTRE];
    }
}

static bool is_on_heavy_walk(const struct lab_ball *ball, const struct lab_crossing *crossing,
                             const int32_t *outward, const int32_t *homeward) {
    const struct passes passes = passes_of(ball->dual, crossing->cell);
    bool heavy = false;
    for (int32_t from = 0; from < LAB_SIDES; from++) {
        for (int32_t sides = 1; sides < LAB_SIDES; sides++) {
            const int64_t before = outward[crossing->ends[from]];
            const int64_t after = homeward[crossing->ends[(from + sides) % LAB_SIDES]];
            heavy |= before + passes.weights[from][sides] + after > 0;
        }
    }
    return heavy;
}

bool lab_ball_mark(const struct lab_ball *ball, const struct lab_by_length *floors,
                   _Atomic uint64_t *marks) {
    const int32_t length = ball->length;
    if ((length + 2) * ball->node_count > table_size(ball)) {
        return false;
    }
    clear_row(ball, homeward_row(ball, length));
    for (int32_t steps = length; steps > 0; steps--) {
        int32_t *row = homeward_row(ball, steps);
        if (steps < length) {
            extend(ball, steps, homeward_row(ball, steps + 1), row, true);
        }
        row[CENTRE] = max32(row[CENTRE], -floors->weights[steps]);
    }
    const struct lab_maze *maze = ball->dual->maze;
    start_row(ball, outward_row(ball, 0));
    for (int32_t steps = 0; steps < length; steps++) {
        for (int32_t i = 0; i < crossings_after(ball, steps) && lab_flow_spend(ball->flow, 1);
             i++) {
            const struct lab_crossing *crossing = &ball->crossings[i];
            if (is_on_heavy_walk(ball, crossing, outward_row(ball, steps),
                                 homeward_row(ball, steps + 1))) {
                const gridlab_cell place = lab_maze_place(maze, crossing->cell);
                atomic_fetch_or(&marks[lab_tile_index(maze->tiles, place)], lab_tile_bit(place));
            }
        }
        step_outward(ball, steps);
    }
    return true;
}
