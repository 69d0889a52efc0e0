#include "cli/visit.h"
#include "store/load.h"

static Status run(const Arguments *arguments, Text *error) {
    Visit *visit = visit_plan(arguments, error);
    if (!visit) return STATUS_TROUBLE;
    if (!load_file(arguments->operands[0], &visit->session->match, error)) return visit_abandon(visit);
    return visit_run(visit, BEGIN_REPLAYING, error);
}

const CliCommand replay_command = {
    .name = N_("replay"),
    .operands = N_("SAVE"),
    .summary = N_("Step through a saved game, forward and back."),
    .example = "recreo replay game.json",
    .fewest_operands = 1,
    .most_operands = 1,
    .flags = TAKES(FLAG_UI) | TAKES(FLAG_SPEED),
    .run = run,
};
