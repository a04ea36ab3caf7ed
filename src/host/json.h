/* JSON output, by Jansson. The constructors return NULL when memory runs out, and json_pack's "o"
 * passes that on, so one check at the end is enough. */
#ifndef GRIDLAB_HOST_JSON_H
#define GRIDLAB_HOST_JSON_H

#include "base/text.h"

#include <jansson.h>

enum { JSON_SCHEMA = 1 };

/* Any bytes as a string; those that are not UTF-8 become U+FFFD. */
json_t *json_from_bytes(const char *bytes, size_t size);
json_t *json_from_message(gridlab_language language, struct message message);
/* The number, or null. */
json_t *json_from_optional(bool present, int64_t number);
/* [[row, column], ...] */
json_t *json_from_cells(const gridlab_cell *cells, int32_t count);
/* Appends and returns the array. If either is NULL or memory runs out: frees both, gives NULL. */
json_t *json_append(json_t *array, json_t *value);

/* Adds the value on one line, with a line break, and frees it. NULL marks the buffer as failed. */
void buffer_add_json(struct buffer *out, json_t *value);

#endif
