#include "lab/fast/flow.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CHANGE_CAPACITY = 1 << 10, LONG_SEARCH = 32 };

/* A search enters a cell by one of its sides, or by backing out of it along its own path. */
enum { VIA_ITSELF = LAB_SIDES };

void lab_flow_open(struct lab_flow *flow, const struct lab_maze *maze, struct search *search) {
    *flow = (struct lab_flow){.maze = maze, .search = search, .steps_to_poll = LAB_STEPS_A_POLL};
    flow->sites = ARENA_ARRAY(&search->arena, struct lab_site, maze->size);
    flow->queue = ARENA_ARRAY(&search->arena, int32_t, maze->size);
}

void lab_flow_close(struct lab_flow *flow) {
    free(flow->changes);
}

void lab_flow_reset(struct lab_flow *flow) {
    const struct lab_maze *maze = flow->maze;
    flow->clean_count = flow->change_count = 0;
    for (int32_t start = 0; start < maze->size && !flow->halted; start += LAB_STEPS_A_POLL) {
        const int32_t end = min32(start + LAB_STEPS_A_POLL, maze->size);
        for (int32_t cell = start; cell < end; cell++) {
            flow->sites[cell] = (struct lab_site){.state = maze->states[cell]};
        }
        lab_flow_spend(flow, end - start);
    }
}

void lab_flow_give_up(struct lab_flow *flow, int32_t cell) {
    flow->sites[cell].state = LAB_INFECTED;
    for (int32_t side = 0; side < LAB_SIDES; side++) {
        uint8_t *state = &flow->sites[cell + flow->maze->steps[side]].state;
        *state = *state == LAB_OPEN ? LAB_EXPOSED : *state;
    }
    lab_flow_spend(flow, 1);
}

static bool grow_changes(struct lab_flow *flow) {
    const int32_t capacity = flow->change_capacity * 2 + FIRST_CHANGE_CAPACITY;
    struct lab_change *changes = realloc(flow->changes, (size_t)capacity * sizeof *changes);
    if (!changes) {
        flow->halted = flow->out_of_memory = true;
        return false;
    }
    flow->changes = changes;
    flow->change_capacity = capacity;
    return true;
}

static struct lab_site *change(struct lab_flow *flow, int32_t cell) {
    if (flow->change_count < flow->change_capacity || grow_changes(flow)) {
        flow->changes[flow->change_count++] =
            (struct lab_change){cell, flow->sites[cell].back, flow->sites[cell].state};
    }
    return &flow->sites[cell];
}

void lab_flow_set(struct lab_flow *flow, int32_t cell, enum lab_state state) {
    change(flow, cell)->state = (uint8_t)state;
}

static void reopen(struct lab_flow *flow, int32_t from, int32_t to) {
    for (int32_t i = from; i < to; i++) {
        flow->sites[flow->queue[i]].state = LAB_OPEN;
    }
}

void lab_flow_undo(struct lab_flow *flow, struct lab_flow_mark mark) {
    reopen(flow, mark.clean_count, flow->clean_count);
    flow->clean_count = mark.clean_count;
    while (flow->change_count > mark.change_count) {
        const struct lab_change *last = &flow->changes[--flow->change_count];
        flow->sites[last->cell].back = last->back;
        flow->sites[last->cell].state = last->state;
    }
}

/* One move of a search: from a cell into its neighbour, or into itself. If that one is on a path,
 * the move takes over the rest of the path, and the search goes on from the cell before it. */
struct move {
    int32_t from, via;
};

/* The move by which the running search came to stand on `cell`. */
static struct move move_to(const struct lab_flow *flow, int32_t cell) {
    const struct lab_site *sites = flow->sites;
    const int32_t *steps = flow->maze->steps;
    int32_t into = cell;
    if (sites[cell].back) {
        for (int32_t side = 0; side < LAB_SIDES; side++) {
            into += sites[cell + steps[side]].back == -steps[side] ? steps[side] : 0;
        }
    }
    return (struct move){into - steps[sites[cell].via], sites[cell].via};
}

/* Walks a path back from its last move, to leave hints on it, to add it to the flow, or both. */
static void retrace(struct lab_flow *flow, int32_t start, struct move move, bool hint, bool add) {
    for (bool more = hint || add; more && lab_flow_spend(flow, 1);) {
        more = move.from != start;
        const struct move earlier = more ? move_to(flow, move.from) : move;
        const int32_t step = flow->maze->steps[move.via];
        if (hint) {
            flow->sites[move.from].hint = (uint32_t)(move.via + 1) & 0xFU;
        }
        if (add) {
            change(flow, move.from + step)->back = (int16_t)-step;
        }
        move = earlier;
    }
}

