/* The board is filled within a radius exactly if the chosen viruses cover every target at that
 * distance. Few targets matter, so the cover is solved for some hard cells only. If they have none,
 * neither has the board. If they have one, a flood tries it, and the cells that it is late for
 * become hard: each such round rules out that cover for good, so the search ends. */
#include "lab3/fast/radius.h"

#include "lab3/fast/branching.h"
#include "lab3/fast/hard_cells.h"
#include "lab3/fast/rooms.h"
#include "lab3/fast/survey.h"
#include "lab3/fast/swaps.h"

enum {
    FIRST_BATCH = 8,
    REHEARSALS_BEFORE_ATTEMPT = 12,
    REHEARSALS_BEFORE_PROOF = 48,
};

/* What one round may spend on its cover. */
struct effort {
    int64_t swaps_a_row, probes;
    /* Learns from a choice that is only nearly a cover. Hard cells that only just have no cover
     * make the longest proof, and a few more shorten it many times over. */
    bool is_rehearsal;
};

static const struct effort TRY = {.swaps_a_row = 1, .probes = 2};
static const struct effort REHEARSAL = {.swaps_a_row = 1, .is_rehearsal = true};
static const struct effort ATTEMPT = {.probes = 24};
static const struct effort BOUND_ONLY = {0};
static const struct effort PROOF = {.swaps_a_row = 10, .probes = PROBES_UNLIMITED};

struct quest {
    struct search *search;
    struct tile_map map;
    struct hard_cells hard;
    struct survey survey;
    struct crew crew;
    int32_t active;
    int32_t *choice, *best, *places; /* `active` of each */
    int32_t best_time;
    int32_t bound;      /* proven: no choice is sooner */
    int32_t rehearsals; /* since the best time last fell */
    int32_t hope;       /* no cover has turned up below this, though one may exist */
    int32_t doubt;      /* from here up, the bound alone has proved nothing */
};

static bool is_stopped(const struct quest *quest) {
    return atomic_load(&quest->search->stopped);
}

static void raise_bound(struct quest *quest, int32_t bound) {
    quest->bound = bound;
    quest->hope = max32(quest->hope, bound);
    search_report_bound(quest->search, bound);
}

static int32_t list_viruses(const struct quest *quest, const struct column_set *set,
                            int32_t *viruses) {
    int32_t count = 0;
    for (int32_t virus = 0; virus < quest->map.virus_count; virus++) {
        if (column_set_has(set, virus)) {
            viruses[count++] = virus;
        }
    }
    return count;
}

/* Makes the choice these viruses, and enough others from the old choice. */
static void complete_choice(struct quest *quest, struct column_set *viruses) {
    int32_t count = list_viruses(quest, viruses, quest->places);
    for (int32_t i = 0; count < quest->active; i++) {
        count += !column_set_has(viruses, quest->choice[i]);
        column_set_add(viruses, quest->choice[i]);
    }
    list_viruses(quest, viruses, quest->choice);
}

/* The choice's places, ascending. */
static void place_choice(struct quest *quest) {
    complete_choice(quest, &(struct column_set){0});
    for (int32_t i = 0; i < quest->active; i++) {
        quest->places[i] = quest->map.virus_places[quest->choice[i]];
    }
}

static void keep_if_better(struct quest *quest) {
    if (!is_stopped(quest) && quest->survey.time < quest->best_time) {
        quest->best_time = quest->survey.time;
        quest->rehearsals = 0;
        for (int32_t i = 0; i < quest->active; i++) {
            quest->best[i] = quest->places[i];
        }
        search_report_answer(quest->search, quest->best_time);
    }
}

/* A virus for each room, and the rest spread evenly. False if there are too many rooms. */
static bool choose_by_rooms(struct quest *quest) {
    const struct tile_map *map = &quest->map;
    struct column_set viruses = {0};
    if (rooms_pick_viruses(&quest->crew.floods[0], &viruses) > quest->active) {
        return false;
    }
    for (int32_t i = 0; i < quest->active; i++) {
        quest->choice[i] = (2 * i + 1) * map->virus_count / (2 * quest->active);
    }
    complete_choice(quest, &viruses);
    return true;
}

static enum cover_verdict choose_cover(struct quest *quest, const struct cover *cover,
                                       struct effort effort) {
    const int64_t swaps = effort.swaps_a_row * cover->rows.count;
    enum cover_verdict verdict =
        cover_by_swaps(cover, quest->choice, quest->active, swaps, quest->search);
    if (verdict == COVER_UNKNOWN && !effort.is_rehearsal) {
        struct column_set found;
        verdict = cover_by_branching(cover, quest->active, effort.probes, quest->search, &found);
        if (verdict == COVER_FOUND) {
            complete_choice(quest, &found);
        }
    }
    return verdict;
}

