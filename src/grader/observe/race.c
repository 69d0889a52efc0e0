#include "grader/observe/race.h"

#include "grader/observe/die_labels.h"
#include "grader/observe/number_labels.h"
#include "grader/observe/opening_rolls.h"
#include "judge/log/move.h"

#include <math.h>

enum {
    MOST_ROLLS = 4096,
    MOVES_TO_LEARN = 300,
    MOVES_TO_LEARN_MORE = 3000,
    LONGEST_GAME_TO_LEARN = 120,
    SHORTEST_GAME = 8,
    FEWEST_MOVES = 12
};

typedef struct {
    size_t at;
    int note; /* the first that is of its move */
    double die;
} DieRoll;

typedef struct {
    int count;
    DieRoll list[MOST_ROLLS];
} Rolls;

static void find_calls(const Game *game, const Record *record, int from_note, Rolls *rolls) {
    int function = game->rubric->watching.text->die_function, call = from_note;
    for (int i = from_note; i < record->note_count && rolls->count < MOST_ROLLS; i++) {
        const Note *note = &record->notes[i];
        if (note->kind == NOTE_CALL && note->function == function) call = i;
        if (note->kind != NOTE_RETURN || note->function != function) continue;
        char *rest = NULL;
        double die = strtod(note->text, &rest);
        if (rest != note->text && fabs(die) < CELL_LARGEST)
            rolls->list[rolls->count++] = (DieRoll){record->notes[call].at, call, floor(die)};
    }
}

static bool find_labelled(const LineWords *words, uint32_t label, double *number) {
    uint32_t labels[LABELS_A_NUMBER];
    for (int i = 0; i < words->count; i++) {
        if (words->tokens[i].kind != TOKEN_NUMBER || fabs(words->values[i]) >= CELL_LARGEST) continue;
        number_labels(words, i, labels);
        *number = words->values[i];
        for (int kind = 0; kind < LABELS_A_NUMBER; kind++)
            if (labels[kind] == label) return true;
    }
    return false;
}

static void find_rolls(const RaceReading *reading, const Game *game, const Record *record, size_t from,
                       int note, Rolls *rolls) {
    rolls->count = 0;
    if (reading->rolls_by_function) {
        find_calls(game, record, note, rolls);
        return;
    }
    LineWords words;
    for (Span text = record_text(record, from, record->output.length);
         !span_is_empty(text) && rolls->count < MOST_ROLLS;) {
        DieRoll roll = {(size_t)(text.start - record->output.chars)};
        line_words_read(&words, game, next_line(&text));
        if (!find_labelled(&words, reading->die_label, &roll.die)) continue;
        while (note < record->note_count && record->notes[note].at <= roll.at) note++;
        roll.note = note;
        rolls->list[rolls->count++] = roll;
    }
}

int race_count_rolls(const RaceReading *reading, const Game *game, const Record *record, size_t from,
                     int from_note) {
    Rolls rolls;
    find_rolls(reading, game, record, from, from_note, &rolls);
    return rolls.count;
}

static TurnSample sample_at(const Game *game, const Record *record, const Rolls *rolls, int i) {
    const DieRoll *roll = &rolls->list[i];
    bool repeats = i > 0 && roll[-1].die == game->rubric->watching.text->repeating_face && roll[-1].die > 0;
    return (TurnSample){
        record_text(record, i > 0 ? roll[-1].at : 0, roll->at),
        record_text(record, roll->at, i + 1 < rolls->count ? roll[1].at : record->output.length), 0, repeats,
        repeats};
}

/* Where nobody is named, whoever was named last still plays. A program that names nobody is taken to have two
 * players, in turn. */
static RaceMove move_at(const RaceReading *reading, const Game *game, const TurnSample *sample, double die,
                        int last_player, int *unnamed) {
    int player = turn_label_read(&reading->turns, game, sample->before, sample->after);
    *unnamed += player == NOBODY && reading->turns.key;
    if (!reading->turns.key) player = sample->repeats ? last_player : (last_player + 1) % 2;
    if (player == NOBODY) player = max_int(last_player, 0);
    return (RaceMove){sample->after, 0, min_int(player, MAX_PLAYERS - 1), (int)die};
}

typedef struct {
    int count;
    TurnSample *samples;
    double *dice;
} Samples;

