#include "engine/naming.h"

#include "engine/suspects.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

/* A board is telling for a mistake when the model prints something else without it. Only boards
 * chosen after the suspects were listed count: they are predictions, and no fit flatters them. */
enum { TELLING_WANTED = 12, TELLING_NEEDED = 4 };

/* Boards unrelated to the known failures test a model best, so those come first. */
enum { DRAWS_MAX = 3000, SUITE_ONLY_DRAWS = 400 };

enum { ROUNDS_MAX = 24, BOARDS_A_ROUND = 6, SUSPECTS_COMPARED = 12 };

/* Of the plain solver, spent on choosing boards. */
static const double CHOOSING_STEPS = 1.5e9;

enum { NEAR_MISSES = 16, NEAR_MISS_DRAWS = 600 };

/* Among thousands of pairs one may fit by chance, so a pair must stand a further survey. */
enum { PAIR_SURVEY = 64 };

struct hearing {
    struct inquiry *inquiry;
    struct suspects suspects; /* the first is the leader, whose predictions are counted */
    int32_t first_prediction; /* in the evidence */
    int32_t telling[NAMED_MAX], telling_wanted;
    int32_t draws;
    double steps;
};

static int64_t output_of(struct hearing *hearing, const struct suspect *suspect,
                         const struct trial *trial) {
    struct inquiry *inquiry = hearing->inquiry;
    if (suspect->count == 0) {
        return trial->expected;
    }
    const struct rulebook rules = suspect_rules(suspect);
    hearing->steps += inquiry->problem->plain_steps(trial->instance);
    return model_output(inquiry->problem, &rules, trial->instance, &inquiry->status);
}

static bool is_telling(struct hearing *hearing, int32_t part, const struct trial *trial,
                       int64_t output) {
    const struct suspect *leader = &hearing->suspects.at[0];
    const struct suspect without = {leader->count - 1, {leader->parts[1 - part]}, false};
    return output != trial->expected && output != output_of(hearing, &without, trial);
}

static void count_telling(struct hearing *hearing) {
    const struct evidence *evidence = hearing->inquiry->evidence;
    for (int32_t part = 0; part < hearing->suspects.at[0].count; part++) {
        hearing->telling[part] = 0;
        for (int32_t i = hearing->first_prediction; i < evidence->count; i++) {
            const struct trial *trial = &evidence->trials[i];
            hearing->telling[part] += trial_printed_wrong_number(trial) &&
                                      is_telling(hearing, part, trial, trial->conduct.number);
        }
    }
}

static const struct mistake *leading_mistake(const struct hearing *hearing, int32_t part) {
    return &hearing->inquiry->problem->mistakes[hearing->suspects.at[0].parts[part].mistake];
}

static bool described_alike(const struct mistake *mistake, int32_t variant, int32_t other) {
    if (!mistake->describe || variant == other) {
        return true;
    }
    struct buffer a = {0}, b = {0};
    buffer_add_message(&a, GRIDLAB_ENGLISH, mistake->describe(variant));
    buffer_add_message(&b, GRIDLAB_ENGLISH, mistake->describe(other));
    const bool alike = !a.failed && !b.failed && strcmp(buffer_string(&a), buffer_string(&b)) == 0;
    buffer_free(&a);
    buffer_free(&b);
    return alike;
}

/* Whether every suspect makes this mistake of the leader's, and if asked, in the same words. */
static bool all_share(const struct hearing *hearing, int32_t part, bool in_detail) {
    const struct suspects *suspects = &hearing->suspects;
    const int32_t mistake = suspects->at[0].parts[part].mistake;
    const int32_t variant = suspects->at[0].parts[part].variant;
    for (int32_t i = 1; i < suspects->count; i++) {
        const struct rulebook rules = suspect_rules(&suspects->at[i]);
        if (!makes(&rules, mistake) ||
            (in_detail &&
             !described_alike(leading_mistake(hearing, part), variant, rules.variant[mistake]))) {
            return false;
        }
    }
    return true;
}

