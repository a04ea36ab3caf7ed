/* What is left of a cover problem after some columns are taken or ruled out. */
#ifndef GRIDLAB_LAB3_RESIDUE_H
#define GRIDLAB_LAB3_RESIDUE_H

#include "contract/solution.h"
#include "lab3/fast/cover.h"
#include "lab3/fast/pace.h"

/* Prices and shares are integers in these units, the same on every processor. */
enum { LEVEL_ONE = 1 << 16 };

/* A row with its price, or a column with the share of it that the linear relaxation takes. */
struct member {
    int32_t id;      /* in the whole problem */
    int32_t partner; /* a row has only the columns that this row has too; most are their own */
    int32_t level;
};

struct members {
    int32_t count;
    struct member *at;
};

struct column_set {
    uint64_t words[WITNESS_MAX / 64];
};

struct residue {
    int32_t budget; /* how many more columns may be taken */
    struct members rows, columns;
    struct column_set taken;
};

/* Scratch with a place for each row, or for each column. */
struct side_scratch {
    bool *dropped;
    uint64_t *signatures;
    int32_t *marks;
    int32_t *tallies;
};

/* Where one thread works on a residue. Rows and columns are numbered as the residue lists them. */
struct bench {
    const struct cover *whole;
    struct residue *residue;
    struct cover cover;
    struct side_scratch rows, columns;
    int32_t *column_of_id;
    int64_t *loads; /* by column: the sum of its rows' prices */
    struct probe_space *probe_space;
    struct pace pace;
    struct arena arena;
};

static inline bool column_set_has(const struct column_set *set, int32_t id) {
    return set->words[id / 64] >> id % 64 & 1;
}

static inline void column_set_add(struct column_set *set, int32_t id) {
    set->words[id / 64] |= (uint64_t)1 << id % 64;
}

/* These give NULL for want of memory. Free the result with free(). */
struct residue *residue_create(int32_t rows, int32_t columns);
struct residue *residue_copy(const struct residue *residue);

/* Free the bench's arena afterwards, even if this fails. */
bool bench_create(const struct cover *whole, struct search *search, struct bench *bench);
/* Builds the residue's own cover, with nothing dropped. */
void bench_load(struct bench *bench, struct residue *residue);
/* Takes the column, and drops it with its rows. */
void bench_take(struct bench *bench, int32_t column);
/* Removes what is dropped from the residue, and says whether there was any. If so, the bench must
 * be loaded again. */
bool bench_sweep(struct bench *bench);

#endif
