/* Whole files. Each function returns 0 or an errno value. */
#ifndef GRIDLAB_HOST_FILES_H
#define GRIDLAB_HOST_FILES_H

#include "base/buffer.h"
#include "host/console.h"

/* Adds the file to the buffer; EFBIG past `limit` bytes. */
int file_read(const char *path, size_t limit, struct buffer *into);

/* The file appears whole or not at all. EEXIST if it is there already, unless `replace` is set. */
int file_write(const char *path, const struct buffer *content, bool replace);

/* Writes all the bytes, however many calls that takes. */
int descriptor_write(int descriptor, const char *bytes, size_t size);

/* An errno value in words, translated where it is a common one. */
struct argument file_error_cause(int error);
/* Says why a file could not be read or written, and returns the exit code for that. */
enum exit_code file_fail(const struct console *console, const char *path, int error);
/* For a check before long work: fails as file_write would if the path is taken or has no folder. */
int file_can_write(const char *path, bool replace);

#endif
