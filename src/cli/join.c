/* `recreo join` goes to a table by its link, or by its code. */
#include "cli/game_loop.h"
#include "cli/online_choice.h"

static bool read_table(const Arguments *arguments, JoinOptions *options, Text *error) {
    const char *typed = arguments->operands[0], *server = arguments->value[FLAG_SERVER];
    if (!server) return online_choice_read_table(typed, options, error);
    if (!code_read(typed, strlen(typed), options->code))
        return refuse(error, "--server goes with a code. A link names its own server.");
    return link_read_server(server, TEXT_IN(LANG_EN, options->server), error);
}

static Status run(const Arguments *arguments, Text *error) {
    const char *name = arguments->value[FLAG_NAME];
    JoinOptions options = {.watches = arguments->value[FLAG_WATCH] != NULL};
    if (!read_table(arguments, &options, error)) return STATUS_TROUBLE;
    if (name && !name_is_valid(name, error)) return STATUS_TROUBLE;
    return game_loop_run_online(arguments, options, name, error);
}

const CliCommand join_command = {
    .name = N_("join"),
    .operands = N_("LINK|CODE"),
    .summary = N_("Take a seat at a table, or take yours again."),
    .example = "recreo join http://192.168.1.20:8620/K7MW3D --name Ana",
    .fewest_operands = 1,
    .most_operands = 1,
    .flags = TAKES(FLAG_NAME) | TAKES(FLAG_WATCH) | TAKES(FLAG_UI) | TAKES(FLAG_SPEED) | TAKES(FLAG_SAVE) |
             TAKES(FLAG_FORCE) | TAKES(FLAG_SERVER),
    .run = run,
};
