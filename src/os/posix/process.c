#include "os/process.h"

#include "os/path.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#if defined(__APPLE__)
#include <mach-o/dyld.h>
#elif defined(__FreeBSD__)
#include <sys/sysctl.h>
#endif

void process_prepare(void) {
    /* A closed standard stream is opened on /dev/null. Otherwise the next file to be opened would take its
     * number. */
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

const char *process_variable(const char *name) {
    return getenv(name);
}

int process_id(void) {
    return (int)getpid();
}

/* Inside single quotes a shell reads every character as it is, and a quote is written '\''. */
const char *process_add_word(Text *command, const char *untrusted) {
    Text safe = text_new(LANG_EN);
    text_add_safely(&safe, untrusted);
    const char *quote = strpbrk(safe.chars, " '\"$`\\&;|<>()[]{}*?!#~") ? "'" : "";
    text_add(command, quote);
    for (const char *at = safe.chars; *at; at++) {
        if (*at == '\'') text_add(command, "'\\'");
        text_add_part(command, at, 1);
    }
    text_free(&safe);
    return text_add(command, quote);
}

bool process_has_display(void) {
#ifdef __APPLE__
    return true;
#else
    return getenv("DISPLAY") || getenv("WAYLAND_DISPLAY");
#endif
}

/* argv[0] has no folder when the program was found on PATH, so the system is asked first. */
static char *find_own_path(const char *program) {
#if defined(__APPLE__)
    char own[TEXT_PATH] = "";
    _NSGetExecutablePath(own, &(uint32_t){sizeof own});
#elif defined(__FreeBSD__)
    char own[TEXT_PATH] = "";
    int question[] = {CTL_KERN, KERN_PROC, KERN_PROC_PATHNAME, -1};
    sysctl(question, COUNT(question), own, &(size_t){sizeof own}, NULL, 0);
#else
    const char *own = "/proc/self/exe";
#endif
    return path_resolve(access(own, F_OK) == 0 ? own : program);
}

int64_t process_built_at(void) {
    char *own = find_own_path("");
    int64_t changed = path_changed(own);
    free(own);
    return changed;
}

char *process_path_beside(const char *relative_path, const char *program) {
    char *own = find_own_path(program);
    own[path_name(own) - own] = '\0';
    char *other = *own ? path_join(own, relative_path) : copy_of("");
    free(own);
    return other;
}

void process_become(const char *relative_path, char **argv) {
    char *other = process_path_beside(relative_path, argv[0]);
    execv(other, argv);
    free(other);
}
