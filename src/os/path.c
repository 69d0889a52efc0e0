#include "os/path.h"

#include "base/text/text.h"
#include "base/text/utf8.h"

char *path_join(const char *folder, const char *name) {
    Text path = text_new(LANG_EN);
    text_add(&path, folder);
    if (*path_name(folder)) text_add(&path, "/");
    text_add(&path, name);
    return path.chars;
}

char *path_hidden_beside(const char *path, const char *ending) {
    enum { LONGEST_PART = 200 }; /* so that the whole is never too long for a name */
    const char *name = path_name(path);
    size_t kept = strnlen(name, LONGEST_PART);
    while (kept > 0 && utf8_is_continuation(name[kept])) kept--;
    Text hidden = text_new(LANG_EN);
    text_add_part(&hidden, path, (size_t)(name - path));
    text_printf(&hidden, HIDDEN_PREFIX "%.*s.%s", (int)kept, name, ending);
    return hidden.chars;
}

char *path_folder(const char *path) {
    const char *name = path_name(path);
    return name > path ? copy_of_part(path, (size_t)(name - path)) : copy_of(".");
}

const char *path_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !strchr(system_path_separators, name[-1])) name--;
    return name;
}

const char *path_ending(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot + 1 : "";
}
