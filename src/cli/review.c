/* `recreo review` reports on a saved game's chances, luck and mistakes. */
#include "analysis/plot.h"
#include "analysis/review_report.h"
#include "cli/output.h"
#include "cli/plotter.h"
#include "os/threads.h"
#include "store/load.h"

static bool review_save(const Arguments *arguments, Match *match, Text *error) {
    const char *save = arguments->operands[0], *plot = arguments->value[FLAG_PLOT];
    Plotter plotter;
    if (plot && path_is_same(save, plot))
        return refuse(error, "'%s' is the save itself. Choose another name for the chart.", SAFE(plot));
    if (!plotter_open(&plotter, arguments, error)) return false;
    if (!load_file(save, match, error)) {
        free(plotter.scene);
        return false;
    }
    Review review = review_match(match, (Effort){0}, threads_as_workers(threads_available()));
    if (arguments->value[FLAG_JSON]) {
        output_json(review_report_fields(&review, match));
    } else {
        Text report = text_new(arguments->lang);
        review_report_write(&review, match, &report);
        output_text(&report);
    }
    if (plotter.scene) plot_review(&review, match, arguments->lang, plotter.scene);
    review_free(&review);
    return plotter_finish(&plotter, error);
}

static Status run(const Arguments *arguments, Text *error) {
    Match *match = match_new();
    bool reviewed = review_save(arguments, match, error);
    match_free(match);
    return reviewed ? STATUS_OK : STATUS_TROUBLE;
}

const CliCommand review_command = {
    .name = N_("review"),
    .operands = N_("SAVE"),
    .summary = N_("Show a saved game's chances move by move, its luck, its dice and its mistakes."),
    .example = "recreo review game.json --plot chances.png",
    .fewest_operands = 1,
    .most_operands = 1,
    .flags = TAKES(FLAG_PLOT) | TAKES(FLAG_JSON),
    .run = run,
};
