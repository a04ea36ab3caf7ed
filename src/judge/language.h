/* The table of programming languages: how each is built and run, and what it is allowed. */
#ifndef GRIDLAB_JUDGE_LANGUAGE_H
#define GRIDLAB_JUDGE_LANGUAGE_H

#include "contract/problem.h"
#include "render/report.h"

enum syntax { SYNTAX_C, SYNTAX_PYTHON, SYNTAX_JAVA };

/* A list is words with a space between them. In a command, {source} is the prepared source file,
 * {folder} the folder that holds it, {home} the folder of its headers, {class} Java's main class,
 * {python} what `locate` printed, {heap} the memory limit in MB, {stack} the usable stack in KB. */
struct language {
    const char *id; /* public */
    const char *name;
    const char *extensions; /* a list; the first language that has an extension gets it */
    const char *commands;   /* a list of the programs that mean this language after `--` */
    const char *package;    /* Debian's and Ubuntu's name for what to install */
    const char *locate;     /* optional: prints the interpreter's path, past any slow launcher */
    const char *compile, *run;
    const char *starter;       /* optional: a file of src/judge/assets that `run` needs */
    const char *fallback;      /* optional: the language to try when it does not compile */
    const char *out_of_memory; /* optional: what it says on standard error when it has none left */
    enum syntax syntax;
    int32_t time_factor, extra_seconds; /* the judge's allowance */
    int32_t exam_seconds;
    int32_t runtime_megabytes; /* what the runtime itself may use beside the heap */
};

/* In turn, from 0; NULL past the last. */
const struct language *language_at(int32_t index);
/* These return NULL where there is none. */
const struct language *language_find(const char *id);
const struct language *language_of_file(const char *path);
const struct language *language_of_command(const char *program);

bool language_takes_file(const struct language *language, const char *path);
/* The extension for a copy of the file: its own if the language knows it. */
void language_add_extension(const struct language *language, const char *path, struct buffer *out);

/* The limits for a program. An unknown language is NULL, and gets no allowance. */
struct limits language_limits(const struct language *language, const struct judge_limits *judge);
struct limits language_exam_limits(const struct language *language);

#endif
