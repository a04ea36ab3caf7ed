#include "tetromino/fast/branch.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

/* Weights are values times SCALE, so that a level can lie between two values. */
enum { SCALE = 64, LEVELS_TRIED = 4 };

/* The cells that may still join the piece, nearest first. */
struct options {
    int32_t *cells;
    int32_t count;
    int64_t level;     /* the best found for these so far */
    int64_t direction; /* 1 or -1: the way in which to move it next */
    int64_t stride;    /* and how far at most */
};

/* Cells are places in a square window with the root in the middle. Between the steps of the
 * search, the piece's cells are anchors in `moats` and all others are barred. */
struct brancher {
    struct quest quest;
    int32_t piece_size;
    gridlab_cell corner; /* of the window, on the board */
    struct moats moats;
    int64_t *weight;
    int64_t *loss;    /* on the cheapest way from the piece */
    int32_t *gateway; /* the first cell on that way */
    int32_t *queue;
    int32_t *lists; /* a list of options for each size of the piece */
    int32_t piece[PIECE_MAX];
    int32_t size;
};

struct brancher *brancher_new(int32_t piece_size, struct arena *arena) {
    const int32_t stride = 2 * piece_size + 1, cells = stride * stride;
    struct brancher *brancher = ARENA_ARRAY(arena, struct brancher, 1);
    if (!brancher) {
        return NULL;
    }
    brancher->piece_size = piece_size;
    brancher->moats = (struct moats){.stride = stride, .size = cells};
    brancher->moats.gain = ARENA_ARRAY(arena, int64_t, cells);
    brancher->moats.mark = ARENA_ARRAY(arena, uint32_t, cells);
    brancher->moats.region = ARENA_ARRAY(arena, int32_t, cells);
    brancher->moats.moat = ARENA_ARRAY(arena, int32_t, cells);
    brancher->weight = ARENA_ARRAY(arena, int64_t, cells);
    brancher->loss = ARENA_ARRAY(arena, int64_t, cells);
    brancher->gateway = ARENA_ARRAY(arena, int32_t, cells);
    brancher->queue = ARENA_ARRAY(arena, int32_t, cells);
    brancher->lists = ARENA_ARRAY(arena, int32_t, cells * (piece_size + 1));
    for (int32_t cell = 0; cell < cells && !arena->failed; cell++) {
        brancher->moats.gain[cell] = GAIN_BARRED;
    }
    return arena->failed ? NULL : brancher;
}

static int32_t beside(const struct brancher *brancher, int32_t cell, int32_t side) {
    const int32_t steps[SIDE_COUNT] = {-brancher->moats.stride, -1, 1, brancher->moats.stride};
    return cell + steps[side];
}

static int32_t missing(const struct brancher *brancher) {
    return brancher->piece_size - brancher->size;
}

/* The reach rule: with n cells missing, a cell more than n steps away cannot join. Returns a bound
 * on the missing weight: some order of joining has the i-th cell within i steps. */
static int64_t keep_within_reach(struct brancher *brancher, struct options *options) {
    uint32_t *mark = brancher->moats.mark;
    const uint32_t unreached = moats_new_stamp(&brancher->moats);
    for (int32_t i = 0; i < options->count; i++) {
        mark[options->cells[i]] = unreached;
    }
    const int32_t *ring = brancher->piece;
    int32_t ring_size = brancher->size, count = 0;
    int64_t heaviest = INT64_MIN / (2 * PIECE_MAX), bound = 0;
    for (int32_t steps = 1; steps <= missing(brancher); steps++) {
        const int32_t start = count;
        for (int32_t i = 0; i < ring_size; i++) {
            for (int32_t side = 0; side < SIDE_COUNT; side++) {
                const int32_t cell = beside(brancher, ring[i], side);
                options->cells[count] = cell;
                count += mark[cell] == unreached;
                mark[cell] = 0;
            }
        }
        ring = &options->cells[start];
        ring_size = count - start;
        for (int32_t i = 0; i < ring_size; i++) {
            heaviest = max64(heaviest, brancher->weight[ring[i]]);
        }
        bound += heaviest;
    }
    options->count = count;
    return bound;
}

