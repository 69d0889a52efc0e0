#include "games/turtludo/solve.h"

/* Each player multiplies the work by some eighty: three take a blink, and four take seconds. */
enum { MOST_PLAYERS_IN_A_BLINK = 3 };

static bool accepts(const void *rules, Text *why) {
    return !((const LudoRules *)rules)->two_dice || refuse(why, "Only one die is solved.");
}

static bool quick_odds(const void *prepared, const void *state, Odds *odds) {
    const LudoRules *rules = prepared;
    return rules->players <= MOST_PLAYERS_IN_A_BLINK && ludo_solve(rules, state, odds);
}

static bool report(const void *prepared, const void *state, Text *text, Field *fields, Text *error) {
    const LudoRules *rules = prepared;
    Odds odds;
    if (!ludo_solve(rules, state, &odds))
        return refuse(error, "There is not enough memory: four players need about 200 MiB. Free some, or "
                             "estimate the odds with 'recreo simulate'.");
    field_add_numbers(fields, "win", odds.win, rules->players);
    field_add_number(fields, "mean_moves", odds.moves);

    say(text, "Exact chances of winning:\n");
    for (int player = 0; player < rules->players; player++) {
        Text *name = TEXT(text->lang, TEXT_WORD);
        say(name, "Player %d", player + 1);
        text_add_padded(text, text_printf(name, " (%s)", tr(text->lang, ludo_story.colours[player])), 22);
        text_printf(text, "%8.4f %%\n", 100 * odds.win[player]);
    }
    say(text, "\nA game lasts %.4f moves on average.\n", odds.moves);
    return true;
}

const Solver ludo_solver = {.accepts = accepts, .odds = quick_odds, .report = report};
