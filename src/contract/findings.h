/* The limits that an instance breaks. */
#ifndef GRIDLAB_CONTRACT_FINDINGS_H
#define GRIDLAB_CONTRACT_FINDINGS_H

#include "base/text.h"

enum severity {
    OUTSIDE_JUDGE, /* the judge would never ask this, but it has an answer */
    UNSOLVABLE,    /* it is no instance of the problem, or is past gridlab's own limits */
};

enum site {
    SITE_BOARD,  /* the board as a whole */
    SITE_HEADER, /* the first line's number at `index` */
    SITE_VALUE,  /* instance->values[index] */
};

struct finding {
    enum severity severity;
    enum site site;
    int32_t index;
    struct message message;
};

enum { FINDINGS_MAX = 16 };

/* Start with `count` at 0. Each broken limit is listed once, at the first place that breaks it. */
struct findings {
    int32_t count;
    struct finding at[FINDINGS_MAX];
};

static inline void findings_add(struct findings *findings, enum severity severity, enum site site,
                                int32_t index, struct message message) {
    if (findings->count < FINDINGS_MAX) {
        findings->at[findings->count++] = (struct finding){severity, site, index, message};
    }
}

/* The first finding that leaves the instance unsolvable, or NULL. */
static inline const struct finding *findings_refusal(const struct findings *findings) {
    for (int32_t i = 0; i < findings->count; i++) {
        if (findings->at[i].severity == UNSOLVABLE) {
            return &findings->at[i];
        }
    }
    return NULL;
}

#endif
