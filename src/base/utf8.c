#include "base/utf8.h"

#include "base/numbers.h"

int32_t utf8_decode(const char *bytes, size_t size, size_t *length) {
    static const int32_t shortest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char lead = (unsigned char)bytes[0];
    *length = 1;
    if (lead < 0x80) {
        return lead;
    }
    const size_t needed = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4 || needed > size) {
        return UTF8_INVALID;
    }
    int32_t code = lead & (0x7F >> needed);
    for (size_t i = 1; i < needed; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return UTF8_INVALID;
        }
        code = code << 6 | (bytes[i] & 0x3F);
    }
    if (code < shortest[needed] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) {
        return UTF8_INVALID;
    }
    *length = needed;
    return code;
}

static bool listed(const struct range *ranges, int32_t count, int32_t code) {
    for (int32_t i = 0; i < count; i++) {
        if (range_holds(ranges[i], code)) {
            return true;
        }
    }
    return false;
}

int32_t utf8_character_width(int32_t code) {
    static const struct range combining[] = {{0x0300, 0x036F}, {0x1160, 0x11FF}, {0x200B, 0x200F},
                                             {0x2060, 0x2064}, {0xFE00, 0xFE0F}, {0xFEFF, 0xFEFF}};
    static const struct range wide[] = {{0x1100, 0x115F}, {0x2E80, 0xA4CF},   {0xAC00, 0xD7A3},
                                        {0xF900, 0xFAFF}, {0xFE30, 0xFE6F},   {0xFF00, 0xFF60},
                                        {0xFFE0, 0xFFE6}, {0x1F300, 0x1FAFF}, {0x20000, 0x3FFFD}};
    if (code < combining[0].low) {
        return 1;
    }
    if (listed(combining, COUNT_OF(combining), code)) {
        return 0;
    }
    return listed(wide, COUNT_OF(wide), code) ? 2 : 1;
}

int32_t utf8_width(const char *bytes, size_t size) {
    int32_t width = 0;
    for (size_t at = 0, length = 0; at < size; at += length) {
        width += utf8_character_width(utf8_decode(bytes + at, size - at, &length));
    }
    return width;
}
