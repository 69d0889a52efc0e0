#include "cli/grading.h"

const CliCommand grade_command = {
    .name = N_("grade"),
    .operands = N_("GAME PATH..."),
    .summary =
        N_("Run and mark programs in Python, C, C++ or Java: one file, or a class in a folder or a zip."),
    .example = "recreo grade turtludo class.zip --csv grades.csv --report reports",
    .fewest_operands = 2,
    .most_operands = INT32_MAX,
    .flags = TAKES(FLAG_RULE) | TAKES(FLAG_LENIENT) | TAKES(FLAG_STRICT) | TAKES(FLAG_POINTS) |
             TAKES(FLAG_ONE) | TAKES(FLAG_JSON) | TAKES(FLAG_CSV) | TAKES(FLAG_SEPARATOR) |
             TAKES(FLAG_REPORT) | TAKES(FLAG_WORKSHEET) | TAKES(FLAG_FORMAT) | TAKES(FLAG_SHOW) |
             TAKES(FLAG_SEED) | TAKES(FLAG_THREADS) | TAKES(FLAG_NO_SANDBOX) | TAKES(FLAG_AGAIN),
    .run = grading_run,
};
