#include "cli/game_loop.h"
#include "cli/settings.h"

static Status run(const Arguments *arguments, Text *error) {
    const char *path = arguments->value[FLAG_SAVE];
    bool force = arguments->value[FLAG_FORCE] != NULL;
    Setup setup;
    if (!settings_read_setup(arguments, SEAT_HUMAN, &setup, error)) return STATUS_TROUBLE;
    if (force && !path) {
        say(error, "--force only goes with --save.");
        return STATUS_TROUBLE;
    }
    GameLoop *loop = game_loop_new(arguments, error);
    if (!loop) return STATUS_TROUBLE;
    autosave_start(&loop->autosave, setup_has_person(&setup));
    if (path && !autosave_start_in(&loop->autosave, path, force, error)) return game_loop_abandon(loop);

    const Game *game = setup.variant.game;
    bool counted = game->min_players == game->max_players || arguments->value[FLAG_PLAYERS] ||
                   arguments->value[FLAG_SEATS];
    match_start(&loop->session->match, &setup);
    return game_loop_run(loop, counted ? BEGIN_PLAYING : BEGIN_BY_COUNTING, error);
}

const CliCommand play_command = {
    .name = N_("play"),
    .operands = N_("GAME"),
    .summary = N_("Play a game."),
    .example = "recreo play tesoros --seats human,cpu --names Ana",
    .fewest_operands = 1,
    .most_operands = 1,
    .flags = TAKES(FLAG_RULE) | TAKES(FLAG_PLAYERS) | TAKES(FLAG_SEATS) | TAKES(FLAG_NAMES) |
             TAKES(FLAG_SEED) | TAKES(FLAG_DICE) | TAKES(FLAG_RACK) | TAKES(FLAG_PRACTICE) | TAKES(FLAG_UI) |
             TAKES(FLAG_SPEED) | TAKES(FLAG_SAVE) | TAKES(FLAG_FORCE),
    .run = run,
};
