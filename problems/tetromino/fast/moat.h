/* The bound that both stages of the search rest on.
 *
 * Measure each cell from a level: its gain is its weight less the level. A piece of a fixed size
 * then weighs that many levels plus its gains, so at most that plus all the positive gains.
 *
 * The moat rule makes those few. Take a region round a cell with a positive gain, such that any
 * piece with this cell must reach outside it. The piece then has a cell of the moat, the region's
 * outer neighbours. Take an amount from the cell and give it to every cell of the moat: no piece
 * gets lighter, so a bound on the new gains holds for the old. Moats consist of negative cells and
 * are filled only up to zero, so the positive gains fall. This is dual ascent, after Wong. */
#ifndef GRIDLAB_TETROMINO_MOAT_H
#define GRIDLAB_TETROMINO_MOAT_H

#include <stdint.h>

/* Gains that mark a cell which no piece may use, and one which every piece has. */
#define GAIN_BARRED INT64_MIN
#define GAIN_ANCHOR INT64_MAX

/* A board with a border of barred cells, so that every other cell has four neighbours. */
struct moats {
    int64_t *gain;
    uint32_t *mark; /* equal to `stamp` on the cells met by the current spread */
    uint32_t stamp;
    uint32_t linked; /* marks the regions where a spread had to stop; renew it with the gains */
    int32_t stride, size;
    int32_t *region, *moat; /* each with room for the largest region's neighbours */
};

/* Returns a stamp that no cell has. */
uint32_t moats_new_stamp(struct moats *moats);

/* Spends the cell's gain on ever wider moats, until none is left or a piece need not cross the
 * next one: its region touches an anchor, has `room` cells, or touches another that did. */
void moats_spread(struct moats *moats, int32_t cell, int32_t room);

#endif
