/* UTF-16 is decoded here because iconv needs modules that a static program may not find. */
#include "reader/decoder.h"

#include "reader/characters.h"

#include <string.h>

static ptrdiff_t read_source(struct decoder *decoder, void *into, size_t capacity) {
    const ptrdiff_t size = decoder->ended ? 0 : decoder->source(decoder->user, into, capacity);
    decoder->drained = size < (ptrdiff_t)capacity;
    decoder->ended = size <= 0;
    return size > (ptrdiff_t)capacity ? -1 : size;
}

/* By the byte-order mark, or by the zero half of an ASCII character. */
static enum encoding recognise(const unsigned char *start) {
    if ((start[0] == 0xFF && start[1] == 0xFE) || (start[0] != 0 && start[1] == 0)) {
        return ENCODING_UTF16_LITTLE;
    }
    if ((start[0] == 0xFE && start[1] == 0xFF) || (start[0] == 0 && start[1] != 0)) {
        return ENCODING_UTF16_BIG;
    }
    return ENCODING_BYTES;
}

static int32_t unit_at(const struct decoder *decoder, const unsigned char *at) {
    return decoder->encoding == ENCODING_UTF16_BIG ? at[0] << 8 | at[1] : at[1] << 8 | at[0];
}

/* Converts the whole characters, and says how many bytes they took. */
static size_t convert_utf16(const struct decoder *decoder, const unsigned char *bytes, size_t size,
                            char **into) {
    enum { HIGH_HALF = 0xD800, LOW_HALF = 0xDC00, HALF_BITS = 10 };
    size_t at = 0;
    for (; at + 2 <= size; at += 2) {
        int32_t code = unit_at(decoder, bytes + at);
        const bool is_high = code >> HALF_BITS == HIGH_HALF >> HALF_BITS;
        if (is_high && at + 4 > size) {
            break;
        }
        const int32_t low = is_high ? unit_at(decoder, bytes + at + 2) : 0;
        if (low >> HALF_BITS == LOW_HALF >> HALF_BITS) {
            code = 0x10000 + ((code - HIGH_HALF) << HALF_BITS) + (low - LOW_HALF);
            at += 2;
        } else if (is_high || code >> HALF_BITS == LOW_HALF >> HALF_BITS) {
            code = UNKNOWN_CHARACTER;
        }
        *into += character_encode(code, *into);
    }
    return at;
}

/* Gives nothing while only part of a character has come. */
static ptrdiff_t read_chunk(struct decoder *decoder, char *into) {
    unsigned char bytes[DECODER_CHUNK];
    memcpy(bytes, decoder->carry, decoder->carried);
    const ptrdiff_t got =
        read_source(decoder, bytes + decoder->carried, sizeof bytes - decoder->carried);
    if (got < 0) {
        return -1;
    }
    const size_t size = decoder->carried + (size_t)got;
    if (decoder->encoding == ENCODING_UNKNOWN && (size >= 2 || got == 0)) {
        decoder->encoding = size >= 2 ? recognise(bytes) : ENCODING_BYTES;
    }
    if (decoder->encoding == ENCODING_BYTES) {
        memcpy(into, bytes, size);
        return (ptrdiff_t)size;
    }
    if (got == 0) {
        /* A text cut in the middle of a character must not pass for a whole one. */
        decoder->carried = 0;
        return size > 0 ? (ptrdiff_t)character_encode(UNKNOWN_CHARACTER, into) : 0;
    }
    char *end = into;
    const size_t used = convert_utf16(decoder, bytes, size, &end);
    decoder->carried = size - used;
    memcpy(decoder->carry, bytes + used, decoder->carried);
    return end - into;
}

ptrdiff_t decoder_read(struct decoder *decoder, char *into, size_t capacity) {
    if (decoder->encoding == ENCODING_BYTES) {
        return read_source(decoder, into, capacity);
    }
    ptrdiff_t size = 0;
    do {
        size = read_chunk(decoder, into);
    } while (size == 0 && !decoder->ended);
    return size;
}
