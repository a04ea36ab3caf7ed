/* The second stage: branch and bound over the pieces that have a given root and no earlier one. */
#ifndef GRIDLAB_TETROMINO_BRANCH_H
#define GRIDLAB_TETROMINO_BRANCH_H

#include "tetromino/fast/piece.h"
#include "tetromino/fast/roots.h"

/* The caller's side of a search. */
struct quest {
    /* Asked before every branch: the least sum that is still of interest, or QUEST_OVER. */
    int64_t (*wanted)(void *user);
    /* Gets each piece that reaches it. */
    void (*found)(void *user, const struct piece *piece);
    void *user;
};

#define QUEST_OVER INT64_MAX

/* One thread's working memory. */
struct brancher;

/* NULL if memory ran out. */
struct brancher *brancher_new(int32_t piece_size, struct arena *arena);
void brancher_search(struct brancher *brancher, const struct roots *roots, int32_t root,
                     struct quest quest);

#endif
