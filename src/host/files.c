#include "host/files.h"

#include "contract/messages.h"
#include "host/messages.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

int descriptor_write(int descriptor, const char *bytes, size_t size) {
    while (size > 0) {
        const ssize_t written = write(descriptor, bytes, size);
        if (written >= 0) {
            bytes += written;
            size -= (size_t)written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            return errno;
        }
    }
    return 0;
}

int file_read(const char *path, size_t limit, struct buffer *into) {
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return errno;
    }
    int error = 0;
    char piece[16384];
    for (ssize_t size = 0; !error && (size = read(descriptor, piece, sizeof piece)) != 0;) {
        if (size < 0) {
            error = errno;
        } else if ((size_t)size > limit) {
            error = EFBIG;
        } else {
            limit -= (size_t)size;
            buffer_add(into, piece, (size_t)size);
            error = into->failed ? ENOMEM : 0;
        }
    }
    close(descriptor);
    return error;
}

/* Adds the path up to and including its last slash. */
static void add_folder(struct buffer *out, const char *path) {
    const char *slash = strrchr(path, '/');
    buffer_add(out, path, slash ? (size_t)(slash + 1 - path) : 0);
}

/* A terminal, a pipe or /dev/null: it is written to in place, and never replaced. */
static bool is_stream(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && (S_ISCHR(status.st_mode) || S_ISFIFO(status.st_mode));
}

int file_can_write(const char *path, bool replace) {
    struct stat status;
    if (is_stream(path)) {
        return 0;
    }
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
        return EISDIR;
    }
    if (!replace && lstat(path, &status) == 0) {
        return EEXIST;
    }
    struct buffer folder = {0};
    add_folder(&folder, path);
    buffer_add_char(&folder, '.');
    const int error = folder.failed                                      ? ENOMEM
                      : !*path                                           ? ENOENT
                      : access(buffer_string(&folder), W_OK | X_OK) != 0 ? errno
                                                                         : 0;
    buffer_free(&folder);
    return error;
}

static int write_and_close(int descriptor, const struct buffer *content) {
    const int error = descriptor_write(descriptor, content->data, content->size);
    return close(descriptor) != 0 && !error ? errno : error;
}

/* link() refuses a name that is taken. Where the disk has no links, as FAT has none, look first. */
static int publish(const char *draft, const char *path, bool replace) {
    if (!replace && link(draft, path) == 0) {
        return 0;
    }
    const int error = file_can_write(path, replace);
    return error ? error : rename(draft, path) != 0 ? errno : 0;
}

static int write_through_draft(const char *path, const struct buffer *content, bool replace) {
    static atomic_uint drafts;
    struct buffer draft = {0};
    add_folder(&draft, path);
    buffer_printf(&draft, ".gridlab-%ld-%u", (long)getpid(), atomic_fetch_add(&drafts, 1));
    int error = draft.failed ? ENOMEM : 0;
    if (!error) {
        const char *name = buffer_string(&draft);
        const int descriptor = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        error = descriptor < 0 ? errno : write_and_close(descriptor, content);
        error = error ? error : publish(name, path, replace);
        if (descriptor >= 0) {
            unlink(name);
        }
    }
    buffer_free(&draft);
    return error;
}

int file_write(const char *path, const struct buffer *content, bool replace) {
    const int error = content->failed ? ENOMEM : file_can_write(path, replace);
    if (error) {
        return error;
    }
    if (is_stream(path)) {
        const int descriptor = open(path, O_WRONLY | O_CLOEXEC);
        return descriptor < 0 ? errno : write_and_close(descriptor, content);
    }
    /* Replace what a symbolic link points at, not the link. */
    char *target = replace ? realpath(path, NULL) : NULL;
    const int result = write_through_draft(target ? target : path, content, replace);
    free(target);
    return result;
}

struct argument file_error_cause(int error) {
    switch (error) {
    case ENOENT:
        return WORDS(&msg_file_missing);
    case EISDIR:
        return WORDS(&msg_file_is_folder);
    case ENOTDIR:
        return WORDS(&msg_file_not_folder);
    case EACCES:
    case EPERM:
    case EROFS:
        return WORDS(&msg_file_denied);
    case EEXIST:
        return WORDS(&msg_file_exists);
    case EFBIG:
        return WORDS(&msg_file_too_large);
    case ENOSPC:
    case EDQUOT:
        return WORDS(&msg_disk_full);
    case ENOMEM:
        return WORDS(&msg_no_memory);
    default:
        return STRING(strerror(error));
    }
}

enum exit_code file_fail(const struct console *console, const char *path, int error) {
    const bool ours = error == ENOSPC || error == EDQUOT || error == ENOMEM || error == EIO ||
                      error == EMFILE || error == ENFILE;
    return console_fail(console, ours ? EXIT_INTERNAL : EXIT_USAGE,
                        MESSAGE(&msg_file_failed, STRING(path), file_error_cause(error)));
}
