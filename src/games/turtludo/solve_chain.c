#include "games/turtludo/solve_chain.h"

static LudoRoll try_roll(const LudoRules *rules, int player, int spot, int action) {
    LudoState state;
    ludo_mechanics.start(rules, &state);
    state.turn = player;
    ludo_put(rules, &state, player, spot);
    ludo_mechanics.apply(rules, &state, action, NULL);
    return (LudoRoll){(uint8_t)ludo_spot(rules, state.step[player]), (uint8_t)state.turn, state.won};
}

static void fill_spot(LudoChain *chain, const LudoRules *rules, int player, int spot) {
    for (int action = 0; action < DIE_FACES; action++) {
        LudoRoll roll = try_roll(rules, player, spot, action);
        chain->rolls[player][spot][action] = roll;
        if (roll.wins || roll.to != spot || roll.turn != player) chain->exits[player][spot]++;
    }
    for (int other = 0; other < chain->players; other++)
        for (int there = 1; other != player && there < chain->spots; there++)
            if (rules->cell[other][there] == rules->cell[player][spot])
                chain->victim[player][spot][other] = (uint8_t)there;
}

void ludo_chain_fill(LudoChain *chain, const LudoRules *rules) {
    *chain = (LudoChain){.players = rules->players, .spots = ludo_spot(rules, rules->goal) + 1};
    for (int player = 0; player < chain->players; player++)
        for (int spot = 0; spot < chain->spots; spot++) fill_spot(chain, rules, player, spot);
}
