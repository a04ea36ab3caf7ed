#include "lab/fast/loops.h"

#include "base/numbers.h"

enum { OUTRANKED = 0, CENTRE = 1 };
/* With this capacity a ball takes 40 bytes a cell up to 65,536 cells, and 2.5 a cell after that. */
enum { FIRST_CAPACITY = 1 << 16, CELLS_A_CROSSING = 16, TABLE_ROWS = 4, SMALLEST_TABLE = 1 << 12 };

static int32_t table_size(const struct lab_ball *ball) {
    return max32(TABLE_ROWS * ball->capacity, SMALLEST_TABLE);
}

void lab_ball_open(struct lab_ball *ball, const struct lab_dual *dual, struct lab_flow *flow) {
    const int32_t size = dual->maze->size;
    const int32_t capacity = min32(size, FIRST_CAPACITY + size / CELLS_A_CROSSING) + LAB_SIDES;
    struct arena *arena = &flow->search->arena;
    *ball = (struct lab_ball){.dual = dual, .flow = flow, .capacity = capacity};
    ball->nodes = ARENA_ARRAY(arena, int32_t, capacity);
    ball->crossings = ARENA_ARRAY(arena, struct lab_crossing, capacity);
    ball->table = ARENA_ARRAY(arena, int32_t, table_size(ball));
}

/* Adds the node if it is new. The borrowed queue maps nodes to places without being cleared: an
 * entry counts only if the node in that place confirms it. */
static int32_t place_of(struct lab_ball *ball, int32_t node) {
    if (node > ball->nodes[CENTRE]) {
        return OUTRANKED;
    }
    int32_t *place = &ball->flow->queue[lab_node_corner(node)];
    if (*place >= ball->node_count || ball->nodes[*place] != node) {
        *place = ball->node_count++;
        ball->nodes[*place] = node;
    }
    return *place;
}

/* Adds the wallable cells around a corner. Each is listed by the first corner of its nearest node.
 */
static int32_t add_crossings(struct lab_ball *ball, int32_t place, int32_t corner, int32_t count) {
    const struct lab_dual *dual = ball->dual;
#pragma GCC unroll 4
    for (int32_t own = 0; own < LAB_SIDES; own++) {
        const int32_t cell = corner - lab_corner_of(dual, 0, own);
        if (!dual->wallable[cell]) {
            continue;
        }
        struct lab_crossing crossing = {.cell = cell};
        bool listed = false;
#pragma GCC unroll 4
        for (int32_t which = 0; which < LAB_SIDES; which++) {
            const int32_t end =
                which == own ? place
                             : place_of(ball, dual->corners[lab_corner_of(dual, cell, which)].node);
            crossing.ends[which] = end;
            listed |= (end != OUTRANKED) & (end < place + (which < own));
        }
        ball->crossings[count] = crossing;
        count += !listed;
    }
    return count;
}

bool lab_ball_gather(struct lab_ball *ball, int32_t node, int32_t length) {
    enum { ROOM_A_CORNER = 8 };
    ball->length = length;
    ball->nodes[CENTRE] = node;
    ball->node_count = CENTRE + 1;
    ball->flow->queue[lab_node_corner(node)] = CENTRE;
    int32_t count = 0, place = CENTRE;
    for (int32_t distance = 0; 2 * distance < length; distance++) {
        for (const int32_t end = ball->node_count; place < end; place++) {
            for (int32_t corner = lab_node_corner(ball->nodes[place]); corner;
                 corner = ball->dual->corners[corner].next) {
                if (max32(count, ball->node_count) + ROOM_A_CORNER > ball->capacity ||
                    !lab_flow_spend(ball->flow, 1)) {
                    return false;
                }
                count = add_crossings(ball, place, corner, count);
            }
        }
        ball->crossings_within[distance] = count;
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
    row[OUTRANKED] = LAB_NO_WALK;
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

struct lab_by_length lab_ball_heaviest(const struct lab_ball *ball) {
    struct lab_by_length heaviest = {0};
    start_row(ball, outward_row(ball, 0));
    for (int32_t steps = 0; steps < ball->length; steps++) {
        step_outward(ball, steps);
        heaviest.weights[steps + 1] = outward_row(ball, steps + 1)[CENTRE];
    }
    return heaviest;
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
