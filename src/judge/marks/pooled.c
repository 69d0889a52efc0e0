#include "judge/marks/pooled.h"

#include <math.h>

/* With so many outcomes, one that never comes, or comes twice as often as it should, is plain. */
enum { ENOUGH_OUTCOMES = 1200 };

/* Pearson's statistic passes this once in 10^9 tries with six outcomes, and more seldom with fewer. Where
 * each is expected under 50 times the curve is no guide, so it is not used. */
static const double FAR_FROM_EVEN = 51, TOO_RARE = 1e-9;
enum { FEWEST_EXPECTED = 50 };

static int outcomes_in(const Column *column) {
    int count = 0;
    while (column->codes && column->codes[count].words) count++;
    return column->codes ? count : DIE_FACES;
}

static const char *add_outcome(Text *text, const Column *column, int action) {
    text_printf(text, "%d", move_cell_of(column, action));
    return column->codes ? text_printf(text, " (%s)", column->codes[action].words[text->lang]) : text->chars;
}

/* `last_place` is by the player's number, and is brought up to date. */
static bool row_goes_forward(const LogFormat *format, const Row *row, double last_place[MAX_PLAYERS + 1]) {
    int column = 0;
    while (column < format->column_count - 1 && !format->columns[column].numbers_cells) column++;
    if (!cell_is_between(row->cell[COLUMN_PLAYER], 0, MAX_PLAYERS)) return false;
    double *last = &last_place[(int)row->cell[COLUMN_PLAYER]];
    bool goes_forward = row->cell[column] > *last;
    *last = row->cell[column];
    return goes_forward;
}

static int count_outcomes(const Interpretation *reading, const PlayedGames *played, int column,
                          int counts[DIE_FACES]) {
    const Column *format = &reading->variant.game->log->columns[column];
    int total = 0, outcomes = outcomes_in(format);
    for (const PlayedGame *game = played->games; game < played->games + played->count; game++) {
        double last_place[MAX_PLAYERS + 1] = {0};
        for (int i = 0; i < game->moves; i++) {
            Row row = interpretation_row(reading, game, i);
            /* A move that does not go forward may have no spin, and then a program prints any value, or the
             * last again. */
            if (format->content == HOLDS_SPIN &&
                !row_goes_forward(reading->variant.game->log, &row, last_place))
                continue;
            for (int action = 0; action < outcomes; action++) {
                bool came = row.cell[column] == move_cell_of(format, action);
                counts[action] += came;
                total += came;
            }
        }
    }
    return total;
}

static Finding judge_column(const Interpretation *reading, const PlayedGames *played, int column, Text *why) {
    const Column *format = &reading->variant.game->log->columns[column];
    int counts[DIE_FACES] = {0}, outcomes = outcomes_in(format);
    assert(outcomes <= DIE_FACES);
    int total = count_outcomes(reading, played, column, counts), worst = 0;
    double expected = (double)total / outcomes, pearson = 0;
    for (int action = 0; action < outcomes && total > 0; action++) {
        pearson += (counts[action] - expected) * (counts[action] - expected) / expected;
        if (fabs(counts[action] - expected) > fabs(counts[worst] - expected)) worst = action;
    }
    for (int action = 0; action < outcomes; action++) {
        if (counts[action] > 0 || outcomes * pow(1 - 1.0 / outcomes, total) > TOO_RARE) continue;
        say(why, "In %d moves, '%s' was never %s. Each value must come as often as the others.", total,
            format->names[why->lang], add_outcome(TEXT(why->lang, TEXT_WORD), format, action));
        return FINDING_FAILS;
    }
    if (expected >= FEWEST_EXPECTED && pearson > FAR_FROM_EVEN) {
        say(why, "In %d moves, '%s' was %s %d times, where about %.0f is fair.", total,
            format->names[why->lang], add_outcome(TEXT(why->lang, TEXT_WORD), format, worst), counts[worst],
            expected);
        return FINDING_FAILS;
    }
    if (total >= ENOUGH_OUTCOMES) return FINDING_HOLDS;
    say(why, "Only %d values of '%s' were seen, which is too few.", total, format->names[why->lang]);
    return FINDING_WANTS_MORE;
}

/* Whether the games that ran long enough all begin with the same rolls. */
static bool repeats_itself(const PlayedGames *played, int die, Text *why) {
    enum { ROLLS = 4, GAMES = 6 };
    const PlayedGame *first = NULL;
    int alike = 0;
    for (const PlayedGame *game = played->games; game < played->games + played->count; game++) {
        if (game->moves < ROLLS || game->rows[0].read.row.cell[die] < 0) continue;
        if (!first) first = game;
        for (int i = 0; i < ROLLS; i++)
            if (game->rows[i].read.row.cell[die] != first->rows[i].read.row.cell[die]) return false;
        alike++;
    }
    if (alike >= GAMES)
        say(why,
            "All %d games began with the same rolls. In C, call srand(time(NULL)) once; in Python, give "
            "random.seed no number.",
            alike);
    return alike >= GAMES;
}

Finding pooled_chance(const Interpretation *reading, const PlayedGames *played, Text *why) {
    const LogFormat *format = reading->variant.game->log;
    int die = move_column_of(format, STEP_DIE), spin = move_column_of(format, STEP_SPIN);
    if (repeats_itself(played, die, why)) return FINDING_FAILS;
    Finding of_die = judge_column(reading, played, die, why);
    if (of_die != FINDING_HOLDS || spin == NO_COLUMN) return of_die;
    return judge_column(reading, played, spin, why);
}

Finding pooled_keys(const Game *game, const PlayedGames *played, int *example, Text *why) {
    enum { ENOUGH = 10 };
    int column = move_column_of(game->log, STEP_CHOICE), right[MAX_CHOICES] = {0}, wrong[MAX_CHOICES] = {0},
        made[MAX_CHOICES] = {0};
    int examples[MAX_CHOICES] = {0}, keys_that_work = 0;
    for (int index = 0; index < played->count; index++) {
        for (const PlayedRow *row = played->games[index].rows;
             row < played->games[index].rows + played->games[index].moves; row++) {
            if (row->key == NO_ACTION || row->fumbled ||
                !cell_is_between(row->read.row.cell[column], 0, game->choice_count - 1))
                continue;
            if (row->read.row.cell[column] == row->key) {
                right[row->key]++;
                continue;
            }
            wrong[row->key]++;
            made[row->key] = (int)row->read.row.cell[column];
            examples[row->key] = index;
        }
    }
    for (int key = 0; key < game->choice_count; key++)
        keys_that_work += right[key] >= ENOUGH && wrong[key] == 0;
    /* If hardly any key works, the program takes other keys than those that it was given. */
    for (int key = 0; key < game->choice_count && keys_that_work >= 2; key++) {
        if (wrong[key] < ENOUGH || right[key] > 0) continue;
        *example = examples[key];
        say(why, "When '%s' is pressed, the program plays '%s'.", game->choices[key].words[why->lang],
            game->choices[made[key]].words[why->lang]);
        return FINDING_FAILS;
    }
    return FINDING_HOLDS;
}
