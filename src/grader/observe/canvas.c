#include "grader/observe/canvas.h"

#include "grader/observe/canvas_doubts.h"
#include "grader/observe/opening_rolls.h"
#include "grader/observe/pieces.h"
#include "grader/observe/printed_dice.h"
#include "judge/log/move.h"

#include <math.h>

enum { MAX_SIGHTINGS = 100000 };

static void add_sighting(Canvas *canvas, Sighting sighting) {
    if (canvas->count == MAX_SIGHTINGS) return;
    if (canvas->count == canvas->capacity) {
        canvas->capacity = max_int(2 * canvas->capacity, 256);
        canvas->sightings = reallocate(canvas->sightings, (size_t)canvas->capacity, sizeof sighting);
    }
    canvas->sightings[canvas->count++] = sighting;
}

void canvas_note_place(Canvas *canvas, const char *message) {
    char *rest = NULL;
    long thing = strtol(message, &rest, 10);
    double x = strtod(rest, &rest), y = strtod(rest, &rest);
    if (thing < 0 || thing >= MAX_CANVAS_THINGS || !isfinite(x + y)) return;
    add_sighting(canvas, (Sighting){(int)thing, (ThingRank)(strtoul(rest, NULL, 10) % RANKS), {x, y}});
    canvas->things = max_int(canvas->things, (int)thing + 1);
}

void canvas_note_answer(Canvas *canvas, size_t text_start) {
    canvas->asked = true;
    if (canvas->things > 0) add_sighting(canvas, (Sighting){A_QUESTION, .text_start = text_start});
}

/* random() gives a fraction, which a program scales. Any other number that no die could give is no roll. */
void canvas_note_number(Canvas *canvas, const char *message, size_t text_start) {
    char *rest = NULL;
    double number = strtod(message, &rest);
    if (number > 0 && number < 1) number = 1 + floor(number * DIE_FACES);
    bool is_roll = rest != message && cell_is_between(number, 0, DIE_FACES + 1);
    add_sighting(canvas, (Sighting){NO_THING, .number = is_roll ? number : CELL_LEFT_OUT,
                                    .after_question = canvas->asked, .is_no_number = rest == message,
                                    .text_start = text_start});
    canvas->asked = false;
    canvas->numbers++;
}

bool canvas_stands_still(const Canvas *canvas) {
    enum { MANY_ROLLS = 8 };
    Point *places = allocate((size_t)canvas->things, sizeof *places);
    int rolls = 0, moves = 0;
    for (const Sighting *seen = canvas->sightings; seen < canvas->sightings + canvas->count; seen++) {
        rolls += seen->thing == NO_THING;
        if (seen->thing < 0) continue;
        moves += rolls > 1 && !point_equal(places[seen->thing], seen->place);
        places[seen->thing] = seen->place;
    }
    free(places);
    return canvas->things > 0 && rolls >= MANY_ROLLS && moves == 0;
}

bool canvas_pieces_stand_still(const Canvas *canvas, const Game *game) {
    const CanvasWatching *watching = game->rubric->watching.canvas;
    if (!watching || canvas->things == 0 || !canvas_stands_still(canvas)) return false;
    Pieces pieces = pieces_find(canvas, watching);
    return pieces.of[0].thing != NO_THING && pieces.of[1].thing != NO_THING;
}

typedef struct {
    const Game *game;
    PlayedGame *played;
    Pieces pieces;
    bool questions_end_moves;
    bool skips_asides; /* numbers that nobody asked for, and after which no piece goes on */
    int asides, asked_moves;
    int draws;          /* in this move */
    double spare;       /* the one before the latest */
    bool was_asked_for; /* any of them */
    int numbers;
    Places now, before; /* the second is where they stood at the roll */
    Places at_question; /* the last in this move at which a piece was on its way */
    bool has_been_asked;
    double roll;
    size_t roll_text;
    bool rolled, looks_like_a_roll, missed_a_roll;
    unsigned placed; /* the pieces that have reached their starts */
    int last_real;   /* how many rows there are up to the last one in which a piece moved */
} Tracking;

static int face_of(double number) {
    return cell_is_between(number, 1, DIE_FACES) ? (int)number : 0;
}

