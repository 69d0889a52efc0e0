#include "grader/run/launch.h"

#include "base/text/words.h"
#include "os/path.h"
#include "os/sandbox.h"
#include "os/scratch.h"

struct Launch {
    Child helper;
};

bool launch_has_sandbox(Text *error) {
    Text *cause = TEXT(error->lang, TEXT_PARAGRAPH);
    return sandbox_works(cause) ||
           refuse(error,
                  "Students' programs run in a sandbox, and none works here. %s\nInstall bubblewrap. Or, "
                  "on a machine that holds nothing of value, add --no-sandbox.",
                  cause->chars);
}

/* python3 may be a script that leads elsewhere, as with pyenv. Only its own parts are shared, since its
 * prefix may be the teacher's home. */
static void find_python(Kit *kit) {
    static const char question[] =
        "import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep='\\n')";
    Text said = text_new(LANG_EN);
    bool found = child_run(WORDS("python3", "-I", "-c", question), &said);
    const char **lines = word_split(said.chars, '\n');
    if (found && word_count(lines) > 3) kit->python = copy_of(lines[0]);
    for (int i = 1; kit->python && i <= 2; i++) {
        if (strcmp(lines[i], "/usr") == 0 || strcmp(lines[i], lines[i + 1]) == 0) continue;
        for (const char *const *part = WORDS("bin", "lib", "lib64", "pyvenv.cfg"); *part; part++)
            kit->python_folders[kit->python_folder_count++] = path_join(lines[i], *part);
    }
    free((void *)lines);
    text_free(&said);
}

static void find_compilers(Kit *kit) {
    char *source = path_join(kit->helpers, "shim.c"), *object = path_join(kit->helpers, "shim.o");
    Text *said = TEXT(LANG_EN, TEXT_LINE);
    kit->has_c = child_run(
        WORDS("sh", "-c", "umask 022 && exec gcc -w -fPIC -c \"$0\" -o \"$1\"", source, object), said);
    kit->has_cpp = kit->has_c && child_run(WORDS("g++", "--version"), said);
    free(source);
    free(object);
}

extern const unsigned char helper_run_sh[], helper_forking_py[], helper_shim_c[], helper_conio_h[],
    helper_windows_h[];

bool launch_equip(Kit *kit, Text *error) {
    /* Windows does not mind a header's letter case. */
    static const Helper helpers[] = {{"run.sh", helper_run_sh},
                                     {"forking.py", helper_forking_py},
                                     {"shim.c", helper_shim_c},
                                     {"include/conio.h", helper_conio_h},
                                     {"include/Conio.h", helper_conio_h},
                                     {"include/windows.h", helper_windows_h},
                                     {"include/Windows.h", helper_windows_h}};
    if (!kit_write_helpers(kit, helpers, COUNT(helpers), error)) return false;
    find_python(kit);
    find_compilers(kit);
    return true;
}

static bool start_helper(const Kit *kit, Language language, const char *folder, const char *const sources[],
                         Child *child, Text *error) {
    static const char *const environment[] = {
        "PATH=/usr/local/bin:/usr/bin:/bin", "LC_ALL=C.UTF-8",         "TERM=xterm", "PYTHONHASHSEED=0",
        "PYTHONIOENCODING=utf-8:replace",    "OPENBLAS_NUM_THREADS=1", NULL};
    const char *tool = kit_tool_for(kit, language, error);
    if (!tool) return false;
    const char *helpers = kit->sandboxed ? "/kit" : kit->helpers;
    Text work = text_new(LANG_EN);
    text_printf(&work, "%s-work", folder);
    char *script = path_join(helpers, "run.sh");
    const char *start[] = {"/bin/sh",
                           script,
                           helpers,
                           kit->sandboxed ? "/submission" : folder,
                           kit->sandboxed ? SANDBOX_WORK : work.chars,
                           languages[language].id,
                           tool};
    int source_count = word_count(sources);
    const char **words = (const char **)allocate((size_t)(COUNT(start) + source_count + 1), sizeof *words);
    memcpy((void *)words, (const void *)start, sizeof start);
    memcpy((void *)(words + COUNT(start)), (const void *)sources, (size_t)source_count * sizeof *words);

    Sandbox sandbox = {0};
    sandbox_share(&sandbox, kit->helpers, "/kit");
    sandbox_share(&sandbox, folder, "/submission");
    for (int i = 0; language == LANGUAGE_PYTHON && i < kit->python_folder_count; i++)
        sandbox_share(&sandbox, kit->python_folders[i], kit->python_folders[i]);
    if (!kit->sandboxed) scratch_remove(work.chars); /* what an earlier try left */
    bool started = kit->sandboxed ? sandbox_start(&sandbox, child, words, environment, error)
                                  : scratch_make_folder(work.chars, error) &&
                                        child_start(child, words, environment, error);
    free((void *)words);
    free(script);
    text_free(&work);
    return started;
}

Launch *launch_start(const Kit *kit, Language language, const char *folder, const char *const sources[],
                     Text *error) {
    Launch *launch = allocate(1, sizeof *launch);
    if (start_helper(kit, language, folder, sources, &launch->helper, error)) return launch;
    free(launch);
    return NULL;
}

Millis launch_time_to_start(void) {
    return 0;
}

void launch_command(Launch *launch, const char *line) {
    child_command(&launch->helper, line);
}

void launch_answer(Launch *launch, const char *line) {
    child_answer(&launch->helper, line);
}

int launch_read(Launch *launch, char *bytes, int room, Millis timeout) {
    return child_read(&launch->helper, bytes, room, timeout);
}

Activity launch_activity(const Launch *launch) {
    return child_activity(&launch->helper);
}

/* The helper tells of every other end itself. */
LaunchEnd launch_end(Launch *launch, int *signal) {
    (void)launch;
    *signal = 0;
    return LAUNCH_GONE;
}

void launch_stop(Launch *launch) {
    child_stop(&launch->helper);
    free(launch);
}
