#include "lab/fast/lobes.h"

#include "base/numbers.h"

/* The most that some branches of the tree add, by their number and their unshared walls. Other
 * clusters count as part of a branch. */
struct branches {
    int32_t saved[LAB_WALLS_MAX + 1][LAB_WALLS_MAX];
};

static void weigh_branches(struct branches *branches, const struct lab_contest *contest) {
    const int32_t *most_saved = contest->most_saved;
    for (int32_t count = 0; count <= contest->budget; count++) {
        for (int32_t walls = 0; walls + 1 < contest->budget; walls++) {
            int32_t best = count == 0 && walls == 0 ? 0 : LAB_NO_WALK;
            for (int32_t last = 1; count > 0 && last <= walls; last++) {
                const int32_t others = branches->saved[count - 1][walls - last];
                best = others < 0 ? best : max32(best, others + most_saved[last + 1] - 1);
            }
            branches->saved[count][walls] = best;
        }
    }
}

/* The rest is a plan of its own with the walls that are not on the lobe and those that are shared.
 * So is each of its branches, which is the better bound when many walls are shared. */
struct lab_lobes lab_lobes_of(const struct lab_contest *contest) {
    const int32_t budget = contest->budget;
    struct lab_lobes lobes = {.budget = budget, .one_wall_fewer = contest->most_saved[budget - 1]};
    struct branches branches;
    weigh_branches(&branches, contest);
    for (int32_t length = 1; length <= budget; length++) {
        const int32_t left = budget - length;
        int32_t rest = contest->most_saved[left];
        for (int32_t shared = 1; shared < length; shared++) {
            const int32_t whole = contest->most_saved[left + shared] - shared;
            rest = max32(rest, min32(whole, branches.saved[shared][left]));
        }
        lobes.rest.weights[length] = rest;
        lobes.rest_if_all_shared.weights[length] =
            length > 1 && left > length ? branches.saved[length][left] : LAB_NO_WALK;
    }
    return lobes;
}

/* A lobe whose walls are all shared matters only for a wall that it shares with another such lobe.
 * Without those two the plan has one wall fewer and loses only that wall and their insides, so one
 * inside makes up half of the difference. */
struct lab_by_length lab_lobes_floors(const struct lab_lobes *lobes, int32_t target) {
    struct lab_by_length floors = {0};
    for (int32_t length = 1; length <= lobes->budget; length++) {
        const int32_t if_all_shared = max32(target - lobes->rest_if_all_shared.weights[length],
                                            length + (target - lobes->one_wall_fewer - 1) / 2);
        floors.weights[length] = min32(target - lobes->rest.weights[length], if_all_shared);
    }
    return floors;
}

int32_t lab_lobes_promise(const struct lab_lobes *lobes, const int32_t *heaviest) {
    int64_t promise = 0;
    for (int32_t length = 1; length <= lobes->budget; length++) {
        const int64_t weight = heaviest[length - 1];
        const int64_t if_all_shared = min64(weight + lobes->rest_if_all_shared.weights[length],
                                            2 * (weight - length) + lobes->one_wall_fewer + 1);
        promise = max64(promise, max64(weight + lobes->rest.weights[length], if_all_shared));
    }
    return (int32_t)promise;
}

/* Short outline: a set of cells with n neighbours has at most (n * n - 4 * n + 8) / 8 cells, as a
 * diamond does, and n is at least 4. A lobe's neighbours are its walls and its nodes' old walls. */
int32_t lab_lobes_longest(const struct lab_lobes *lobes, const struct lab_by_length *floors,
                          int32_t size_class) {
    if (size_class >= LAB_CLASS_LARGE) {
        return lobes->budget;
    }
    const int32_t old_walls_a_node = max32(0, size_class / 2 - 1);
    for (int32_t length = lobes->budget; length > 0; length--) {
        const int32_t around = length * (1 + old_walls_a_node);
        if (around >= 4 &&
            length + (around * around - 4 * around + 8) / 8 > floors->weights[length]) {
            return length;
        }
    }
    return 0;
}
