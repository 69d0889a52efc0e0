#include "grader/exam/exhibits.h"

#include "grader/exam/move_words.h"
#include "grader/exam/recording.h"
#include "grader/exam/replay.h"
#include "grader/exam/valid_text.h"

/* A long game is cut after so many moves, unless a mark points further. Once its pictures have taken so many
 * bytes, only the moves that a mark points at get one. */
enum { MOST_MOVES = 300, MOST_PICTURE_BYTES = 400 << 10 };

typedef struct {
    const Marks *marks;
    const PlayedGame *game;
    int last_move;
    Field **frames; /* from move 0, which is the opening, to the last */
    int next_drawn;
    char *picture; /* of the latest frame that got one */
    size_t picture_bytes;
} Recorder;

/* Its last lines, since a move may redraw the screen many times. */
static void add_lines(Field *group, const char *key, const Record *record, size_t start, size_t end) {
    enum { MOST_LINES = 36, LONGEST_LINE = 200 };
    Span text = record_text(record, start < record->output.length ? start : record->output.length,
                            end < record->output.length ? end : record->output.length);
    int lines = 0;
    for (Span rest = text; !span_is_empty(rest); next_line(&rest)) lines++;
    Text copy = text_new(LANG_EN);
    for (; !span_is_empty(text); lines--) {
        Span line = next_line(&text);
        if (lines > MOST_LINES || span_is_empty(line)) continue;
        text_add_part(text_then(&copy, "\n"), line.start,
                      (size_t)min_int((int)(line.end - line.start), LONGEST_LINE));
    }
    if (copy.length > 0) valid_text_add(group, key, copy.chars);
    text_free(&copy);
}

static int move_of(const Mark *mark, const PlayedGame *game) {
    return mark->move > 0 ? min_int(mark->move, game->count) : game->count;
}

static bool is_pointed_at(const Recorder *recorder, int move) {
    for (const Mark *mark = recorder->marks->of; mark < recorder->marks->of + MAX_CRITERIA; mark++) {
        int wrong = move_of(mark, recorder->game);
        if (mark->game == recorder->game->number &&
            (move == wrong - 1 || move == wrong || move == mark->shown_in_move))
            return true;
    }
    return false;
}

static void set_picture(Recorder *recorder, int move, const char *picture) {
    if (recorder->picture_bytes > MOST_PICTURE_BYTES && !is_pointed_at(recorder, move)) picture = "";
    recorder->picture_bytes += recording_set_picture(recorder->frames[move], recorder->picture, picture);
    free(recorder->picture);
    recorder->picture = copy_of(picture);
}

/* On a canvas, the opening is how things stood just before the first move's die. */
static int moment_of(const PlayedGame *game, int move) {
    return move > 0 ? game->moves[move - 1].moment : max_int(0, game->moves[0].moment - 1);
}

static void take_drawing(void *context, int moment, const char *svg) {
    Recorder *recorder = context;
    for (; recorder->next_drawn <= recorder->last_move; recorder->next_drawn++) {
        int wanted = moment_of(recorder->game, recorder->next_drawn);
        if (wanted > moment) return;
        set_picture(recorder, recorder->next_drawn, wanted == moment ? svg : "");
    }
}

static const char *screen_at(const Screens *screens, int exchange) {
    return screens->exchanges[min_int(exchange, screens->count - 1)].picture;
}

/* A program may announce the result on a screen that has no table. */
static void add_screens(Recorder *recorder, Field *recorded, const Screens *screens) {
    const PlayedGame *game = recorder->game;
    for (int move = 0; move <= recorder->last_move; move++)
        set_picture(recorder, move,
                    screen_at(screens, move > 0 ? game->moves[move - 1].moment : screens->layout_exchange));
    if (game->count == 0 || recorder->last_move < game->count) return;
    int later = game->moves[game->count - 1].moment + 1;
    if (later < screens->count && !screens->exchanges[later].view.is_found &&
        strcmp(screen_at(screens, later), recorder->picture) != 0)
        valid_text_add(recorded, "ending", screen_at(screens, later));
}

