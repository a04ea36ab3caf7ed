#include "base/buffer.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Makes room for `extra` bytes and a NUL. */
static bool reserve(struct buffer *buffer, size_t extra) {
    if (buffer->failed) {
        return false;
    }
    if (buffer->capacity - buffer->size > extra) {
        return true;
    }
    const size_t capacity = 2 * buffer->size + extra + 64;
    char *data = extra < SIZE_MAX / 4 ? realloc(buffer->data, capacity) : NULL;
    if (!data) {
        buffer->failed = true;
        return false;
    }
    buffer->data = data;
    buffer->capacity = capacity;
    return true;
}

void buffer_add(struct buffer *buffer, const char *bytes, size_t size) {
    if (size > 0 && reserve(buffer, size)) {
        memcpy(buffer->data + buffer->size, bytes, size);
        buffer->size += size;
        buffer->data[buffer->size] = '\0';
    }
}

void buffer_add_string(struct buffer *buffer, const char *string) {
    buffer_add(buffer, string, strlen(string));
}

void buffer_add_char(struct buffer *buffer, char character) {
    buffer_add(buffer, &character, 1);
}

void buffer_add_number(struct buffer *buffer, int64_t number) {
    enum { LONGEST = sizeof "-9223372036854775808" };
    if (!reserve(buffer, LONGEST)) {
        return;
    }
    const uint64_t magnitude = number < 0 ? -(uint64_t)number : (uint64_t)number;
    char *start = buffer->data + buffer->size;
    if (number < 0) {
        *start++ = '-';
    }
    char *end = start + 1;
    for (uint64_t rest = magnitude; rest >= 10; rest /= 10) {
        end++;
    }
    *end = '\0';
    buffer->size = (size_t)(end - buffer->data);
    for (uint64_t rest = magnitude; end > start; rest /= 10) {
        *--end = (char)('0' + rest % 10);
    }
}

void buffer_printf(struct buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int size = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (size > 0 && reserve(buffer, (size_t)size)) {
        va_start(arguments, format);
        vsnprintf(buffer->data + buffer->size, (size_t)size + 1, format, arguments);
        va_end(arguments);
        buffer->size += (size_t)size;
    }
}

/* Controls, and the marks that reorder the text around them. */
static bool steers_terminal(int32_t code) {
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

void buffer_add_visible(struct buffer *buffer, const char *bytes, size_t size) {
    for (size_t at = 0, length = 0; at < size; at += length) {
        const int32_t code = utf8_decode(bytes + at, size - at, &length);
        if (code == '\n' || code == '\t') {
            buffer_add_string(buffer, code == '\n' ? "\\n" : "\\t");
        } else if (!steers_terminal(code)) {
            buffer_add(buffer, bytes + at, length);
        } else if (length == 1) {
            buffer_printf(buffer, "\\x%02X", (unsigned char)bytes[at]);
        } else {
            buffer_printf(buffer, "\\u%04X", (unsigned)code);
        }
    }
}

const char *buffer_string(const struct buffer *buffer) {
    return buffer->size > 0 ? buffer->data : "";
}

void buffer_clear(struct buffer *buffer) {
    buffer->size = 0;
    buffer->failed = false;
}

void buffer_free(struct buffer *buffer) {
    free(buffer->data);
    *buffer = (struct buffer){0};
}