enum arrival { BLOCKED, FRESH_CELL, PATH_END };

/* A fresh cell joins the queue, and counts as clean for the time of the search. */
static ALWAYS_INLINE enum arrival make_move(struct lab_flow *flow, struct move move,
                                            int32_t *tail) {
    const int32_t into = move.from + flow->maze->steps[move.via];
    const int32_t cell = into + flow->sites[into].back;
    struct lab_site *site = &flow->sites[cell];
    if (site->state != LAB_OPEN) {
        return site->state == LAB_SOLID || site->state == LAB_CLEAN ? BLOCKED : PATH_END;
    }
    site->state = LAB_CLEAN;
    site->via = (uint32_t)move.via & 0xFU;
    flow->queue[(*tail)++] = cell;
    return FRESH_CELL;
}

/* Searches breadth first for one more path, but runs ahead along hints: sibling branches need much
 * the same paths. Returns the last move, or zeros if there is no path, and where the queue ends. */
static struct move find_path(struct lab_flow *flow, int32_t start, int32_t *end) {
    int32_t tail = flow->clean_count;
    flow->queue[tail++] = start;
    flow->sites[start].state = LAB_CLEAN;
    for (int32_t head = flow->clean_count; head < tail && lab_flow_spend(flow, 1); head++) {
#pragma GCC unroll 5
        for (int32_t via = 0; via <= VIA_ITSELF; via++) {
            struct move move = {flow->queue[head], via};
            enum arrival arrival = make_move(flow, move, &tail);
            while (arrival == FRESH_CELL && flow->sites[flow->queue[tail - 1]].hint &&
                   lab_flow_spend(flow, 1)) {
                struct lab_site *site = &flow->sites[flow->queue[tail - 1]];
                move = (struct move){flow->queue[tail - 1], site->hint - 1};
                arrival = make_move(flow, move, &tail);
                if (arrival == BLOCKED) {
                    site->hint = 0;
                }
            }
            if (arrival == PATH_END) {
                *end = tail;
                return move;
            }
        }
    }
    *end = tail;
    return (struct move){0};
}

/* In order, so that the cut does not depend on the hints, which differ from thread to thread. */
static void insert_cut_cell(struct lab_cut *cut, int32_t first, int32_t cell) {
    int32_t place = cut->count++;
    for (; place > first && cut->cells[place - 1] > cell; place--) {
        cut->cells[place] = cut->cells[place - 1];
    }
    cut->cells[place] = cell;
}

/* Takes the cells of the search that found no path as clean, and moves the cut past them. */
static void enclose(struct lab_flow *flow, int32_t end, struct lab_cut *cut) {
    const struct lab_site *sites = flow->sites;
    const struct lab_maze *maze = flow->maze;
    const int32_t old_count = cut->count;
    cut->count = cut->walled;
    for (int32_t i = cut->walled; i < old_count; i++) {
        if (sites[cut->cells[i]].state == LAB_CLEAN) {
            cut->saved -= maze->weights[cut->cells[i]];
        } else {
            cut->cells[cut->count++] = cut->cells[i];
        }
    }
    const int32_t first_new = cut->count;
    for (int32_t i = flow->clean_count; i < end && lab_flow_spend(flow, 1); i++) {
        const int32_t cell = flow->queue[i];
        cut->saved += maze->weights[cell];
        for (int32_t side = 0; side < LAB_SIDES; side++) {
            const int32_t next = cell + maze->steps[side];
            if ((sites[next].back == -maze->steps[side]) & (sites[next].state != LAB_CLEAN)) {
                cut->saved += maze->weights[next];
                insert_cut_cell(cut, first_new, next);
            }
        }
    }
    flow->clean_count = end;
}

bool lab_flow_clean(struct lab_flow *flow, int32_t cell, int32_t budget, struct lab_cut *cut) {
    for (int32_t paths = cut->count;; paths++) {
        int32_t end = 0;
        const struct move last = find_path(flow, cell, &end);
        if (flow->halted) {
            return false;
        }
        if (!last.from) {
            enclose(flow, end, cut);
            return !flow->halted;
        }
        reopen(flow, flow->clean_count, end);
        retrace(flow, cell, last, end - flow->clean_count > LONG_SEARCH, paths < budget);
        if (paths >= budget) {
            return false;
        }
    }
}

struct lab_plan lab_cut_plan(const struct lab_cut *cut, int32_t budget) {
    struct lab_plan plan = {.saved = cut->saved + budget - cut->count, .count = cut->count};
    memcpy(plan.walls, cut->cells, sizeof plan.walls);
    return plan;
}
