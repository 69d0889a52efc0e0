#include "cli/visit.h"

static Status run(const Arguments *arguments, Text *error) {
    Visit *visit = visit_plan(arguments, error);
    return visit ? visit_run(visit, BEGIN_AT_MENU, error) : STATUS_TROUBLE;
}

const CliCommand menu_command = {
    .name = "",
    .operands = N_("[COMMAND]"),
    .summary = N_("Three classic programming-course games. With no command, it opens a menu."),
    .example = "recreo play turtludo --seats human,cpu",
    .flags = TAKES(FLAG_UI) | TAKES(FLAG_SPEED),
    .run = run,
};
