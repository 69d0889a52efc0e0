#include "judge/handout/worked_move.h"

#include "engine/view/narrate.h"
#include "judge/log/move.h"

/* Early, so that its picture is still easy to read. */
enum { LATEST_MOVE = 24, SEEDS = 8 };

static bool is_printed(const LogFormat *log, int column) {
    return !(log->substitutes & BIT(column));
}

static void play_move(Match *match, Move *move) {
    move->before = match->state;
    move_begin(move, &match->book);
    for (bool ended = false; !ended;) {
        int action = match_seeded_action(match);
        match_apply(match, action);
        ended = move_take(move, &match->book, action);
    }
}

/* The more kinds of thing happen in a move, the more rules it shows. One with a blank cell shows no line. */
static int worth_of(const LogFormat *log, const Move *move) {
    for (int column = 0; column < log->column_count; column++)
        if (is_printed(log, column) && move->row.cell[column] == CELL_BLANK) return 0;
    int kinds = 0;
    for (const Event *event = move->events.list; event < move->events.list + move->events.count; event++)
        kinds += events_find(&move->events, event->kind) == event;
    return kinds;
}

static void add_line(Text *line, const Game *game, const Row *row) {
    text_add(line, "@recreo");
    for (int column = 0; column < game->log->column_count; column++) {
        if (!is_printed(game->log, column)) continue;
        text_add(line, " ");
        if (game->log->columns[column].content == HOLDS_CHOICE && row->cell[column] != CELL_BLANK)
            text_add(line, game->choices[(int)row->cell[column]].words[line->lang]);
        else
            move_add_cell(line, game, column, row->cell[column]);
    }
}

static void add_words(Text *words, const Match *match, int player) {
    const Game *game = match_game(match);
    Frame frame;
    frame_of_match(match, words->lang, &frame);
    narrate_events(game, &frame, 0, words);
    /* Causes come before their effects, so the last column is the one that takes the most working out. */
    int column = game->log->column_count - 1;
    while (!is_printed(game->log, column)) column--;
    Text *working = TEXT(words->lang, TEXT_PARAGRAPH);
    if (game->log->explain) game->log->explain(&frame, player, column, working);
    if (working->length > 0) text_add(text_then(words, " "), working->chars);
}

void worked_move_play(Match *match, const Variant *variant, Text *words, Text *line) {
    Setup setup;
    setup_start(&setup, variant->game, 0);
    setup.variant = *variant;
    for (int player = 0; player < MAX_PLAYERS; player++) setup.seats[player] = SEAT_HUMAN;

    Move move;
    int best_worth = -1, best_moves = 0;
    uint64_t best_seed = 0;
    for (setup.seed = 1; setup.seed <= SEEDS; setup.seed++) {
        match_start(match, &setup);
        while (match->moves < LATEST_MOVE && !match_is_over(match)) {
            play_move(match, &move);
            int worth = worth_of(variant->game->log, &move);
            if (worth <= best_worth) continue;
            best_worth = worth;
            best_moves = match->moves;
            best_seed = setup.seed;
        }
    }
    assert(best_moves > 0);
    setup.seed = best_seed;
    match_start(match, &setup);
    do play_move(match, &move);
    while (match->moves < best_moves);
    add_words(words, match, move.player);
    add_line(line, variant->game, &move.row);
}
