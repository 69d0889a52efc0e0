#include "cli/plotter.h"

#include "base/text/words.h"
#include "cli/output.h"
#include "os/file.h"

bool plotter_open(Plotter *plotter, const Arguments *arguments, Text *error) {
    *plotter = (Plotter){.path = arguments->value[FLAG_PLOT]};
    if (!plotter->path) return true;
    const char *subject = tr(error->lang, "The ending of --plot's file");
    if (word_choose(path_ending(plotter->path), WORDS("svg", "png", "pdf"), subject, error) < 0) return false;
    plotter->graphics = graphics_require(arguments, error);
    if (!plotter->graphics) return false;
    /* Tried now, so that a long run is not wasted. */
    Text *cause = TEXT(error->lang, TEXT_LINE);
    if (!file_can_write(plotter->path, cause)) return output_refuse(plotter->path, cause, error);
    plotter->scene = allocate(1, sizeof *plotter->scene);
    return true;
}

bool plotter_finish(Plotter *plotter, Text *error) {
    Text *cause = TEXT(error->lang, TEXT_LINE);
    bool written = !plotter->scene || plotter->graphics->write_picture(plotter->scene, plotter->path, cause);
    free(plotter->scene);
    return written || output_refuse(plotter->path, cause, error);
}
