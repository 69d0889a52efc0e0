#include "judge/marks/mark.h"

void mark_set(Mark *mark, MarkStatus status, int game, const char *message) {
    char *copy = message && *message ? copy_of(message) : NULL;
    free(mark->message);
    *mark = (Mark){status, copy, game};
}

void mark_add_line(Mark *mark, const char *line) {
    Text message = text_new(LANG_EN);
    text_add(&message, mark->message ? mark->message : "");
    text_add(text_then(&message, "\n"), line);
    free(mark->message);
    mark->message = message.chars;
}

void marks_free(Marks *marks) {
    for (int criterion = 0; criterion < MAX_CRITERIA; criterion++)
        mark_set(&marks->of[criterion], MARK_UNTESTED, 0, NULL);
}
