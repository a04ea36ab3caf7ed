#include "judge/source.h"

#include "base/utf8.h"

#include <ctype.h>
#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <string.h>

static bool is_utf8(const struct buffer *text) {
    for (size_t at = 0, length = 0; at < text->size; at += length) {
        if (utf8_decode(text->data + at, text->size - at, &length) == UTF8_INVALID) {
            return false;
        }
    }
    return true;
}

/* A byte that does not convert becomes a question mark. */
static void convert(struct buffer *text, const char *encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return;
    }
    struct buffer converted = {0};
    char *from = text->data;
    for (size_t left = text->size; left > 0;) {
        char chunk[4096];
        char *to = chunk;
        size_t room = sizeof chunk;
        const bool stuck = iconv(converter, &from, &left, &to, &room) == SIZE_MAX && errno != E2BIG;
        buffer_add(&converted, chunk, sizeof chunk - room);
        if (stuck) {
            buffer_add_char(&converted, '?');
            from++;
            left--;
        }
    }
    iconv_close(converter);
    buffer_free(text);
    *text = converted;
}

/* Python would believe a comment in the first two lines that names the former encoding. */
static void blank_coding_comment(char *line) {
    for (int32_t number = 0; number < 2; number++) {
        const size_t size = strcspn(line, "\n");
        if (line[strspn(line, " \t")] == '#' && memmem(line, size, "coding", strlen("coding"))) {
            memset(line, ' ', size);
        }
        line += size + (line[size] == '\n');
    }
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

enum encoding source_decode(struct buffer *text, enum syntax syntax) {
    static const char mark[] = "\xEF\xBB\xBF";
    if (starts_with(buffer_string(text), mark)) {
        text->size -= strlen(mark);
        memmove(text->data, text->data + strlen(mark), text->size + 1);
    }
    if (is_utf8(text)) {
        return ENCODING_UTF8;
    }
    const bool wide = starts_with(text->data, "\xFF\xFE") || starts_with(text->data, "\xFE\xFF");
    convert(text, wide ? "UTF-16" : "CP949");
    if (syntax == SYNTAX_PYTHON && text->size > 0) {
        blank_coding_comment(text->data);
    }
    return wide ? ENCODING_UTF16 : ENCODING_CP949;
}

/* A word, a string with its quotes, or one other character. At the end of the text, it is empty. */
struct token {
    const char *text;
    size_t size;
};

static bool in_word(char character) {
    return isalnum((unsigned char)character) || (unsigned char)character >= 0x80 ||
           character == '_' || character == '$' || character == '.';
}

static bool is_quote(char character) {
    return character == '"' || character == '\'' || character == '`';
}

static const char *skip_comments(const char *at, enum syntax syntax) {
    for (;;) {
        at += strspn(at, " \t\r\n");
        if (starts_with(at, syntax == SYNTAX_PYTHON ? "#" : "//")) {
            at += strcspn(at, "\n");
        } else if (syntax != SYNTAX_PYTHON && starts_with(at, "/*")) {
            const char *end = strstr(at + 2, "*/");
            at = end ? end + 2 : at + strlen(at);
        } else {
            return at;
        }
    }
}

static const char *skip_string(const char *start) {
    const size_t quotes = start[1] == *start && start[2] == *start ? 3 : 1;
    const char *at = start + quotes;
    while (*at && (quotes == 3 || *at != '\n')) {
        if (strncmp(at, start, quotes) == 0) {
            return at + quotes;
        }
        at += *at == '\\' && at[1] ? 2 : 1;
    }
    return at;
}

static struct token token_after(struct token before, enum syntax syntax) {
    const char *start = skip_comments(before.text + before.size, syntax);
    const char *end = is_quote(*start) ? skip_string(start) : start + (*start != '\0');
    while (in_word(*start) && in_word(*end)) {
        end++;
    }
    return (struct token){start, (size_t)(end - start)};
}

static bool token_is(struct token token, const char *word) {
    return token.size == strlen(word) && starts_with(token.text, word);
}

static void copy_name(char *name, struct token token) {
    snprintf(name, SOURCE_NAME_MAX, "%.*s", (int)token.size, token.text);
}

static void note_input(struct source_facts *facts, struct token string) {
    if (string.size < 2 || facts->input_count == SOURCE_INPUTS_MAX) {
        return;
    }
    char *name = facts->inputs[facts->input_count];
    copy_name(name, (struct token){string.text + 1, string.size - 2});
    const char *extension = strrchr(name, '.');
    const bool data = extension && (!strcmp(extension, ".txt") || !strcmp(extension, ".in"));
    const bool inside = name[0] != '/' && !strstr(name, "..");
    facts->input_count += data && inside && !strcasestr(name, "out");
}

/* The classes that enclose the place reached in a Java source. */
struct nesting {
    char name[SOURCE_NAME_MAX];     /* Outer$Inner */
    int32_t depth;                  /* of braces */
    size_t length[SOURCE_NAME_MAX]; /* of the name outside the brace at each depth */
    struct token declared;          /* the class whose brace comes next */
    bool public;
};

static void open_brace(struct nesting *nesting) {
    const size_t length = strlen(nesting->name);
    nesting->length[nesting->depth++] = length;
    if (nesting->declared.size > 0) {
        snprintf(nesting->name + length, SOURCE_NAME_MAX - length, "%s%.*s", length ? "$" : "",
                 (int)nesting->declared.size, nesting->declared.text);
    }
    nesting->declared.size = 0;
    nesting->public = false;
}

static void follow_java(struct nesting *nesting, struct token before, struct token token,
                        struct source_facts *facts) {
    const bool declares = token_is(before, "class") || token_is(before, "interface") ||
                          token_is(before, "enum") || token_is(before, "record");
    if (token_is(token, "{") && nesting->depth < SOURCE_NAME_MAX) {
        open_brace(nesting);
    } else if (token_is(token, "}") && nesting->depth > 0) {
        nesting->name[nesting->length[--nesting->depth]] = '\0';
    } else if (token_is(token, "public")) {
        nesting->public = true;
    } else if (token_is(before, "package")) {
        copy_name(facts->package, token);
    } else if (declares && in_word(*token.text)) {
        nesting->declared = token;
        if (nesting->public && nesting->depth == 0) {
            copy_name(facts->public_class, token);
        }
    } else if (token_is(before, "void") && token_is(token, "main")) {
        /* Of several, the one that the judge would start is best. */
        if (!facts->main_class[0] || strcmp(nesting->name, "Main") == 0 ||
            (strcmp(facts->main_class, "Main") != 0 &&
             strcmp(nesting->name, facts->public_class) == 0)) {
            memcpy(facts->main_class, nesting->name, SOURCE_NAME_MAX);
        }
    }
}

void source_scan(const char *text, enum syntax syntax, struct source_facts *facts) {
    *facts = (struct source_facts){0};
    struct nesting nesting = {0};
    struct token before = {text, 0};
    for (struct token token; (token = token_after(before, syntax)).size > 0; before = token) {
        if (is_quote(*token.text)) {
            note_input(facts, token);
        } else if (syntax == SYNTAX_JAVA) {
            follow_java(&nesting, before, token, facts);
        }
    }
}
