/* Large seas: the game is split into openings, which are searched with growing patience. */
#ifndef GRIDLAB_TEEN_SHARK_OPENINGS_H
#define GRIDLAB_TEEN_SHARK_OPENINGS_H

#include "contract/search.h"
#include "teen-shark/fast/sea.h"

/* Replaces `best` by any better route, and sets `proven` unless it was stopped first. */
gridlab_status shark_search_openings(const struct chart *chart, const struct sea *start,
                                     struct search *search, struct route *best, bool *proven);

#endif
