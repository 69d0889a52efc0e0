/* The sandbox is bubblewrap's, with util-linux's setpriv and prlimit inside it. */
#include "os/sandbox.h"

#include "base/text/words.h"

#include <stdatomic.h>
#include <unistd.h>

typedef struct {
    int count;
    const char **words; /* ended by NULL */
    int parent_count;
    char *parents[32];
} CommandLine;

static void add(CommandLine *line, const char *const words[]) {
    size_t more = (size_t)word_count(words);
    line->words =
        (const char **)reallocate((void *)line->words, (size_t)line->count + more + 1, sizeof *words);
    memcpy((void *)(line->words + line->count), (const void *)words, (more + 1) * sizeof *words);
    line->count += (int)more;
}

/* Left to itself, bubblewrap would make the folders above it for their owner only. */
static void add_folder(CommandLine *line, const char *outside, const char *inside) {
    const char *slash = strrchr(inside, '/');
    if (slash > inside) {
        assert(line->parent_count < COUNT(line->parents));
        char *parent = line->parents[line->parent_count++] = copy_of_part(inside, (size_t)(slash - inside));
        add(line, WORDS("--dir", parent));
    }
    add(line, WORDS("--ro-bind-try", outside, inside));
}

void sandbox_share(Sandbox *sandbox, const char *outside, const char *inside) {
    assert(sandbox->count < MAX_SHARED_FOLDERS);
    sandbox->folders[sandbox->count].outside = outside;
    sandbox->folders[sandbox->count++].inside = inside;
}

/* Not all of /usr, since a class may be kept under /usr/src or /usr/share. */
static const char *const system_folders[] = {
    "/usr/bin",       "/usr/lib",       "/usr/lib64",         "/usr/libexec",       "/usr/include",
    "/usr/local/bin", "/usr/local/lib", "/usr/local/libexec", "/usr/local/include", "/bin",
    "/lib",           "/lib64",         "/etc/alternatives",  "/etc/ld.so.cache"};

/* The limit on processes does not bind root, and it counts all of a user's. So root's sandboxes each run as a
 * user of their own, from the range that Linux systems keep for such use. It is the next one
 * each time, since the processes of a sandbox that has just ended may still be counted. */
static int unused_user_id(void) {
    enum { FIRST = 61184, USERS = 4096 };
    static atomic_uint started;
    return FIRST + (int)(((unsigned)getpid() * 613U + started++) % USERS);
}

bool sandbox_start(const Sandbox *sandbox, Child *child, const char *const words[],
                   const char *const environment[], Text *error) {
    CommandLine line = {0};
    bool is_root = geteuid() == 0;
    add(&line, WORDS("bwrap", "--unshare-ipc", "--unshare-pid", "--unshare-net", "--unshare-uts",
                     "--unshare-cgroup-try", "--die-with-parent", "--new-session", "--cap-drop", "ALL"));
    add(&line,
        is_root ? WORDS("--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID") : WORDS("--unshare-user"));
    for (int i = 0; i < COUNT(system_folders); i++) add_folder(&line, system_folders[i], system_folders[i]);
    for (int i = 0; i < sandbox->count; i++)
        add_folder(&line, sandbox->folders[i].outside, sandbox->folders[i].inside);
    add(&line, WORDS("--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev", "--perms", "0777", "--size",
                     "100000000", "--tmpfs", SANDBOX_WORK, "--remount-ro", "/", "--chdir", SANDBOX_WORK));
    const char *user = text_printf(TEXT(LANG_EN, TEXT_WORD), "%d", unused_user_id());
    if (is_root)
        add(&line,
            WORDS("/usr/bin/setpriv", "--reuid", user, "--regid", user, "--clear-groups", "--inh-caps=-all"));
    add(&line, WORDS("/usr/bin/prlimit", "--nproc=12", "--nofile=64"));
    add(&line, words);
    bool started = child_start(child, line.words, environment, error);
    for (int i = 0; i < line.parent_count; i++) free(line.parents[i]);
    free((void *)line.words);
    return started;
}

bool sandbox_works(Text *why_not) {
    enum { PATIENCE = 20000 };
    Child child;
    if (!sandbox_start(&(Sandbox){0}, &child, WORDS("/bin/sh", "-c", "echo works"),
                       WORDS("PATH=/usr/bin:/bin"), why_not))
        return false;
    char said[TEXT_LINE] = {0};
    child_read(&child, said, sizeof said - 1, PATIENCE);
    child_stop(&child);
    if (strcmp(said, "works\n") == 0) return true;
    return refuse(why_not, "The system says: %s.", SAFE(word_trim(said)));
}
