#include "render/rings.h"

#include "base/numbers.h"

/* From one ring to the next. A character is about twice as tall as it is wide. */
enum { LINES_APART = 2, COLUMNS_APART_MIN = 5, RIM_DOTS = 12 };

/* By its series: loading libm would slow the start of every command. */
static double sine_of_turn(double turn) {
    const double angle = (turn - (int32_t)(turn + 0.5)) * 6.283185307179586;
    double term = angle;
    double sum = angle;
    for (int32_t power = 3; power < 20; power += 2) {
        term *= -angle * angle / (power * (power - 1));
        sum += term;
    }
    return sum;
}

/* Halves go away from the centre, which keeps the picture symmetric. */
static int32_t nearest(double value) {
    const double just_over_half = 0.5001;
    return (int32_t)(value < 0 ? value - just_over_half : value + just_over_half);
}

/* The place `turn` of the way round, clockwise from the top. */
static int16_t *place_on(struct ring_sheet *sheet, int32_t radius, int32_t columns_apart,
                         double turn) {
    const int32_t up = nearest(radius * LINES_APART * sine_of_turn(turn + 0.25));
    const int32_t right = nearest(radius * columns_apart * sine_of_turn(turn));
    return &sheet->at[sheet->lines / 2 - up][sheet->width / 2 + right];
}

static bool claim(int16_t *start, int32_t cell_width, int32_t cell) {
    for (int32_t i = 0; i < cell_width; i++) {
        if (start[i] != SHEET_BLANK && start[i] != SHEET_RIM) {
            return false;
        }
        start[i] = (int16_t)(i == 0 ? cell : SHEET_COVERED);
    }
    return true;
}

static bool place_rings(struct ring_sheet *sheet, struct range radii, int32_t places,
                        int32_t cell_width, int32_t columns_apart) {
    for (int32_t line = 0; line < sheet->lines; line++) {
        for (int32_t column = 0; column < sheet->width; column++) {
            sheet->at[line][column] = SHEET_BLANK;
        }
    }
    for (int32_t radius = radii.low; radius <= radii.high; radius++) {
        for (int32_t dot = 0; dot < RIM_DOTS * radius; dot++) {
            *place_on(sheet, radius, columns_apart, (double)dot / (RIM_DOTS * radius)) = SHEET_RIM;
        }
    }
    for (int32_t cell = 0; cell < (radii.high - radii.low + 1) * places; cell++) {
        int16_t *middle = place_on(sheet, radii.low + cell / places, columns_apart,
                                   (double)(cell % places) / places);
        if (!claim(middle - cell_width / 2, cell_width, cell)) {
            return false;
        }
    }
    return true;
}

bool rings_arrange(struct ring_sheet *sheet, int32_t rings, int32_t places, int32_t cell_width,
                   int32_t width) {
    const int32_t columns_apart = max32(cell_width, COLUMNS_APART_MIN);
    for (struct range radii = {1, rings};; radii.low++, radii.high++) {
        sheet->lines = 2 * radii.high * LINES_APART + 1;
        sheet->width = 2 * radii.high * columns_apart + cell_width;
        if (sheet->lines > SHEET_LINES_MAX || sheet->width > min32(width, SHEET_WIDTH_MAX)) {
            return false;
        }
        if (place_rings(sheet, radii, places, cell_width, columns_apart)) {
            return true;
        }
    }
}
