/* Memory that is freed together. Zero-initialise an arena; it belongs to one thread at a time. */
#ifndef GRIDLAB_BASE_ARENA_H
#define GRIDLAB_BASE_ARENA_H

#include <stdbool.h>
#include <stddef.h>

struct arena_block;

struct arena {
    struct arena_block *newest;
    bool failed; /* stays set until the arena is freed, so that several takes need one check */
};

/* Zeroed memory aligned as malloc's is, or NULL. Each take is an allocation of its own, which lets
 * sanitizers see overruns: take before a hot loop, not in it. */
void *arena_take(struct arena *arena, size_t count, size_t size);
#define ARENA_ARRAY(arena, type, count) ((type *)arena_take(arena, (size_t)(count), sizeof(type)))

char *arena_copy_string(struct arena *arena, const char *string);

/* Frees what was taken after `arena->newest` had this value. */
void arena_rewind(struct arena *arena, const struct arena_block *mark);
/* Frees everything. The arena can be used again. */
void arena_free(struct arena *arena);

#endif
