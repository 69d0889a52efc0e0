#include "save/save.h"

#include "save/setup_reader.h"

#include <string.h>

static const char *add_action(Text *text, const Game *game, Entry entry) {
    static const char *const chances[] = {
        [STEP_LAYOUT] = "layout", [STEP_DIE] = "die", [STEP_SPIN] = "state"};
    if (entry.action == ACTION_TIME_UP) return text_add(text, "time up");
    if (entry.too_slow) text_add(text, "timed out ");
    if (entry.kind == STEP_CHOICE) return text_printf(text, "choice %s", entry_choice(game, entry)->id);
    return text_printf(text, "%s %d", chances[entry.kind], entry.action + 1);
}

static void write_setup(Field *save, const Match *match) {
    const Setup *setup = &match->setup;
    field_add_text(save, "game", match_game(match)->id);
    variant_add_fields(save, &setup->variant);
    Field *seats = field_add(save, "seats", FIELD_LIST), *names = field_add(save, "names", FIELD_LIST);
    for (int player = 0; player < setup->variant.players; player++) {
        field_add_text(seats, NULL, seat_ids[setup->seats[player]]);
        field_add_text(names, NULL, setup->names[player]);
    }
    field_add_wide_number(save, "seed", setup->seed);
    Field *dice = field_add(save, "dice", FIELD_LIST);
    for (int i = 0; i < setup->dice.count; i++) field_add_number(dice, NULL, setup->dice.actions[i] + 1);
    Text layout = text_new(LANG_EN);
    if (setup->layout.count > 0) match_game(match)->layout->write(&match->state, &layout);
    field_add_text(save, "layout", layout.chars);
    text_free(&layout);
    if (setup->practice) field_add_flag(save, "practice", true);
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

/* A save must give its whole set-up, but for options that were added after it was written. */
static bool has_whole_setup(const Field *save, Text *error) {
    static const struct {
        const char *key;
        FieldKind kind;
    } members[] = {{"game", FIELD_TEXT}, {"rules", FIELD_GROUP}, {"seats", FIELD_LIST}, {"names", FIELD_LIST},
                   {"seed", FIELD_TEXT}, {"dice", FIELD_LIST},   {"layout", FIELD_TEXT}};
    for (int i = 0; i < COUNT(members); i++)
        if (!need(save, members[i].key, members[i].kind, error)) return false;
    return *field_find_text(save, "seed") || refuse(error, "It has no '%s'.", "seed");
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
    return 1000 * variant_value_of(&match->setup.variant, ROLE_GAME_SECONDS);
}

static bool read_clock(const Field *save, Match *match, Text *error) {
    const Field *clock = need(save, "clock", FIELD_GROUP, error);
    return clock && read_time(clock, "game_ms", time_limit(match), &match->clock.game, error) &&
           read_time(clock, "turn_ms", match->clock.game, &match->clock.turn, error);
}

static bool is_written(const Match *match, int action, bool too_slow, const char *written) {
    Step step = match_next_step(match);
    Entry entry = {.action = (int16_t)action,
                   .kind = (uint8_t)step.kind,
                   .too_slow = too_slow,
                   .first_choice = step.first_choice};
    return strcmp(written, add_action(TEXT(LANG_EN, TEXT_WORD), match_game(match), entry)) == 0;
}

/* Takes the action that is written so, if the match allows one. */
static bool take_action(Match *match, const char *written) {
    Step step = match_next_step(match);
    int seeded = match_seeded_action(match);
    if (is_written(match, seeded, false, written)) return match_try(match, seeded);
    if (is_written(match, ACTION_TIME_UP, false, written)) return match_try(match, ACTION_TIME_UP);
    for (int action = 0; step.kind == STEP_CHOICE && action < step.outcomes; action++)
        if (is_written(match, action, false, written)) return match_try(match, action);
    if (match->clock.game == 0 || !is_written(match, seeded, true, written)) return false;
    match_apply_too_slow(match);
    return true;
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
    Setup setup;
    if (!read_version(save, error) || !has_whole_setup(save, error) || !setup_read(save, "", &setup, error))
        return false;
    if (field_find(save, "names")->count != setup.variant.players)
        return refuse(error, "It does not have a name for each seat.");
    match_start_empty(match, &setup);
    return read_clock(save, match, error) && read_actions(save, match, error);
}
