#include "grader/exam/recording.h"

#include "grader/exam/valid_text.h"

Field *recording_add_game(Field *games, int number, const char *shows) {
    Field *game = field_add(games, NULL, FIELD_GROUP);
    field_add_number(game, "number", number);
    field_add_text(game, "shows", shows);
    field_add(game, "frames", FIELD_LIST);
    return game;
}

const Field *recording_find_game(const Field *games, int number) {
    for (const Field *game = games ? games->first : NULL; game; game = game->next)
        if (field_find_number(game, "number") == number) return game;
    return NULL;
}

static int count_lines(const char *start, const char *end) {
    int lines = 0;
    for (; start < end; start++) lines += *start == '\n';
    return lines;
}

/* It replaces the lines from number "from" up to "to", or to the end, with those of "put". */
size_t recording_set_picture(Field *frame, const char *before, const char *picture) {
    if (strcmp(before, picture) == 0) return 0;
    size_t head = 0;
    for (size_t i = 0; before[i] && before[i] == picture[i]; i++)
        if (before[i] == '\n') head = i + 1;

    size_t old_length = strlen(before), length = strlen(picture), tail = 0;
    for (size_t i = 1; head + i <= old_length && head + i <= length; i++) {
        if (before[old_length - i] != picture[length - i]) break;
        if (picture[length - i] == '\n') tail = i - 1;
    }

    char *added = copy_of_part(picture + head, length - head - tail);
    Field *change = field_add(frame, "picture", FIELD_GROUP);
    field_add_number(change, "from", count_lines(before, before + head));
    if (tail > 0) field_add_number(change, "to", count_lines(before, before + old_length - tail));
    valid_text_add(change, "put", added);
    free(added);
    return length - head - tail;
}

static const char *after_lines(const char *text, double lines) {
    for (int line = 0; line < lines && *text; text++) line += *text == '\n';
    return text;
}

void recording_apply_frame(Text *picture, const Field *frame) {
    const Field *change = field_find(frame, "picture");
    if (!change) return;
    const char *old = picture->chars;
    Text changed = text_new(picture->lang);
    text_add_part(&changed, old, (size_t)(after_lines(old, field_find_number(change, "from")) - old));
    text_add(&changed, field_find_text(change, "put"));
    if (field_find(change, "to")) text_add(&changed, after_lines(old, field_find_number(change, "to")));
    text_free(picture);
    *picture = changed;
}

void recording_add_still(Field *games, int number, const char *screen) {
    Field *frames = field_ensure(recording_add_game(games, number, "screen"), "frames", FIELD_LIST);
    recording_set_picture(field_add(frames, NULL, FIELD_GROUP), "", screen);
}
