/* `recreo`, with no command, opens the menu. */
#include "cli/game_loop.h"

static Status run(const Arguments *arguments, Text *error) {
    GameLoop *loop = game_loop_new(arguments, error);
    return loop ? game_loop_run(loop, LEAVE_TO_MENU, error) : STATUS_TROUBLE;
}

const CliCommand menu_command = {
    .name = "",
    .operands = N_("[COMMAND]"),
    .summary = N_("Three classic programming-course games. With no command, it opens a menu."),
    .example = "recreo play turtludo --seats human,cpu",
    .flags = TAKES(FLAG_UI) | TAKES(FLAG_SPEED),
    .run = run,
};
