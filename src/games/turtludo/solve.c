/* TurtLudo's Solver. With one die the game is pure chance, and solve_sweeps.h gives its odds. With two dice
 * there are choices, and solve_duel.h finds the best ones. */
#include "games/turtludo/solve_duel.h"
#include "games/turtludo/solve_sweeps.h"

/* Each player multiplies the work by about eighty: three are solved at once, and four take seconds. */
enum { MOST_PLAYERS_SOLVED_QUICKLY = 3 };

static bool accepts(const void *prepared, Text *why) {
    const LudoRules *rules = prepared;
    if (!rules->two_dice || rules->players == DUEL_PLAYERS) return true;
    return refuse(why, "With roll=two it is solved only for two players.");
}

static bool quick_odds(const void *prepared, const void *state, Odds *odds) {
    const LudoRules *rules = prepared;
    if (rules->two_dice || rules->players > MOST_PLAYERS_SOLVED_QUICKLY) return false;
    return ludo_solve(rules, state, (Workers){1}, odds);
}

static void *build_tables(const void *rules, const void *state) {
    (void)state;
    return duel_solve(rules);
}

static void judge(const void *duel, const void *rules, const void *state, ChoiceValues *judgement) {
    duel_judge(duel, rules, state, judgement);
}

static void odds_between(void *duel, const void *rules, const void *state, const Seat seats[], Odds *odds) {
    *odds = duel_odds(duel, rules, state, seats);
}

static void say_value(const void *rules, double value, Text *text) {
    (void)rules;
    say(text, "you win %.1f %% of the time", 100 * value);
}

static void say_cost(const void *rules, double best, double played, Text *text) {
    (void)rules;
    say(text, "a %.1f %% chance became %.1f %%", 100 * best, 100 * played);
}

static bool report(const void *prepared, const void *state, Workers workers, Text *text, Field *fields,
                   Text *error) {
    const LudoRules *rules = prepared;
    Odds odds;
    if (rules->two_dice) {
        Duel *duel = duel_solve(rules);
        odds = duel_odds(duel, rules, state, (Seat[]){SEAT_BEST, SEAT_BEST});
        free(duel);
    } else if (!ludo_solve(rules, state, workers, &odds)) {
        return refuse(error, "There is not enough memory: four players need about 200 MiB. Free some, or "
                             "estimate the odds with 'recreo simulate'.");
    }
    field_add_numbers(fields, "win", odds.win, rules->players);
    field_add_number(fields, "mean_moves", odds.moves);

    say(text, rules->two_dice ? "Exact chances of winning, if both play perfectly:\n"
                              : N_("Exact chances of winning:\n"));
    for (int player = 0; player < rules->players; player++) {
        Text *name = TEXT(text->lang, TEXT_WORD);
        say(name, "Player %d", player + 1);
        text_add_padded(text, text_printf(name, " (%s)", tr(text->lang, ludo_story.colours[player])), 22);
        text_printf(text, "%8.4f %%\n", 100 * odds.win[player]);
    }
    say(text, "\nA game lasts %.4f moves on average.\n", odds.moves);
    return true;
}

const Solver ludo_solver = {.accepts = accepts,
                            .odds = quick_odds,
                            .build_tables = build_tables,
                            .judge = judge,
                            .odds_between = odds_between,
                            .say_value = say_value,
                            .say_cost = say_cost,
                            .report = report};
