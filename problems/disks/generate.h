/* The disks' families of boards. */
#ifndef GRIDLAB_DISKS_GENERATE_H
#define GRIDLAB_DISKS_GENERATE_H

#include "contract/family.h"

enum { DISKS_FAMILIES = 8 };

extern const struct family disks_families[DISKS_FAMILIES];

#endif
