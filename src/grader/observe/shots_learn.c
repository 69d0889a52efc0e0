/* What all the games so far tell of how to read a program's shots. */
#include "grader/observe/shots.h"

/* The screen at which a shot's key was pressed. */
static const Exchange *find_aim(const Screens *screens, const PlayedGame *game, int move) {
    const Exchange *first = &screens->exchanges[move > 0 ? game->moves[move - 1].moment : 0];
    const Exchange *aim = &screens->exchanges[game->moves[move].moment - 1];
    for (const Exchange *exchange = aim; exchange >= first && exchange > screens->exchanges; exchange--)
        if (exchange->piece != NO_PIECE) aim = exchange;
    while (aim > first && aim->answer.press == NO_ACTION) aim--;
    return aim;
}

static bool has_number(const Closing *closing, int number) {
    for (int i = 0; closing && i < closing->count; i++)
        if (closing->numbers[i] == number) return true;
    return false;
}

/* No piece is ever shot twice, and yet the players do not end with half of them each. */
static bool takes_misses_away(const ScreenWatching *watching, const PlayedGame games[], int count) {
    int shared_out = 0, pieces = watching->pieces;
    for (const PlayedGame *game = games; game < games + count; game++) {
        for (int i = 1; i < game->count; i++)
            if (game->moves[i].row.cell[watching->piece_column] ==
                game->moves[i - 1].row.cell[watching->piece_column])
                return false;
        shared_out += has_number(game->closing, pieces / 2) && has_number(game->closing, pieces - pieces / 2);
    }
    return 4 * shared_out < 3 * count;
}

bool shots_learn(ShotReading *reading, const Game *game, const PlayedGame games[], Screens *const screens[],
                 int count) {
    TurnSample samples[MOST_TURN_SAMPLES];
    int taken = 0;
    for (int i = 0; i < count; i++) {
        for (int move = 0; move < games[i].count && taken < MOST_TURN_SAMPLES; move++) {
            bool follows_drop =
                move > 0 && games[i].moves[move - 1].row.cell[screens[i]->watching->drop_column] == 1;
            samples[taken++] = (TurnSample){span_of(find_aim(screens[i], &games[i], move)->words),
                                            span_of(""), i, follows_drop};
        }
    }
    TurnLabel learnt = turn_label_learn(game, samples, taken);
    bool takes_away = takes_misses_away(game->rubric->watching.screen, games, count);
    if (turn_label_is_same(&learnt, &reading->turns) && takes_away == reading->takes_misses_away)
        return false;
    reading->takes_misses_away = takes_away;
    reading->turns = learnt;
    reading->version++;
    return true;
}
