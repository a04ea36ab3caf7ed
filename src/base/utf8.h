/* UTF-8 without a locale: mbrtowc and wcwidth know no Hangul where none is installed. */
#ifndef GRIDLAB_BASE_UTF8_H
#define GRIDLAB_BASE_UTF8_H

#include <stddef.h>
#include <stdint.h>

enum { UTF8_INVALID = -1 };

/* The first character of `size` > 0 bytes, and its length. An invalid byte has length 1. */
int32_t utf8_decode(const char *bytes, size_t size, size_t *length);
/* Terminal columns: 2 for Hangul and other wide characters, 0 for combining ones. */
int32_t utf8_character_width(int32_t code);
int32_t utf8_width(const char *bytes, size_t size);

#endif
