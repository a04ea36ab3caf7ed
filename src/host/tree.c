#include "host/tree.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void remove_entry(int parent, const char *name);

/* Whether it is a folder, and could be read. */
static bool empty_folder(int parent, const char *name) {
    const int descriptor = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    DIR *folder = descriptor < 0 ? NULL : fdopendir(descriptor);
    if (!folder) {
        close(descriptor);
        return false;
    }
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            remove_entry(descriptor, entry->d_name);
        }
    }
    closedir(folder);
    return true;
}

static void remove_entry(int parent, const char *name) {
    if (unlinkat(parent, name, 0) != 0 && errno == EISDIR) {
        fchmodat(parent, name, S_IRWXU, 0); /* a program may have locked it */
        empty_folder(parent, name);
        unlinkat(parent, name, AT_REMOVEDIR);
    }
}

void tree_remove(const char *path) {
    remove_entry(AT_FDCWD, path);
}

bool tree_empty(const char *folder) {
    return empty_folder(AT_FDCWD, folder);
}
