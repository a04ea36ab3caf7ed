#include "host/json.h"

#include "base/utf8.h"

/* Frees the buffer. */
static json_t *json_from_buffer(struct buffer *text) {
    json_t *string = text->failed ? NULL : json_stringn(buffer_string(text), text->size);
    buffer_free(text);
    return string;
}

json_t *json_from_bytes(const char *bytes, size_t size) {
    struct buffer text = {0};
    for (size_t at = 0, length = 0; at < size; at += length) {
        if (utf8_decode(bytes + at, size - at, &length) == UTF8_INVALID) {
            buffer_add_string(&text, "\uFFFD");
        } else {
            buffer_add(&text, bytes + at, length);
        }
    }
    return json_from_buffer(&text);
}

json_t *json_from_message(gridlab_language language, struct message message) {
    struct buffer text = {0};
    buffer_add_message(&text, language, message);
    return json_from_buffer(&text);
}

json_t *json_from_optional(bool present, int64_t number) {
    return present ? json_integer(number) : json_null();
}

json_t *json_append(json_t *array, json_t *value) {
    if (json_array_append_new(array, value) != 0) {
        json_decref(array);
        return NULL;
    }
    return array;
}

json_t *json_from_cells(const gridlab_cell *cells, int32_t count) {
    json_t *array = json_array();
    for (int32_t i = 0; i < count; i++) {
        array = json_append(array, json_pack("[ii]", cells[i].row, cells[i].column));
    }
    return array;
}

static int add_piece(const char *piece, size_t size, void *out) {
    buffer_add(out, piece, size);
    return 0;
}

void buffer_add_json(struct buffer *out, json_t *value) {
    if (json_dump_callback(value, add_piece, out,
                           JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(15)) != 0) {
        out->failed = true;
    }
    buffer_add_char(out, '\n');
    json_decref(value);
}
