/* What a problem is: one constant descriptor, which its folder defines as FOLDER_problem. */
#ifndef GRIDLAB_CONTRACT_PROBLEM_H
#define GRIDLAB_CONTRACT_PROBLEM_H

#include "base/embedded.h"
#include "contract/family.h"
#include "contract/findings.h"
#include "contract/format.h"
#include "contract/mistake.h"
#include "contract/search.h"
#include "contract/solution.h"
#include "contract/trace.h"

enum goal { GOAL_LARGEST, GOAL_SMALLEST, GOAL_SIMULATE /* no choice, and an empty witness */ };

enum board_layout {
    LAYOUT_GRID,
    LAYOUT_RINGS /* row 0 innermost, columns clockwise from the top */
};

/* Changes to the board that leave the answer as it is. */
enum symmetry { SYMMETRY_MIRROR = 1, SYMMETRY_FLIP = 2, SYMMETRY_TRANSPOSE = 4 };

/* The one number that makes a harder variant, such as --walls. */
struct problem_option {
    const char *key; /* NULL where there is none */
    const struct text *help;
    enum role role; /* ROLE_SIDE where it gives the board's size */
    int32_t judge;
    struct range accepted;
};

struct language_limit {
    const char *language; /* an id from the judge's table of languages */
    int32_t milliseconds;
};

enum allowance {
    ALLOWANCE_USUAL,   /* slower languages get the judge's usual extra time */
    ALLOWANCE_NONE,    /* every language gets the same time */
    ALLOWANCE_UNKNOWN, /* it has limits of its own; the usual ones stand in for those not listed */
};

struct judge_limits {
    int32_t milliseconds, megabytes;
    enum allowance allowance;
    const struct language_limit *overrides; /* optional; ends with a NULL language */
};

/* The engine drops rows, columns and records and lowers the parameter wherever the format lets it,
 * and throws away whatever breaks the judge's limits. The rest is the problem's to say. */
struct shrinking {
    bool lower_values; /* any value may move towards the judge's lowest */
    /* Optional: applies the problem's own move number `move`, from 0, in place; false when there
     * are no more. A move may change nothing, but never undoes another: shrinking must end. */
    bool (*simplify)(struct instance *instance, int32_t move);
    /* Optional: mends what dropping or lowering broke, such as a turn of a ring that is gone. */
    void (*mend)(struct instance *instance);
};

struct replay {
    struct message objection; /* why the witness is illegal; no text if it is legal */
    bool has_score;           /* as a solution's has_answer */
    int64_t score;            /* what would be printed were this the only choice */
};

struct gridlab_problem {
    int32_t number;
    const char *name;
    const struct text *title;
    const struct text *summary;      /* the question in a line */
    const struct text *score_name;   /* "clean cells" */
    const struct text *witness_name; /* "new walls" */
    /* FOLDER_files, made by the build: solution.c; text/{statement,approach}.{en,ko}.txt;
     * examples/NAME.in with NAME.ans, of which `show` prints "sample"; and, beside `inspect`,
     * limits.py, which says the same for exported validators. */
    const struct embedded_file *files;

    enum goal goal;
    struct format format;
    struct problem_option option;
    struct judge_limits limits;
    uint32_t symmetries;
    struct shrinking shrinking;

    enum board_layout layout;
    const struct look *looks;
    int32_t look_count;
    const struct mistake *mistakes;
    int32_t mistake_count;
    const struct family *families;
    int32_t family_count;

    /* Optional: the limits that the format's ranges cannot state. Every value is in its accepted
     * range. It runs on each board that is read, so it must be quick. */
    void (*inspect)(const struct instance *instance, enum cpu_level cpu, struct findings *findings);

    /* The solvers get a cleared solution and an instance with no UNSOLVABLE finding. They fail only
     * for want of memory. Under a wrong rulebook, the answer is what the wrong program prints, and
     * the witness is the choice that it took for the best. */
    gridlab_status (*plain)(const struct instance *instance, const struct rulebook *rules,
                            struct search *search, struct solution *solution);
    gridlab_status (*fast)(const struct instance *instance, struct search *search,
                           struct solution *solution);
    /* Roughly how many simple steps the plain solver takes. */
    double (*plain_steps)(const struct instance *instance);

    /* Plays a witness, whose cells are all on the board, into a zeroed replay. The trace may be
     * NULL. On an impossible board the witness may be empty, and the trace then shows why. */
    gridlab_status (*replay)(const struct instance *instance, const struct rulebook *rules,
                             const struct witness *witness, struct search *search,
                             struct trace *trace, struct replay *replay);
};

/* Sets the depth, the record width and the option, and the size where the option gives it. */
void problem_prepare(const gridlab_problem *problem, int32_t option, struct instance *instance);
/* Lists every limit that the instance breaks: the format's ranges, then the problem's own. */
void problem_inspect(const gridlab_problem *problem, const struct instance *instance,
                     struct findings *findings);
bool problem_within_judge_limits(const gridlab_problem *problem, const struct instance *instance);
/* Adds a finding if a number is outside one of its field's ranges, and says whether it did. */
bool field_inspect(const struct field *field, int64_t value, enum site site, int32_t index,
                   struct findings *findings);

/* -1, or NULL, where there is none. */
int32_t problem_find_mistake(const gridlab_problem *problem, const char *id);
const struct family *problem_find_family(const gridlab_problem *problem, const char *id);
/* The file examples/NAME.EXTENSION. */
const struct embedded_file *problem_example(const gridlab_problem *problem, const char *name,
                                            const char *extension);

#endif
