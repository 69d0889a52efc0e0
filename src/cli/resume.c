/* `recreo resume` goes on with a saved game. */
#include "cli/game_loop.h"
#include "os/console.h"
#include "store/saves_folder.h"

/* The caller frees the path. */
static char *find_latest(Text *error) {
    Text skipped = text_new(error->lang);
    char *path = saves_folder_find_unfinished(&skipped);
    if (skipped.length > 0) console_complain(skipped.chars);
    text_free(&skipped);
    if (!path)
        say(error, "There is no unfinished game to go on with. For one kept with --save, name its file.");
    return path;
}

static Status run(const Arguments *arguments, Text *error) {
    GameLoop *loop = game_loop_new(arguments, error);
    if (!loop) return STATUS_TROUBLE;
    Match *match = &loop->session.match;
    char *path = arguments->operand_count > 0 ? copy_of(arguments->operands[0]) : find_latest(error);
    bool resumed = path && autosave_resume(&loop->autosave, path, match, error);
    free(path);
    return resumed ? game_loop_run(loop, LEAVE_TO_PLAY, error) : game_loop_abandon(loop);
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
