#include "cli/grading.h"

const CliCommand marks_command = {
    .name = N_("marks"),
    .operands = N_("FOLDER"),
    .summary =
        N_("Finish marking a graded class, in your browser or from a script, and export its final marks."),
    .example = "recreo marks reports --scale 1-7 --pass 4@60 --csv final.csv",
    .fewest_operands = 1,
    .most_operands = 1,
    .flags = TAKES(FLAG_STUDENT) | TAKES(FLAG_SET) | TAKES(FLAG_ADJUST) | TAKES(FLAG_REASON) |
             TAKES(FLAG_COMMENT) | TAKES(FLAG_TEAM) | TAKES(FLAG_POINTS) | TAKES(FLAG_SCALE) |
             TAKES(FLAG_PASS) | TAKES(FLAG_JSON) | TAKES(FLAG_CSV) | TAKES(FLAG_SEPARATOR) |
             TAKES(FLAG_WORKSHEET) | TAKES(FLAG_REPLACE) | TAKES(FLAG_PAGES) | TAKES(FLAG_PORT),
    .run = marks_run,
};
