#include "save/setup_reader.h"

#include "base/text/words.h"
#include "games/catalogue.h"

/* A value as it would be typed. */
static const char *as_typed(const Field *field, Text *text) {
    if (field->kind == FIELD_TEXT) return field->text;
    return field->kind == FIELD_NUMBER ? text_printf(text, "%.15g", field->number) : "?";
}

#define TYPED(field) as_typed((field), TEXT(LANG_EN, TEXT_WORD))

/* NULL for a member that is missing or empty. */
static const Field *given(const Field *fields, const char *key) {
    const Field *field = field_find(fields, key);
    return field && (field->kind != FIELD_TEXT || *field->text) ? field : NULL;
}

static bool read_rules(const Field *rules, Variant *variant, Text *error) {
    for (const Field *rule = rules ? rules->first : NULL; rule; rule = rule->next) {
        const char *value = rule->kind == FIELD_NULL ? NULL : TYPED(rule);
        if (!variant_set(variant, rule->key ? rule->key : "", value, error)) return false;
    }
    return variant_settle(variant, error);
}

static bool take_player_count(Variant *variant, uint64_t count) {
    if (count < (uint64_t)variant->game->min_players || count > (uint64_t)variant->game->max_players)
        return false;
    variant->players = (int)count;
    return true;
}

static bool refuse_player_count(const Game *game, const Field *count, Text *error) {
    Option range = {.low = game->min_players, .high = game->max_players};
    const char *allowed = option_add_allowed(TEXT(error->lang, TEXT_WORD), &range);
    return refuse(error, "%s is for %s players, not '%s'.", game->title, allowed, SAFE(TYPED(count)));
}

static bool read_player_count(const Field *players, Variant *variant, Text *error) {
    uint64_t count = 0;
    if (!players || (number_parse(TYPED(players), &count) && take_player_count(variant, count))) return true;
    return refuse_player_count(variant->game, players, error);
}

static bool read_seats(const Field *fields, const char *prefix, Setup *setup, Text *error) {
    const Field *seats = given(fields, "seats");
    if (!seats) return true;
    int player = 0;
    for (const Field *seat = seats->first; seat && player < MAX_PLAYERS; seat = seat->next) {
        if (!setup_set_seat(setup, player, TYPED(seat), error)) return false;
        player++;
    }
    if (given(fields, "players") && seats->count != setup->variant.players)
        return refuse(error, "%splayers says %d, but %sseats lists %d.", prefix, setup->variant.players,
                      prefix, seats->count);
    if (take_player_count(&setup->variant, (uint64_t)seats->count)) return true;
    refuse_player_count(setup->variant.game, &(Field){FIELD_NUMBER, .number = seats->count}, error);
    return refuse(text_then(error, " "), "List one seat for each player in %sseats.", prefix);
}

static bool read_names(const Field *fields, const char *prefix, Setup *setup, Text *error) {
    const Field *names = given(fields, "names");
    if (!names) return true;
    bool counted = given(fields, "players") || given(fields, "seats");
    int most = counted ? setup->variant.players : setup->variant.game->max_players;
    if (names->count > most)
        return refuse(error, "%snames lists %d names, but only %d can play.", prefix, names->count, most);
    int player = 0;
    FOR_EACH_FIELD(name, names) {
        if (name->kind != FIELD_TEXT)
            return refuse(error, "Its '%s' holds the wrong kind of value.", "names");
        if (!setup_set_name(setup, player, name->text, error)) return false;
        player++;
    }
    return true;
}

static bool read_rotation(const Field *rotation, Setup *setup, Text *error) {
    uint64_t seats = 0;
    if (rotation &&
        !number_choose(TYPED(rotation), 0, (uint64_t)setup->variant.players - 1, "'rotation'", &seats, error))
        return false;
    setup->rotation = (int)seats;
    return true;
}

static bool read_chance(const Field *fields, Setup *setup, Text *error) {
    const Field *seed = given(fields, "seed");
    const Field *dice = given(fields, "dice");
    const Field *layout = given(fields, "layout");
    for (const Field *die = dice ? dice->first : NULL; die; die = die->next)
        if (!setup_add_die(setup, TYPED(die), error)) return false;
    if (seed && !setup_set_seed(setup, TYPED(seed), error)) return false;
    return !layout || setup_set_layout(setup, TYPED(layout), error);
}

bool setup_read(const Field *fields, const char *prefix, Setup *setup, Text *error) {
    const Game *game = games_find(field_find_text(fields, "game"), error);
    if (!game) return false;
    setup_start(setup, game, 0);
    if (!read_rules(given(fields, "rules"), &setup->variant, error)) return false;
    if (!read_player_count(given(fields, "players"), &setup->variant, error)) return false;
    if (!read_seats(fields, prefix, setup, error)) return false;
    if (!read_names(fields, prefix, setup, error)) return false;
    if (!read_rotation(given(fields, "rotation"), setup, error)) return false;
    if (!read_chance(fields, setup, error)) return false;
    return field_find_number(fields, "practice") == 0 || setup_practise(setup, error);
}
