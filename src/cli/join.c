/* `recreo join` goes to a table by its link. */
#include "cli/game_loop.h"

static Status run(const Arguments *arguments, Text *error) {
    const char *name = arguments->value[FLAG_NAME];
    Text *server = TEXT(LANG_EN, TEXT_LINE);
    JoinOptions options = {
        .server = server->chars, .name = name, .watches = arguments->value[FLAG_WATCH] != NULL};
    if (!link_read(arguments->operands[0], server, options.code, error)) return STATUS_TROUBLE;
    if (name && !name_is_valid(name, error)) return STATUS_TROUBLE;
    return game_loop_run_online(arguments, options, error);
}

const CliCommand join_command = {
    .name = N_("join"),
    .operands = N_("LINK"),
    .summary = N_("Take a seat at a table, or take yours again."),
    .example = "recreo join http://192.168.1.20:8620/K7MW3D --name Ana",
    .fewest_operands = 1,
    .most_operands = 1,
    .flags = TAKES(FLAG_NAME) | TAKES(FLAG_WATCH) | TAKES(FLAG_UI) | TAKES(FLAG_SPEED) | TAKES(FLAG_SAVE) |
             TAKES(FLAG_FORCE),
    .run = run,
};