/* Floods from the choice, and makes hard the cells that it is late for. */
static bool learn_from_choice(struct quest *quest, int32_t radius) {
    place_choice(quest);
    if (!survey_run_shared(&quest->survey, &quest->crew, quest->places, quest->active, radius)) {
        return false;
    }
    keep_if_better(quest);
    if (is_stopped(quest) || quest->survey.time <= radius) {
        return true;
    }
    int32_t places[HARD_CELLS_BATCH];
    /* Early floods reach far, as the best time is still poor, so there are few of them. */
    const int32_t most = min32(HARD_CELLS_BATCH, FIRST_BATCH + quest->hard.count / 2);
    const int32_t count = survey_late_places(&quest->survey, &quest->map, radius, most, places);
    return hard_cells_add(&quest->hard, places, count, quest->best_time - 1);
}

static enum cover_verdict play_round(struct quest *quest, int32_t radius, struct effort effort) {
    struct arena arena = {0};
    struct cover cover;
    const bool built = hard_cells_cover(&quest->hard, radius, &arena, &cover);
    const enum cover_verdict verdict =
        built ? choose_cover(quest, &cover, effort) : COVER_NO_MEMORY;
    arena_free(&arena);
    if (verdict == COVER_NONE) {
        raise_bound(quest, radius + 1);
    }
    const bool has_choice =
        verdict == COVER_FOUND || (verdict == COVER_UNKNOWN && effort.is_rehearsal);
    return has_choice && !learn_from_choice(quest, radius) ? COVER_NO_MEMORY : verdict;
}

/* Halves the range of radii with little effort, for a good choice and then for a good bound. Only
 * the radius just below the best time is worth a proof at any cost. */
static bool play_next_round(struct quest *quest) {
    const int32_t last = quest->best_time - 1;
    enum cover_verdict verdict;
    if (quest->hope <= last) {
        const int32_t radius = (quest->hope + last) / 2;
        verdict = play_round(quest, radius, TRY);
        quest->hope = verdict == COVER_UNKNOWN ? radius + 1 : quest->hope;
    } else if (quest->rehearsals < REHEARSALS_BEFORE_PROOF) {
        const bool is_attempt = quest->rehearsals++ == REHEARSALS_BEFORE_ATTEMPT;
        verdict = play_round(quest, last, is_attempt ? ATTEMPT : REHEARSAL);
    } else if (quest->bound < min32(quest->doubt, last)) {
        const int32_t radius = (quest->bound + min32(quest->doubt, last)) / 2;
        verdict = play_round(quest, radius, BOUND_ONLY);
        quest->doubt = verdict == COVER_UNKNOWN ? radius : quest->doubt;
    } else {
        verdict = play_round(quest, last, PROOF);
    }
    return verdict != COVER_NO_MEMORY;
}

static bool prepare(struct quest *quest, const struct instance *instance,
                    bool spots_must_be_filled) {
    struct arena *arena = &quest->search->arena;
    quest->choice = ARENA_ARRAY(arena, int32_t, quest->active);
    quest->best = ARENA_ARRAY(arena, int32_t, quest->active);
    quest->places = ARENA_ARRAY(arena, int32_t, quest->active);
    quest->crew.map = &quest->map;
    quest->crew.search = quest->search;
    return tile_map_build(instance, spots_must_be_filled, quest->search, &quest->map) &&
           crew_muster(&quest->crew, 1) > 0 && hard_cells_create(&quest->crew, &quest->hard) &&
           survey_create(&quest->map, arena, &quest->survey);
}

/* Finds a first bound and a first choice. False if there is no choice, or the search must stop. */
static bool open_quest(struct quest *quest) {
    /* All active: no choice is sooner than all the viruses together. */
    survey_run(&quest->survey, &quest->crew.floods[0], quest->map.virus_places,
               quest->map.virus_count);
    if (is_stopped(quest) || quest->survey.time == TIME_NEVER) {
        return false;
    }
    raise_bound(quest, quest->survey.time);
    if (!choose_by_rooms(quest)) {
        return false;
    }
    place_choice(quest);
    survey_run(&quest->survey, &quest->crew.floods[0], quest->places, quest->active);
    keep_if_better(quest);
    return !is_stopped(quest);
}

gridlab_status lab3_solve_by_radius(const struct instance *instance, bool spots_must_be_filled,
                                    struct search *search, struct solution *solution) {
    struct quest quest = {.search = search,
                          .active = instance->parameter,
                          .best_time = TIME_NEVER,
                          .doubt = TIME_NEVER};
    search_report_bound(search, 0);
    if (!prepare(&quest, instance, spots_must_be_filled)) {
        return GRIDLAB_NO_MEMORY;
    }
    if (is_stopped(&quest) || !open_quest(&quest)) {
        solution->bound = quest.bound;
        if (!is_stopped(&quest)) {
            solution_prove(solution, GRIDLAB_IMPOSSIBLE, -1);
        }
        return GRIDLAB_OK;
    }
    while (quest.bound < quest.best_time && !search_should_stop(search)) {
        if (!play_next_round(&quest)) {
            return GRIDLAB_NO_MEMORY;
        }
    }
    solution_prove(solution, quest.bound < quest.best_time ? GRIDLAB_STOPPED : GRIDLAB_OPTIMAL,
                   quest.best_time);
    solution->bound = quest.bound;
    for (int32_t i = 0; i < quest.active; i++) {
        witness_add(&solution->witness, tile_map_cell(&quest.map, quest.best[i]));
    }
    witness_sort(&solution->witness);
    return GRIDLAB_OK;
}
