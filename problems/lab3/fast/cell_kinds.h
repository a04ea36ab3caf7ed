/* The numbers of a board. */
#ifndef GRIDLAB_LAB3_CELL_KINDS_H
#define GRIDLAB_LAB3_CELL_KINDS_H

/* Each kind but the first is a bit of its own, which the packers rely on. */
enum cell_kind { KIND_EMPTY = 0, KIND_WALL = 1, KIND_VIRUS = 2 };

#endif
