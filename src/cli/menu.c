/* `recreo`, with no command, opens the menu. */
#include "cli/game_loop.h"
#include "cli/online_choice.h"
#include "os/console.h"

static Status run(const Arguments *arguments, Text *error) {
    GameLoop *loop = game_loop_new(arguments, error);
    if (!loop) return STATUS_TROUBLE;
    loop->opens_online = arguments->value[FLAG_ONLINE] != NULL;
    if (loop->opens_online && !online_require(arguments, error)) return game_loop_abandon(loop);
    /* Usually the menu hands over only when online play is chosen. But a script's lines would be lost then.
     */
    bool is_script = loop->preferences.input == INPUT_LINES && !console_is_terminal();
    if (is_script || online_choice_has_business()) online_require(arguments, TEXT(LANG_EN, TEXT_WORD));
    return game_loop_run(loop, LEAVE_TO_MENU, error);
}

const CliCommand menu_command = {
    .name = "",
    .operands = N_("[COMMAND]"),
    .summary = N_("Three classic programming-course games. With no command, it opens a menu."),
    .example = "recreo play turtludo --seats human,cpu",
    .flags = TAKES(FLAG_UI) | TAKES(FLAG_SPEED) | TAKES(FLAG_ONLINE),
    .run = run,
};
