#include "tetromino/fast/moat.h"

#include "base/numbers.h"

#include <string.h>

uint32_t moats_new_stamp(struct moats *moats) {
    if (++moats->stamp == 0) {
        memset(moats->mark, 0, (size_t)moats->size * sizeof *moats->mark);
        moats->stamp = 1;
    }
    return moats->stamp;
}

struct spread {
    int32_t region_size, explored, moat_size;
    int64_t shallowest; /* the largest gain in the moat */
};

/* Adds to the region every cell that it reaches at no loss. False if a piece need not leave it. */
static bool widen(const struct moats *moats, struct spread *spread, int32_t room) {
    const int32_t steps[] = {-moats->stride, -1, 1, moats->stride};
    const uint32_t stamp = moats->stamp;
    while (spread->explored < spread->region_size && spread->region_size < room) {
        const int32_t from = moats->region[spread->explored++];
        for (int32_t side = 0; side < COUNT_OF(steps); side++) {
            const int32_t cell = from + steps[side];
            const int64_t gain = moats->gain[cell];
            if (gain == GAIN_ANCHOR || moats->mark[cell] == moats->linked) {
                return false;
            }
            /* Written without branches, which random values would mispredict. */
            const bool fresh = (moats->mark[cell] != stamp) & (gain != GAIN_BARRED);
            const bool loses = fresh & (gain < 0);
            moats->mark[cell] = stamp;
            moats->region[spread->region_size] = moats->moat[spread->moat_size] = cell;
            spread->region_size += fresh & !loses;
            spread->moat_size += loses;
            spread->shallowest = max64(spread->shallowest, loses ? gain : -INT64_MAX);
        }
    }
    return spread->region_size < room;
}

static void fill(const struct moats *moats, struct spread *spread, int64_t amount) {
    const int32_t size = spread->moat_size;
    spread->moat_size = 0;
    spread->shallowest = -INT64_MAX;
    for (int32_t i = 0; i < size; i++) {
        const int32_t cell = moats->moat[i];
        const int64_t gain = moats->gain[cell] += amount;
        if (gain == 0) {
            moats->region[spread->region_size++] = cell;
        } else {
            moats->moat[spread->moat_size++] = cell;
            spread->shallowest = max64(spread->shallowest, gain);
        }
    }
}

void moats_spread(struct moats *moats, int32_t cell, int32_t room) {
    struct spread spread = {.region_size = 1, .shallowest = -INT64_MAX};
    moats->region[0] = cell;
    moats->mark[cell] = moats_new_stamp(moats);
    while (moats->gain[cell] > 0 && widen(moats, &spread, room)) {
        const int64_t amount = min64(moats->gain[cell], -spread.shallowest);
        moats->gain[cell] -= amount;
        fill(moats, &spread, amount);
    }
    for (int32_t i = 0; moats->gain[cell] > 0 && i < spread.region_size; i++) {
        moats->mark[moats->region[i]] = moats->linked;
    }
}