static Samples take_samples(const RaceReading *reading, const Game *game, Record *const records[], int count,
                            int most) {
    Samples taken = {0, allocate((size_t)most, sizeof(TurnSample)), allocate((size_t)most, sizeof(double))};
    Rolls *rolls = allocate(1, sizeof *rolls);
    for (int record = 0; record < count && taken.count < most; record++) {
        find_rolls(reading, game, records[record], 0, 0, rolls);
        for (int i = 0; i < min_int(rolls->count, LONGEST_GAME_TO_LEARN) && taken.count < most; i++) {
            taken.samples[taken.count] = sample_at(game, records[record], rolls, i);
            taken.samples[taken.count].game = record;
            taken.dice[taken.count++] = rolls->list[i].die;
        }
    }
    free(rolls);
    return taken;
}

/* Returns how many moves it learnt from. */
static int learn_labels(RaceReading *reading, const Game *game, Record *const records[], int count,
                        bool with_turns) {
    Samples taken =
        take_samples(reading, game, records, count, with_turns ? MOVES_TO_LEARN : MOVES_TO_LEARN_MORE);
    if (with_turns) reading->turns = turn_label_learn(game, taken.samples, taken.count);
    RaceMove *moves = allocate((size_t)taken.count, sizeof *moves);
    for (int i = 0; i < taken.count; i++) {
        bool is_first = i == 0 || taken.samples[i].game != taken.samples[i - 1].game;
        moves[i] = move_at(reading, game, &taken.samples[i], taken.dice[i],
                           is_first ? NOBODY : moves[i - 1].player, &(int){0});
        moves[i].game = taken.samples[i].game;
    }
    reading->positions =
        taken.count >= FEWEST_MOVES ? positions_learn(game, moves, taken.count) : (PositionLabels){0};
    free(moves);
    free(taken.samples);
    free(taken.dice);
    return taken.count;
}

bool race_learn(RaceReading *reading, const Game *game, Record *const records[], int count) {
    static const double PLAIN = 0.55;
    *reading = (RaceReading){.rolls_by_function = game->rubric->watching.text->die_function != NO_FUNCTION};
    int moves = reading->rolls_by_function ? learn_labels(reading, game, records, count, true) : 0;
    if (reading->positions.merit > PLAIN * moves && moves > 0) return true;
    RaceReading still = {0};
    DieLabels dice = die_labels_find(game, records, count);
    for (const DieLabel *die = dice.list; die < dice.list + dice.count; die++) {
        RaceReading tried = {.die_label = die->label};
        moves = learn_labels(&tried, game, records, count, true);
        if (!still.turns.key) still = tried;
        if ((!tried.turns.key && game->max_players > 2) ||
            !(tried.positions.follows_die || die->is_usual_die))
            continue;
        if (tried.positions.merit > 1.1 * reading->positions.merit) *reading = tried;
        if (reading->positions.merit > PLAIN * moves) break;
    }
    if (reading->positions.merit > 0) return true;
    *reading = still;
    reading->stands_still = true;
    return still.turns.key && canvas_stands_still(&records[0]->canvas);
}

bool race_learn_positions(RaceReading *reading, const Game *game, Record *const records[], int count) {
    RaceReading learnt = *reading;
    if (reading->stands_still) return false;
    learn_labels(&learnt, game, records, count, false);
    bool is_same = learnt.positions.count == reading->positions.count &&
                   learnt.positions.is_in_doubt == reading->positions.is_in_doubt &&
                   memcmp(learnt.positions.list, reading->positions.list, sizeof learnt.positions.list) == 0;
    if (is_same || learnt.positions.merit == 0) return false;
    *reading = learnt;
    return true;
}

static void count_answers(const Record *record, int first, int end, PlayedMove *move) {
    for (const Note *note = record->notes + first; note < record->notes + end; note++)
        move->answers += note->kind == NOTE_ANSWER;
}

static bool has_retyped(const Record *record, int first, int end) {
    for (int i = first; i < end; i++)
        if (record->notes[i].is_retyped) return true;
    return false;
}

static double position_in(const Game *game, const PlayedMove *move) {
    return move->row.cell[game->rubric->watching.text->position_column];
}

/* Whether two players in a row set out from the start, just after the game was far advanced. The last
 * move does not count, since the ending's numbers may be taken for its position. */