static bool only_sends_home(const Tracking *tracking) {
    const CanvasWatching *watching = tracking->game->rubric->watching.canvas;
    for (int player = 0; player < MAX_PLAYERS; player++)
        if ((tracking->now.stirred & BIT(player)) &&
            !point_equal(tracking->now.of[player], watching->start_of(player)))
            return false;
    return true;
}

static void add_move(Tracking *tracking, size_t text_end) {
    PlayedGame *played = tracking->played;
    bool displaced = false;
    for (int player = 0; player < MAX_PLAYERS; player++)
        displaced |= !point_equal(tracking->now.of[player], tracking->before.of[player]);
    /* A random number before any piece has moved may have been for a colour. */
    if (!displaced && played->count == 0 && !tracking->looks_like_a_roll) return;
    bool is_aside = !tracking->was_asked_for && played->count > 0 && only_sends_home(tracking);
    tracking->asides += is_aside;
    tracking->asked_moves += tracking->was_asked_for && displaced;
    if (is_aside && tracking->skips_asides) {
        PlayedMove *last = &played->moves[played->count - 1];
        last->text_end = text_end;
        tracking->now.stirred |= played->places[played->count].stirred;
        played->places[played->count] = tracking->now;
        last->spare_face = face_of(tracking->roll);
        return;
    }
    tracking->missed_a_roll |= tracking->roll == CELL_LEFT_OUT;
    PlayedMove *move = &played->moves[played->count];
    *move = (PlayedMove){.key = NO_ACTION,
                         .text_start = tracking->roll_text,
                         .text_end = text_end,
                         .moment = tracking->numbers,
                         .spare_face = tracking->draws == 2 ? face_of(tracking->spare) : 0};
    for (int column = 0; column < MAX_COLUMNS; column++) move->row.cell[column] = CELL_LEFT_OUT;
    move->row.cell[move_column_of(tracking->game->log, STEP_DIE)] = tracking->roll;
    played->places[played->count++] = tracking->before;
    played->places[played->count] = tracking->now;
    if (displaced) tracking->last_real = played->count;
}

static bool are_all_home(const Tracking *tracking, const Places *places) {
    for (int player = 0; player < MAX_PLAYERS; player++)
        if (!point_equal(places->of[player], tracking->game->rubric->watching.canvas->start_of(player)))
            return false;
    return true;
}

/* Pieces that all go home after a question are set out for another game. */
static bool begins_again(Tracking *tracking, size_t text_end) {
    enum { SHORTEST_GAME = 10 };
    if (!tracking->has_been_asked || tracking->played->count < SHORTEST_GAME ||
        !are_all_home(tracking, &tracking->now))
        return false;
    tracking->now = tracking->at_question;
    add_move(tracking, text_end);
    tracking->played->has_sequel = true;
    return true;
}

static void track_number(Tracking *tracking, const Sighting *seen) {
    if (begins_again(tracking, seen->text_start)) return;
    /* A remark may be chosen at random, at any time in a move. */
    if (seen->is_no_number && !seen->after_question && tracking->looks_like_a_roll) {
        tracking->numbers++;
        return;
    }
    /* Several numbers in a row, with nothing between them, are a die that tumbles. */
    if (tracking->now.stirred || (seen->after_question && !tracking->questions_end_moves)) {
        if (tracking->rolled) add_move(tracking, seen->text_start);
        tracking->draws = 0;
        tracking->was_asked_for = false;
    }
    tracking->numbers++;
    tracking->draws++;
    tracking->was_asked_for |= seen->after_question;
    tracking->has_been_asked = false;
    tracking->before = tracking->now;
    tracking->spare = tracking->roll;
    tracking->roll = seen->number;
    tracking->roll_text = seen->text_start;
    tracking->rolled = true;
    tracking->looks_like_a_roll = seen->after_question && tracking->placed && seen->number != CELL_LEFT_OUT;
    tracking->now.stirred = 0;
}

