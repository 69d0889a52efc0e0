/* `recreo play` starts a local game, or opens a table. */
#include "cli/game_loop.h"
#include "cli/setup_flags.h"

static Status open_table(const Arguments *arguments, const Setup *setup, Text *error) {
    static const Flag private_flags[] = {FLAG_SEED, FLAG_DICE, FLAG_RACK, FLAG_PRACTICE};
    for (int i = 0; i < COUNT(private_flags); i++) {
        if (!arguments->value[private_flags[i]]) continue;
        say(error,
            "--%s does not go with --server: a table is the same for everyone, and its luck is secret.",
            flag_specs[private_flags[i]].name);
        return STATUS_TROUBLE;
    }
    JoinOptions options = {.setup = setup, .hints = arguments->value[FLAG_HINTS] != NULL};
    if (!link_read_server(arguments->value[FLAG_SERVER], TEXT_IN(LANG_EN, options.server), error))
        return STATUS_TROUBLE;
    /* The others give their own names, so the first that is listed is this player's, whatever their seat. */
    const char *name = NULL;
    for (int player = MAX_PLAYERS - 1; player >= 0; player--)
        if (setup->names[player][0] && (!name || setup->seats[player] == SEAT_HUMAN))
            name = setup->names[player];
    return game_loop_run_online(arguments, options, name, error);
}

static Status run(const Arguments *arguments, Text *error) {
    Setup setup;
    if (!flags_read_setup(arguments, SEAT_HUMAN, &setup, error)) return STATUS_TROUBLE;
    if (arguments->value[FLAG_SERVER]) return open_table(arguments, &setup, error);
    if (arguments->value[FLAG_HINTS]) {
        say(error, "--hints only goes with --server.");
        return STATUS_TROUBLE;
    }
    GameLoop *loop = game_loop_new(arguments, error);
    if (!loop) return STATUS_TROUBLE;
    if (!game_loop_start_saving(loop, arguments, setup_has_person(&setup), error))
        return game_loop_abandon(loop);

    const Game *game = setup.variant.game;
    loop->asks_how_many = game->min_players < game->max_players && !arguments->value[FLAG_PLAYERS] &&
                          !arguments->value[FLAG_SEATS];
    match_start(&loop->session.match, &setup);
    return game_loop_run(loop, LEAVE_TO_PLAY, error);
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
             TAKES(FLAG_SPEED) | TAKES(FLAG_SAVE) | TAKES(FLAG_FORCE) | TAKES(FLAG_SERVER) |
             TAKES(FLAG_HINTS),
    .run = run,
};
