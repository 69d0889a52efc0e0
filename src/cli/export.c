/* `recreo export` writes a saved game as a log or a picture. */
#include "base/text/words.h"
#include "cli/arguments.h"
#include "cli/graphics.h"
#include "cli/output.h"
#include "engine/view/frame.h"
#include "judge/log/writer.h"
#include "store/load.h"

static bool write_log(const Match *match, const char *path, Text *error) {
    char *csv = log_write_csv(match);
    bool written = file_write(path, csv, strlen(csv), error);
    free(csv);
    return written;
}

static bool write_picture(const Graphics *graphics, const Match *match, const char *path, Text *error) {
    Frame frame;
    Scene *scene = allocate(1, sizeof *scene);
    frame_of_match(match, error->lang, &frame);
    frame.still = true;
    match_game(match)->look->scene(&frame, scene);
    bool written = graphics->write_picture(scene, path, error);
    free(scene);
    return written;
}

static bool export_match(const Arguments *arguments, const Graphics *graphics, Match *match, Text *error) {
    const char *out = arguments->operands[1];
    if (!load_file(arguments->operands[0], match, error)) return false;
    uint64_t moves = (uint64_t)match->moves;
    if (!arguments_number(arguments, FLAG_MOVE, 0, moves, &moves, error)) return false;
    match_seek(match, match_length_after(match, (int)moves));

    Text *cause = TEXT(error->lang, TEXT_LINE);
    bool written = graphics ? write_picture(graphics, match, out, cause) : write_log(match, out, cause);
    return written || output_refuse(out, cause, error);
}

static Status run(const Arguments *arguments, Text *error) {
    const char *out = arguments->operands[1];
    int kind = word_choose(path_ending(out), WORDS("csv", "svg", "png", "pdf"),
                           tr(error->lang, "The ending of OUT"), error);
    if (kind < 0) return STATUS_TROUBLE;
    if (path_is_same(arguments->operands[0], out)) {
        say(error, "'%s' is the save itself. Choose another name for OUT.", SAFE(out));
        return STATUS_TROUBLE;
    }
    bool is_picture = kind > 0;
    const Graphics *graphics = is_picture ? graphics_require(arguments, error) : NULL;
    if (is_picture && !graphics) return STATUS_TROUBLE;
    Match *match = match_new();
    bool exported = export_match(arguments, graphics, match, error);
    match_free(match);
    return exported ? STATUS_OK : STATUS_TROUBLE;
}

const CliCommand export_command = {
    .name = N_("export"),
    .operands = N_("SAVE OUT"),
    .summary = N_("Write a saved game as a .csv log, or as an .svg, .png or .pdf picture."),
    .example = "recreo export game.json board.png --move 0",
    .fewest_operands = 2,
    .most_operands = 2,
    .flags = TAKES(FLAG_MOVE),
    .run = run,
};
