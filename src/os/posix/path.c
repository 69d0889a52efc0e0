#include "os/path.h"

#include "text/text.h"
#include "text/utf8.h"

#include <sys/stat.h>
#include <unistd.h>

PathKind path_kind(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return PATH_MISSING;
    if (S_ISREG(status.st_mode)) return PATH_FILE;
    return S_ISDIR(status.st_mode) ? PATH_FOLDER : PATH_OTHER;
}

bool path_is_taken(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

int64_t path_changed(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return 0;
    return (int64_t)((uint64_t)status.st_mtim.tv_sec * 1000000000 + (uint64_t)status.st_mtim.tv_nsec);
}

/* The mode counts too, since the system lets its administrator write anything. */
bool path_is_read_only(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
           (!(status.st_mode & 0222) || access(path, W_OK) != 0);
}

static bool is_one_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool path_is_same(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && is_one_file(&first, &second);
}

bool path_is_output(const char *path) {
    struct stat named, output;
    return stat(path, &named) == 0 && fstat(STDOUT_FILENO, &output) == 0 && is_one_file(&named, &output);
}

char *path_resolve(const char *path) {
    char *real = realpath(path, NULL);
    return real ? real : copy_of(path);
}

char *path_join(const char *folder, const char *name) {
    Text path = text_new(LANG_EN);
    text_add(&path, folder);
    if (path.length > 0 && path.chars[path.length - 1] != '/') text_add(&path, "/");
    text_add(&path, name);
    return path.chars;
}

char *path_hidden_beside(const char *path, const char *ending) {
    enum { LONGEST_PART = 200 }; /* so that the whole is never too long for a name */
    const char *name = path_name(path);
    size_t kept = strnlen(name, LONGEST_PART);
    while (kept > 0 && utf8_is_continuation(name[kept])) kept--;
    Text hidden = text_new(LANG_EN);
    text_printf(&hidden, "%.*s" HIDDEN_PREFIX "%.*s.%s", (int)(name - path), path, (int)kept, name, ending);
    return hidden.chars;
}

char *path_folder(const char *path) {
    const char *name = path_name(path);
    return name > path ? copy_of_part(path, (size_t)(name - path)) : copy_of(".");
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_ending(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot + 1 : "";
}
