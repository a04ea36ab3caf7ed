#include "cli/help.h"

#include "api/registry.h"
#include "cli/help_messages.h"
#include "cli/options.h"
#include "host/json.h"

#include <stdio.h>

enum { COMMAND_COLUMN = 14, OPTION_COLUMN = 30 };

static void add_option(const struct console *console, struct buffer *out,
                       const struct option_row *row, struct message help) {
    char spelling[64];
    snprintf(spelling, sizeof spelling, "--%s %s", row->name, row->value ? row->value : "");
    console_entry(console, out, spelling, OPTION_COLUMN, help);
}

struct message help_problem_option(const gridlab_problem *problem) {
    const struct problem_option *option = &problem->option;
    return MESSAGE(&msg_help_problem_option, STRING(problem->name), WORDS(option->help),
                   NUMBER(option->accepted.low), NUMBER(option->accepted.high),
                   NUMBER(option->judge));
}

static void add_own_options(const struct console *console, struct buffer *out,
                            const struct command *command) {
    bool headed = false;
    for (const struct option_row *row = option_table; row < option_table + OPTIONS; row++) {
        if (row->commands != EVERY_COMMAND && option_suits(row, command)) {
            if (!headed) {
                console_heading(console, out, PHRASE(&msg_help_options));
                headed = true;
            }
            add_option(console, out, row, PHRASE(row->help));
        }
    }
    for (const gridlab_problem *const *problem = problem_registry; *problem; problem++) {
        const struct option_row row = option_of_problem(*problem);
        if (row.name && option_suits(&row, command)) {
            add_option(console, out, &row, help_problem_option(*problem));
        }
    }
}

static void add_help(const struct console *console, struct buffer *out,
                     const struct command *command) {
    console_paragraph(console, out, 0, PHRASE(command ? command->summary : &msg_help_about));
    console_heading(console, out, PHRASE(&msg_help_usage));
    buffer_printf(out, "  gridlab %s %s\n", command ? command->name : "COMMAND",
                  command ? command->operands : "PROBLEM [FILE]");
    if (!command || command->takes_problem) {
        buffer_add_char(out, '\n');
        console_paragraph(console, out, 2, PHRASE(&msg_help_operands));
    }
    if (command) {
        add_own_options(console, out, command);
    } else {
        console_heading(console, out, PHRASE(&msg_help_commands));
        for (int32_t i = 0; i < COMMANDS; i++) {
            console_entry(console, out, commands[i].name, COMMAND_COLUMN,
                          PHRASE(commands[i].summary));
        }
    }
    console_heading(console, out, PHRASE(&msg_help_common_options));
    for (const struct option_row *row = option_table; row < option_table + OPTIONS; row++) {
        if (row->commands == EVERY_COMMAND) {
            add_option(console, out, row, PHRASE(row->help));
        }
    }
    console_heading(console, out, PHRASE(&msg_help_example));
    buffer_printf(out, "  gridlab %s\n\n", (command ? command : &commands[COMMAND_CHECK])->example);
    console_paragraph(console, out, 0, PHRASE(command ? &msg_help_exits : &msg_help_more));
}

enum exit_code help_show(const struct invocation *invocation, const struct command *command) {
    const bool asked = invocation->option[OPTION_HELP].given;
    struct buffer out = {0};
    add_help(&invocation->console, &out, command);
    if (asked) {
        console_flush(&invocation->console, &out);
    } else {
        console_flush_error(&out);
    }
    buffer_free(&out);
    return asked ? EXIT_DONE : EXIT_USAGE;
}

enum exit_code help_version(const struct invocation *invocation) {
    struct buffer out = {0};
    if (invocation->option[OPTION_JSON].given) {
        buffer_add_json(&out,
                        json_pack("{siss}", "schema", JSON_SCHEMA, "version", gridlab_version()));
    } else {
        buffer_printf(&out, "gridlab %s\n", gridlab_version());
    }
    return console_finish(&invocation->console, &out, EXIT_DONE);
}
