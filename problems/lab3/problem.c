/* 17142, 연구소 3: the M viruses that fill the board soonest. */
#include "lab/cells.h"
#include "lab/choice.h"
#include "lab/messages.h"
#include "lab3/lab3.h"
#include "lab3/messages.h"

extern const struct embedded_file lab3_files[];

enum { JUDGE_VIRUSES = 10, MOST_VIRUSES = WITNESS_MAX };

static void inspect(const struct instance *instance, enum cpu_level cpu,
                    struct findings *findings) {
    const int32_t viruses = lab_count(instance, VIRUS, cpu);
    if (viruses < instance->parameter) {
        findings_add(
            findings, UNSOLVABLE, SITE_HEADER, 1,
            MESSAGE(&msg_lab3_too_few_viruses, NUMBER(instance->parameter), NUMBER(viruses)));
    } else if (viruses > MOST_VIRUSES) {
        findings_add(findings, UNSOLVABLE, SITE_VALUE, lab_find(instance, VIRUS, MOST_VIRUSES),
                     MESSAGE(&msg_lab3_too_many_viruses, NUMBER(viruses), NUMBER(MOST_VIRUSES)));
    } else if (viruses > JUDGE_VIRUSES) {
        findings_add(findings, OUTSIDE_JUDGE, SITE_VALUE, lab_find(instance, VIRUS, JUDGE_VIRUSES),
                     MESSAGE(&msg_lab3_many_viruses, NUMBER(viruses), NUMBER(JUDGE_VIRUSES)));
    }
}

static double plain_steps(const struct instance *instance) {
    const int32_t viruses = lab_count(instance, VIRUS, CPU_PORTABLE);
    return choice_total(instance->parameter, viruses) * 4 * instance_cells(instance);
}

static gridlab_status fast(const struct instance *instance, struct search *search,
                           struct solution *solution) {
    return lab3_plain(instance, &(struct rulebook){0}, search, solution);
}

static const struct look LOOKS[] = {
    {"empty", &msg_lab_look_empty, TONE_PLAIN, '.'},
    {"wall", &msg_lab_look_wall, TONE_SOLID, '#'},
    {"virus", &msg_lab_look_virus, TONE_SOURCE, 'V'},
};

static const struct family FAMILIES[] = {{"random", &msg_lab_family_random, 0, true, lab3_random}};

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
                    {{&msg_lab_field_n, ROLE_SIDE, {4, 50}, {1, 4096}},
                     {&msg_lab_field_m, ROLE_PARAMETER, {1, JUDGE_VIRUSES}, {1, MOST_VIRUSES}}}},
         .cell = {1, {{&msg_lab_field_cell, ROLE_VALUE, {EMPTY, VIRUS}, {EMPTY, VIRUS}}}},
         .packed_digits = true},
    .limits = {.milliseconds = 250, .megabytes = 512, .allowance = ALLOWANCE_UNKNOWN},
    .symmetries = SYMMETRY_MIRROR | SYMMETRY_FLIP | SYMMETRY_TRANSPOSE,
    .shrinking = {.lower_values = true},

    .layout = LAYOUT_GRID,
    .looks = LOOKS,
    .look_count = COUNT_OF(LOOKS),
    .families = FAMILIES,
    .family_count = COUNT_OF(FAMILIES),

    .inspect = inspect,
    .plain = lab3_plain,
    .fast = fast,
    .plain_steps = plain_steps,
    .replay = lab3_replay,
};
