/* The rules of lab, and the plain solver: try every set of walls, and let the viruses spread. */
#include "lab/choice.h"
#include "lab/floor.h"
#include "lab/lab.h"
#include "lab/messages.h"

#include <string.h>

struct lab {
    struct floor floor;
    struct places empty, viruses;
    uint8_t *trial;
    int32_t *queue;
};

static bool open_lab(struct lab *lab, const struct instance *instance, struct search *search) {
    lab->floor = floor_lay(instance, search);
    lab->empty = floor_list(&lab->floor, EMPTY);
    lab->viruses = floor_list(&lab->floor, VIRUS);
    lab->trial = ARENA_ARRAY(&search->arena, uint8_t, lab->floor.size);
    lab->queue = ARENA_ARRAY(&search->arena, int32_t, lab->floor.size);
    return !search->arena.failed;
}

static int32_t clean_cells(struct lab *lab, const int32_t *walls, int32_t count) {
    memcpy(lab->trial, lab->floor.cells, (size_t)lab->floor.size);
    for (int32_t i = 0; i < count; i++) {
        lab->trial[walls[i]] = WALL;
    }
    int32_t end = lab->viruses.count;
    memcpy(lab->queue, lab->viruses.at, (size_t)end * sizeof *lab->queue);
    for (int32_t next = 0; next < end && !floor_out_of_time(&lab->floor, 1); next++) {
        for (int32_t side = 0; side < SIDES; side++) {
            const int32_t to = lab->queue[next] + lab->floor.step[side];
            if (lab->trial[to] == EMPTY) {
                lab->trial[to] = VIRUS;
                lab->queue[end++] = to;
            }
        }
    }
    return lab->empty.count - count - (end - lab->viruses.count);
}

gridlab_status lab_plain(const struct instance *instance, const struct rulebook *rules,
                         struct search *search, struct solution *solution) {
    (void)rules;
    struct lab lab;
    if (!open_lab(&lab, instance, search)) {
        return GRIDLAB_NO_MEMORY;
    }
    int32_t picks[32];
    int32_t walls[32];
    struct choice choice = {picks, instance->option, lab.empty.count};
    if (!choice_first(&choice)) {
        solution->outcome = GRIDLAB_IMPOSSIBLE;
        return GRIDLAB_OK;
    }
    solution->bound = lab.empty.count - choice.count;
    search_report_bound(search, solution->bound);
    do {
        for (int32_t i = 0; i < choice.count; i++) {
            walls[i] = lab.empty.at[picks[i]];
        }
        const int32_t clean = clean_cells(&lab, walls, choice.count);
        if (floor_out_of_time(&lab.floor, lab.floor.size / 16)) {
            return GRIDLAB_OK;
        }
        if (!solution->has_answer || clean > solution->answer) {
            solution->has_answer = true;
            solution->answer = clean;
            solution->witness.length = 0;
            for (int32_t i = 0; i < choice.count; i++) {
                witness_add(&solution->witness, floor_cell(&lab.floor, walls[i]));
            }
            search_report_answer(search, clean);
        }
    } while (choice_next(&choice));
    solution_prove(solution, GRIDLAB_OPTIMAL, solution->answer);
    return GRIDLAB_OK;
}

gridlab_status lab_replay(const struct instance *instance, const struct rulebook *rules,
                          const struct witness *witness, struct search *search, struct trace *trace,
                          struct replay *replay) {
    (void)rules;
    struct lab lab;
    if (!open_lab(&lab, instance, search)) {
        return GRIDLAB_NO_MEMORY;
    }
    for (int32_t i = 0; i < instance_cells(instance); i++) {
        trace_set(trace, instance_cell(instance, i), plain_face(instance->values[i]));
    }
    trace_step(trace, STEP_KEY, PHRASE(&msg_lab_board));
    if (witness->length == 0 && lab.empty.count < instance->option) {
        return GRIDLAB_OK;
    }
    if (witness->length != instance->option) {
        replay->objection = PHRASE(&msg_lab_illegal);
        return GRIDLAB_OK;
    }
    int32_t walls[32];
    for (int32_t i = 0; i < witness->length; i++) {
        walls[i] = floor_place(&lab.floor, witness->cells[i]);
        if (lab.floor.cells[walls[i]] != EMPTY) {
            replay->objection = PHRASE(&msg_lab_illegal);
            return GRIDLAB_OK;
        }
        lab.floor.cells[walls[i]] = WALL;
    }
    replay->has_score = true;
    replay->score = clean_cells(&lab, walls, witness->length);
    trace_score(trace, replay->score);
    trace_step(trace, STEP_KEY, PHRASE(&msg_lab_score));
    return GRIDLAB_OK;
}
