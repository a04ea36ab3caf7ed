/* Where the cells of concentric rings stand among lines of text. */
#ifndef GRIDLAB_RENDER_RINGS_H
#define GRIDLAB_RENDER_RINGS_H

#include <stdbool.h>
#include <stdint.h>

enum { SHEET_LINES_MAX = 29, SHEET_WIDTH_MAX = 128 };

/* What a place holds, unless a cell starts there: it then holds the cell's index. */
enum { SHEET_BLANK = -1, SHEET_RIM = -2, SHEET_COVERED = -3 };

struct ring_sheet {
    int32_t lines, width;
    int16_t at[SHEET_LINES_MAX][SHEET_WIDTH_MAX];
};

/* False if no sheet of at most `width` columns keeps the cells apart. */
bool rings_arrange(struct ring_sheet *sheet, int32_t rings, int32_t places, int32_t cell_width,
                   int32_t width);

#endif
