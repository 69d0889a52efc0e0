/* The sandbox is bubblewrap's, with util-linux's setpriv and prlimit inside it. */
#include "os/sandbox.h"

#include "base/text/words.h"
#include "os/family.h"
#include "os/linux/apparmor.h"
#include "os/linux/filter.h"

#include <stdatomic.h>
#include <sys/statvfs.h>
#include <unistd.h>

typedef struct {
    int count;
    const char **words; /* ended by NULL */
    int parent_count;
    char *parents[48];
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

/* Before 0.7, or if it is setuid, bubblewrap cannot limit a folder's size. */
static bool can_limit_size = true;

/* Mapping /dev/zero would give memory that is never counted. /dev/full reads the same, and cannot be mapped.
 */
static void add_own_folders(CommandLine *line, bool is_root) {
    add(line, WORDS("--proc", "/proc", "--dev", "/dev", "--dev-bind", "/dev/full", "/dev/zero",
                    "--remount-ro", "/dev"));
    if (is_root) add(line, WORDS("--perms", "0777"));
    if (can_limit_size) add(line, WORDS("--size", "100000000"));
    add(line, WORDS("--tmpfs", SANDBOX_WORK, "--remount-ro", "/", "--chdir", SANDBOX_WORK));
}

bool sandbox_start(const Sandbox *sandbox, Child *child, const char *const words[],
                   const char *const environment[], Text *error) {
    size_t filter_size = 0;
    const void *filter = filter_program(&filter_size);
    if (!filter) return refuse(error, "The filter of system calls could not be made.");
    CommandLine line = {0};
    bool is_root = geteuid() == 0;
    add(&line, WORDS("bwrap", "--unshare-ipc", "--unshare-pid", "--unshare-net", "--unshare-uts",
                     "--unshare-cgroup-try", "--die-with-parent", "--new-session", "--cap-drop", "ALL",
                     "--seccomp", "4"));
    add(&line,
        is_root ? WORDS("--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID") : WORDS("--unshare-user"));
    for (int i = 0; i < COUNT(system_folders); i++) add_folder(&line, system_folders[i], system_folders[i]);
    for (int i = 0; i < sandbox->count; i++)
        add_folder(&line, sandbox->folders[i].outside, sandbox->folders[i].inside);
    add_own_folders(&line, is_root);
    const char *user = text_printf(TEXT(LANG_EN, TEXT_WORD), "%d", unused_user_id());
    if (is_root)
        add(&line,
            WORDS("/usr/bin/setpriv", "--reuid", user, "--regid", user, "--clear-groups", "--inh-caps=-all"));
    add(&line, sandbox->has_runtime ? WORDS("/usr/bin/prlimit", "--nproc=32", "--nofile=256")
                                    : WORDS("/usr/bin/prlimit", "--nproc=12", "--nofile=64"));
    add(&line, words);
    bool started = child_start_with(child, line.words, environment, filter, filter_size, error);
    for (int i = 0; i < line.parent_count; i++) free(line.parents[i]);
    free((void *)line.words);
    return started;
}

/* bubblewrap's child is the sandbox's first process. Once that has a child too, its folders are in place. */
static void find_first_process(void *first, Relative relative) {
    if (relative.generation == 2) *(long *)first = relative.parent;
}

int64_t sandbox_work_size(const Child *child) {
    enum { BYTES_AN_EMPTY_FILE = 1024 };
    long first = 0;
    family_visit(child->id, find_first_process, &first);
    struct statvfs work;
    if (statvfs(text_printf(TEXT(LANG_EN, TEXT_WORD), "/proc/%ld/root" SANDBOX_WORK, first), &work) != 0)
        return 0;
    return (int64_t)((work.f_blocks - work.f_bfree) * work.f_frsize +
                     (work.f_files - work.f_ffree) * BYTES_AN_EMPTY_FILE);
}

typedef enum { TRIAL_WORKED, TRIAL_REFUSED, TRIAL_NOT_STARTED } Trial;

static Trial try_sandbox(Text *cause) {
    enum { PATIENCE = 20000 };
    Child child;
    if (!sandbox_start(&(Sandbox){0}, &child, WORDS("/bin/sh", "-c", "echo works"),
                       WORDS("PATH=/usr/bin:/bin"), cause))
        return TRIAL_NOT_STARTED;
    /* A complaint comes in pieces. */
    char said[TEXT_LINE] = {0};
    for (int size = 0, got = 1; got > 0 && size < TEXT_LINE - 1 && !strchr(said, '\n'); size += got)
        got = child_read(&child, said + size, TEXT_LINE - 1 - size, PATIENCE);
    child_stop(&child);
    if (strcmp(said, "works\n") == 0) return TRIAL_WORKED;
    say(cause, "The system says: %s.", SAFE(word_trim(said)));
    return TRIAL_REFUSED;
}

bool sandbox_works(Text *why_not) {
    Text *cause = TEXT(why_not->lang, TEXT_PARAGRAPH);
    Trial trial = try_sandbox(cause);
    if (trial == TRIAL_REFUSED && strstr(cause->chars, "--size")) {
        can_limit_size = false;
        trial = try_sandbox(text_clear(cause));
    }
    if (trial == TRIAL_WORKED) return true;
    if (trial == TRIAL_REFUSED && apparmor_restricts_us())
        return refuse(
            why_not,
            "Students' programs run in a sandbox, and AppArmor forbids it here. %s\nTo allow it for "
            "Recreo alone, type these two commands, and then grade again:\n%s",
            cause->chars, apparmor_add_remedy(TEXT(LANG_EN, TEXT_PATH)));
    return refuse(why_not,
                  "Students' programs run in a sandbox, and none works here. %s\nInstall bubblewrap. Or, "
                  "on a machine that holds nothing of value, add --no-sandbox.",
                  cause->chars);
}
