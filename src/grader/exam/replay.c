#include "grader/exam/replay.h"

#include "grader/observe/drawing.h"
#include "grader/observe/observer.h"

enum { PATIENCE_MS = 1000, LONGEST_REPLAY_MS = 30000, MOST_OUTPUT = 48 << 20, MOST_PROBED_QUESTIONS = 400 };

typedef struct {
    Conversation *conversation;
    const Record *first;
    ReplayWishes *wishes;
    Observer observer;
    int next_note, probed_questions;
    size_t output_size;
    Drawing drawing;
    int drawing_moment;
    bool is_stopping;
} Replaying;

static void stop(Replaying *replaying) {
    if (!replaying->is_stopping) conversation_stop_game(replaying->conversation);
    replaying->is_stopping = true;
}

static bool is_probing(const Replaying *replaying) {
    return replaying->wishes->probe && replaying->wishes->probe->first_note > 0;
}

/* A function that is being probed may wait for a key of its own. */
static void answer(Replaying *replaying, HelperMessage message) {
    NoteKind kind = message.kind == MESSAGE_QUESTION ? NOTE_ANSWER : NOTE_LUCK;
    const Record *first = replaying->first;
    while (replaying->next_note < first->note_count && first->notes[replaying->next_note].kind >= NOTE_CALL)
        replaying->next_note++;
    if (kind == NOTE_ANSWER) observer_take_question(&replaying->observer);
    bool has_next =
        replaying->next_note < first->note_count && first->notes[replaying->next_note].kind == kind;
    if (is_probing(replaying) ? replaying->probed_questions++ >= MOST_PROBED_QUESTIONS : !has_next) {
        stop(replaying);
        return;
    }
    const char *text = is_probing(replaying) ? "" : first->notes[replaying->next_note++].text;
    conversation_answer(replaying->conversation, text);
    if (kind == NOTE_ANSWER)
        observer_take_answer(&replaying->observer, question_of(message).kind, text,
                             (GivenAnswer){1, NO_ACTION, NO_ACTION});
}

/* Called when a moment is over, so the last picture of each stands. */
static void hand_over_drawing(const Replaying *replaying) {
    const ReplayWishes *wishes = replaying->wishes;
    if (replaying->drawing.shapes.length == 0 || !wishes->take_drawing) return;
    Text svg = text_new(LANG_EN);
    drawing_finish(&replaying->drawing, &svg);
    wishes->take_drawing(wishes->context, replaying->drawing_moment, svg.chars);
    text_free(&svg);
}

static void take_message(Replaying *replaying, HelperMessage message) {
    CorridorProbe *probe = replaying->wishes->probe;
    if (observer_take(&replaying->observer, message))
        observer_catch_up(&replaying->observer, UP_TO_LAST_LINE);
    replaying->output_size += message.size;
    if (message.kind == MESSAGE_SILENCE || message.kind == MESSAGE_BUSY ||
        replaying->output_size > MOST_OUTPUT)
        stop(replaying);
    if (message.kind == MESSAGE_QUESTION || message.kind == MESSAGE_WANTS_LUCK) answer(replaying, message);
    if (message.kind == MESSAGE_CALL && probe && !is_probing(replaying))
        conversation_answer(replaying->conversation, corridor_probe_answer(probe, replaying->observer.record,
                                                                           TEXT(LANG_EN, TEXT_LINE)));
    if (message.kind == MESSAGE_SHAPE) drawing_add(&replaying->drawing, message.text);
    if (message.kind != MESSAGE_PICTURE) return;
    if (replaying->drawing_moment != replaying->observer.record->canvas.numbers) hand_over_drawing(replaying);
    drawing_begin(&replaying->drawing, message.text);
    replaying->drawing_moment = replaying->observer.record->canvas.numbers;
}

Record *replay_game(Conversation *conversation, const Reader *reader, const Record *record,
                    ReplayWishes *wishes) {
    GameOrder order = record->order;
    order.wants_picture = false;
    order.watching |= wishes->probe ? PROBES_CALLS : 0;
    order.first_picture = wishes->first_moment;
    order.pictures_end = wishes->moments_end;
    Replaying replaying = {
        conversation, record, wishes, {reader, record_new(&order)}, .drawing = drawing_new()};
    observer_start(&replaying.observer, &(PlayedGame){0}, wishes->keeps_pictures, true);

    conversation_begin_game(conversation, &order);
    for (Millis began = conversation->time_used;
         conversation->time_used - began < 2 * (Millis)LONGEST_REPLAY_MS;) {
        HelperMessage message = conversation_listen(conversation, PATIENCE_MS + order.thinking_ms);
        if (message.kind == MESSAGE_END || message.kind == MESSAGE_GONE) break;
        if (!replaying.is_stopping) take_message(&replaying, message);
        if (conversation->time_used - began > LONGEST_REPLAY_MS) stop(&replaying);
    }
    hand_over_drawing(&replaying);
    observer_take_end(&replaying.observer);
    observer_free(&replaying.observer, NULL);
    drawing_free(&replaying.drawing);
    return replaying.observer.record;
}