/* The moat rule's bound on the missing weight. Leaves the options' gains in place. */
static int64_t bound_at_level(struct brancher *brancher, const struct options *options,
                              int64_t level) {
    int64_t *gain = brancher->moats.gain;
    int32_t gainers = 0;
    brancher->moats.linked = moats_new_stamp(&brancher->moats);
    for (int32_t i = 0; i < options->count; i++) {
        const int32_t cell = options->cells[i];
        gain[cell] = brancher->weight[cell] - level;
        brancher->queue[gainers] = cell;
        gainers += gain[cell] > 0;
    }
    int64_t bound = level * missing(brancher);
    /* Far cells first: their moats then serve the near ones, and fewer branches are needed. */
    for (int32_t i = gainers - 1; i >= 0; i--) {
        moats_spread(&brancher->moats, brancher->queue[i], INT32_MAX);
        bound += gain[brancher->queue[i]];
    }
    return bound;
}

/* Any level gives a true bound, so this only walks downhill from the last good one. It stops at a
 * bound below `wanted`, and otherwise leaves the gains of the bound that it returns. */
static int64_t tighten(struct brancher *brancher, struct options *options, int64_t wanted) {
    int64_t bound = bound_at_level(brancher, options, options->level);
    bool gains_match = true;
    for (int32_t tries = 0; tries < LEVELS_TRIED && bound >= wanted; tries++) {
        const int64_t enough = 1 + 2 * (bound - wanted) / missing(brancher);
        const int64_t stride = min64(options->stride, enough);
        const int64_t level = options->level + options->direction * stride;
        const int64_t other = bound_at_level(brancher, options, level);
        gains_match = other < bound;
        if (gains_match) {
            bound = other;
            options->level = level;
            options->stride = max64(options->stride, 2 * stride);
            continue;
        }
        options->direction = -options->direction;
        if (tries > 0) {
            options->stride = 1 + stride / 2;
            break;
        }
    }
    return gains_match ? bound : bound_at_level(brancher, options, options->level);
}

/* Finds the least loss on the way to each option, as far as it is within `slack`. A cell is queued
 * again when a cheaper way turns up, but never twice at once. */
static void find_losses(struct brancher *brancher, const struct options *options, int64_t slack) {
    struct moats *moats = &brancher->moats;
    const uint32_t queued = moats_new_stamp(moats);
    int32_t head = 0, tail = 0;
    for (int32_t i = 0; i < options->count; i++) {
        brancher->loss[options->cells[i]] = slack + 1;
    }
    for (int32_t i = 0; i < brancher->size; i++) {
        brancher->loss[brancher->piece[i]] = 0;
        brancher->queue[tail++] = brancher->piece[i];
    }
    while (head != tail) {
        const int32_t from = brancher->queue[head];
        head = head + 1 == moats->size ? 0 : head + 1;
        moats->mark[from] = 0;
        for (int32_t side = 0; side < SIDE_COUNT; side++) {
            const int32_t cell = beside(brancher, from, side);
            if (moats->gain[cell] == GAIN_BARRED) {
                continue;
            }
            const int64_t loss = brancher->loss[from] - min64(moats->gain[cell], 0);
            if (loss < brancher->loss[cell]) {
                brancher->loss[cell] = loss;
                brancher->gateway[cell] =
                    moats->gain[from] == GAIN_ANCHOR ? cell : brancher->gateway[from];
                if (moats->mark[cell] != queued) {
                    moats->mark[cell] = queued;
                    brancher->queue[tail] = cell;
                    tail = tail + 1 == moats->size ? 0 : tail + 1;
                }
            }
        }
    }
}

/* The toll rule: the bound counts no losses, so a cell cannot join if every way to it loses more
 * than the slack. Dropped options move past the count. Returns the first cell on the way to the
 * largest gain, which is the one to branch on, or -1 if no option is left. */
