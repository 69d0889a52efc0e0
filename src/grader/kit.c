#include "grader/kit.h"

#include "os/path.h"
#include "os/scratch.h"
#include "text/words.h"

/* The files of src/grader/helpers/, which the build turns into these. */
extern const unsigned char helper_run_sh[], helper_runner_py[], helper_channel_py[], helper_stand_ins_py[],
    helper_canvas_py[], helper_shim_c[], helper_conio_h[], helper_windows_h[];

static bool write_helpers(const Kit *kit, Text *error) {
    /* Windows does not mind a header's letter case. */
    static const struct {
        const char *name;
        const unsigned char *text;
    } helpers[] = {{"run.sh", helper_run_sh},
                   {"runner.py", helper_runner_py},
                   {"channel.py", helper_channel_py},
                   {"stand_ins.py", helper_stand_ins_py},
                   {"canvas.py", helper_canvas_py},
                   {"shim.c", helper_shim_c},
                   {"include/conio.h", helper_conio_h},
                   {"include/Conio.h", helper_conio_h},
                   {"include/windows.h", helper_windows_h},
                   {"include/Windows.h", helper_windows_h}};
    bool written = true;
    for (int i = 0; i < COUNT(helpers) && written; i++) {
        char *path = path_join(kit->helpers, helpers[i].name);
        written = scratch_write(path, helpers[i].text, strlen((const char *)helpers[i].text), error);
        free(path);
    }
    return written;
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

bool kit_open(Kit *kit, bool sandboxed, Text *error) {
    *kit = (Kit){.sandboxed = sandboxed};
    Text *cause = TEXT(error->lang, TEXT_PARAGRAPH);
    if (sandboxed && !sandbox_works(cause))
        return refuse(error,
                      "Students' programs run in a sandbox, and none works here. %s\nInstall bubblewrap. Or, "
                      "on a machine that "
                      "holds nothing of value, add --no-sandbox.",
                      cause->chars);
    kit->scratch = scratch_make(cause);
    kit->helpers = kit->scratch ? path_join(kit->scratch, "kit") : NULL;
    if (!kit->scratch || !write_helpers(kit, cause))
        return refuse(error, "A temporary folder could not be made. %s", cause->chars);
    find_python(kit);
    find_compilers(kit);
    return true;
}

void kit_close(Kit *kit) {
    if (kit->scratch) scratch_remove(kit->scratch);
    for (int i = 0; i < kit->python_folder_count; i++) free(kit->python_folders[i]);
    free(kit->python);
    free(kit->helpers);
    free(kit->scratch);
}

static const char *tool_for(const Kit *kit, Language language, Text *error) {
    static const char *const names[] = {"python3", "gcc", "g++"};
    const bool present[] = {kit->python != NULL, kit->has_c, kit->has_cpp};
    if (present[language]) return language == LANGUAGE_PYTHON ? kit->python : names[language];
    say(error, "'%s' is not installed.", names[language]);
    return NULL;
}

bool kit_start(const Kit *kit, Language language, const char *folder, const char *const sources[], int worker,
               Child *child, Text *error) {
    static const char *const languages[] = {"python", "c", "c++"};
    static const char *const environment[] = {
        "PATH=/usr/local/bin:/usr/bin:/bin", "LC_ALL=C.UTF-8",         "TERM=xterm", "PYTHONHASHSEED=0",
        "PYTHONIOENCODING=utf-8:replace",    "OPENBLAS_NUM_THREADS=1", NULL};
    const char *tool = tool_for(kit, language, error);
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
                           languages[language],
                           tool};
    int source_count = word_count(sources);
    const char **words = (const char **)allocate((size_t)(COUNT(start) + source_count + 1), sizeof *words);
    memcpy((void *)words, (const void *)start, sizeof start);
    memcpy((void *)(words + COUNT(start)), (const void *)sources, (size_t)source_count * sizeof *words);

    Sandbox sandbox = {.worker = worker};
    sandbox_share(&sandbox, kit->helpers, "/kit");
    sandbox_share(&sandbox, folder, "/submission");
    for (int i = 0; language == LANGUAGE_PYTHON && i < kit->python_folder_count; i++)
        sandbox_share(&sandbox, kit->python_folders[i], kit->python_folders[i]);
    bool started = kit->sandboxed ? sandbox_start(&sandbox, child, words, environment, error)
                                  : scratch_make_folder(work.chars, error) &&
                                        child_start(child, words, environment, error);
    free((void *)words);
    free(script);
    text_free(&work);
    return started;
}
