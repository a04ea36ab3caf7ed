#include "render/explanation.h"

#include "engine/solve.h"
#include "render/scene.h"

#include <stdlib.h>

static bool changes_the_rules(const gridlab_problem *problem, const struct rulebook *rules) {
    for (int32_t i = 0; i < problem->mistake_count; i++) {
        if (makes(rules, i) && problem->mistakes[i].kind == MISTAKE_IN_RULES) {
            return true;
        }
    }
    return false;
}

static bool play(struct explanation *explanation, int32_t index, const struct rulebook *rules,
                 const struct witness *witness, struct search *search) {
    struct track *track = &explanation->tracks[index];
    track->witness = *witness;
    const gridlab_status status = engine_replay(explanation->problem, rules, explanation->instance,
                                                witness, search, &track->trace, &track->replay);
    return status == GRIDLAB_OK || track->trace.too_long;
}

/* Marks and captions do not count: they may tell of what a later step will bring. */
static bool steps_differ(const struct scene *a, const struct scene *b) {
    const struct step *one = &a->trace->steps[a->step];
    const struct step *other = &b->trace->steps[b->step];
    gridlab_cell cell;
    return one->scored != other->scored || one->score != other->score ||
           scenes_find_difference(a, b, &cell);
}

static bool find_divergence(struct explanation *explanation) {
    const struct trace *a = &explanation->tracks[0].trace;
    const struct trace *b = &explanation->tracks[1].trace;
    const size_t shared = a->step_count < b->step_count ? a->step_count : b->step_count;
    struct scene scenes[TRACKS_MAX] = {0};
    const bool opened = shared == 0 || (scene_open(&scenes[0], a) && scene_open(&scenes[1], b));
    size_t step = 0;
    for (; opened && step < shared; step++) {
        scene_advance(&scenes[0], step);
        scene_advance(&scenes[1], step);
        if (steps_differ(&scenes[0], &scenes[1])) {
            break;
        }
    }
    explanation->diverges = step < explanation_step_count(explanation);
    explanation->divergence = step;
    scene_close(&scenes[0]);
    scene_close(&scenes[1]);
    return opened;
}

/* Where the answers differ, the choice behind the better one cannot score alike under both. */
static const struct witness *telling_witness(const struct explanation *explanation) {
    const struct solution *right = &explanation->right;
    const struct solution *wrong = &explanation->wrong;
    const bool wrong_is_better = explanation->problem->goal == GOAL_LARGEST
                                     ? wrong->answer > right->answer
                                     : wrong->answer < right->answer;
    const bool take_wrong =
        wrong->witness.length > 0 && (right->witness.length == 0 || wrong_is_better);
    return take_wrong ? &wrong->witness : &right->witness;
}

static bool compare_rules(struct explanation *explanation, const struct witness *witness,
                          struct search *search) {
    explanation->comparison = COMPARE_RULES;
    return play(explanation, 0, NULL, witness, search) &&
           play(explanation, 1, &explanation->rules, witness, search) &&
           find_divergence(explanation);
}

static bool compare_searches(struct explanation *explanation, struct search *search) {
    const struct witness *right = &explanation->right.witness;
    const struct witness *wrong = &explanation->wrong.witness;
    explanation->comparison = COMPARE_SEARCHES;
    trace_free(&explanation->tracks[1].trace);
    explanation->tracks[1] = (struct track){0};
    const bool found_nothing = wrong->length == 0 && right->length > 0;
    return play(explanation, 0, NULL, right, search) &&
           (found_nothing || play(explanation, 1, &explanation->rules, wrong, search)) &&
           find_divergence(explanation);
}

static bool play_tracks(struct explanation *explanation, struct topic topic,
                        struct search *search) {
    explanation->track_count = topic.rules || topic.witness ? TRACKS_MAX : 1;
    if (!topic.rules) {
        explanation->comparison = topic.witness ? COMPARE_CHOICES : COMPARE_NOTHING;
        return play(explanation, 0, NULL, &explanation->right.witness, search) &&
               (!topic.witness || (play(explanation, 1, NULL, topic.witness, search) &&
                                   find_divergence(explanation)));
    }
    if (topic.witness) {
        return compare_rules(explanation, topic.witness, search);
    }
    if (!changes_the_rules(topic.problem, topic.rules)) {
        return compare_searches(explanation, search);
    }
    if (!compare_rules(explanation, telling_witness(explanation), search)) {
        return false;
    }
    /* Of several mistakes at once, the one in the search may be the one that shows. */
    const bool unexplained = !explanation->diverges && explanation_answers_differ(explanation);
    return !unexplained || compare_searches(explanation, search);
}

static bool solve_both(struct explanation *explanation, struct topic topic, struct search *search) {
    if (topic.solution) {
        explanation->right = *topic.solution;
    } else if (engine_solve(topic.problem, GRIDLAB_FAST, topic.instance, search,
                            &explanation->right) != GRIDLAB_OK) {
        return false;
    }
    explanation->wrong = explanation->right;
    if (!topic.rules || explanation_stopped(explanation)) {
        return true;
    }
    explanation->rules = *topic.rules;
    return engine_solve_under(topic.problem, topic.rules, topic.instance, search,
                              &explanation->wrong) == GRIDLAB_OK;
}

struct explanation *explanation_make(struct topic topic, struct search *search) {
    struct explanation *explanation = calloc(1, sizeof *explanation);
    if (!explanation) {
        return NULL;
    }
    struct search unlimited = SEARCH_DEFAULT;
    search = search ? search : &unlimited;
    explanation->problem = topic.problem;
    explanation->instance = topic.instance;
    if (!solve_both(explanation, topic, search) ||
        (!explanation_stopped(explanation) && !play_tracks(explanation, topic, search))) {
        explanation_free(explanation);
        return NULL;
    }
    return explanation;
}

void explanation_free(struct explanation *explanation) {
    if (explanation) {
        trace_free(&explanation->tracks[0].trace);
        trace_free(&explanation->tracks[1].trace);
        free(explanation);
    }
}

bool explanation_stopped(const struct explanation *explanation) {
    return explanation->right.outcome == GRIDLAB_STOPPED ||
           explanation->wrong.outcome == GRIDLAB_STOPPED;
}

bool explanation_cut_short(const struct explanation *explanation) {
    return explanation->tracks[0].trace.too_long || explanation->tracks[1].trace.too_long;
}

size_t explanation_step_count(const struct explanation *explanation) {
    const size_t first = explanation->tracks[0].trace.step_count;
    const size_t second = explanation->tracks[1].trace.step_count;
    return first > second ? first : second;
}
