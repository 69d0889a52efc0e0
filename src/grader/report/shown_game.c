#include "grader/report/shown_game.h"

void shown_game_add(const Grade *grade, const Terms *terms, Text *text, Text *error) {
    if (!grade->transcript) {
        say(error, "Grading this submission plays no game %d.", terms->shown_game);
        return;
    }
    char *lines = copy_of(grade->transcript);
    for (char *line = strtok(lines, "\n"); line; line = strtok(NULL, "\n"))
        text_printf(text, "%s\n", SAFE(line));
    free(lines);
}
