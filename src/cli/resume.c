#include "cli/visit.h"
#include "store/shelf.h"
#include "ui/console.h"

static bool find_latest(Match *match, char path[PATH_SIZE], Text *error) {
    Text *skipped = TEXT(error->lang, TEXT_PARAGRAPH);
    bool found = shelf_find_unfinished(match, path, skipped);
    if (skipped->length > 0) console_complain(skipped->chars);
    return found ||
           refuse(error,
                  "There is no unfinished game to go on with. For one kept with --save, name its file.");
}

static Status run(const Arguments *arguments, Text *error) {
    Visit *visit = visit_plan(arguments, error);
    if (!visit) return STATUS_TROUBLE;
    Match *match = &visit->session->match;
    char latest[PATH_SIZE];
    const char *path = arguments->operand_count > 0        ? arguments->operands[0]
                       : find_latest(match, latest, error) ? latest
                                                           : NULL;
    if (!path || !autosave_resume(&visit->autosave, path, match, error)) return visit_abandon(visit);
    return visit_run(visit, BEGIN_PLAYING, error);
}

const CliCommand resume_command = {
    .name = N_("resume"),
    .operands = N_("[SAVE]"),
    .summary = N_("Go on with a saved game; with none named, the latest unfinished one."),
    .example = "recreo resume game.json",
    .most_operands = 1,
    .flags = TAKES(FLAG_UI) | TAKES(FLAG_SPEED),
    .run = run,
};
