/* The rules of lab3, and the plain solver: a breadth-first search from every choice of viruses. */
#include "lab/choice.h"
#include "lab/floor.h"
#include "lab/messages.h"
#include "lab3/lab3.h"
#include "lab3/messages.h"

#include <string.h>

struct outbreak {
    struct floor floor;
    struct places viruses;
    int32_t empty;
    int32_t *time, *queue, *picks;
};

static bool open_lab(struct outbreak *lab, const struct instance *instance, struct search *search) {
    lab->floor = floor_lay(instance, search);
    lab->empty = lab_count(instance, EMPTY, search->settings.cpu);
    lab->viruses = floor_list(&lab->floor, VIRUS);
    lab->time = ARENA_ARRAY(&search->arena, int32_t, lab->floor.size);
    lab->queue = ARENA_ARRAY(&search->arena, int32_t, lab->floor.size);
    lab->picks = ARENA_ARRAY(&search->arena, int32_t, instance->parameter);
    return !search->arena.failed;
}

static int32_t spread(struct outbreak *lab, int32_t end) {
    memset(lab->time, -1, (size_t)lab->floor.size * sizeof *lab->time);
    for (int32_t i = 0; i < end; i++) {
        lab->time[lab->queue[i]] = 0;
    }
    int32_t left = lab->empty;
    int32_t last = 0;
    for (int32_t next = 0; next < end && !floor_out_of_time(&lab->floor, 1); next++) {
        for (int32_t side = 0; side < SIDES; side++) {
            const int32_t to = lab->queue[next] + lab->floor.step[side];
            if (lab->floor.cells[to] != WALL && lab->time[to] < 0) {
                lab->time[to] = lab->time[lab->queue[next]] + 1;
                lab->queue[end++] = to;
                if (lab->floor.cells[to] == EMPTY) {
                    left--;
                    last = lab->time[to];
                }
            }
        }
    }
    return left > 0 ? -1 : last;
}

gridlab_status lab3_plain(const struct instance *instance, const struct rulebook *rules,
                          struct search *search, struct solution *solution) {
    (void)rules;
    struct outbreak lab;
    if (!open_lab(&lab, instance, search)) {
        return GRIDLAB_NO_MEMORY;
    }
    struct choice choice = {lab.picks, instance->parameter, lab.viruses.count};
    search_report_bound(search, 0);
    for (bool more = choice_first(&choice); more; more = choice_next(&choice)) {
        for (int32_t i = 0; i < choice.count; i++) {
            lab.queue[i] = lab.viruses.at[choice.picks[i]];
        }
        const int32_t time = spread(&lab, choice.count);
        if (floor_out_of_time(&lab.floor, lab.floor.size / 4)) {
            return GRIDLAB_OK;
        }
        if (time >= 0 && (!solution->has_answer || time < solution->answer)) {
            solution->has_answer = true;
            solution->answer = time;
            solution->witness.length = 0;
            for (int32_t i = 0; i < choice.count; i++) {
                witness_add(&solution->witness, floor_cell(&lab.floor, lab.queue[i]));
            }
            search_report_answer(search, time);
        }
    }
    if (solution->has_answer) {
        solution_prove(solution, GRIDLAB_OPTIMAL, solution->answer);
    } else {
        solution_prove(solution, GRIDLAB_IMPOSSIBLE, -1);
    }
    return GRIDLAB_OK;
}

gridlab_status lab3_replay(const struct instance *instance, const struct rulebook *rules,
                           const struct witness *witness, struct search *search,
                           struct trace *trace, struct replay *replay) {
    (void)rules;
    struct outbreak lab;
    if (!open_lab(&lab, instance, search)) {
        return GRIDLAB_NO_MEMORY;
    }
    for (int32_t i = 0; i < instance_cells(instance); i++) {
        trace_set(trace, instance_cell(instance, i), plain_face(instance->values[i]));
    }
    trace_step(trace, STEP_KEY, PHRASE(&msg_lab_board));
    if (witness->length != 0 && witness->length != instance->parameter) {
        replay->objection = PHRASE(&msg_lab_illegal);
        return GRIDLAB_OK;
    }
    for (int32_t i = 0; i < witness->length; i++) {
        lab.queue[i] = floor_place(&lab.floor, witness->cells[i]);
        if (lab.floor.cells[lab.queue[i]] != VIRUS || lab.time[lab.queue[i]]++ > 0) {
            replay->objection = PHRASE(&msg_lab_illegal);
            return GRIDLAB_OK;
        }
    }
    replay->has_score = true;
    replay->score = spread(&lab, witness->length);
    trace_score(trace, replay->score);
    trace_step(trace, STEP_KEY, PHRASE(&msg_lab3_score));
    return GRIDLAB_OK;
}
