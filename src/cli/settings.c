#include "cli/settings.h"

#include "games/catalogue.h"
#include "text/words.h"

#include <string.h>
#include <time.h>
#include <unistd.h>

uint64_t settings_random_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    uint64_t nanoseconds = (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
    return chance_mix(chance_mix(nanoseconds) + (uint64_t)getpid()) % 1000000000;
}

bool settings_read_rules(const Arguments *arguments, Rules *rules, Text *error) {
    const Game *game = games_find(arguments->operands[0], error);
    if (!game) return false;
    *rules = rules_default(game);
    for (int i = 0; i < arguments->rule_count; i++)
        if (!rules_assign(rules, arguments->rules[i], error)) return false;
    const char *players = arguments->value[FLAG_PLAYERS];
    return rules_settle(rules, error) && (!players || rules_set_players(rules, players, error));
}

static int count_items(const char *list) {
    int count = 1;
    for (; *list; list++) count += *list == ',';
    return count;
}

static bool read_seats(const Arguments *arguments, Setup *setup, Text *error) {
    const char *seats = arguments->value[FLAG_SEATS];
    if (!seats) return true;
    Text *item = TEXT(LANG_EN, TEXT_LINE);
    int count = count_items(seats);
    for (int player = 0; player < MAX_PLAYERS && word_next_item(&seats, ',', item); player++)
        if (!setup_set_seat(setup, player, item->chars, error)) return false;
    if (arguments->value[FLAG_PLAYERS] && count != setup->rules.players)
        return refuse(error, "--players says %d, but --seats lists %d.", setup->rules.players, count);
    return rules_set_players(&setup->rules, text_printf(text_clear(item), "%d", count), error) ||
           refuse(text_then(error, " "), "Give --seats one seat for each player.");
}

static bool read_names(const Arguments *arguments, Setup *setup, Text *error) {
    const char *names = arguments->value[FLAG_NAMES];
    bool counted = arguments->value[FLAG_PLAYERS] || arguments->value[FLAG_SEATS];
    int most = counted ? setup->rules.players : setup->rules.game->max_players;
    if (names && count_items(names) > most)
        return refuse(error, "--names lists %d names, but only %d can play.", count_items(names), most);
    Text *item = TEXT(LANG_EN, TEXT_LINE);
    for (int player = 0; word_next_item(&names, ',', item); player++)
        if (!setup_set_name(setup, player, item->chars, error)) return false;
    return true;
}

static bool read_chance(const Arguments *arguments, Setup *setup, Text *error) {
    const char *seed = arguments->value[FLAG_SEED], *dice = arguments->value[FLAG_DICE],
               *rack = arguments->value[FLAG_RACK];
    for (Text *item = TEXT(LANG_EN, TEXT_WORD); word_next_item(&dice, ',', item);)
        if (!setup_add_die(setup, item->chars, error)) return false;
    return (!seed || setup_set_seed(setup, seed, error)) && (!rack || setup_set_layout(setup, rack, error));
}

bool settings_read_setup(const Arguments *arguments, Seat usual_seat, Setup *setup, Text *error) {
    Rules rules;
    if (!settings_read_rules(arguments, &rules, error)) return false;
    setup_start(setup, rules.game, settings_random_seed());
    setup->rules = rules;
    for (int player = 0; player < MAX_PLAYERS; player++) setup->seats[player] = usual_seat;
    return read_seats(arguments, setup, error) && read_names(arguments, setup, error) &&
           read_chance(arguments, setup, error);
}
