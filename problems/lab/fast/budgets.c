#include "lab/fast/budgets.h"

#include "base/numbers.h"
#include "base/parallel.h"
#include "lab/fast/dissection.h"
#include "lab/fast/packing.h"

#include <stdlib.h>

enum { FIRST_ROUND = 16, ROUND_GROWTH = 4 };

struct worker {
    struct lab_explorer explorer;
    int32_t given_up; /* seeds; -1 until the flow is reset for this budget */
};

struct campaign {
    const struct lab_maze *maze;
    struct search *search;
    struct lab_dissection dissection;
    struct lab_contest contest;
    struct lab_plan plan;
    struct lab_stock stock;
    struct worker *workers;
    int32_t worker_count;
    _Atomic int32_t next_task;
    int32_t round_end;
};

/* Small piece: a cluster saves no more than its piece weighs, nor than the optimum of its budget.
 * Returns the most walls with which it could still be part of a better plan. */
static int32_t wall_limit(const struct lab_contest *contest, int32_t piece_weight, int32_t task) {
    int32_t walls = contest->budget;
    for (int32_t saved = piece_weight; walls > 0;
         saved = min32(saved, contest->most_saved[walls])) {
        if (lab_beats_record(contest, saved + contest->most_saved[contest->budget - walls], task)) {
            break;
        }
        walls--;
    }
    return walls;
}

static void work(void *shared, int32_t index) {
    struct campaign *campaign = shared;
    struct worker *worker = &campaign->workers[index];
    struct lab_flow *flow = &worker->explorer.flow;
    const struct lab_seed *seeds = campaign->dissection.seeds;
    while (!flow->halted) {
        const int32_t seed = atomic_fetch_add(&campaign->next_task, 1);
        if (seed >= campaign->round_end) {
            return;
        }
        const int32_t limit = wall_limit(&campaign->contest, seeds[seed].piece_weight, seed + 1);
        if (limit == 0) {
            continue;
        }
        if (worker->given_up < 0) {
            lab_flow_reset(flow);
            worker->given_up = 0;
        }
        while (worker->given_up < seed) {
            lab_flow_give_up(flow, seeds[worker->given_up++].cell);
        }
        lab_explore(&worker->explorer, (struct lab_task){seed + 1, seeds[seed].cell, limit, 0, 1});
    }
}

static int compare_clusters(const void *left, const void *right) {
    const struct lab_cluster *a = left, *b = right;
    return a->task != b->task ? a->task - b->task : a->first_wall - b->first_wall;
}

static bool gather(struct campaign *campaign) {
    int64_t best_merit = lab_merit(campaign->plan.saved, 0);
    for (int32_t i = 0; i < campaign->worker_count; i++) {
        struct lab_explorer *explorer = &campaign->workers[i].explorer;
        if (explorer->best_merit > best_merit) {
            best_merit = explorer->best_merit;
            campaign->plan = explorer->best;
        }
    }
    int32_t floors[LAB_WALLS_MAX + 1] = {0};
    const int32_t budget = campaign->contest.budget;
    for (int32_t walls = 1; walls < budget; walls++) {
        floors[walls] = campaign->plan.saved - campaign->contest.most_saved[budget - walls];
    }
    struct lab_stock *stock = &campaign->stock;
    lab_stock_sift(stock, floors);
    const int32_t old = stock->count;
    struct lab_stock fresh = {.wall_limit = INT32_MAX};
    for (int32_t i = 0; i < campaign->worker_count; i++) {
        struct lab_stock *own = &campaign->workers[i].explorer.stock;
        lab_stock_sift(own, floors);
        for (int32_t j = 0; j < own->count; j++) {
            lab_stock_add(&fresh, own->clusters[j], &own->walls[own->clusters[j].first_wall]);
        }
        lab_stock_clear(own);
    }
    if (fresh.count)
        qsort(fresh.clusters, (size_t)fresh.count, sizeof *fresh.clusters, compare_clusters);
    for (int32_t j = 0; j < fresh.count; j++) {
        lab_stock_add(stock, fresh.clusters[j], &fresh.walls[fresh.clusters[j].first_wall]);
    }
    lab_stock_free(&fresh);
    return stock->count == old || lab_pack(stock, &campaign->contest,
                                           &campaign->workers[0].explorer.flow, &campaign->plan);
}

bool lab_budgets_solve(const struct lab_maze *maze, int32_t walls, struct search *search,
                       struct lab_result *result) {
    struct campaign campaign = {.maze = maze, .search = search, .stock.wall_limit = INT32_MAX};
    if (!lab_dissect(&campaign.dissection, maze, search)) {
        return !search->arena.failed;
    }
    campaign.worker_count = max32(1, search->settings.threads);
    campaign.workers = ARENA_ARRAY(&search->arena, struct worker, campaign.worker_count);
    for (int32_t i = 0; i < campaign.worker_count; i++) {
        campaign.workers[i].explorer.contest = &campaign.contest;
        campaign.workers[i].explorer.stock.wall_limit = INT32_MAX;
        lab_flow_open(&campaign.workers[i].explorer.flow, maze, search);
    }
    for (int32_t budget = 1; budget <= walls && !search_should_stop(search); budget++) {
        campaign.contest.budget = budget;
        campaign.plan.saved++;
        lab_stock_clear(&campaign.stock);
        for (int32_t i = 0; i < campaign.worker_count; i++) {
            campaign.workers[i].given_up = -1;
        }
        campaign.round_end = 0;
        while (campaign.round_end < campaign.dissection.count) {
            campaign.contest.record = lab_merit(campaign.plan.saved, 0);
            campaign.next_task = campaign.round_end;
            campaign.round_end =
                min32(campaign.dissection.count, campaign.round_end * ROUND_GROWTH + FIRST_ROUND);
            parallel_run(campaign.worker_count, work, &campaign);
            gather(&campaign);
        }
        campaign.contest.most_saved[budget] = campaign.plan.saved;
    }
    result->plan = campaign.plan;
    if (!search_should_stop(search))
        result->bound = campaign.plan.saved;
    for (int32_t i = 0; i < campaign.worker_count; i++) {
        lab_flow_close(&campaign.workers[i].explorer.flow);
        lab_stock_free(&campaign.workers[i].explorer.stock);
    }
    lab_stock_free(&campaign.stock);
    return true;
}
