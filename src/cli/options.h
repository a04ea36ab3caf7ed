/* The one table of options, from which parsing, help, the man page and completion are made. */
#ifndef GRIDLAB_CLI_OPTIONS_H
#define GRIDLAB_CLI_OPTIONS_H

#include "cli/commands.h"

enum value_kind { VALUE_NONE, VALUE_NUMBER, VALUE_SECONDS, VALUE_CHOICE, VALUE_WORD, VALUE_PATH };

struct option_row {
    const char *name;
    const struct text *help;
    uint32_t commands; /* a bit for each command that takes it */
    enum value_kind kind;
    const char *value; /* how help shows the value; for a choice, the choices between bars */
    int64_t low, high, fallback;
};

enum { EVERY_COMMAND = (1 << COMMANDS) - 1 };

extern const struct option_row option_table[OPTIONS];

static inline bool option_suits(const struct option_row *row, const struct command *command) {
    return (row->commands >> (command - commands) & 1U) != 0;
}

/* A problem's own option, such as --walls, as a row. Its name is NULL if there is none. */
struct option_row option_of_problem(const gridlab_problem *problem);

/* As help shows it: "--threads N". */
struct spelling {
    char text[64];
};
struct spelling option_spelling(const struct option_row *row);

/* Checks the text against the row and stores it; on failure it says why. */
enum exit_code option_parse(const struct console *console, const struct option_row *row,
                            const char *text, struct option_value *value);
/* The place of a word among a row's choices, or -1. */
int32_t option_choice(const struct option_row *row, const char *word);
/* A whole number from 0 at the start of the text. Returns where it ends, or NULL. */
const char *parse_whole(const char *text, int64_t *number);

#endif
