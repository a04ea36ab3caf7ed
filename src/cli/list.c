/* gridlab list */
#include "api/registry.h"
#include "base/utf8.h"
#include "cli/invocation.h"
#include "host/json.h"

#include <string.h>

/* The problem with the least number above this one's; NULL starts and ends the round. */
static const gridlab_problem *next_by_number(const gridlab_problem *after) {
    const gridlab_problem *next = NULL;
    for (const gridlab_problem *const *problem = problem_registry; *problem; problem++) {
        const int32_t number = (*problem)->number;
        if ((!after || number > after->number) && (!next || number < next->number)) {
            next = *problem;
        }
    }
    return next;
}

static json_t *problem_json(const gridlab_problem *problem, gridlab_language language) {
    return json_pack("{si si ss ss ss ss?}", "schema", JSON_SCHEMA, "problem", problem->number,
                     "name", problem->name, "title", problem->title->in[GRIDLAB_KOREAN], "summary",
                     problem->summary->in[language], "option", problem->option.key);
}

enum exit_code command_list(const struct invocation *invocation) {
    enum { NUMBER_WIDTH = 7, GAP = 2 };
    const struct console *console = &invocation->console;
    int32_t name_width = 0;
    int32_t title_width = 0;
    for (const gridlab_problem *const *problem = problem_registry; *problem; problem++) {
        const char *title = (*problem)->title->in[GRIDLAB_KOREAN];
        name_width = max32(name_width, (int32_t)strlen((*problem)->name) + GAP);
        title_width = max32(title_width, utf8_width(title, strlen(title)) + GAP);
    }
    struct buffer out = {0};
    for (const gridlab_problem *at = next_by_number(NULL); at; at = next_by_number(at)) {
        if (invocation->option[OPTION_JSON].given) {
            buffer_add_json(&out, problem_json(at, console->language));
            continue;
        }
        buffer_printf(&out, "%-*d", NUMBER_WIDTH, (int)at->number);
        console_pad(&out, at->name, name_width);
        console_pad(&out, at->title->in[GRIDLAB_KOREAN], title_width);
        console_fold(console, &out, NUMBER_WIDTH + name_width + title_width,
                     at->summary->in[console->language]);
    }
    return console_finish(console, &out, EXIT_DONE);
}
