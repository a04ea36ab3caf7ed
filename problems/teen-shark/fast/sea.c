#include "teen-shark/fast/sea.h"

#include "base/numbers.h"

#include <string.h>

enum { NOBODY = UINT8_MAX };

static const int8_t ROW_STEP[SEA_HEADINGS] = {-1, -1, 0, 1, 1, 1, 0, -1};
static const int8_t COLUMN_STEP[SEA_HEADINGS] = {0, -1, -1, -1, 0, 1, 1, 1};

static int32_t cell_step(int32_t heading) {
    return ROW_STEP[heading] * SEA_STRIDE + COLUMN_STEP[heading];
}

static int32_t room_along(int32_t side, int32_t place, int32_t step) {
    if (step == 0) {
        return side;
    }
    return step < 0 ? place : side - 1 - place;
}

static void chart_cell(struct chart *chart, int32_t row, int32_t column) {
    const int32_t cell = row * SEA_STRIDE + column;
    for (int32_t heading = 0; heading < SEA_HEADINGS; heading++) {
        chart->room[cell][heading] =
            (uint8_t)min32(room_along(chart->side, row, ROW_STEP[heading]),
                           room_along(chart->side, column, COLUMN_STEP[heading]));
    }
    for (int32_t heading = 0; heading < SEA_HEADINGS; heading++) {
        int32_t turned = heading;
        while (chart->room[cell][turned] == 0) {
            turned = (turned + 1) % SEA_HEADINGS;
        }
        chart->ahead[cell][heading] =
            (struct pose){(uint8_t)(cell + cell_step(turned)), (uint8_t)turned};
    }
}

void sea_chart(int32_t side, struct chart *chart) {
    chart->side = side;
    chart->total = side * side * (side * side + 1) / 2;
    for (int32_t row = 0; row < side; row++) {
        for (int32_t column = 0; column < side; column++) {
            chart_cell(chart, row, column);
        }
    }
}

void sea_start(const struct instance *instance, struct sea *sea) {
    *sea = (struct sea){.count = (uint8_t)instance_cells(instance),
                        .prey_count = 1,
                        .prey = {(uint8_t)(instance->values[0] - 1)}};
    for (int32_t row = 0; row < instance->rows; row++) {
        for (int32_t column = 0; column < instance->columns; column++) {
            const int32_t *fish = instance_at(instance, row, column);
            sea->poses[fish[0] - 1] =
                (struct pose){(uint8_t)(row * SEA_STRIDE + column), (uint8_t)(fish[1] - 1)};
            sea->numbers[fish[0] - 1] = (uint8_t)fish[0];
        }
    }
}

void sea_eat(const struct chart *chart, const struct sea *before, int32_t meal, struct sea *after) {
    const struct pose shark = before->poses[meal];
    const int32_t count = before->count - 1;
    after->score = (int16_t)(before->score + before->numbers[meal]);
    after->shark = shark;
    after->count = (uint8_t)count;

    uint8_t occupant[SEA_CELLS];
    struct pose poses[NOBODY + 1]; /* swapping with nobody needs no branch */
    memset(occupant, NOBODY, sizeof occupant);
    for (int32_t fish = 0; fish < count; fish++) {
        const int32_t old = fish + (fish >= meal);
        poses[fish] = before->poses[old];
        after->numbers[fish] = before->numbers[old];
        occupant[poses[fish].cell] = (uint8_t)fish;
    }
    for (int32_t fish = 0; fish < count; fish++) {
        const uint8_t from = poses[fish].cell;
        struct pose to = chart->ahead[from][poses[fish].heading];
        if (to.cell == shark.cell) {
            to = chart->ahead[from][(to.heading + 1) % SEA_HEADINGS];
        }
        const uint8_t displaced = occupant[to.cell];
        occupant[from] = displaced;
        occupant[to.cell] = (uint8_t)fish;
        poses[displaced].cell = from;
        poses[fish] = to;
    }
    memcpy(after->poses, poses, (size_t)count * sizeof *poses);

    int32_t prey_count = 0;
    for (int32_t leap = 1; leap <= chart->room[shark.cell][shark.heading]; leap++) {
        const uint8_t fish = occupant[shark.cell + leap * cell_step(shark.heading)];
        after->prey[prey_count] = fish;
        prey_count += fish != NOBODY;
    }
    after->prey_count = (uint8_t)prey_count;
}