static bool begins_again(const RaceReading *reading, const Game *game, const PlayedGame *played,
                         const Rolls *rolls, int i) {
    enum { FAR = 40 };
    if (i < 2 || i + 2 >= played->count || game->max_players > 2) return false;
    const PlayedMove *move = &played->moves[i];
    int start = reading->positions.start;
    return position_in(game, move - 1) >= FAR && position_in(game, move) == start + rolls->list[i].die &&
           (position_in(game, move + 1) == start + rolls->list[i + 1].die ||
            position_in(game, move + 1) == start);
}

/* Another game begins there, or where the items are laid out anew. A program that lays them out at every move
 * is only wrong. */
static void cut_sequel(const RaceReading *reading, const Game *game, const Record *record, const Rolls *rolls,
                       PlayedGame *played) {
    int layouts = 0, layout_function = game->rubric->watching.text->layout_function;
    bool lays_out = false;
    for (int i = 0; played->count > 0 && i < rolls->list[0].note; i++)
        lays_out |= record->notes[i].kind == NOTE_CALL && record->notes[i].function == layout_function;
    for (int i = 1; i <= played->count; i++) {
        const Note *layout = NULL,
                   *end = record->notes + (i < played->count ? rolls->list[i].note : record->note_count);
        for (const Note *note = record->notes + rolls->list[i - 1].note; note < end && !layout; note++)
            if (note->kind == NOTE_CALL && note->function == layout_function) layout = note;
        bool is_laid_out = layout && layouts++ == 0 && i >= SHORTEST_GAME;
        if (!is_laid_out && (lays_out || !begins_again(reading, game, played, rolls, i))) continue;
        if (is_laid_out) played->moves[i - 1].text_end = layout->at;
        played->count = i;
        played->has_sequel = true;
        return;
    }
}

/* A place is left to the rules, since the program may have a track of its own. */
static void put_position(const Game *game, Position position, Row *row) {
    row->cell[game->rubric->watching.text->position_column] =
        position.step == NO_POSITION || position.is_place ? CELL_LEFT_OUT : position.step;
    if (game->rubric->watching.canvas)
        row_put_place(row, game->log,
                      position.is_place ? position.place : (Point){CELL_LEFT_OUT, CELL_LEFT_OUT});
}

static int mover_of(const RaceReading *reading, const PlayedGame *played, int move) {
    return reading->turns.key ? (int)played->moves[move].row.cell[COLUMN_PLAYER] - played->first_player
                              : move % 2;
}

static void read_last_position(const RaceReading *reading, const Game *game, const Record *record,
                               PlayedGame *played) {
    int column = game->rubric->watching.text->position_column, from = NO_POSITION;
    PlayedMove *last = &played->moves[played->count - 1];
    if (reading->turns.key && last->row.cell[COLUMN_PLAYER] == CELL_LEFT_OUT) return; /* it is unfinished */
    for (const PlayedMove *move = played->moves; move < last; move++) {
        bool is_own = reading->turns.key ? move->row.cell[COLUMN_PLAYER] == last->row.cell[COLUMN_PLAYER]
                                         : (last - move) % 2 == 0;
        if (is_own && move->row.cell[column] != CELL_LEFT_OUT) from = (int)move->row.cell[column];
    }
    RaceMove race = {record_text(record, last[-1].text_end, last->text_end), 0,
                     mover_of(reading, played, played->count - 1),
                     (int)last->row.cell[move_column_of(game->log, STEP_DIE)]};
    put_position(game, positions_read_last(&reading->positions, game, &race, from), &last->row);
}

static void skip_opening_rolls(const RaceReading *reading, const Game *game, const Record *record,
                               Rolls *rolls) {
    RaceMove moves[MOVES_TO_FIND_OPENING];
    int count = min_int(rolls->count, COUNT(moves));
    for (int i = 0; i < count; i++) {
        TurnSample sample = sample_at(game, record, rolls, i);
        moves[i] = move_at(reading, game, &sample, rolls->list[i].die, i > 0 ? moves[i - 1].player : NOBODY,
                           &(int){0});
    }
    int skipped = opening_rolls_count(&reading->positions, game, moves, count);
    rolls->count -= skipped;
    memmove(rolls->list, rolls->list + skipped, (size_t)rolls->count * sizeof *rolls->list);
}

