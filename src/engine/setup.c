#include "engine/setup.h"

#include "base/text/words.h"
#include "engine/appearance.h"

const char *const seat_ids[SEAT_COUNT + 1] = {"human", "random", "cpu", "best", NULL};

void setup_start(Setup *setup, const Game *game, uint64_t seed) {
    *setup = (Setup){.variant = variant_default(game), .seed = seed};
}

Setup setup_for_rematch(Setup setup, uint64_t seed) {
    Setup next = setup;
    next.seed = seed;
    next.online = false;
    next.rotation = (setup.rotation + 1) % setup.variant.players;
    next.dice.count = next.layout.count = 0;
    for (int player = 0; player < setup.variant.players; player++) {
        int from = (player + 1) % setup.variant.players;
        next.seats[player] = setup.seats[from];
        memcpy(next.names[player], setup.names[from], NAME_SIZE);
    }
    return next;
}

int setup_number(const Setup *setup, int player) {
    return (player + setup->rotation) % setup->variant.players + 1;
}

bool setup_practise(Setup *setup, Text *error) {
    const Game *game = setup->variant.game;
    if (!game->story->practice) return refuse(error, "%s has no practice.", game->title);
    int clock = variant_find_role(&setup->variant, ROLE_GAME_SECONDS);
    if (clock >= 0 && !setup->variant.given[clock]) setup->variant.value[clock] = 0;
    setup->practice = true;
    return true;
}

bool setup_set_seat(Setup *setup, int player, const char *seat, Text *error) {
    int found = word_choose(seat, seat_ids, tr(error->lang, "A seat"), error);
    if (found >= 0) setup->seats[player] = (Seat)found;
    return found >= 0;
}

bool name_is_valid(const char *name, Text *error) {
    if (utf8_length(name) > MAX_NAME_LENGTH)
        return refuse(error, "A name can have at most %d characters.", MAX_NAME_LENGTH);
    if (!utf8_is_valid(name)) return refuse(error, "A name must be written in UTF-8.");
    for (const char *cursor = name; *cursor;)
        if (utf8_is_control(utf8_next(&cursor)))
            return refuse(error, "A name cannot hold control characters.");
    return true;
}

bool setup_set_name(Setup *setup, int player, const char *name, Text *error) {
    if (!name_is_valid(name, error)) return false;
    text_add(TEXT_IN(LANG_EN, setup->names[player]), name);
    return true;
}

bool setup_set_seed(Setup *setup, const char *seed, Text *error) {
    return number_choose(seed, 0, UINT64_MAX, tr(error->lang, "The seed"), &setup->seed, error);
}

bool setup_add_die(Setup *setup, const char *face, Text *error) {
    uint64_t number = 0;
    if (!setup->variant.game->rolls_dice) return refuse(error, "%s has no dice.", setup->variant.game->title);
    if (setup->dice.count == MAX_GIVEN_ACTIONS)
        return refuse(error, "At most %d rolls can be given.", MAX_GIVEN_ACTIONS);
    if (!number_choose(face, 1, DIE_FACES, tr(error->lang, "A roll"), &number, error)) return false;
    setup->dice.actions[setup->dice.count++] = (int16_t)(number - 1);
    return true;
}

bool setup_set_layout(Setup *setup, const char *layout, Text *error) {
    const Game *game = setup->variant.game;
    if (!game->layout) return refuse(error, "%s has no layout that can be given.", game->title);
    setup->layout.count = 0;
    return game->layout->parse(layout, &setup->layout, error);
}

unsigned setup_people(const Setup *setup) {
    unsigned people = 0;
    for (int player = 0; player < setup->variant.players; player++)
        if (setup->seats[player] == SEAT_HUMAN) people |= BIT(player);
    return people;
}

int setup_count_people(const Setup *setup) {
    return count_bits(setup_people(setup));
}

bool setup_has_person(const Setup *setup) {
    return setup_count_people(setup) > 0;
}
