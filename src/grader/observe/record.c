#include "grader/observe/record.h"

#include <math.h>

enum { BATCH = 256, MOST_CALL_NOTES = 100000 };

Record *record_new(const GameOrder *order) {
    Record *record = allocate(1, sizeof *record);
    record->order = *order;
    record->output = text_new(LANG_EN);
    return record;
}

void record_add_note(Record *record, Note note) {
    if (note.kind >= NOTE_CALL && record->note_count >= MOST_CALL_NOTES) return;
    if (record->note_count % BATCH == 0)
        record->notes = reallocate(record->notes, (size_t)record->note_count + BATCH, sizeof note);
    note.at = record->output.length;
    record->notes[record->note_count++] = note;
}

Note note_of_call(HelperMessage message) {
    char *rest = NULL;
    Note note = {message.kind == MESSAGE_CALL ? NOTE_CALL : NOTE_RETURN,
                 .function = (int)(strtoul(message.text, &rest, 10) % MAX_FUNCTIONS)};
    if (note.kind == NOTE_RETURN) text_add(TEXT_IN(LANG_EN, note.text), rest + (*rest == ' '));
    for (int i = 0; i < TRACED_ARGUMENTS && note.kind == NOTE_CALL; i++) {
        const char *start = rest;
        double number = strtod(start, &rest);
        note.arguments[i] = rest != start && fabs(number) < CELL_LARGEST ? (float)number : NAN;
    }
    return note;
}

static bool is_same_call(const Note *first, const Note *second) {
    for (int i = 0; i < TRACED_ARGUMENTS; i++)
        if (islessgreater(first->arguments[i], second->arguments[i])) return false;
    return first->function == second->function;
}

static int next_call(const Record *record, int note) {
    while (note < record->note_count && record->notes[note].kind != NOTE_CALL) note++;
    return note;
}

bool record_has_same_calls(const Record *first, const Record *second) {
    for (int i = next_call(first, 0), j = next_call(second, 0);
         i < first->note_count && j < second->note_count;
         i = next_call(first, i + 1), j = next_call(second, j + 1))
        if (!is_same_call(&first->notes[i], &second->notes[j])) return false;
    return true;
}

void record_cut(Record *record, size_t length) {
    if (length >= record->output.length) return;
    record->output.length = length;
    record->output.chars[length] = '\0';
    while (record->note_count > 0 && record->notes[record->note_count - 1].at >= length) record->note_count--;
}

void record_keep_only_answers(Record *record) {
    text_free(&record->output);
    record->output = text_new(LANG_EN);
    canvas_free(&record->canvas);
    record->canvas = (Canvas){0};
    screens_free(&record->screens);
}

void record_free(Record *record) {
    if (!record) return;
    text_free(&record->output);
    free(record->notes);
    canvas_free(&record->canvas);
    screens_free(&record->screens);
    free(record->probed);
    free(record);
}
