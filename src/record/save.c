#include "record/save.h"

#include "games/catalogue.h"

#include <string.h>

static const char *add_action(Text *text, const Game *game, Entry entry) {
    static const char *const chances[] = {"layout", "die", "state"};
    if (entry.action == ACTION_TIME_UP) return text_add(text, "time up");
    if (entry.too_slow) text_add(text, "timed out ");
    if (entry.kind == STEP_CHOICE) return text_printf(text, "choice %s", game->choices[entry.action].id);
    return text_printf(text, "%s %d", chances[entry.kind], entry.action + 1);
}

void save_add_rules(Field *parent, const Rules *rules) {
    Field *group = field_add(parent, "rules", FIELD_GROUP);
    for (int i = 0; i < rules->game->option_count; i++) {
        const Option *option = &rules->game->options[i];
        if (option->names)
            field_add_text(group, option->key, option->names[rules->value[i]]);
        else
            field_add_number(group, option->key, rules->value[i]);
    }
}

static void write_setup(Field *save, const Match *match) {
    const Setup *setup = &match->setup;
    field_add_text(save, "game", match_game(match)->id);
    save_add_rules(save, &setup->rules);
    Field *seats = field_add(save, "seats", FIELD_LIST), *names = field_add(save, "names", FIELD_LIST);
    for (int player = 0; player < setup->rules.players; player++) {
        field_add_text(seats, NULL, seat_ids[setup->seats[player]]);
        field_add_text(names, NULL, setup->names[player]);
    }
    field_add_text(save, "seed",
                   text_printf(TEXT(LANG_EN, TEXT_WORD), "%llu", (unsigned long long)setup->seed));
    Field *dice = field_add(save, "dice", FIELD_LIST);
    for (int i = 0; i < setup->dice.count; i++) field_add_number(dice, NULL, setup->dice.actions[i] + 1);
    Text *layout = TEXT(LANG_EN, TEXT_LINE);
    if (setup->layout.count > 0) match_game(match)->layout->write(&match->state, layout);
    field_add_text(save, "layout", layout->chars);
}

Field *save_write(const Match *match) {
    Field *save = field_add(NULL, NULL, FIELD_GROUP);
    field_add_text(save, "format", "recreo");
    field_add_number(save, "version", SAVE_VERSION);
    write_setup(save, match);
    Field *clock = field_add(save, "clock", FIELD_GROUP);
    field_add_number(clock, "game_ms", match->clock.game);
    field_add_number(clock, "turn_ms", match->clock.turn);
    Field *actions = field_add(save, "actions", FIELD_LIST);
    for (const Entry *entry = match->history; entry < match->history + match->length; entry++)
        field_add_text(actions, NULL, add_action(TEXT(LANG_EN, TEXT_WORD), match_game(match), *entry));
    return save;
}

static const Field *need(const Field *group, const char *key, FieldKind kind, Text *error) {
    const Field *field = field_find(group, key);
    if (field && field->kind == kind) return field;
    if (field)
        say(error, "Its '%s' holds the wrong kind of value.", key);
    else
        say(error, "It has no '%s'.", key);
    return NULL;
}

/* A value as it would be typed, so that a save is checked by the same code as the command line. */
static const char *as_typed(const Field *field, Text *text) {
    if (field->kind == FIELD_TEXT) return field->text;
    return field->kind == FIELD_NUMBER ? text_printf(text, "%.15g", field->number) : "?";
}

static bool read_version(const Field *save, Text *error) {
    const Field *format = field_find(save, "format");
    if (!format || format->kind != FIELD_TEXT || strcmp(format->text, "recreo") != 0)
        return refuse(error, "It is not a Recreo save.");
    const Field *version = need(save, "version", FIELD_NUMBER, error);
    if (!version) return false;
    if (version->number > SAVE_VERSION)
        return refuse(error,
                      "It was saved in format version %.0f by a newer Recreo. Update Recreo to open it.",
                      version->number);
    return version->number == SAVE_VERSION ||
           refuse(error, "There is no format version %g.", version->number);
}

static bool read_rules(const Field *save, Rules *rules, Text *error) {
    const Field *group = need(save, "rules", FIELD_GROUP, error);
    if (!group) return false;
    FOR_EACH_FIELD(rule, group) {
        if (!rules_set(rules, rule->key ? rule->key : "", as_typed(rule, TEXT(LANG_EN, TEXT_WORD)), error))
            return false;
    }
    /* Version 1 has every option. One added later needs a new version, whose migration fills it in. */
    for (int i = 0; i < rules->game->option_count; i++)
        if (!rules->given[i]) return refuse(error, "It has no '%s'.", rules->game->options[i].key);
    return rules_settle(rules, error);
}

