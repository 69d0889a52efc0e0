#include "store/save_text.h"

#include "save/save.h"
#include "store/json.h"

static int count_unchanged(const SaveText *text, const Match *match) {
    int same = 0;
    for (; same < min_int(text->count, match->length); same++)
        if (text->entries[same].action != match->history[same].action ||
            text->entries[same].too_slow != match->history[same].too_slow)
            break;
    return same;
}

/* Each line begins with its line break, and ends with a comma. */
static void keep_lines(SaveText *text, int count) {
    for (; text->count > count; text->count--) {
        do text->lines.length--;
        while (text->lines.chars[text->lines.length] != '\n');
        text->lines.chars[text->lines.length] = '\0';
    }
}

char *save_text_write(SaveText *text, const Match *match) {
    if (!text->lines.chars) text->lines = text_new(LANG_EN);
    /* At least one action is formatted again, so that the list has its layout and ends with no comma. */
    keep_lines(text, max_int(0, min_int(count_unchanged(text, match), match->length - 1)));
    Field *save = save_write_from(match, text->count);
    char *json = json_from_fields(save, false);
    field_free(save);
    if (match->length == 0) return json;

    /* The actions are the save's last member, and hold no bracket. */
    const char *list = strrchr(json, '[') + 1;
    const char *list_end = strrchr(json, '"') + 1;
    Text whole = text_new(LANG_EN);
    text_add_part(&whole, json, (size_t)(list - json));
    text_add_part(&whole, text->lines.chars, text->lines.length);
    text_add(&whole, list);
    text_add_part(&text->lines, list, (size_t)(list_end - list));
    text_add(&text->lines, ",");
    text->entries = reallocate(text->entries, (size_t)match->length, sizeof(HistoryEntry));
    for (; text->count < match->length; text->count++)
        text->entries[text->count] = match->history[text->count];
    free(json);
    return whole.chars;
}

void save_text_free(SaveText *text) {
    free(text->entries);
    free(text->lines.chars);
    *text = (SaveText){0};
}
