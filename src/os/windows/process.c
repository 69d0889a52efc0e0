#include "os/windows/win32.h"

#include "os/path.h"
#include "os/process.h"

/* The shell does not expand *, so this asks the C library to. The manifest has it give the arguments in
 * UTF-8. */
int _dowildcard = 1; /* NOLINT(bugprone-reserved-identifier) */

/* Students' programs inherit this, so that their crashes open no dialog. */
void process_prepare(void) {
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
}

const char *process_variable(const char *name) {
    return getenv(name);
}

int process_id(void) {
    return (int)GetCurrentProcessId();
}

/* No path holds a double quote. */
const char *process_add_word(Text *command, const char *untrusted) {
    const char *quote = strpbrk(untrusted, " &()[]{}^=;!'+,`~@#$%") ? "\"" : "";
    text_add(command, quote);
    text_add_safely(command, untrusted);
    return text_add(command, quote);
}

/* The manifest has the system give the path in UTF-8. */
int64_t process_built_at(void) {
    char own[TEXT_PATH] = "";
    GetModuleFileNameA(NULL, own, sizeof own - 1);
    return path_changed(own);
}
