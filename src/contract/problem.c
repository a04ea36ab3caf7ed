#include "contract/problem.h"

#include "contract/messages.h"

#include <stdio.h>
#include <string.h>

void problem_prepare(const gridlab_problem *problem, int32_t option, struct instance *instance) {
    instance->depth = problem->format.cell.count;
    instance->record_width = problem->format.record.count;
    instance->rows = instance->columns = instance->records = instance->parameter = 0;
    instance->option = option;
    role_set(instance, problem->option.role, option);
}

bool field_inspect(const struct field *field, int64_t value, enum site site, int32_t index,
                   struct findings *findings) {
    if (range_holds(field->judge, value)) {
        return false;
    }
    const bool accepted = range_holds(field->accepted, value);
    const struct range range = accepted ? field->judge : field->accepted;
    findings_add(findings, accepted ? OUTSIDE_JUDGE : UNSOLVABLE, site, index,
                 MESSAGE(accepted ? &msg_outside_judge_range : &msg_outside_accepted_range,
                         WORDS(field->name), NUMBER(value), NUMBER(range.low), NUMBER(range.high)));
    return true;
}

/* Lists each field once: at its first refused value, or else at the first that the judge lacks. */
static void inspect_values(const struct fields *fields, const int32_t *values, int32_t start,
                           int32_t end, struct findings *findings) {
    for (int32_t i = 0; i < fields->count; i++) {
        const struct field *field = &fields->at[i];
        int32_t worst = -1;
        for (int32_t index = start + i; index < end; index += fields->count) {
            if (!range_holds(field->accepted, values[index])) {
                worst = index;
                break;
            }
            if (worst < 0 && !range_holds(field->judge, values[index])) {
                worst = index;
            }
        }
        if (worst >= 0) {
            field_inspect(field, values[worst], SITE_VALUE, worst, findings);
        }
    }
}

void problem_inspect(const gridlab_problem *problem, const struct instance *instance,
                     struct findings *findings) {
    const struct format *format = &problem->format;
    findings->count = 0;
    if (instance->option != problem->option.judge) {
        findings_add(findings, OUTSIDE_JUDGE, SITE_BOARD, 0,
                     MESSAGE(&msg_outside_judge_option, STRING(problem->option.key),
                             NUMBER(instance->option), NUMBER(problem->option.judge)));
    }
    for (int32_t i = 0; i < format->header.count; i++) {
        const struct field *field = &format->header.at[i];
        field_inspect(field, role_get(instance, field->role), SITE_HEADER, i, findings);
    }
    const int32_t board_end = instance_cells(instance) * instance->depth;
    inspect_values(&format->cell, instance->values, 0, board_end, findings);
    inspect_values(&format->record, instance->values, board_end, instance_size(instance), findings);
    if (problem->inspect && !findings_refusal(findings)) {
        problem->inspect(instance, CPU_PORTABLE, findings);
    }
}

bool problem_within_judge_limits(const gridlab_problem *problem, const struct instance *instance) {
    struct findings findings;
    problem_inspect(problem, instance, &findings);
    return findings.count == 0;
}

int32_t problem_find_mistake(const gridlab_problem *problem, const char *id) {
    for (int32_t i = 0; i < problem->mistake_count; i++) {
        if (strcmp(problem->mistakes[i].id, id) == 0) {
            return i;
        }
    }
    return -1;
}

const struct family *problem_find_family(const gridlab_problem *problem, const char *id) {
    for (int32_t i = 0; i < problem->family_count; i++) {
        if (strcmp(problem->families[i].id, id) == 0) {
            return &problem->families[i];
        }
    }
    return NULL;
}

const struct embedded_file *problem_example(const gridlab_problem *problem, const char *name,
                                            const char *extension) {
    char path[128];
    snprintf(path, sizeof path, "examples/%s.%s", name, extension);
    return embedded_find(problem->files, path);
}
