/* The tuned solver of teen-shark. */
#ifndef GRIDLAB_TEEN_SHARK_FAST_H
#define GRIDLAB_TEEN_SHARK_FAST_H

#include "contract/instance.h"
#include "contract/search.h"
#include "contract/solution.h"

gridlab_status teen_shark_fast(const struct instance *instance, struct search *search,
                               struct solution *solution);

#endif