static void add_text(Recorder *recorder, Field *recorded, const Record *record) {
    size_t start = 0;
    for (int move = 1; move <= recorder->last_move; move++) {
        size_t end = recorder->game->moves[move - 1].text_end;
        add_lines(recorder->frames[move], "text", record, start, end);
        start = end;
    }
    if (recorder->last_move == recorder->game->count) add_lines(recorded, "ending", record, start, SIZE_MAX);
}

static void add_frames(Recorder *recorder, Field *recorded, const Terms *terms) {
    recorder->frames = (Field **)allocate((size_t)recorder->last_move + 1, sizeof(Field *));
    for (int move = 0; move <= recorder->last_move; move++) {
        Text *read = TEXT(terms->lang, TEXT_PARAGRAPH);
        if (move == 0) say(read, "Before the first move.");
        if (move > 0) move_words_add(read, terms->variant.game, recorder->game, move - 1);
        recorder->frames[move] = field_add(field_ensure(recorded, "frames", FIELD_LIST), NULL, FIELD_GROUP);
        valid_text_add(recorder->frames[move], "read", read->chars);
    }
}

static void record_game(ExamContext *context, int index) {
    const PlayedGame *game = &context->seen.games[index];
    Recorder recorder = {&context->grade->marks, game, game->count, .picture = copy_of("")};
    while (recorder.last_move > MOST_MOVES && !is_pointed_at(&recorder, recorder.last_move))
        recorder.last_move--;

    /* In a game that was read from its text, a moment is not the canvas's. */
    bool is_drawn = context->has_turtles && game->count > 0 && game->read_from != READ_FROM_TEXT &&
                    !context->reader.game->rubric->watching.screen;
    Field *recorded = recording_add_game(context->grade->games, game->number, is_drawn ? "drawing" : "text");
    add_frames(&recorder, recorded, context->terms);
    ReplayWishes wishes = {.keeps_pictures = true, .take_drawing = take_drawing, .context = &recorder};
    if (is_drawn) {
        wishes.first_moment = moment_of(game, 0);
        wishes.moments_end = moment_of(game, recorder.last_move) + 1;
    }
    Record *again = replay_game(&context->conversation, &context->reader, context->records[index], &wishes);
    if (is_drawn) take_drawing(&recorder, INT32_MAX, ""); /* for the moves that the replay did not reach */
    if (again->screens.count > 0) {
        field_add_text(field_without(recorded, "shows"), "shows", "screen");
        add_screens(&recorder, recorded, &again->screens);
    } else {
        add_text(&recorder, recorded, again);
    }
    record_free(again);
    free((void *)recorder.frames);
    free(recorder.picture);
}

static bool is_better_sample(const PlayedGame *game, const PlayedGame *other) {
    bool has_result = game->source != RESULT_UNSEEN;
    if (has_result != (other->source != RESULT_UNSEEN)) return has_result;
    if (game->has_chosen_dice != other->has_chosen_dice) return other->has_chosen_dice;
    return has_result ? game->count < other->count : game->count > other->count;
}

void exhibits_gather(ExamContext *context) {
    const Observations *seen = &context->seen;
    const Marks *marks = &context->grade->marks;
    int sample = 0, recorded = 0;
    for (int i = 0; i < seen->game_count; i++) {
        bool is_wanted = false;
        for (int criterion = 0; criterion < MAX_CRITERIA; criterion++)
            is_wanted |= marks->of[criterion].game == seen->games[i].number;
        if (is_wanted) record_game(context, i);
        recorded += is_wanted;
        if (is_better_sample(&seen->games[i], &seen->games[sample])) sample = i;
    }
    if (recorded == 0 && seen->game_count > 0) record_game(context, sample);
}
