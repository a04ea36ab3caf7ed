/* gridlab manual: the man page, made from the tables of commands, options and problems. */
#include "api/registry.h"
#include "cli/help.h"
#include "cli/help_messages.h"
#include "cli/options.h"
#include "cli/show_messages.h"

struct roff {
    gridlab_language language;
    struct buffer out;
};

/* Adds a request such as ".SH " and a line of text that roff will not take for anything else. */
static void add_text(struct roff *roff, const char *request, const char *text) {
    buffer_printf(&roff->out, "%s\\&", request);
    for (; *text; text++) {
        if (*text == '-' || *text == '\\' || *text == '"') {
            buffer_add_string(&roff->out, *text == '-' ? "\\-" : *text == '"' ? "\\(dq" : "\\e");
        } else {
            buffer_add_char(&roff->out, *text);
        }
    }
    buffer_add_char(&roff->out, '\n');
}

static void add_message(struct roff *roff, const char *request, struct message message) {
    struct buffer text = {0};
    buffer_add_message(&text, roff->language, message);
    add_text(roff, request, buffer_string(&text));
    roff->out.failed |= text.failed;
    buffer_free(&text);
}

static void add_option(struct roff *roff, const struct option_row *row, struct message help) {
    add_text(roff, ".TP\n.B ", option_spelling(row).text);
    add_message(roff, "", help);
}

static void add_command(struct roff *roff, const struct command *command) {
    buffer_printf(&roff->out, ".SS gridlab %s ", command->name);
    add_text(roff, "", command->operands);
    add_message(roff, "", PHRASE(command->summary));
    struct help_option option = {0};
    while (help_next_option(command, &option)) {
        add_option(roff, &option.row, option.help);
    }
}

enum exit_code command_manual(const struct invocation *invocation) {
    struct roff roff = {.language = invocation->console.language};
    buffer_printf(&roff.out, ".\\\" -*- coding: UTF-8 -*-\n.TH GRIDLAB 1 \"\" \"gridlab %s\"\n",
                  gridlab_version());
    add_message(&roff, ".SH NAME\ngridlab \\- ", PHRASE(&msg_help_about));
    add_message(&roff, ".SH ", PHRASE(&msg_help_usage));
    add_text(&roff, ".B ", "gridlab COMMAND PROBLEM [FILE]");
    add_message(&roff, ".PP\n", PHRASE(&msg_help_operands));
    for (const gridlab_problem *const *at = problem_registry; *at; at++) {
        add_message(&roff, ".TP\n.B ",
                    MESSAGE(&msg_show_title, NUMBER((*at)->number), WORDS((*at)->title),
                            STRING((*at)->name)));
        add_message(&roff, "", PHRASE((*at)->summary));
    }
    add_message(&roff, ".PP\n", PHRASE(&msg_help_exits));
    add_message(&roff, ".SH ", PHRASE(&msg_help_commands));
    for (int32_t i = 0; i < COMMANDS; i++) {
        add_command(&roff, &commands[i]);
    }
    add_message(&roff, ".SH ", PHRASE(&msg_help_common_options));
    for (struct help_option option = {0}; help_next_option(NULL, &option);) {
        add_option(&roff, &option.row, option.help);
    }
    add_message(&roff, ".SH ", PHRASE(&msg_help_example));
    for (int32_t i = 0; i < COMMANDS; i++) {
        add_text(&roff, ".br\ngridlab ", commands[i].example);
    }
    return console_finish(&invocation->console, &roff.out, EXIT_DONE);
}
