#include "base/text.h"

#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

/* How a word ends when read aloud in Korean. */
enum ending { ENDS_IN_VOWEL, ENDS_IN_RIEUL, ENDS_IN_CONSONANT };

static enum ending korean_ending(const char *word, size_t size) {
    enum { FIRST_SYLLABLE = 0xAC00, LAST_SYLLABLE = 0xD7A3, FINALS = 28, RIEUL = 8 };
    enum ending ending = ENDS_IN_VOWEL;
    for (size_t at = 0, length = 0; at < size; at += length) {
        const int32_t code = utf8_decode(word + at, size - at, &length);
        if (code >= FIRST_SYLLABLE && code <= LAST_SYLLABLE) {
            const int32_t final = (code - FIRST_SYLLABLE) % FINALS;
            ending = final == RIEUL ? ENDS_IN_RIEUL : final ? ENDS_IN_CONSONANT : ENDS_IN_VOWEL;
        } else if (code > '/' && code <= 'z') {
            ending = strchr("178LlRr", code)   ? ENDS_IN_RIEUL
                     : strchr("036MmNn", code) ? ENDS_IN_CONSONANT
                                               : ENDS_IN_VOWEL;
        }
    }
    return ending;
}

static void add_decimal(struct buffer *buffer, double value) {
    char digits[32];
    snprintf(digits, sizeof digits, "%.2f", value);
    size_t size = strlen(digits);
    for (int32_t places = 2; places > 0 && digits[size - 1] == '0'; places--) {
        size -= places == 1 ? 2 : 1;
    }
    buffer_add(buffer, digits, size);
}

static void add_argument(struct buffer *buffer, gridlab_language language, struct argument value) {
    switch (value.kind) {
    case ARGUMENT_NONE:
        break;
    case ARGUMENT_NUMBER:
        buffer_add_number(buffer, value.number);
        break;
    case ARGUMENT_DECIMAL:
        add_decimal(buffer, value.decimal);
        break;
    case ARGUMENT_CELL:
        buffer_printf(buffer, "(%d, %d)", (int)value.cell.row, (int)value.cell.column);
        break;
    case ARGUMENT_STRING:
        buffer_add_visible(buffer, value.string, strlen(value.string));
        break;
    case ARGUMENT_TEXT:
        buffer_add_string(buffer, value.text->in[language]);
        break;
    }
}

/* `forms` points at "a|b}". */
static void add_form(struct buffer *buffer, gridlab_language language, struct argument value,
                     const char *forms) {
    struct buffer word = {0};
    add_argument(&word, language, value);
    bool first = strcmp(buffer_string(&word), "1") == 0;
    if (language == GRIDLAB_KOREAN) {
        /* After ㄹ, 으로 alone takes the vowel's form. */
        const enum ending ending = korean_ending(word.data, word.size);
        first = ending == ENDS_IN_CONSONANT ||
                (ending == ENDS_IN_RIEUL && strncmp(forms, "으", strlen("으")) != 0);
    }
    buffer->failed |= word.failed;
    buffer_free(&word);
    const char *form = first ? forms : forms + strcspn(forms, "|") + 1;
    buffer_add(buffer, form, strcspn(form, "|}"));
}

static bool is_placeholder(const char *at) {
    return at[0] == '{' && at[1] >= '0' && at[1] < '0' + MESSAGE_ARGUMENTS &&
           (at[2] == '}' || at[2] == '|');
}

void buffer_add_message(struct buffer *buffer, gridlab_language language, struct message message) {
    const char *at = message.text ? message.text->in[language] : "";
    while (*at) {
        if (!is_placeholder(at)) {
            const size_t size = 1 + strcspn(at + 1, "{");
            buffer_add(buffer, at, size);
            at += size;
            continue;
        }
        const struct argument value = message.arguments[at[1] - '0'];
        if (at[2] == '}') {
            add_argument(buffer, language, value);
        } else {
            add_form(buffer, language, value, at + 3);
        }
        at += strcspn(at, "}") + 1;
    }
}
