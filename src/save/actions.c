#include "save/actions.h"

#include "save/member.h"

static const char *add_action(Text *text, const Game *game, HistoryEntry entry) {
    static const char *const chances[] = {
        [STEP_LAYOUT] = "layout", [STEP_DIE] = "die", [STEP_SPIN] = "state"};
    if (entry.action == ACTION_TIME_UP) return text_add(text, "time up");
    if (entry.action == ACTION_END_DECIDED) return text_add(text, "end decided");
    if (action_interrupts(entry.action))
        return text_printf(text, "resign %d", action_resigner(entry.action) + 1);
    if (entry.too_slow) text_add(text, "timed out ");
    if (entry.kind == STEP_CHOICE) return text_printf(text, "choice %s", entry_choice(game, entry)->id);
    return text_printf(text, "%s %d", chances[entry.kind], entry.action + 1);
}

void actions_write(Field *parent, const Match *match, int first) {
    Field *clock = field_add(parent, "clock", FIELD_GROUP);
    field_add_number(clock, "game_ms", match->clock.game);
    field_add_number(clock, "turn_ms", match->clock.turn);
    Field *actions = field_add(parent, "actions", FIELD_LIST);
    for (int i = first; i < match->length; i++)
        field_add_text(actions, NULL,
                       add_action(TEXT(LANG_EN, TEXT_WORD), match_game(match), match->history[i]));
}

void actions_write_undone(Field *parent, const Match *match) {
    if (match->recorded == match->length) return;
    Field *undone = field_add(parent, "undone", FIELD_LIST);
    for (int i = match->length; i < match->recorded; i++)
        field_add_text(undone, NULL,
                       add_action(TEXT(LANG_EN, TEXT_WORD), match_game(match), match->history[i]));
}

static bool read_time(const Field *clock, const char *key, int limit, int32_t *time, Text *error) {
    const Field *field = member_need(clock, key, FIELD_NUMBER, error);
    if (!field) return false;
    if (!(field->number >= 0 && field->number <= limit))
        return refuse(error, "Its clock shows a time that the rules do not allow.");
    *time = (int32_t)field->number;
    return true;
}

static bool read_clock(const Field *parent, Match *match, Text *error) {
    const Field *clock = member_need(parent, "clock", FIELD_GROUP, error);
    return clock && read_time(clock, "game_ms", match_time_limit(match), &match->clock.game, error) &&
           read_time(clock, "turn_ms", match->clock.game, &match->clock.turn, error);
}

static bool is_written(const Match *match, int action, bool too_slow, const char *written) {
    Step step = match_next_step(match);
    HistoryEntry entry = {.action = (int16_t)action,
                          .kind = (uint8_t)step.kind,
                          .too_slow = too_slow,
                          .first_choice = step.first_choice};
    return strcmp(written, add_action(TEXT(LANG_EN, TEXT_WORD), match_game(match), entry)) == 0;
}

/* A resignation, or the end of a decided game. Neither depends on the seed. */
static bool take_early_end(Match *match, const char *written) {
    for (int action = ACTION_END_DECIDED; action > action_of_resigning(MAX_PLAYERS); action--)
        if (is_written(match, action, false, written)) return match_try(match, action);
    return false;
}

/* Takes the action that is written so, if the match allows one. */
static bool take_action(Match *match, const char *written) {
    Step step = match_next_step(match);
    int seeded = match_seeded_action(match);
    if (is_written(match, seeded, false, written)) return match_try(match, seeded);
    if (take_early_end(match, written)) return true;
    if (is_written(match, ACTION_TIME_UP, false, written)) return match_try(match, ACTION_TIME_UP);
    for (int action = 0; step.kind == STEP_CHOICE && action < step.outcomes; action++)
        if (is_written(match, action, false, written)) return match_try(match, action);
    if (match->clock.game == 0 || !is_written(match, seeded, true, written)) return false;
    match_apply_too_slow(match);
    return true;
}

/* The same where the seed is not known, so that any outcome of the step will do. */
static bool follow_action(Match *match, const char *written) {
    if (is_written(match, ACTION_TIME_UP, false, written)) return match_follow(match, ACTION_TIME_UP, false);
    for (int action = 0; action < match_next_step(match).outcomes; action++)
        for (int too_slow = 0; too_slow <= 1; too_slow++)
            if (is_written(match, action, too_slow, written)) return match_follow(match, action, too_slow);
    return take_early_end(match, written);
}

bool actions_read(const Field *parent, ChanceCheck chance_check, Match *match, Text *error) {
    if (!read_clock(parent, match, error)) return false;
    const Field *actions = member_need(parent, "actions", FIELD_LIST, error);
    if (!actions) return false;
    FOR_EACH_FIELD(field, actions) {
        const char *written = field->kind == FIELD_TEXT ? field->text : "?";
        if (match_is_over(match))
            return refuse(error, "Action %d comes after the end of the game.", match->length + 1);
        bool taken =
            chance_check == CHANCE_CHECKED ? take_action(match, written) : follow_action(match, written);
        if (!taken)
            return refuse(error,
                          "It has been altered: action %d, '%s', does not follow from its rules and seed.",
                          match->length + 1, SAFE_START(written));
    }
    Step next = match_next_step(match);
    if (next.opens_move || next.kind == STEP_CHOICE || next.kind == STEP_OVER) return true;
    return refuse(error, "Its actions stop in the middle of a move.");
}

void actions_read_undone(const Field *parent, Match *match) {
    const Field *undone = field_find(parent, "undone");
    int length = match->length, whole = length;
    for (const Field *field = undone ? undone->first : NULL; field; field = field->next) {
        if (match_is_over(match) || !field->text || !take_action(match, field->text)) break;
        Step next = match_next_step(match);
        if (next.opens_move || next.kind == STEP_CHOICE || next.kind == STEP_OVER) whole = match->length;
    }
    match_seek(match, length);
    match->recorded = whole;
}
