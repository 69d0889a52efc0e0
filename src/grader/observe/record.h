/* All that was seen of one game, before any of it is understood. The readers turn it into moves, and may do
 * so again when they have learnt more. Its answers are enough to play the same game again. */
#pragma once

#include "grader/observe/canvas.h"
#include "grader/observe/screens.h"
#include "grader/run/conversation.h"

typedef enum { NOTE_ANSWER, NOTE_LUCK, NOTE_CALL, NOTE_RETURN } NoteKind;

/* Something that happened between two bytes of the output. */
typedef struct {
    NoteKind kind;
    size_t at;
    int function;
    float arguments[TRACED_ARGUMENTS]; /* NAN for one that is no number */
    char text[32];                     /* the answer, or the result */
    bool is_retyped;
} Note;

typedef struct {
    GameOrder order;
    Text output; /* with no escape codes */
    int note_count, answers;
    Note *notes;
    Canvas canvas;
    Screens screens;
    SeenLayout *probed; /* the corridor, from a probe of the same game; or NULL */
} Record;

Record *record_new(const GameOrder *order);
void record_add_note(Record *record, Note note);

/* From MESSAGE_CALL or MESSAGE_RETURN. */
Note note_of_call(HelperMessage message);

static inline Span record_text(const Record *record, size_t start, size_t end) {
    return (Span){record->output.chars + start, record->output.chars + end};
}

/* Whether both call the same functions with the same numbers, as far as the shorter goes. */
bool record_has_same_calls(const Record *first, const Record *second);

/* Forgets the output from there on, and the notes made in it. */
void record_cut(Record *record, size_t length);

/* It can then only be played again. */
void record_keep_only_answers(Record *record);

void record_free(Record *record);
