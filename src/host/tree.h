/* Removing whole folders. Each function goes as far as it can, and follows no link. */
#ifndef GRIDLAB_HOST_TREE_H
#define GRIDLAB_HOST_TREE_H

#include <stdbool.h>

/* Removes a file or a whole folder. */
void tree_remove(const char *path);
/* Removes all that a folder holds. False if it is no folder, or cannot be read. */
bool tree_empty(const char *folder);

#endif