static void track(Tracking *tracking, const Sighting *seen) {
    if (seen->thing == A_QUESTION && !are_all_home(tracking, &tracking->now)) {
        tracking->at_question = tracking->now;
        tracking->has_been_asked = true;
        if (tracking->questions_end_moves && tracking->rolled && tracking->now.stirred) {
            add_move(tracking, seen->text_start);
            tracking->before = tracking->now;
            tracking->roll_text = seen->text_start;
            tracking->now.stirred = 0;
        }
    }
    if (seen->thing == NO_THING) {
        track_number(tracking, seen);
        return;
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const Piece *piece = &tracking->pieces.of[player];
        if (piece->thing != seen->thing) continue;
        tracking->placed |= point_equal(seen->place, piece->home) ? BIT(player) : 0;
        if (!(tracking->placed & BIT(player))) continue;
        tracking->now.of[player] =
            pieces_place(&tracking->pieces, tracking->game->rubric->watching.canvas, player, seen->place);
        tracking->now.stirred |= BIT(player);
    }
}

/* Where several pieces go forward after one random number, not every move draws one. */
static int count_joined_moves(const CanvasWatching *watching, const PlayedGame *played) {
    int joined = 0;
    for (const Places *before = played->places; before < played->places + played->count; before++) {
        int travellers = 0;
        for (int player = 0; player < MAX_PLAYERS; player++)
            travellers += !point_equal(before[1].of[player], before->of[player]) &&
                          !point_equal(before[1].of[player], watching->start_of(player));
        joined += travellers > 1;
    }
    return joined;
}

/* Reads them afresh. Returns whether so many moves were followed by an aside that those cannot be moves. */
static bool read_moves(const Canvas *canvas, Tracking tracking, const Text *printed) {
    PlayedGame *played = tracking.played;
    played_game_free(played);
    played->count = 0;
    played->has_sequel = false;
    size_t most = (size_t)(tracking.questions_end_moves ? canvas->count : canvas->numbers) + 1;
    played->moves = allocate(most, sizeof *played->moves);
    played->places = allocate(most + 1, sizeof *played->places);
    for (int i = 0; i < canvas->count && !played->has_sequel; i++) track(&tracking, &canvas->sightings[i]);
    if (tracking.rolled && !played->has_sequel && !begins_again(&tracking, printed->length))
        add_move(&tracking, printed->length);
    /* With no die, a bounce that ends where it began cannot be told from another player's turn. */
    played->count = tracking.last_real;
    int others = played->count - tracking.asides;
    opening_rolls_drop(played);
    if (!printed_dice_take(tracking.game, printed->chars, played) && tracking.missed_a_roll)
        played->count = 0;
    printed_dice_find_spares(tracking.game, printed->chars, played);
    return 4 * tracking.asides > tracking.asked_moves && 4 * tracking.asked_moves >= 3 * others &&
           tracking.asked_moves > 0;
}

static void find_moves(const Canvas *canvas, const Game *game, const Pieces *pieces, const Text *printed,
                       PlayedGame *played) {
    const CanvasWatching *watching = game->rubric->watching.canvas;
    Tracking tracking = {game, played, *pieces};
    for (int player = 0; player < MAX_PLAYERS; player++) tracking.now.of[player] = watching->start_of(player);
    tracking.skips_asides = read_moves(canvas, tracking, printed);
    if (tracking.skips_asides) read_moves(canvas, tracking, printed);
    int joined = count_joined_moves(watching, played);
    if (joined == 0) return;

    PlayedGame parted = {0};
    tracking.played = &parted;
    tracking.questions_end_moves = true;
    tracking.skips_asides = false;
    read_moves(canvas, tracking, printed);
    /* It may have drawn each move's number ahead of time, and then the latest is not the die. */
    if (2 * count_joined_moves(watching, &parted) < joined && printed_dice_fit_moves(game, &parted)) {
        played_game_free(played);
        played->moves = parted.moves;
        played->places = parted.places;
        played->count = parted.count;
        played->has_sequel = parted.has_sequel;
        return;
    }
    played_game_free(&parted);
    if (2 * joined > played->count) played->count = 0;
}

void canvas_read(const Canvas *canvas, const Game *game, const Text *printed, PlayedGame *played) {
    const CanvasWatching *watching = game->rubric->watching.canvas;
    Pieces pieces = pieces_find(canvas, watching);
    find_moves(canvas, game, &pieces, printed, played);
    if (canvas_is_doubtful(canvas, watching, &pieces, played)) played->doubtful_columns = ALL_COLUMNS;
}

void canvas_free(Canvas *canvas) {
    free(canvas->sightings);
}
