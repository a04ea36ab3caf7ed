/* Source files as learners really save them, and what can be told from their text. */
#ifndef GRIDLAB_JUDGE_SOURCE_H
#define GRIDLAB_JUDGE_SOURCE_H

#include "judge/language.h"

enum { SOURCE_NAME_MAX = 256, SOURCE_INPUTS_MAX = 4 };

enum encoding { ENCODING_UTF8, ENCODING_CP949, ENCODING_UTF16 };

/* Turns the text into UTF-8 with no byte order mark, and says what it was. */
enum encoding source_decode(struct buffer *text, enum syntax syntax);

/* Names are empty where there are none. Comments and the insides of strings do not count. */
struct source_facts {
    char package[SOURCE_NAME_MAX];
    char public_class[SOURCE_NAME_MAX]; /* Java's compiler wants the file named after it */
    char main_class[SOURCE_NAME_MAX];   /* as the JVM names it, without the package */
    /* Strings that look like the names of input files, and stay inside the program's folder. */
    int32_t input_count;
    char inputs[SOURCE_INPUTS_MAX][SOURCE_NAME_MAX];
};

void source_scan(const char *text, enum syntax syntax, struct source_facts *facts);

#endif
