#include "online/protocol/table_state.h"

#include "base/text/words.h"
#include "save/actions.h"
#include "save/member.h"
#include "save/save.h"
#include "save/setup_reader.h"

static const char *const status_ids[] = {"waiting", "playing", "over", NULL};
static const char *const attendance_ids[] = {"computer", "awaited", "here", "away", "stand-in", "left", NULL};

static void write_seats(Field *fields, const char *key, unsigned seats) {
    Field *list = field_add(fields, key, FIELD_LIST);
    for (int player = 0; player < MAX_PLAYERS; player++)
        if (seats & BIT(player)) field_add_number(list, NULL, player + 1);
}

static void write_attendance(Field *fields, const TableState *state, int players) {
    Field *present = field_add(fields, "present", FIELD_LIST);
    Field *attendance = field_add(fields, "attendance", FIELD_LIST);
    for (int player = 0; player < players; player++) {
        Attendance how = state->attendance[player];
        field_add_flag(present, NULL, how == ATTEND_HERE || how == ATTEND_COMPUTER);
        field_add_text(attendance, NULL, attendance_ids[how]);
    }
    write_seats(fields, "replaceable", state->replaceable);
    write_seats(fields, "idle", state->idle);
}

static void write_next(Field *fields, const TableState *state, const Match *match) {
    Step step = match_next_step(match);
    bool asked = state->status == TABLE_PLAYING && state->attendance[step.player] < ATTEND_STAND_IN &&
                 state->attendance[step.player] != ATTEND_COMPUTER;
    Field *next = field_add(fields, "next", asked ? FIELD_GROUP : FIELD_NULL);
    if (!asked) return;
    field_add_number(next, "player", step.player + 1);
    Field *choices = field_add(next, "choices", FIELD_LIST);
    for (int action = 0; step.kind == STEP_CHOICE && action < step.outcomes; action++)
        field_add_text(choices, NULL, step_choice(match_game(match), step, action)->id);
}

Field *table_state_write(const TableState *state, const Match *match) {
    int players = match->setup.variant.players;
    Field *fields = field_add(NULL, NULL, FIELD_GROUP);
    field_add_text(fields, "code", state->code);
    field_add_text(fields, "link", state->link);
    field_add_number(fields, "version", (double)state->version);
    field_add_text(fields, "status", status_ids[state->status]);
    save_write_players(fields, &match->setup);
    field_add_flag(fields, "hints", state->hints);
    field_add_flag(fields, "has_free_seat", state->has_free_seat);
    write_attendance(fields, state, players);
    score_write(field_add(fields, "score", FIELD_GROUP), state->score, players);
    actions_write(fields, match, 0);
    Field *clock = field_ensure(fields, "clock", FIELD_GROUP);
    FieldKind kind = state->clock_starts == FOREVER ? FIELD_NULL : FIELD_NUMBER;
    field_add(clock, "starts_in_ms", kind)->number = (double)state->clock_starts;
    write_next(fields, state, match);
    if (state->status == TABLE_WAITING) qr_write(fields, "qr", &state->qr);
    if (state->status != TABLE_OVER) return fields;
    field_add_number(fields, "winner", match_winner(match) + 1);
    field_adopt(fields, "save", save_write(match));
    if (state->rematch[0]) field_add_text(fields, "rematch", state->rematch);
    return fields;
}

static const Field *first_in(const Field *group, const char *key) {
    const Field *list = field_find(group, key);
    return list ? list->first : NULL;
}

static unsigned read_seats(const Field *fields, const char *key, int players) {
    unsigned seats = 0;
    for (const Field *seat = first_in(fields, key); seat; seat = seat->next) {
        int player = read_count(seat) - 1;
        if (player >= 0 && player < players) seats |= BIT(player);
    }
    return seats;
}

/* A word that a later server has added counts as being away. */
static void read_attendance(const Field *fields, TableState *state, int players) {
    const Field *how = first_in(fields, "attendance");
    for (int player = 0; how && player < players; player++, how = how->next) {
        int found = how->text ? word_find(how->text, attendance_ids) : -1;
        state->attendance[player] = found < 0 ? ATTEND_AWAY : (Attendance)found;
    }
    state->replaceable = read_seats(fields, "replaceable", players);
    state->idle = read_seats(fields, "idle", players);
}

bool history_continues(const Match *earlier, const Match *later) {
    if (!variant_equal(&earlier->setup.variant, &later->setup.variant) || earlier->length > later->length)
        return false;
    for (int i = 0; i < earlier->length; i++)
        if (earlier->history[i].action != later->history[i].action) return false;
    return true;
}

/* Replaces the match that was taken on trust with the save, which must be the same game. */
static bool read_save(const Field *fields, Match *match, Text *error) {
    Match *saved = match_new();
    const Field *save = member_need(fields, "save", FIELD_GROUP, error);
    bool sound = save && save_read(save, saved, error);
    if (sound && (saved->length != match->length || !history_continues(match, saved)))
        sound = refuse(error, "Its save is of another game.");
    if (sound) match_copy(match, saved);
    match_free(saved);
    return sound;
}

static bool read_code(const Field *fields, const char *key, char code[CODE_SIZE]) {
    const char *text = field_find_text(fields, key);
    return code_read(text, strlen(text), code);
}

bool table_state_read(const Field *fields, TableState *state, Match *match, Text *error) {
    Setup setup;
    int status = word_find(field_find_text(fields, "status"), status_ids);
    double version = field_find_number(fields, "version");
    *state = (TableState){0};
    if (status < 0 || !(version >= 0 && version < 0x1p53) || !read_code(fields, "code", state->code))
        return refuse(error, "It is not a Recreo table.");
    if (!setup_read(fields, "", &setup, error)) return false;
    match_start_empty(match, &setup);
    if (!actions_read(fields, CHANCE_TRUSTED, match, error)) return false;

    const Field *starts = field_find(field_find(fields, "clock"), "starts_in_ms");
    text_add_safely(TEXT_IN(LANG_EN, state->link), field_find_text(fields, "link"));
    state->version = (int64_t)version;
    state->status = match_is_over(match) ? TABLE_OVER : (TableStatus)min_int(status, TABLE_PLAYING);
    state->hints = field_find_number(fields, "hints") != 0;
    state->has_free_seat = field_find_number(fields, "has_free_seat") != 0;
    state->clock_starts = starts && starts->kind == FIELD_NUMBER ? read_count(starts) : FOREVER;
    state->score = score_read(field_find(fields, "score"));
    state->qr = qr_read(field_find(fields, "qr"));
    read_code(fields, "rematch", state->rematch);
    read_attendance(fields, state, setup.variant.players);
    return state->status != TABLE_OVER || read_save(fields, match, error);
}