/* Variants need telling apart only where the report would say which it is. */
static bool has_rivals(const struct hearing *hearing) {
    for (int32_t part = 0; part < hearing->suspects.at[0].count; part++) {
        if (!all_share(hearing, part, true)) {
            return true;
        }
    }
    return false;
}

static bool lacks_telling(const struct hearing *hearing) {
    return hearing->telling[0] < hearing->telling_wanted ||
           hearing->telling[hearing->suspects.at[0].count - 1] < hearing->telling_wanted;
}

/* Of many suspects, each board is shown to a different sample. */
static bool splits_suspects(struct hearing *hearing, const struct trial *trial, int64_t output) {
    const struct suspects *suspects = &hearing->suspects;
    const int32_t stride = 1 + suspects->count / SUSPECTS_COMPARED;
    for (int32_t i = 1 + hearing->draws % stride; i < suspects->count; i += stride) {
        const int64_t other = output_of(hearing, &suspects->at[i], trial);
        if (other != output && other != NO_OUTPUT) {
            return true;
        }
    }
    return false;
}

static bool is_worth_a_run(struct hearing *hearing, const struct trial *trial, bool rivals) {
    const struct suspect *leader = &hearing->suspects.at[0];
    const int64_t output = output_of(hearing, leader, trial);
    if (output == NO_OUTPUT) {
        return false;
    }
    bool needed = false;
    for (int32_t part = 0; part < leader->count; part++) {
        if (hearing->telling[part] < hearing->telling_wanted &&
            is_telling(hearing, part, trial, output)) {
            hearing->telling[part]++;
            needed = true;
        }
    }
    return needed || (rivals && splits_suspects(hearing, trial, output));
}

/* Queues a few boards that can refute the leader or a rival. False if it found none. */
static bool choose_boards(struct hearing *hearing) {
    struct inquiry *inquiry = hearing->inquiry;
    const bool rivals = has_rivals(hearing);
    while (inquiry->queued < BOARDS_A_ROUND && (rivals || lacks_telling(hearing)) &&
           hearing->draws < DRAWS_MAX && hearing->steps < CHOOSING_STEPS &&
           inquiry_goes_on(inquiry)) {
        const bool early = hearing->draws < SUITE_ONLY_DRAWS && hearing->steps < CHOOSING_STEPS / 4;
        const enum source source = early || hearing->draws % 4 == 0 ? SOURCE_SUITE : SOURCE_NEARBY;
        const struct trial *trial = inquiry_draw(inquiry, source, inquiry->cheap);
        hearing->draws++;
        if (trial && is_worth_a_run(hearing, trial, rivals)) {
            inquiry_queue(inquiry);
        }
    }
    return inquiry->queued > 0;
}

static void cross_examine(struct hearing *hearing) {
    struct inquiry *inquiry = hearing->inquiry;
    inquiry->drawn = 0;
    hearing->telling_wanted = inquiry_afford(inquiry, TELLING_WANTED);
    for (int32_t round = 0; round < ROUNDS_MAX && hearing->suspects.count > 0; round++) {
        count_telling(hearing);
        if (!choose_boards(hearing)) {
            return;
        }
        const int32_t first_new = inquiry->evidence->count;
        inquiry_run(inquiry);
        suspects_sift(inquiry, &hearing->suspects, first_new, inquiry->cheap);
    }
}

/* A wider bug matches a narrow model wherever that is wrong, as a missing shape matches a shape
 * kept off one edge. It shows on boards like the failing ones that the model gets right. */
static void try_near_misses(struct hearing *hearing) {
    struct inquiry *inquiry = hearing->inquiry;
    const double steps_before = hearing->steps;
    const int32_t wanted = inquiry_afford(inquiry, NEAR_MISSES);
    int32_t found = 0;
    for (int32_t draws = 0;
         draws < NEAR_MISS_DRAWS && found < wanted &&
         hearing->steps - steps_before < CHOOSING_STEPS / 4 && inquiry_goes_on(inquiry);
         draws++) {
        const struct trial *trial = inquiry_draw(inquiry, SOURCE_ALIKE, inquiry->cheap);
        if (trial && output_of(hearing, &hearing->suspects.at[0], trial) == trial->expected) {
            inquiry_queue(inquiry);
            found++;
        }
    }
    inquiry_run(inquiry);
}