/* The die may settle a draw. Such rolls are the few that follow the only reckoning of the scores. */
static void drop_closing_rolls(const Game *game, const Record *record, Rolls *rolls) {
    enum { MOST_CLOSING_ROLLS = 6 };
    int first = -1, last = -1, function = game->rubric->watching.text->formula_function;
    for (int i = 0; i < record->note_count; i++) {
        if (record->notes[i].kind != NOTE_CALL || record->notes[i].function != function) continue;
        if (first < 0) first = i;
        last = i;
    }
    int moves = 0;
    while (moves < rolls->count && rolls->list[moves].note <= first) moves++;
    if (moves >= max_int(SHORTEST_GAME, rolls->count - MOST_CLOSING_ROLLS) && moves < rolls->count &&
        rolls->list[moves].note > last)
        rolls->count = moves;
}

/* Adds a move for each roll from `first` on. Returns how many name no player. */
static int add_moves(const RaceReading *reading, const Game *game, const Record *record, const Rolls *rolls,
                     int first, PlayedGame *played) {
    int unnamed = 0, player = played->count > 0 ? mover_of(reading, played, played->count - 1) : NOBODY;
    played->moves =
        reallocate(played->moves, (size_t)(played->count + rolls->count - first), sizeof *played->moves);
    for (int i = first; i < rolls->count; i++) {
        const DieRoll *roll = &rolls->list[i];
        TurnSample sample = sample_at(game, record, rolls, i);
        int unnamed_before = unnamed;
        RaceMove race = move_at(reading, game, &sample, roll->die, player, &unnamed);
        player = race.player;
        Position position =
            reading->stands_still ? (Position){0} : positions_read(&reading->positions, game, &race);
        PlayedMove *move = &played->moves[played->count++];
        *move = (PlayedMove){.key = NO_ACTION,
                             .text_end = (size_t)(sample.after.end - record->output.chars),
                             .moment = roll->note,
                             .press = NO_ACTION};
        for (int column = 0; column < MAX_COLUMNS; column++) move->row.cell[column] = CELL_LEFT_OUT;
        /* A question may come in the middle of a move, before it says whose it is. */
        bool is_unfinished =
            i + 1 == rolls->count && unnamed > unnamed_before && position.step == NO_POSITION;
        if (reading->turns.key && !is_unfinished)
            move->row.cell[COLUMN_PLAYER] = player + played->first_player;
        move->row.cell[move_column_of(game->log, STEP_DIE)] = roll->die;
        put_position(game, position, &move->row);
        count_answers(record, roll->note, i + 1 < rolls->count ? roll[1].note : record->note_count, move);
        move->was_retyped = has_retyped(record, i > 0 ? roll[-1].note : 0, roll->note);
        /* The others count the question that leads to the next roll. */
        if (i > 0 && i == rolls->count - 1) move->answers = max_int(move->answers, move[-1].answers);
    }
    return unnamed;
}

void race_read(const RaceReading *reading, const Game *game, const Record *record, PlayedGame *played) {
    Rolls *rolls = allocate(1, sizeof *rolls);
    find_rolls(reading, game, record, 0, 0, rolls);
    skip_opening_rolls(reading, game, record, rolls);
    drop_closing_rolls(game, record, rolls);
    played->first_player = reading->turns.key ? reading->turns.first_number : 1;
    int unnamed = add_moves(reading, game, record, rolls, 0, played);
    cut_sequel(reading, game, record, rolls, played);
    if (!reading->stands_still && played->count > 1 && (played->has_sequel || played->end == GAME_LEFT))
        read_last_position(reading, game, record, played);
    /* In this game the players have names that were not learnt. */
    if (3 * unnamed > rolls->count + 3)
        played->doubtful_columns |= BIT(COLUMN_PLAYER) | BIT(game->rubric->watching.text->position_column);
    if (reading->positions.is_in_doubt)
        played->doubtful_columns |= BIT(game->rubric->watching.text->position_column);
    free(rolls);
}

/* The roll before the last move's is found again, since that move's words may begin after it. */
void race_read_on(const RaceReading *reading, const Game *game, const Record *record, PlayedGame *played) {
    const PlayedMove *settled = &played->moves[--played->count - 1];
    Rolls rolls;
    find_rolls(reading, game, record, settled[-1].text_end, settled->moment, &rolls);
    add_moves(reading, game, record, &rolls, 1, played);
}
