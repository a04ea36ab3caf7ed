/* gridlab completion: a bash script made from the tables of commands, options and problems. */
#include "api/registry.h"
#include "cli/help.h"

static void add_choices(struct buffer *out, const struct option_row *row) {
    for (const char *letter = row->value; *letter; letter++) {
        buffer_add(out, *letter == '|' ? " " : letter, 1);
    }
}

/* What may follow an option that takes a value. */
static void add_values(struct buffer *out) {
    buffer_add_string(out, "    case $problem$previous in\n");
    for (const gridlab_problem *const *at = problem_registry; *at; at++) {
        const gridlab_problem *problem = *at;
        buffer_printf(out, "    %d--mistake | %s--mistake) words='", (int)problem->number,
                      problem->name);
        for (int32_t i = 0; i < problem->mistake_count; i++) {
            buffer_printf(out, " %s", problem->mistakes[i].id);
        }
        buffer_printf(out, "' ;;\n    %d--family | %s--family) words='", (int)problem->number,
                      problem->name);
        for (int32_t i = 0; i < problem->family_count; i++) {
            buffer_printf(out, " %s", problem->families[i].id);
        }
        buffer_add_string(out, "' ;;\n");
    }
    for (const struct option_row *row = option_table; row < option_table + OPTIONS; row++) {
        if (row->kind == VALUE_CHOICE) {
            buffer_printf(out, "    *--%s) words='", row->name);
            add_choices(out, row);
            buffer_add_string(out, "' ;;\n");
        } else if (row->kind != VALUE_NONE) {
            buffer_printf(out, "    *--%s) words= ;;\n", row->name);
        }
    }
    buffer_add_string(out, "    esac\n");
}

static void add_option_names(struct buffer *out, const struct command *command) {
    for (struct help_option option = {0}; help_next_option(command, &option);) {
        buffer_printf(out, " --%s", option.row.name);
    }
}

static void add_command(struct buffer *out, const struct command *command) {
    buffer_printf(out, "    %s:*:-*) words='", command->name);
    add_option_names(out, command);
    add_option_names(out, NULL);
    buffer_add_string(out, "' ;;\n");
    if (command->takes_problem) {
        buffer_printf(out, "    %s:2:*) words=$problems ;;\n", command->name);
    }
}

enum exit_code command_completion(const struct invocation *invocation) {
    struct buffer out = {0};
    buffer_add_string(&out, "# Completion for gridlab, made by `gridlab completion`.\n"
                            "_gridlab() {\n"
                            "    local current=$2 previous=$3 problem=${COMP_WORDS[2]-} words=\n"
                            "    local problems='");
    for (const gridlab_problem *const *problem = problem_registry; *problem; problem++) {
        buffer_printf(&out, " %d %s", (int)(*problem)->number, (*problem)->name);
    }
    buffer_add_string(&out, "'\n    case ${COMP_WORDS[1]-}:$COMP_CWORD:$current in\n"
                            "    *:1:*) words='--help --version");
    for (int32_t i = 0; i < COMMANDS; i++) {
        buffer_printf(&out, " %s", commands[i].name);
    }
    buffer_add_string(&out, "' ;;\n");
    for (int32_t i = 0; i < COMMANDS; i++) {
        add_command(&out, &commands[i]);
    }
    buffer_add_string(&out, "    esac\n");
    add_values(&out);
    buffer_add_string(&out, "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n"
                            "}\n"
                            "complete -o default -F _gridlab gridlab\n");
    return console_finish(&invocation->console, &out, EXIT_DONE);
}
