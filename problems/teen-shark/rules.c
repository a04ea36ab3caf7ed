#include "teen-shark/rules.h"

#include "teen-shark/messages.h"

static const gridlab_cell STEPS[HEADINGS] = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1},
                                             {1, 0},  {1, 1},   {0, 1},  {-1, 1}};

struct sea {
    const struct instance *board;
    uint8_t fish[FISH_MAX], heading[FISH_MAX];
    gridlab_cell shark;
    int32_t shark_heading, score;
};

static gridlab_cell step(gridlab_cell from, int32_t heading) {
    return (gridlab_cell){from.row + STEPS[heading].row, from.column + STEPS[heading].column};
}

static struct sea sea_of(const struct instance *board) {
    struct sea sea = {.board = board};
    for (int32_t i = 0; i < instance_cells(board); i++) {
        sea.fish[i] = (uint8_t)board->values[2 * i];
        sea.heading[i] = (uint8_t)(board->values[2 * i + 1] - 1);
    }
    return sea;
}

static void move_fish(struct sea *sea, int32_t from) {
    for (int32_t turns = 0; turns < HEADINGS; turns++) {
        const int32_t heading = (sea->heading[from] + turns) % HEADINGS;
        const gridlab_cell target = step(instance_cell(sea->board, from), heading);
        const int32_t to = instance_index(sea->board, target);
        if (instance_holds(sea->board, target) && to != instance_index(sea->board, sea->shark)) {
            const uint8_t fish = sea->fish[from];
            sea->fish[from] = sea->fish[to];
            sea->heading[from] = sea->heading[to];
            sea->fish[to] = fish;
            sea->heading[to] = (uint8_t)heading;
            return;
        }
    }
}

static void play_round(struct sea *sea, gridlab_cell meal) {
    const int32_t at = instance_index(sea->board, meal);
    sea->shark = meal;
    sea->shark_heading = sea->heading[at];
    sea->score += sea->fish[at];
    sea->fish[at] = 0;
    for (int32_t fish = 1; fish <= instance_cells(sea->board); fish++) {
        for (int32_t i = 0; i < instance_cells(sea->board); i++) {
            if (sea->fish[i] == fish) {
                move_fish(sea, i);
                break;
            }
        }
    }
}

static void hunt(struct sea sea, gridlab_cell *meals, int32_t count, struct search *search,
                 struct solution *best) {
    play_round(&sea, meals[count - 1]);
    if (sea.score > best->answer) {
        best->answer = sea.score;
        best->witness.length = 0;
        for (int32_t i = 0; i < count; i++) {
            witness_add(&best->witness, meals[i]);
        }
    }
    for (gridlab_cell at = step(sea.shark, sea.shark_heading); instance_holds(sea.board, at);
         at = step(at, sea.shark_heading)) {
        if (sea.fish[instance_index(sea.board, at)] && !search_should_stop(search)) {
            meals[count] = at;
            hunt(sea, meals, count + 1, search, best);
        }
    }
}

gridlab_status shark_plain(const struct instance *board, const struct rulebook *rules,
                           struct search *search, struct solution *solution) {
    (void)rules;
    gridlab_cell meals[FISH_MAX] = {{0, 0}};
    solution->has_answer = true;
    solution->bound = instance_cells(board) * (instance_cells(board) + 1) / 2;
    search_report_bound(search, solution->bound);
    hunt(sea_of(board), meals, 1, search, solution);
    if (!atomic_load(&search->stopped)) {
        solution_prove(solution, GRIDLAB_OPTIMAL, solution->answer);
    }
    return GRIDLAB_OK;
}

static bool can_eat(const struct sea *sea, gridlab_cell meal) {
    for (gridlab_cell at = step(sea->shark, sea->shark_heading); instance_holds(sea->board, at);
         at = step(at, sea->shark_heading)) {
        if (at.row == meal.row && at.column == meal.column) {
            return sea->fish[instance_index(sea->board, at)] != 0;
        }
    }
    return false;
}

static void draw(const struct sea *sea, struct trace *trace) {
    for (int32_t i = 0; i < instance_cells(sea->board); i++) {
        const struct face fish = {1, (uint8_t)(sea->heading[i] + 1), true, sea->fish[i]};
        trace_set(trace, instance_cell(sea->board, i), sea->fish[i] ? fish : plain_face(0));
    }
    trace_set(trace, sea->shark, (struct face){2, (uint8_t)(sea->shark_heading + 1), false, 0});
}

gridlab_status shark_replay(const struct instance *board, const struct rulebook *rules,
                            const struct witness *witness, struct search *search,
                            struct trace *trace, struct replay *replay) {
    (void)rules;
    (void)search;
    struct sea sea = sea_of(board);
    trace_begin(trace, board->rows, board->columns);
    if (witness->length == 0 || instance_index(board, witness->cells[0]) != 0) {
        replay->objection = PHRASE(&msg_shark_must_start);
        return GRIDLAB_OK;
    }
    for (int32_t i = 0; i < witness->length; i++) {
        const gridlab_cell meal = witness->cells[i];
        if (i > 0 && !can_eat(&sea, meal)) {
            replay->objection =
                MESSAGE(&msg_shark_not_in_line, NUMBER(i + 1), CELL(sea.shark), CELL(meal));
            return GRIDLAB_OK;
        }
        play_round(&sea, meal);
        draw(&sea, trace);
        trace_score(trace, sea.score);
        trace_step(trace, STEP_KEY, MESSAGE(&msg_shark_meal, CELL(meal)));
    }
    replay->has_score = true;
    replay->score = sea.score;
    return GRIDLAB_OK;
}
