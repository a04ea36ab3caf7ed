/* How long one choice of viruses takes, and where it is latest. */
#ifndef GRIDLAB_LAB3_SURVEY_H
#define GRIDLAB_LAB3_SURVEY_H

#include "lab3/fast/crew.h"

enum { TIME_NEVER = INT32_MAX };

struct late_cell {
    int32_t time, place;
};

struct survey {
    int32_t time;             /* at which the last target is filled */
    struct late_cell *latest; /* by tile: its last target */
    struct late_cell *peaks;  /* scratch */
};

bool survey_create(const struct tile_map *map, struct arena *arena, struct survey *survey);
/* The result means nothing if the search was stopped. */
void survey_run(struct survey *survey, struct flood *flood, const int32_t *places, int32_t count);
/* The same time and the same targets late for the deadline, but on several threads. The places
 * ascend. False for want of memory. */
bool survey_run_shared(struct survey *survey, struct crew *crew, const int32_t *places,
                       int32_t count, int32_t deadline);
/* Lists up to `most` targets that were filled after `deadline`, the latest first and well apart.
 * There is at least one if the survey's time is past the deadline. */
int32_t survey_late_places(struct survey *survey, const struct tile_map *map, int32_t deadline,
                           int32_t most, int32_t *places);

#endif
