#include "grader/run/kit.h"

#include "grader/run/launch.h"
#include "os/path.h"
#include "os/scratch.h"

extern const unsigned char helper_runner_py[], helper_channel_py[], helper_stand_ins_py[], helper_canvas_py[];

static const Helper python_helpers[] = {{"runner.py", helper_runner_py},
                                        {"channel.py", helper_channel_py},
                                        {"stand_ins.py", helper_stand_ins_py},
                                        {"canvas.py", helper_canvas_py}};

bool kit_write_helpers(const Kit *kit, const Helper helpers[], int count, Text *error) {
    bool written = true;
    for (int i = 0; i < count && written; i++) {
        char *path = path_join(kit->helpers, helpers[i].name);
        written = scratch_write(path, helpers[i].text, strlen((const char *)helpers[i].text), error);
        free(path);
    }
    return written;
}

bool kit_open(Kit *kit, bool sandboxed, Text *error) {
    *kit = (Kit){.sandboxed = sandboxed};
    if (sandboxed && !launch_has_sandbox(error)) return false;
    Text *cause = TEXT(error->lang, TEXT_PARAGRAPH);
    kit->scratch = scratch_make(cause);
    kit->helpers = kit->scratch ? path_join(kit->scratch, "kit") : NULL;
    if (kit->scratch && kit_write_helpers(kit, python_helpers, COUNT(python_helpers), cause) &&
        launch_equip(kit, cause))
        return true;
    return refuse(error, "A temporary folder could not be made. %s", cause->chars);
}

void kit_close(Kit *kit) {
    if (kit->scratch) scratch_remove(kit->scratch);
    for (int i = 0; i < kit->python_folder_count; i++) free(kit->python_folders[i]);
    free(kit->python);
    free(kit->helpers);
    free(kit->scratch);
}

const char *kit_tool_for(const Kit *kit, Language language, Text *error) {
    static const char *const names[] = {"python3", "gcc", "g++"};
    const bool present[] = {kit->python != NULL, kit->has_c, kit->has_cpp};
    if (present[language]) return language == LANGUAGE_PYTHON ? kit->python : names[language];
    say(error, "'%s' is not installed.", names[language]);
    return NULL;
}