static int32_t keep_affordable(struct brancher *brancher, struct options *options, int64_t slack) {
    find_losses(brancher, options, slack);
    const int64_t *gain = brancher->moats.gain;
    int32_t kept = 0, gateway = -1;
    int64_t richest = INT64_MIN;
    for (int32_t i = 0; i < options->count; i++) {
        const int32_t cell = options->cells[i];
        if (brancher->loss[cell] <= slack) {
            options->cells[i] = options->cells[kept];
            options->cells[kept++] = cell;
            if (gain[cell] - brancher->loss[cell] > richest) {
                richest = gain[cell] - brancher->loss[cell];
                gateway = brancher->gateway[cell];
            }
        }
    }
    options->count = kept;
    return gateway;
}

/* Narrows the options, given the weight that is wanted of them. Returns the cell to branch on, or
 * -1 if they cannot give that much. */
static int32_t choose_cell(struct brancher *brancher, struct options *options, int64_t wanted) {
    if (keep_within_reach(brancher, options) < wanted || options->count < missing(brancher)) {
        return -1;
    }
    const int32_t measured = options->count;
    const int64_t bound = tighten(brancher, options, wanted);
    const int32_t cell = bound < wanted ? -1 : keep_affordable(brancher, options, bound - wanted);
    for (int32_t i = 0; i < measured; i++) {
        brancher->moats.gain[options->cells[i]] = GAIN_BARRED;
    }
    return cell;
}

static void report_piece(const struct brancher *brancher, int64_t sum) {
    struct piece piece = {.sum = sum, .size = brancher->size};
    for (int32_t i = 0; i < piece.size; i++) {
        piece.cells[i].row = brancher->corner.row + brancher->piece[i] / brancher->moats.stride;
        piece.cells[i].column =
            brancher->corner.column + brancher->piece[i] % brancher->moats.stride;
    }
    brancher->quest.found(brancher->quest.user, &piece);
}

static void remove_option(struct options *options, int32_t cell) {
    int32_t at = 0;
    while (options->cells[at] != cell) {
        at++;
    }
    options->cells[at] = options->cells[--options->count];
}

/* Tries every piece made of the present one, `cell`, and some of the other options. */
static void take(struct brancher *brancher, const struct options *before, int32_t cell,
                 int64_t sum) {
    brancher->piece[brancher->size++] = cell;
    brancher->moats.gain[cell] = GAIN_ANCHOR;
    sum += brancher->weight[cell] / SCALE;
    struct options options = *before;
    options.cells = memcpy(before->cells + brancher->moats.size, before->cells,
                           (size_t)before->count * sizeof *before->cells);
    for (int64_t wanted; (wanted = brancher->quest.wanted(brancher->quest.user)) != QUEST_OVER;) {
        if (missing(brancher) == 0) {
            if (sum >= wanted) {
                report_piece(brancher, sum);
            }
            break;
        }
        const int32_t next = choose_cell(brancher, &options, (wanted - sum) * SCALE);
        if (next < 0) {
            break;
        }
        remove_option(&options, next);
        take(brancher, &options, next, sum);
    }
    brancher->moats.gain[cell] = GAIN_BARRED;
    brancher->size--;
}

void brancher_search(struct brancher *brancher, const struct roots *roots, int32_t root,
                     struct quest quest) {
    const struct instance *instance = roots->instance;
    const int32_t radius = brancher->piece_size, stride = brancher->moats.stride;
    const gridlab_cell centre = roots->at[root].cell;
    brancher->quest = quest;
    brancher->corner = (gridlab_cell){centre.row - radius, centre.column - radius};
    struct options options = {
        .cells = brancher->lists, .level = roots->level * SCALE / radius, .direction = -1};
    for (int32_t row = 1; row < stride - 1; row++) {
        const int32_t inset = 1 + abs(row - radius);
        for (int32_t column = inset; column < stride - inset; column++) {
            const gridlab_cell cell = {brancher->corner.row + row,
                                       brancher->corner.column + column};
            if (instance_holds(instance, cell) && !roots_precede(roots, cell, root)) {
                brancher->weight[row * stride + column] =
                    (int64_t)instance->values[instance_index(instance, cell)] * SCALE;
                options.cells[options.count++] = row * stride + column;
            }
        }
    }
    const int32_t middle = radius * stride + radius;
    remove_option(&options, middle);
    options.stride = 1 + llabs(brancher->weight[middle] - options.level) / 4;
    take(brancher, &options, middle, 0);
}