static bool is_borne_out(struct hearing *hearing) {
    const struct inquiry *inquiry = hearing->inquiry;
    const struct suspect *leader = &hearing->suspects.at[0];
    const struct trial *counterexample = &inquiry->evidence->trials[inquiry->counterexample];
    count_telling(hearing);
    return min32(hearing->telling[0], hearing->telling[leader->count - 1]) >= TELLING_NEEDED &&
           output_of(hearing, leader, counterexample) != counterexample->expected;
}

/* Two different slips can make the very same program. Returns the leader's twin if just one other
 * mistake is left after every draw failed to tell them apart; otherwise -1. */
static int32_t find_twin(const struct hearing *hearing) {
    const struct suspects *suspects = &hearing->suspects;
    if (hearing->draws < DRAWS_MAX || suspects->at[0].count > 1) {
        return -1;
    }
    int32_t twin = -1;
    for (int32_t i = 1; i < suspects->count; i++) {
        const int32_t mistake = suspects->at[i].parts[0].mistake;
        if (mistake != suspects->at[0].parts[0].mistake && mistake != twin) {
            if (twin >= 0) {
                return -1;
            }
            twin = mistake;
        }
    }
    return twin;
}

static void give_names(const struct hearing *hearing, struct diagnosis *diagnosis) {
    const struct suspect *leader = &hearing->suspects.at[0];
    for (int32_t part = 0; part < leader->count; part++) {
        if (all_share(hearing, part, false)) {
            struct named_mistake *named = &diagnosis->named[diagnosis->named_count++];
            named->mistake = leading_mistake(hearing, part);
            if (named->mistake->describe && all_share(hearing, part, true)) {
                named->detail = named->mistake->describe(leader->parts[part].variant);
            }
        }
    }
    const int32_t twin = find_twin(hearing);
    if (twin >= 0) {
        diagnosis->either = true;
        diagnosis->named[diagnosis->named_count++].mistake = leading_mistake(hearing, 0);
        diagnosis->named[diagnosis->named_count++].mistake =
            &hearing->inquiry->problem->mistakes[twin];
    }
}

static void sum_up(const struct hearing *hearing, struct diagnosis *diagnosis) {
    const struct evidence *evidence = hearing->inquiry->evidence;
    diagnosis->rules = suspect_rules(&hearing->suspects.at[0]);
    for (int32_t i = 0; i < evidence->count; i++) {
        const bool wrong = trial_printed_wrong_number(&evidence->trials[i]);
        diagnosis->telling += wrong;
        diagnosis->agreeing += wrong || evidence->trials[i].conduct.verdict == 0;
    }
}

bool name_mistakes(struct inquiry *inquiry, int32_t mistakes_each, struct diagnosis *diagnosis) {
    struct hearing hearing = {.inquiry = inquiry,
                              .suspects = suspects_list(inquiry, mistakes_each),
                              .first_prediction = inquiry->evidence->count};
    suspects_sift(inquiry, &hearing.suspects, 0, inquiry->cheap);
    if (hearing.suspects.count > 0 && mistakes_each > 1) {
        inquiry_survey(inquiry, SOURCE_SUITE, PAIR_SURVEY);
        suspects_sift(inquiry, &hearing.suspects, hearing.first_prediction, inquiry->cheap);
    }
    cross_examine(&hearing);
    if (hearing.suspects.count > 0) {
        try_near_misses(&hearing);
    }
    suspects_sift(inquiry, &hearing.suspects, 0, DBL_MAX);
    if (hearing.suspects.count > 0 && is_borne_out(&hearing)) {
        give_names(&hearing, diagnosis);
    }
    if (diagnosis->named_count > 0) {
        sum_up(&hearing, diagnosis);
    }
    free(hearing.suspects.at);
    return hearing.suspects.count > 0;
}