static bool read_players(const Field *save, Setup *setup, Text *error) {
    const Field *seats = need(save, "seats", FIELD_LIST, error);
    const Field *names = seats ? need(save, "names", FIELD_LIST, error) : NULL;
    if (!names ||
        !rules_set_players(&setup->rules, text_printf(TEXT(LANG_EN, TEXT_WORD), "%d", seats->count), error))
        return false;
    if (names->count != seats->count) return refuse(error, "It does not have a name for each seat.");
    const Field *seat = seats->first, *name = names->first;
    for (int player = 0; seat && name; player++, seat = seat->next, name = name->next) {
        if (name->kind != FIELD_TEXT)
            return refuse(error, "Its '%s' holds the wrong kind of value.", "names");
        if (!setup_set_seat(setup, player, as_typed(seat, TEXT(LANG_EN, TEXT_WORD)), error) ||
            !setup_set_name(setup, player, name->text, error))
            return false;
    }
    return true;
}

static bool read_chance(const Field *save, Setup *setup, Text *error) {
    const Field *seed = need(save, "seed", FIELD_TEXT, error);
    const Field *dice = seed ? need(save, "dice", FIELD_LIST, error) : NULL;
    const Field *layout = dice ? need(save, "layout", FIELD_TEXT, error) : NULL;
    if (!layout || !setup_set_seed(setup, seed->text, error)) return false;
    FOR_EACH_FIELD(die, dice) {
        if (!setup_add_die(setup, as_typed(die, TEXT(LANG_EN, TEXT_WORD)), error)) return false;
    }
    return !layout->text[0] || setup_set_layout(setup, layout->text, error);
}

static bool read_time(const Field *clock, const char *key, int limit, int32_t *time, Text *error) {
    const Field *field = need(clock, key, FIELD_NUMBER, error);
    if (!field) return false;
    if (!(field->number >= 0 && field->number <= limit))
        return refuse(error, "Its clock shows a time that the rules do not allow.");
    *time = (int32_t)field->number;
    return true;
}

static int time_limit(const Match *match) {
    return 1000 * rules_value_of(&match->setup.rules, ROLE_GAME_SECONDS);
}

static bool read_clock(const Field *save, Match *match, Text *error) {
    const Field *clock = need(save, "clock", FIELD_GROUP, error);
    return clock && read_time(clock, "game_ms", time_limit(match), &match->clock.game, error) &&
           read_time(clock, "turn_ms", match->clock.game, &match->clock.turn, error);
}

static bool is_written(const Match *match, int action, bool too_slow, const char *written) {
    Entry entry = {
        .action = (int16_t)action, .kind = (uint8_t)match_next_step(match).kind, .too_slow = too_slow};
    return strcmp(written, add_action(TEXT(LANG_EN, TEXT_WORD), match_game(match), entry)) == 0;
}

/* The possible action that is written so, or NO_ACTION. */
static int find_action(const Match *match, const char *written) {
    Step step = match_next_step(match);
    bool out_of_time = time_limit(match) > 0 && match->clock.game == time_limit(match) && step.opens_move;
    if (out_of_time && is_written(match, ACTION_TIME_UP, false, written)) return ACTION_TIME_UP;
    if (step.kind != STEP_CHOICE)
        return is_written(match, match_draw(match), false, written) ? match_draw(match) : NO_ACTION;
    for (int action = 0; action < step.outcomes; action++)
        if (is_written(match, action, false, written)) return action;
    return NO_ACTION;
}

/* Returns whether it was a possible one. */
static bool take_action(Match *match, const char *written) {
    int action = find_action(match, written);
    bool too_slow =
        action == NO_ACTION && match->clock.game > 0 && is_written(match, match_draw(match), true, written);
    if (too_slow) match_apply_too_slow(match);
    if (action != NO_ACTION) match_apply(match, action);
    return too_slow || action != NO_ACTION;
}

static bool read_actions(const Field *save, Match *match, Text *error) {
    const Field *actions = need(save, "actions", FIELD_LIST, error);
    if (!actions) return false;
    FOR_EACH_FIELD(field, actions) {
        const char *written = field->kind == FIELD_TEXT ? field->text : "?";
        if (match_is_over(match))
            return refuse(error, "Action %d comes after the end of the game.", match->length + 1);
        if (!take_action(match, written))
            return refuse(error,
                          "It has been altered: action %d, '%s', does not follow from its rules and seed.",
                          match->length + 1, SAFE_START(written));
    }
    Step next = match_next_step(match);
    return next.opens_move || next.kind >= STEP_CHOICE ||
           refuse(error, "Its actions stop in the middle of a move.");
}

bool save_read(const Field *save, Match *match, Text *error) {
    const Field *id = read_version(save, error) ? need(save, "game", FIELD_TEXT, error) : NULL;
    const Game *game = id ? games_find(id->text, error) : NULL;
    if (!game) return false;
    Setup setup;
    setup_start(&setup, game, 0);
    if (!read_rules(save, &setup.rules, error) || !read_players(save, &setup, error) ||
        !read_chance(save, &setup, error))
        return false;
    match_start_empty(match, &setup);
    return read_clock(save, match, error) && read_actions(save, match, error);
}
