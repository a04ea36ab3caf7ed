/* Ways to draw laboratory boards, for the families of lab, lab2 and lab3. */
#ifndef GRIDLAB_LAB_SKETCH_H
#define GRIDLAB_LAB_SKETCH_H

#include "base/numbers.h"
#include "contract/family.h"
#include "lab/cells.h"

/* A number below this picks one of the ways to turn and mirror a board; 0 leaves it as it is. */
enum { ORIENTATIONS = 8 };

/* Sizes the board and fills it with one kind of cell. False if memory ran out. */
bool sketch_begin(struct instance *board, int32_t rows, int32_t columns, int32_t kind);

/* Where a cell of a drawing lands on the board. An odd orientation swaps rows and columns. */
int32_t *sketch_at(const struct instance *board, int32_t orientation, int32_t row, int32_t column);

/* Draws a picture such as "V.#/..#" somewhere on a board of walls, whose sides are in the range
 * and large enough. False if memory ran out. */
bool sketch_picture(struct instance *board, struct random *random, const char *picture,
                    int32_t orientation, struct range sides, bool square);

/* Changes `count` random cells of one kind into another, or all there are. */
void sketch_scatter(struct instance *board, struct random *random, int32_t count, int32_t from,
                    int32_t to);

/* Turns each cell into a wall with this chance. */
void sketch_rubble(struct instance *board, struct random *random, int32_t percent);

/* Empties up to `count` random walls beside open cells. For small boards. */
void sketch_dig(struct instance *board, struct random *random, int32_t count);

/* One corridor over the whole board, along every other row, from the drawing's top left. */
void sketch_snake(struct instance *board, int32_t orientation);

/* Divides an empty board into square rooms. Each wall between two gets a door with this chance. */
void sketch_rooms(struct instance *board, struct random *random, int32_t room_side,
                  int32_t door_percent);

/* Walls up every cell that is more than `steps` away from `start`. False if memory ran out. */
bool sketch_keep_near(struct instance *board, struct search *search, gridlab_cell start,
                      int32_t steps);

#endif
