#include "tetromino/shapes.h"

#include "base/numbers.h"

#include <string.h>

const struct orientation tetromino_orientations[ORIENTATIONS] = {
    {SHAPE_I, false, "####"},     {SHAPE_I, false, "#/#/#/#"},

    {SHAPE_L, false, "#./#./##"}, {SHAPE_L, false, "###/#.."},  {SHAPE_L, false, "##/.#/.#"},
    {SHAPE_L, false, "..#/###"},  {SHAPE_L, true, ".#/.#/##"},  {SHAPE_L, true, "#../###"},
    {SHAPE_L, true, "##/#./#."},  {SHAPE_L, true, "###/..#"},

    {SHAPE_S, false, ".##/##."},  {SHAPE_S, false, "#./##/.#"}, {SHAPE_S, true, "##./.##"},
    {SHAPE_S, true, ".#/##/#."},

    {SHAPE_T, false, "###/.#."},  {SHAPE_T, false, ".#/##/.#"}, {SHAPE_T, false, ".#./###"},
    {SHAPE_T, false, "#./##/#."},

    {SHAPE_O, false, "##/##"},
};

struct piece tetromino_from_picture(const char *picture) {
    struct piece piece = {0};
    gridlab_cell at = {0, 0};
    for (const char *mark = picture; *mark; mark++) {
        if (*mark == '#') {
            piece.cells[piece.size++] = at;
        }
        at = *mark == '/' ? (gridlab_cell){at.row + 1, 0} : (gridlab_cell){at.row, at.column + 1};
    }
    return piece;
}

struct box tetromino_box(const struct piece *piece) {
    struct box box = {INT32_MAX, INT32_MIN, INT32_MAX, INT32_MIN};
    for (int32_t i = 0; i < piece->size; i++) {
        const gridlab_cell cell = piece->cells[i];
        box = (struct box){min32(box.top, cell.row), max32(box.bottom, cell.row),
                           min32(box.left, cell.column), max32(box.right, cell.column)};
    }
    return box;
}

const struct orientation *tetromino_orientation_of(const struct piece *piece) {
    if (piece->size != TETROMINO_CELLS) {
        return NULL;
    }
    const struct box box = tetromino_box(piece);
    const int32_t stride = box.right - box.left + 2;
    const int32_t length = (box.bottom - box.top + 1) * stride - 1;
    char picture[sizeof tetromino_orientations[0].picture] = "";
    if (length >= (int32_t)sizeof picture) {
        return NULL;
    }
    for (int32_t i = 0; i < length; i++) {
        picture[i] = i % stride == stride - 1 ? '/' : '.';
    }
    for (int32_t i = 0; i < piece->size; i++) {
        picture[(piece->cells[i].row - box.top) * stride + piece->cells[i].column - box.left] = '#';
    }
    for (int32_t i = 0; i < ORIENTATIONS; i++) {
        if (memcmp(picture, tetromino_orientations[i].picture, sizeof picture) == 0) {
            return &tetromino_orientations[i];
        }
    }
    return NULL;
}

const char *tetromino_letter(enum shape shape) {
    static const char LETTERS[SHAPES][2] = {"I", "L", "S", "T", "O"};
    return LETTERS[shape];
}
