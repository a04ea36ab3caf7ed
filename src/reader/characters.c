#include "reader/characters.h"

#include "base/numbers.h"
#include "base/utf8.h"

#include <iconv.h>
#include <string.h>

enum { FULL_WIDTH_OFFSET = 0xFF01 - '!', NO_BREAK_SPACE = 0xA0, UNKNOWN_SYMBOL = 0x25A1 };

struct span span_of(const char *text, size_t size) {
    struct span span = {text, text + size, false};
    for (size_t at = 0, length = 1; at < size && !span.cp949; at += length) {
        length = 1;
        span.cp949 =
            (text[at] & 0x80) && utf8_decode(text + at, size - at, &length) == UTF8_INVALID;
    }
    return span;
}

const char *span_find_binary(struct span span) {
    /* DOS ends a text with Ctrl-Z. */
    const uint32_t harmless = 1U << '\t' | 1U << '\v' | 1U << '\f' | 1U << 0x1A;
    for (; span.at < span.end; span.at++) {
        const unsigned char byte = (unsigned char)*span.at;
        if (byte < ' ' && !(harmless >> byte & 1)) {
            return span.at;
        }
    }
    return NULL;
}

/* Only the characters that mean something to the reader, so that a board is read alike whether or
 * not the system's iconv knows CP949. */
static int32_t from_cp949(int32_t lead, int32_t trail) {
    static const struct {
        uint16_t cp949, code;
    } known[] = {/* The full-width space, quotation marks, arrows and a table's bar. */
                 {0xA1A1, 0x3000},
                 {0xA1AE, 0x2018},
                 {0xA1AF, 0x2019},
                 {0xA1B0, 0x201C},
                 {0xA1B1, 0x201D},
                 {0xA1E6, 0x2192},
                 {0xA1E7, 0x2190},
                 {0xA2A1, 0x21D2},
                 {0xA6A2, 0x2502},
                 /* The syllables of the words that announce an answer. */
                 {0xB0E1, 0xACB0},
                 {0xB0FA, 0xACFC},
                 {0xB1E2, 0xAE30},
                 {0xB3BB, 0xB0B4},
                 {0xB4E4, 0xB2F5},
                 {0xB4EB, 0xB300},
                 {0xB4F1, 0xB313},
                 {0xB7C2, 0xB825},
                 {0xBFB9, 0xC608},
                 {0xBFC0, 0xC624},
                 {0xC1A4, 0xC815},
                 {0xC1A6, 0xC81C},
                 {0xC3E2, 0xCD9C}};
    if (lead == 0xA3 && trail >= 0xA1) {
        return trail - 0x80 + FULL_WIDTH_OFFSET;
    }
    for (int32_t i = 0; i < COUNT_OF(known); i++) {
        if (known[i].cp949 == (lead << 8 | trail)) {
            return known[i].code;
        }
    }
    const bool is_symbol = trail >= 0xA1 && (lead == 0xA1 || lead == 0xA2 || lead == 0xA6);
    return is_symbol ? UNKNOWN_SYMBOL : UNKNOWN_CHARACTER;
}

static int32_t take_cp949(struct span *span) {
    const int32_t lead = (unsigned char)*span->at++;
    const int32_t trail = span->at < span->end ? (unsigned char)*span->at : 0;
    if (lead < 0x80) {
        return lead;
    }
    /* Western Windows writes a no-break space as this one byte. */
    if (lead == NO_BREAK_SPACE && (trail < 'A' || trail == NO_BREAK_SPACE)) {
        return NO_BREAK_SPACE;
    }
    if (trail <= 0x80 && !character_is_letter(trail)) {
        return UNKNOWN_CHARACTER;
    }
    span->at++;
    return from_cp949(lead, trail);
}

int32_t span_take_exact(struct span *span) {
    if (span->cp949) {
        return take_cp949(span);
    }
    size_t length = 0;
    const int32_t code = utf8_decode(span->at, (size_t)(span->end - span->at), &length);
    span->at += length;
    return code == UTF8_INVALID ? UNKNOWN_CHARACTER : code;
}

