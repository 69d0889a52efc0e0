#include "grader/exam/transcript.h"

#include "grader/exam/move_words.h"

/* It keeps them in order, and after any that are at the same place. It takes over the text. */
static void insert(Transcript *transcript, size_t at, Text *text) {
    int place = transcript->insertion_count++;
    transcript->insertions =
        reallocate(transcript->insertions, (size_t)transcript->insertion_count, sizeof(Insertion));
    for (; place > 0 && transcript->insertions[place - 1].at > at; place--)
        transcript->insertions[place] = transcript->insertions[place - 1];
    transcript->insertions[place] = (Insertion){at, text->chars};
}

static void add_answer(Transcript *transcript, size_t at, const char *answer) {
    static const char *const arrows[][3] = {{"\xE0H", "\033[A", "↑"},
                                            {"\xE0M", "\033[C", "→"},
                                            {"\xE0P", "\033[B", "↓"},
                                            {"\xE0K", "\033[D", "←"}};
    for (int i = 0; i < COUNT(arrows); i++)
        if (text_starts_with(answer, arrows[i][0]) || text_starts_with(answer, arrows[i][1]))
            answer = arrows[i][2];
    Text text = text_new(LANG_EN);
    text_printf(&text, "«%s»\n", answer);
    insert(transcript, at, &text);
}

/* A screen is shown as it stood at each question. `ends` gets where each of those ends. */
static void add_screens(const Record *record, Text *whole, size_t ends[]) {
    for (int i = 0; i < record->screens.count; i++) {
        const Exchange *exchange = &record->screens.exchanges[i];
        bool is_in_flight = exchange->answer.site == 0 && i + 1 < record->screens.count;
        if (!is_in_flight) text_printf(whole, "%s\n", exchange->picture);
        ends[i] = whole->length;
    }
}

void transcript_make(Transcript *transcript, const Game *game, const Record *record, const PlayedGame *played,
                     const char *last_words, Lang lang) {
    bool is_screen = played->read_from == READ_FROM_SCREEN;
    size_t *ends = allocate((size_t)record->screens.count, sizeof *ends);
    Text whole = text_new(LANG_EN);
    if (is_screen)
        add_screens(record, &whole, ends);
    else
        text_add(&whole, record->output.chars);
    text_printf(&whole, "\n%s", last_words);
    transcript->output = whole.chars;
    transcript->moves = played->count;
    transcript->move_ends = allocate((size_t)played->count, sizeof(size_t));
    for (int i = 0; i < played->count; i++) {
        transcript->move_ends[i] = is_screen ? ends[played->moves[i].moment] : played->moves[i].text_end;
        if (played->read_from == READ_FROM_ROWS) continue;
        Text read = text_new(lang);
        text_printf(&read, "\n=== %s\n", move_words_add(TEXT(lang, TEXT_PARAGRAPH), game, played, i));
        insert(transcript, transcript->move_ends[i], &read);
    }
    int answers = 0;
    for (const Note *note = record->notes; note < record->notes + record->note_count; note++) {
        if (note->kind != NOTE_ANSWER) continue;
        if (strcmp(note->text, IDLE_KEY) != 0)
            add_answer(transcript, is_screen ? ends[answers] : note->at, note->text);
        answers++;
    }
    free(ends);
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
