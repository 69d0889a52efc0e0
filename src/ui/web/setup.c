/* What the set-up form offers, and what it sends back. */
#include "games/catalogue.h"
#include "play/handout.h"
#include "record/save.h"
#include "ui/web/bridge.h"

static void describe_option(Field *list, const Option *option, Lang lang) {
    Field *field = field_add(list, NULL, FIELD_GROUP);
    field_add_text(field, "key", option->key);
    field_add_text(field, "label", tr(lang, option->label));
    field_add_text(field, "meaning", tr(lang, option->meaning));
    field_add_text(field, "usual", option_add_value(TEXT(lang, TEXT_WORD), option, option->usual));
    field_add_numbers(field, "range", (double[]){option->low, option->high, max_int(option->stride, 1)}, 3);
    Field *values = field_add(field, "values", FIELD_GROUP);
    for (int i = 0; option->names && option->names[i]; i++)
        field_add_text(values, option->names[i], tr(lang, option->name_labels[i]));
}

static void describe_game(Field *list, const Game *game, Lang lang) {
    Field *field = field_add(list, NULL, FIELD_GROUP);
    field_add_text(field, "id", game->id);
    field_add_text(field, "title", game->title);
    field_add_text(field, "pitch", tr(lang, game->story->pitch));
    field_add_number(field, "fewest", game->min_players);
    field_add_flag(field, "hasChoices", game->choice_count > 0);
    Field *names = field_add(field, "names", FIELD_LIST), *options = field_add(field, "options", FIELD_LIST);
    for (int player = 0; player < game->max_players; player++)
        field_add_text(names, NULL,
                       setup_add_name(TEXT(lang, TEXT_LINE), &(Setup){.rules.game = game}, player));
    for (int i = 0; i < game->option_count; i++) describe_option(options, &game->options[i], lang);
}

EXPORT(void, catalogue, (void)) {
    Field *reply = field_add(NULL, NULL, FIELD_GROUP);
    Field *list = field_add(reply, "games", FIELD_LIST), *levels = field_add(reply, "levels", FIELD_GROUP);
    for (int i = 0; games[i]; i++) describe_game(list, games[i], page_preferences.lang);
    for (Seat seat = SEAT_RANDOM; seat < SEAT_COUNT; seat++)
        field_add_text(levels, seat_ids[seat], seat_label(seat, page_preferences.lang));
    field_add_number(reply, "maxBytes", MAX_RECORD_BYTES);
    bridge_reply(reply);
}

static const Field *first_in(const Field *request, const char *key) {
    const Field *list = field_find(request, key);
    return list ? list->first : NULL;
}

static bool read_rules(const Field *request, Rules *rules, Text *error) {
    const char *players = bridge_text(request, "players");
    for (const Field *rule = first_in(request, "rules"); rule; rule = rule->next)
        if (!rules_set(rules, rule->key, rule->text, error)) return false;
    return rules_settle(rules, error) && (!*players || rules_set_players(rules, players, error));
}

static bool read_players(const Field *request, Setup *setup, Text *error) {
    const Field *seat = first_in(request, "seats"), *name = first_in(request, "names");
    for (int player = 0; seat && player < setup->rules.players; player++, seat = seat->next)
        if (!setup_set_seat(setup, player, seat->text, error)) return false;
    for (int player = 0; name && player < setup->rules.players; player++, name = name->next)
        if (!setup_set_name(setup, player, name->text, error)) return false;
    return true;
}

bool bridge_read_setup(const Field *request, Setup *setup, Text *error) {
    const Game *game = games_find(bridge_text(request, "game"), error);
    const char *seed = bridge_text(request, "seed"), *layout = bridge_text(request, "layout");
    if (!game) return false;
    setup_start(setup, game, 0);
    for (const Field *die = first_in(request, "dice"); die; die = die->next)
        if (!setup_add_die(setup, die->text, error)) return false;
    return read_rules(request, &setup->rules, error) && read_players(request, setup, error) &&
           (!*seed || setup_set_seed(setup, seed, error)) &&
           (!*layout || setup_set_layout(setup, layout, error));
}

/* Replies {error}; or, for a sound set-up, {error: "", rules, handout}, with every rule's value. */
EXPORT(void, examine, (const Field *request)) {
    Text *text = TEXT(page_preferences.lang, TEXT_PAGE);
    Setup setup;
    if (!bridge_read_setup(request, &setup, text)) {
        bridge_reply_error(text);
        return;
    }
    Field *reply = field_add(NULL, NULL, FIELD_GROUP);
    field_add_text(reply, "error", "");
    field_add_text(reply, "game", setup.rules.game->id);
    save_add_rules(reply, &setup.rules);
    handout_write(&setup.rules, text);
    field_add_text(reply, "handout", text->chars);
    bridge_reply(reply);
}