static int32_t plainest(int32_t code) {
    static const struct {
        uint16_t first, last, plain;
    } alike[] = {
        {0x000B, 0x000C, '\n'},       {0x001A, 0x001A, ' '},        {0x0085, 0x0085, '\n'},
        {0x00A0, 0x00A0, ' '},        {0x00AD, 0x00AD, ZERO_WIDTH}, {0x2000, 0x200A, ' '},
        {0x200B, 0x200F, ZERO_WIDTH}, {0x2010, 0x2013, '-'},        {0x2018, 0x201F, '"'},
        {0x2028, 0x2029, '\n'},       {0x202A, 0x202C, ZERO_WIDTH}, {0x202F, 0x202F, ' '},
        {0x205F, 0x205F, ' '},        {0x2060, 0x2064, ZERO_WIDTH}, {0x21D2, 0x21D2, RIGHT_ARROW},
        {0x2212, 0x2212, '-'},        {0x2502, 0x2503, '|'},        {0x3000, 0x3000, ' '},
        {0x3164, 0x3164, ' '},        {0xFEFF, 0xFEFF, ZERO_WIDTH},
    };
    if (code >= '!' + FULL_WIDTH_OFFSET && code <= '~' + FULL_WIDTH_OFFSET) {
        return code - FULL_WIDTH_OFFSET;
    }
    for (int32_t i = 0; i < COUNT_OF(alike) && code >= alike[i].first; i++) {
        if (code <= alike[i].last) {
            return alike[i].plain;
        }
    }
    return code;
}

/* What a backslash means in a string or at the end of a line of source code. */
static int32_t take_escaped(struct span *span) {
    if (span->at == span->end) {
        return ' ';
    }
    const char letter = *span->at;
    if (letter != 'n' && letter != 'r' && letter != 't') {
        return '\\';
    }
    span->at++;
    return letter == 't' ? '\t' : '\n';
}

int32_t span_take_unusual(struct span *span) {
    const int32_t code = span_take_exact(span);
    return code == '\\' ? take_escaped(span) : plainest(code);
}

bool span_skip(struct span *span, const char *start) {
    struct span rest = *span;
    for (; *start; start++) {
        if (span_take(&rest) != *start) {
            return false;
        }
    }
    *span = rest;
    return true;
}

size_t character_encode(int32_t code, char *into) {
    static const uint8_t leads[] = {0, 0, 0xC0, 0xE0, 0xF0};
    const size_t size = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (size_t i = size - 1; i > 0; i--, code >>= 6) {
        into[i] = (char)(0x80 | (code & 0x3F));
    }
    into[0] = (char)(leads[size] | code);
    return size;
}

/* Returns 0 if the converter does not know the character. */
static size_t convert_pair(iconv_t converter, const char *pair, char *into) {
    char copy[] = {pair[0], pair[1]};
    char *from = copy;
    size_t left = sizeof copy;
    size_t room = CHARACTER_BYTES;
    return iconv(converter, &from, &left, &into, &room) == 0 ? CHARACTER_BYTES - room : 0;
}

size_t span_to_utf8(struct span span, char *into) {
    iconv_t converter = span.cp949 ? iconv_open("UTF-8", "CP949") : NULL;
    const bool converts = span.cp949 && (intptr_t)converter != -1;
    size_t size = 0;
    while (span.at < span.end) {
        const char *start = span.at;
        const int32_t code = span_take_exact(&span);
        const size_t converted =
            converts && span.at - start == 2 ? convert_pair(converter, start, into + size) : 0;
        size += converted > 0 ? converted : character_encode(code, into + size);
    }
    if (converts) {
        iconv_close(converter);
    }
    return size;
}

bool character_is_letter(int32_t code) {
    if (code < 0xC0) {
        return (code | 0x20) >= 'a' && (code | 0x20) <= 'z';
    }
    /* Punctuation, arrows, box drawing and the like lie between these. */
    return code < 0x2000 || code > 0x303F;
}
