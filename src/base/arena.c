#include "base/arena.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

struct arena_block {
    struct arena_block *older;
    max_align_t data[];
};

void *arena_take(struct arena *arena, size_t count, size_t size) {
    struct arena_block *block = NULL;
    if (size == 0 || count <= (PTRDIFF_MAX - sizeof *block) / size) {
        block = calloc(1, sizeof *block + count * size);
    }
    if (!block) {
        arena->failed = true;
        return NULL;
    }
    block->older = arena->newest;
    arena->newest = block;
    return block->data;
}

char *arena_copy_string(struct arena *arena, const char *string) {
    const size_t size = strlen(string) + 1;
    char *copy = arena_take(arena, size, 1);
    return copy ? memcpy(copy, string, size) : NULL;
}

void arena_rewind(struct arena *arena, const struct arena_block *mark) {
    while (arena->newest != mark) {
        struct arena_block *block = arena->newest;
        arena->newest = block->older;
        free(block);
    }
}

void arena_free(struct arena *arena) {
    arena_rewind(arena, NULL);
    arena->failed = false;
}
