#include "base/embedded.h"

#include <string.h>

const struct embedded_file *embedded_find(const struct embedded_file *set, const char *path) {
    for (; set->path; set++) {
        if (strcmp(set->path, path) == 0) {
            return set;
        }
    }
    return NULL;
}
