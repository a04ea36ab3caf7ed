#include "lab/fast/flow.h"

#include <stdlib.h>

enum { STEPS_A_POLL = 1 << 15, FIRST_CHANGE_CAPACITY = 1 << 10 };

/* A search enters a cell by one of its sides, or by backing out of it along its own path. */
enum { VIA_ITSELF = LAB_SIDES, VIAS };

bool lab_flow_open(struct lab_flow *flow, const struct lab_maze *maze, struct search *search) {
    *flow = (struct lab_flow){.maze = maze, .search = search, .steps_to_poll = STEPS_A_POLL};
    flow->sites = ARENA_ARRAY(&search->arena, struct lab_site, maze->size);
    flow->queue = ARENA_ARRAY(&search->arena, int32_t, maze->total_weight + VIAS);
    return !search->arena.failed;
}

void lab_flow_close(struct lab_flow *flow) {
    free(flow->changes);
}

static bool spend(struct lab_flow *flow, int32_t steps) {
    flow->steps_to_poll -= steps;
    if (flow->steps_to_poll < 0) {
        flow->steps_to_poll = STEPS_A_POLL;
        flow->halted |= search_should_stop(flow->search);
    }
    return !flow->halted;
}

void lab_flow_reset(struct lab_flow *flow) {
    const struct lab_maze *maze = flow->maze;
    for (int32_t start = 0; start < maze->size && !flow->halted; start += STEPS_A_POLL) {
        const int32_t end = start + STEPS_A_POLL < maze->size ? start + STEPS_A_POLL : maze->size;
        for (int32_t cell = start; cell < end; cell++) {
            flow->sites[cell] = (struct lab_site){.state = maze->states[cell]};
        }
        spend(flow, end - start);
    }
}

void lab_flow_give_up(struct lab_flow *flow, int32_t cell) {
    flow->sites[cell].state = LAB_INFECTED;
    for (int32_t side = 0; side < LAB_SIDES; side++) {
        uint8_t *state = &flow->sites[cell + flow->maze->steps[side]].state;
        *state = *state == LAB_OPEN ? LAB_EXPOSED : *state;
    }
    spend(flow, 1);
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
        flow->changes[flow->change_count++] = (struct lab_change){cell, flow->sites[cell]};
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
        flow->sites[last->cell] = last->before;
    }
}

/* One move of a search: from a cell into its neighbour, or into itself. If `into` is on a path, the
 * move takes over the rest of that path, and the search goes on from the cell before `into`. */
struct move {
    int32_t from, into;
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
    return (struct move){sites[cell].via == VIA_ITSELF ? into : into - steps[sites[cell].via],
                         into};
}

static void add_path(struct lab_flow *flow, int32_t start, struct move last) {
    for (struct move move = last; spend(flow, 1);) {
        const bool first = move.from == start;
        const struct move earlier = first ? move : move_to(flow, move.from);
        change(flow, move.into)->back = (int16_t)(move.from - move.into);
        if (first) {
            return;
        }
        move = earlier;
    }
}

/* Searches breadth first for one more path, and marks the cells that it meets as clean. Returns the
 * path's last move, which is all zeros if there is none, and in `end` where the queue ends. */
static struct move find_path(struct lab_flow *flow, int32_t start, int32_t *end) {
    struct lab_site *sites = flow->sites;
    int32_t *queue = flow->queue;
    const int32_t stride = flow->maze->stride;
    const int32_t steps[VIAS] = {-stride, 1, stride, -1, 0};
    int32_t tail = flow->clean_count;
    queue[tail++] = start;
    sites[start].state = LAB_CLEAN;
    for (int32_t head = flow->clean_count; head < tail && spend(flow, 1); head++) {
        const int32_t from = queue[head];
#pragma GCC unroll 5
        for (int32_t via = 0; via < VIAS; via++) {
            const int32_t into = from + steps[via];
            const int32_t cell = into + sites[into].back;
            const uint8_t state = sites[cell].state;
            if (state >= LAB_EXPOSED && state <= LAB_WALLED) {
                *end = tail;
                return (struct move){from, into};
            }
            const bool open = state == LAB_OPEN;
            sites[cell].state = open ? LAB_CLEAN : state;
            sites[cell].via = open ? (uint8_t)via : sites[cell].via;
            queue[tail] = cell;
            tail += open;
        }
    }
    *end = tail;
    return (struct move){0};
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
    for (int32_t i = flow->clean_count; i < end && spend(flow, 1); i++) {
        const int32_t cell = flow->queue[i];
        cut->saved += maze->weights[cell];
        for (int32_t side = 0; side < LAB_SIDES; side++) {
            const int32_t next = cell + maze->steps[side];
            if ((sites[next].back == -maze->steps[side]) & (sites[next].state != LAB_CLEAN)) {
                cut->saved += maze->weights[next];
                cut->cells[cut->count++] = next;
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
            return true;
        }
        reopen(flow, flow->clean_count, end);
        if (paths >= budget) {
            return false;
        }
        add_path(flow, cell, last);
    }
}
