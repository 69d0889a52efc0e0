/* `recreo replay` steps through a saved game. */
#include "cli/game_loop.h"
#include "store/load.h"

static Status run(const Arguments *arguments, Text *error) {
    GameLoop *loop = game_loop_new(arguments, error);
    if (!loop) return STATUS_TROUBLE;
    if (!load_file(arguments->operands[0], &loop->session.match, error)) return game_loop_abandon(loop);
    return game_loop_run(loop, LEAVE_TO_REPLAY, error);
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
