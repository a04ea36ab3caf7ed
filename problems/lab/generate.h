/* The families of lab boards. */
#ifndef GRIDLAB_LAB_GENERATE_H
#define GRIDLAB_LAB_GENERATE_H

#include "contract/family.h"

enum { LAB_FAMILIES = 10 };

extern const struct family lab_families[LAB_FAMILIES];

#endif
