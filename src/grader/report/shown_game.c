#include "grader/report/shown_game.h"

#include "judge/log/clean.h"

void shown_game_add(const Grade *grade, const Terms *terms, Text *text, Text *error) {
    if (!grade->transcript) {
        say(error, "Grading this submission plays no game %d.", terms->shown_game);
        return;
    }
    char *clean = log_clean(grade->transcript, strlen(grade->transcript));
    for (char *line = strtok(clean, "\n"); line; line = strtok(NULL, "\n"))
        text_printf(text, "%s\n", SAFE(line));
    free(clean);
}
