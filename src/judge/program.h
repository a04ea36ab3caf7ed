/* A source file or a command, made ready to run. */
#ifndef GRIDLAB_JUDGE_PROGRAM_H
#define GRIDLAB_JUDGE_PROGRAM_H

#include "judge/runner.h"
#include "judge/source.h"

/* What the user gave. */
struct submission {
    const char *name;                /* the source's path, or the command as one line */
    char *const *command;            /* ends in NULL; NULL for a source */
    const struct language *language; /* may be NULL for a command */
    bool own_headers;                /* it may include files that lie beside it */
};

/* Where a program runs. */
enum workplace {
    WORKPLACE_SCRATCH, /* a folder that holds the input as input.txt */
    WORKPLACE_EMPTY,   /* as at the judge, with no such file */
    WORKPLACE_HOME,    /* the user's folder, for a command that needs it */
};

/* Start it with its submission and limits, and free it with program_free. */
struct program {
    struct submission submission;
    struct limits limits;
    enum workplace workplace;
    struct source_facts facts;
    struct buffer folder, file; /* of the prepared source */
    struct buffer command;      /* words, each ending in a NUL */
};

/* Adds to the report's notes. On failure the report has a compile error or an obstacle, or is left
 * as it was after Ctrl-C. The submission's language may change. */
bool program_build(struct program *program, const struct turn *turn, struct report *report);
void program_free(struct program *program);

struct launch {
    const struct buffer *input;
    const char *argument; /* optional */
    double seconds;       /* after which it is stopped */
    enum workplace workplace;
};

/* Returns as turn_run does. */
int program_run(const struct program *program, const struct turn *turn, struct launch launch,
                struct process_result *result, struct buffer *output);
/* The resident bytes that it may use. */
int64_t program_memory(const struct program *program);

/* Adds a compiler's or a program's words, with the user's file name in place of the copy's. */
void program_add_words(const struct program *program, const char *bytes, size_t size,
                       struct buffer *out);

#endif
