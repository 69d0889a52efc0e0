#include "grader/exam/transcript.h"

/* It keeps them in order, and after any that are at the same place. It takes over the text. */
static void insert(Transcript *transcript, size_t at, Text *text) {
    int place = transcript->insertion_count++;
    transcript->insertions =
        reallocate(transcript->insertions, (size_t)transcript->insertion_count, sizeof(Insertion));
    for (; place > 0 && transcript->insertions[place - 1].at > at; place--)
        transcript->insertions[place] = transcript->insertions[place - 1];
    transcript->insertions[place] = (Insertion){at, text->chars};
}

void transcript_add_answer(Transcript *transcript, size_t at, const char *answer) {
    static const char *const arrows[][3] = {{"\xE0H", "\033[A", "↑"},
                                            {"\xE0M", "\033[C", "→"},
                                            {"\xE0P", "\033[B", "↓"},
                                            {"\xE0K", "\033[D", "←"}};
    for (int i = 0; i < COUNT(arrows); i++)
        if (strcmp(answer, arrows[i][0]) == 0 || strcmp(answer, arrows[i][1]) == 0) answer = arrows[i][2];
    Text text = text_new(LANG_EN);
    text_printf(&text, "«%s»\n", answer);
    insert(transcript, at, &text);
}

void transcript_finish(Transcript *transcript, const char *output, const PlayedGame *game,
                       const char *last_words) {
    Text whole = text_new(LANG_EN);
    text_printf(&whole, "%s\n%s", output, last_words);
    transcript->output = whole.chars;
    transcript->moves = game->count;
    transcript->move_ends = allocate((size_t)game->count, sizeof(size_t));
    for (int i = 0; i < game->count; i++) transcript->move_ends[i] = game->moves[i].text_end;
}

/* The last move takes in all that follows it, such as the winner's name. */
void transcript_add_note(Transcript *transcript, int move, const char *note) {
    bool is_inside = move > 0 && move < transcript->moves;
    Text text = text_new(LANG_EN);
    text_printf(&text, "\n^^^ %s\n", note);
    insert(transcript, is_inside ? transcript->move_ends[move - 1] : strlen(transcript->output), &text);
}

char *transcript_write(const Transcript *transcript) {
    Text text = text_new(LANG_EN);
    size_t written = 0;
    for (int i = 0; i < transcript->insertion_count; i++) {
        const Insertion *insertion = &transcript->insertions[i];
        text_add_part(&text, transcript->output + written, insertion->at - written);
        text_add(&text, insertion->text);
        written = insertion->at;
    }
    text_add(&text, transcript->output + written);
    return text.chars;
}

void transcript_free(Transcript *transcript) {
    for (int i = 0; i < transcript->insertion_count; i++) free(transcript->insertions[i].text);
    free(transcript->insertions);
    free(transcript->move_ends);
    free(transcript->output);
    *transcript = (Transcript){0};
}
