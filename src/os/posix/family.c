#include "os/family.h"

#include "base/text/text.h"

#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>

const char *family_read(long id, const char *name, char *bytes, size_t room) {
    int file = open(text_printf(TEXT(LANG_EN, TEXT_WORD), "/proc/%ld/%s", id, name), O_RDONLY | O_CLOEXEC);
    ssize_t size = file < 0 ? 0 : read(file, bytes, room - 1);
    bytes[size > 0 ? size : 0] = '\0';
    if (file >= 0) close(file);
    return bytes;
}

static int list_threads(long id, long threads[], int room) {
    DIR *folder = opendir(text_printf(TEXT(LANG_EN, TEXT_WORD), "/proc/%ld/task", id));
    if (!folder) return 0;
    int count = 0;
    for (const struct dirent *entry = readdir(folder); entry && count < room; entry = readdir(folder))
        if (*entry->d_name != '.') threads[count++] = strtol(entry->d_name, NULL, 10);
    closedir(folder);
    return count;
}

/* A child is listed only under the thread that started it. */
static void visit_from(Relative relative, void (*visit)(void *, Relative), void *context) {
    enum { DEEPEST = 16, MOST_THREADS = 128 };
    long threads[MOST_THREADS];
    int count = list_threads(relative.id, threads, MOST_THREADS);
    if (count == 0) return;
    relative.thread = threads[count - 1];
    visit(context, relative);
    for (int i = 0; i < count && relative.generation < DEEPEST; i++) {
        char children[1024], *rest = children;
        const char *name = text_printf(TEXT(LANG_EN, TEXT_WORD), "task/%ld/children", threads[i]);
        family_read(relative.id, name, children, sizeof children);
        for (long child = strtol(rest, &rest, 10); child > 0; child = strtol(rest, &rest, 10))
            visit_from((Relative){child, child, relative.id, relative.generation + 1}, visit, context);
    }
}

void family_visit(long id, void (*visit)(void *context, Relative relative), void *context) {
    visit_from((Relative){.id = id}, visit, context);
}
