/* Families of generated boards. */
#ifndef GRIDLAB_CONTRACT_FAMILY_H
#define GRIDLAB_CONTRACT_FAMILY_H

#include "base/random.h"
#include "base/text.h"
#include "contract/instance.h"
#include "contract/search.h"

struct recipe {
    struct random random;  /* seeded for this one board */
    int32_t index;         /* which of the family's designs: below its count, if it has one */
    int32_t rows, columns; /* the size asked for; 0 leaves it to the family */
    struct search *search; /* scratch memory, and the means to run a solver */
};

struct family {
    const char *id;             /* public */
    const struct text *purpose; /* what it is for, as a phrase */
    /* How many designed boards `check` runs. The first family of every problem is "random", with
     * no count: uniformly random boards of all the judge's sizes. */
    int32_t count;
    bool any_size; /* it follows a size asked for, up to gridlab's own limits */
    /* Gets an instance with its depth, record width and option set, and sizes it with
     * instance_resize. Unless a size is asked for, the board is within the judge's limits. */
    gridlab_status (*generate)(struct recipe *recipe, struct instance *instance);
};

#endif
