/* 17142, 연구소 3: the M viruses that fill the board soonest. */
#include "lab/messages.h"
#include "lab3/fast/fast.h"
#include "lab3/generate.h"
#include "lab3/limits.h"
#include "lab3/messages.h"
#include "lab3/replay.h"
#include "lab3/rules.h"

extern const struct embedded_file lab3_files[];

enum { SMALLEST_SIDE = 4 };

static gridlab_status random_board(struct recipe *recipe, struct instance *board) {
    return lab3_random_from(SMALLEST_SIDE, recipe, board);
}

static gridlab_status smallest(struct recipe *recipe, struct instance *board) {
    return lab3_smallest_at(SMALLEST_SIDE, recipe, board);
}

static const struct family FAMILIES[] = {LAB3_FAMILY_ROWS(random_board, smallest)};

const gridlab_problem lab3_problem = {
    .number = 17142,
    .name = "lab3",
    .title = &msg_lab3_title,
    .summary = &msg_lab3_summary,
    .score_name = &msg_lab3_score,
    .witness_name = &msg_lab3_witness,
    .files = lab3_files,

    .goal = GOAL_SMALLEST,
    .format =
        {.header = {2,
                    {{&msg_lab_field_n, ROLE_SIDE, {SMALLEST_SIDE, LARGEST_SIDE}, {1, 4096}},
                     {&msg_lab_field_m, ROLE_PARAMETER, {1, JUDGE_VIRUSES}, {1, MOST_VIRUSES}}}},
         .cell = {1, {{&msg_lab_field_cell, ROLE_VALUE, {EMPTY, VIRUS}, {EMPTY, VIRUS}}}},
         .packed_digits = true},
    .limits = {.milliseconds = 250, .megabytes = 512, .allowance = ALLOWANCE_UNKNOWN},
    .symmetries = SYMMETRY_MIRROR | SYMMETRY_FLIP | SYMMETRY_TRANSPOSE,
    .shrinking = {.lower_values = true, .simplify = lab3_simplify},

    .layout = LAYOUT_GRID,
    .looks = lab3_looks,
    .look_count = LAB3_LOOKS,
    .mistakes = lab3_mistakes,
    .mistake_count = LAB3_MISTAKES,
    .families = FAMILIES,
    .family_count = COUNT_OF(FAMILIES),

    .inspect = lab3_inspect,
    .plain = lab3_plain,
    .fast = lab3_fast,
    .plain_steps = lab3_plain_steps,
    .replay = lab3_replay,
};
