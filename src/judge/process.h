/* Runs programs under limits. Every system call for that is in process.c, which is for Linux.
 *
 * A warden is a small process that runs one program at a time. Programs start from it and not from
 * gridlab because a child inherits its parent's peak memory, because it adopts and ends whatever a
 * program leaves running, and because it can clean up even after gridlab has been killed. */
#ifndef GRIDLAB_JUDGE_PROCESS_H
#define GRIDLAB_JUDGE_PROCESS_H

#include "base/buffer.h"

enum { MEGABYTE = 1 << 20, PROCESS_OUTPUT_MAX = 16 * MEGABYTE, PROCESS_ERRORS_KEPT = 4096 };

/* They hold for the program and its descendants together. */
struct process_limits {
    double seconds; /* of CPU time; with the time spent asleep, one more */
    int64_t memory; /* resident bytes */
    int64_t stack;
};

struct process_request {
    const struct buffer *command; /* words, each ending in a NUL */
    const char *folder;           /* to run in */
    const char *input;            /* the file for standard input */
    bool merge_errors;            /* standard error goes to the output */
    struct process_limits limits;
    bool (*cancelled)(const void *user); /* asked now and then while the program runs */
    const void *user;
};

enum process_ending {
    PROCESS_EXITED,      /* `code` is its exit code */
    PROCESS_SIGNALLED,   /* `code` is the signal */
    PROCESS_NOT_STARTED, /* `code` is an errno value */
    PROCESS_OUT_OF_TIME,
    PROCESS_ASLEEP,
    PROCESS_OUT_OF_MEMORY,
    PROCESS_TOO_MUCH_OUTPUT,
    PROCESS_CANCELLED,
};

struct process_result {
    enum process_ending ending;
    int32_t code;
    double seconds; /* of CPU time */
    int64_t peak;   /* resident bytes */
    bool left_strays;
    size_t output_size, errors_size;
    char errors[PROCESS_ERRORS_KEPT]; /* the end of standard error */
};

struct warden {
    int32_t process;
    int socket, output;
};

/* These return 0 or an errno value. */

/* Starts wardens[index], after those before it; call it before any thread starts. Programs get
 * `temporary` as their TMPDIR. When the warden ends, it removes the folder `scratch`. */
int warden_start(struct warden *wardens, int32_t index, const char *temporary, const char *scratch);
/* Replaces the text in `output`. ECANCELED if the run was cancelled. */
int warden_run(const struct warden *warden, const struct process_request *request,
               struct process_result *result, struct buffer *output);
void wardens_stop(const struct warden *wardens, int32_t count);

#endif
