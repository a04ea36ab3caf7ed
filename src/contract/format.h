/* A problem's input format and limits, as data: a first line, a board, and lines after it. */
#ifndef GRIDLAB_CONTRACT_FORMAT_H
#define GRIDLAB_CONTRACT_FORMAT_H

#include "base/numbers.h"
#include "base/text.h"
#include "contract/instance.h"

enum { FIELDS_MAX = 4 };

/* Which member of an instance a number of the first line, or an option, gives. */
enum role { ROLE_VALUE, ROLE_ROWS, ROLE_COLUMNS, ROLE_SIDE, ROLE_RECORDS, ROLE_PARAMETER };

struct field {
    const struct text *name; /* a noun that can open a sentence: "N", "a cell", "a fish" */
    enum role role;
    struct range judge;    /* outside it, a board is solved with a warning */
    struct range accepted; /* outside it, a board is refused */
};

struct fields {
    int32_t count;
    struct field at[FIELDS_MAX];
};

struct format {
    struct fields header; /* none where the problem's option gives the size */
    struct fields cell;
    struct fields record; /* none where no lines follow the board */
    bool packed_digits;   /* a row may be typed without spaces */
};

int32_t role_get(const struct instance *instance, enum role role);
void role_set(struct instance *instance, enum role role, int32_t value);
/* The first line's field for a role; a side counts as rows and as columns. NULL if it has none. */
const struct field *format_field(const struct format *format, enum role role);
/* The field of instance->values[index]. */
const struct field *format_value_field(const struct format *format, const struct instance *instance,
                                       int32_t index);
/* Adds the instance exactly as the judge would write it. */
void format_write(const struct format *format, const struct instance *instance, struct buffer *out);

#endif
