#include "engine/solve.h"

#include "engine/solve_messages.h"

static const struct rulebook RIGHT_RULES = {0};

gridlab_status engine_solve(const gridlab_problem *problem, gridlab_method method,
                            const struct instance *instance, struct search *search,
                            struct solution *solution) {
    if (method == GRIDLAB_PLAIN) {
        return engine_solve_under(problem, &RIGHT_RULES, instance, search, solution);
    }
    solution_clear(solution);
    const gridlab_status status = problem->fast(instance, search, solution);
    search_end(search);
    return status;
}

gridlab_status engine_solve_under(const gridlab_problem *problem, const struct rulebook *rules,
                                  const struct instance *instance, struct search *search,
                                  struct solution *solution) {
    solution_clear(solution);
    const gridlab_status status = problem->plain(instance, rules, search, solution);
    search_end(search);
    return status;
}

gridlab_status engine_replay(const gridlab_problem *problem, const struct rulebook *rules,
                             const struct instance *instance, const struct witness *witness,
                             struct search *search, struct trace *trace, struct replay *replay) {
    *replay = (struct replay){0};
    trace_begin(trace, instance->rows, instance->columns);
    for (int32_t i = 0; i < witness->length; i++) {
        if (!instance_holds(instance, witness->cells[i])) {
            replay->objection = MESSAGE(&msg_cell_off_board, CELL(witness->cells[i]),
                                        NUMBER(instance->rows - 1), NUMBER(instance->columns - 1));
            return GRIDLAB_OK;
        }
    }
    const gridlab_status status =
        problem->replay(instance, rules ? rules : &RIGHT_RULES, witness, search, trace, replay);
    search_end(search);
    return trace && trace->failed ? GRIDLAB_NO_MEMORY : status;
}

/* By the family's id, not its place, so that adding a family changes no other's boards. */
static uint64_t board_seed(struct board_order order) {
    uint64_t seed = random_mix(order.seed);
    for (const char *letter = order.family->id; *letter; letter++) {
        seed = random_mix(seed + (unsigned char)*letter);
    }
    return random_mix(seed + order.index);
}

gridlab_status engine_generate(const gridlab_problem *problem, struct board_order order,
                               struct instance *instance) {
    const uint32_t designs = order.family->count > 0 ? (uint32_t)order.family->count : INT32_MAX;
    struct search search = SEARCH_DEFAULT;
    struct recipe recipe = {.random = {board_seed(order)},
                            .index = (int32_t)(order.index % designs),
                            .rows = order.rows,
                            .columns = order.columns,
                            .search = &search};
    problem_prepare(problem, order.option, instance);
    const gridlab_status status = order.family->generate(&recipe, instance);
    search_end(&search);
    return status;
}
