/* The routes by which people come to a table and go. */
#include "online/server/routes.h"

#include "base/text/words.h"
#include "online/server/secret.h"
#include "save/setup_reader.h"

/* Null counts as absent. */
static const Field *given(const Field *body, const char *key) {
    const Field *field = field_find(body, key);
    return field && field->kind != FIELD_NULL ? field : NULL;
}

static bool has_kind(const Field *body, const char *key, unsigned kinds, Text *error) {
    const Field *field = given(body, key);
    return !field || (kinds & BIT(field->kind)) || refuse(error, "'%s' holds the wrong kind of value.", key);
}

static bool has_sound_name(const Field *body, Text *error) {
    return has_kind(body, "name", BIT(FIELD_TEXT), error) &&
           name_is_sound(field_find_text(body, "name"), error);
}

/* Only what a table may be given. The caller frees it. */
static Field *pick_setup(const Field *body) {
    Field *picked = field_add(NULL, NULL, FIELD_GROUP);
    for (const char *const *key = WORDS("game", "players", "rules", "seats"); *key; key++)
        if (given(body, *key)) field_add_copy(picked, *key, given(body, *key));
    if (!*field_find_text(body, "seats")) return picked;
    const char **seats = word_split(field_find_text(body, "seats"), ',');
    Field *list = field_ensure(picked, "seats", FIELD_LIST);
    for (const char **seat = seats; *seat; seat++) field_add_text(list, NULL, *seat);
    free((void *)seats);
    return picked;
}

static bool read_setup(const Field *body, Setup *setup, Text *error) {
    for (const char *const *key = WORDS("seed", "dice", "layout", "rack"); *key; key++)
        if (given(body, *key))
            return refuse(error, "Nobody can choose a table's luck, so it takes no '%s'.", *key);
    if (!has_kind(body, "rules", BIT(FIELD_GROUP), error) ||
        !has_kind(body, "seats", BIT(FIELD_TEXT) | BIT(FIELD_LIST), error) ||
        !has_kind(body, "hints", BIT(FIELD_FLAG), error))
        return false;
    Field *picked = pick_setup(body);
    bool read = setup_read(picked, "", setup, error);
    field_free(picked);
    return read && (setup_has_person(setup) || refuse(error, "A table needs at least one human seat."));
}

/* Seats the petitioner, in their own chair if they have one. The table may be another than the petition's. */
static Reply sit(const Petition *petition, Table *table) {
    const Call *call = petition->call;
    int player = table_find_seat(table, call->token);
    bool is_new = player == NOBODY;
    if (is_new) player = table_find_free_seat(table);
    if (player == NOBODY)
        return API_ERROR(call->lang, REPLY_CONFLICT, "table_full", "Every seat at this table is taken.");

    Chair *chair = &table->seating.chairs[player];
    const char *name = field_find_text(petition->body, "name");
    if (is_new) secret_token(chair->token);
    if (*name && !match_is_over(&table->match)) text_add(TEXT_IN(LANG_EN, chair->name), name);
    chair->taken = true;
    chair->stand_in = chair->left = false;
    table_touch(table, player, call->now);

    Field *body = field_add(NULL, NULL, FIELD_GROUP);
    field_add_text(body, "code", table->news.code);
    field_add_text(body, "link", table->news.link);
    field_add_number(body, "player", player + 1);
    if (is_new) field_add_text(body, "token", chair->token);
    return route_commit(petition, table, (Reply){is_new ? REPLY_CREATED : REPLY_OK, body});
}

/* Sets `table`, or gives the refusal. */
static Reply add_table(const Petition *petition, Setup setup, Table **table) {
    const Call *call = petition->call;
    Hall *hall = petition->hall;
    *table = NULL;
    if (quota_is_spent(&hall->quotas, call->address, QUOTA_TABLES, call->now))
        return API_ERROR(call->lang, REPLY_TOO_MANY, "too_many_new_tables",
                         "Too many new tables have come from your address. Wait a minute.");
    if (!hall_make_room(hall, call->now))
        return API_ERROR(call->lang, REPLY_UNAVAILABLE, "too_many_tables",
                         "The server already has its limit of %d tables.", MAX_TABLES);
    quota_spend(&hall->quotas, call->address, QUOTA_TABLES, call->now);
    *table = hall_add(hall, setup, call->now);
    return (Reply){REPLY_CREATED};
}

Reply route_open(const Petition *petition) {
    Text *error = TEXT(petition->call->lang, TEXT_PARAGRAPH);
    Setup setup;
    Table *table = NULL;
    if (!read_setup(petition->body, &setup, error) || !has_sound_name(petition->body, error))
        return api_error(REPLY_BAD_REQUEST, "bad_request", error->chars);
    Reply refusal = add_table(petition, setup, &table);
    if (!table) return refusal;
    table->news.hints = field_find_number(petition->body, "hints") != 0;
    return sit(petition, table);
}

Reply route_sit(const Petition *petition) {
    Text *error = TEXT(petition->call->lang, TEXT_LINE);
    if (!has_sound_name(petition->body, error))
        return api_error(REPLY_BAD_REQUEST, "bad_request", error->chars);
    return sit(petition, petition->table);
}

Reply route_hand_over(const Petition *petition) {
    Table *table = petition->table;
    for (int player = 0; player < table->match.setup.variant.players; player++) {
        Chair *chair = &table->seating.chairs[player];
        if (field_find_number(petition->body, "player") != player + 1) continue;
        if (!chair->stand_in && !(table->news.replaceable & BIT(player))) break;
        chair->stand_in = true;
        return route_commit(petition, table, (Reply){REPLY_DONE});
    }
    return API_ERROR(petition->call->lang, REPLY_CONFLICT, "not_away",
                     "Only a seat whose player has been away for a minute can go to the computer.");
}

/* Everyone who is still there has a chair kept, under the same token. */
static void keep_chairs(Table *next, const Table *last) {
    int players = last->match.setup.variant.players;
    next->news.hints = last->news.hints;
    next->news.score = score_for_rematch(last->news.score, &last->match);
    for (int player = 0; player < players; player++) {
        Chair chair = last->seating.chairs[(player + 1) % players];
        chair.taken = chair.stand_in = false;
        if (!chair.left) next->seating.chairs[player] = chair;
    }
}

static Table *find_rematch(const Petition *petition) {
    const char *code = petition->table->seating.rematch;
    Table *next = *code ? hall_find(petition->hall, code) : NULL;
    if (!next) return NULL;
    table_touch(next, NOBODY, petition->call->now);
    table_pass_time(next, petition->call->now);
    hall_commit(petition->hall, next, petition->call->now, TEXT(LANG_EN, TEXT_WORD));
    return next;
}

Reply route_rematch(const Petition *petition) {
    Table *last = petition->table, *next = find_rematch(petition);
    Text *error = TEXT(petition->call->lang, TEXT_LINE);
    if (!has_sound_name(petition->body, error))
        return api_error(REPLY_BAD_REQUEST, "bad_request", error->chars);
    if (!match_is_over(&last->match))
        return API_ERROR(error->lang, REPLY_CONFLICT, "not_over",
                         "A rematch must wait for the end of the game.");
    if (next) return sit(petition, next);

    Reply reply = add_table(petition, setup_again(last->match.setup, 0), &next);
    if (!next) return reply;
    keep_chairs(next, last);
    reply = sit(petition, next);
    if (reply.status == REPLY_NOT_STORED) return reply;
    memcpy(last->seating.rematch, next->news.code, CODE_SIZE);
    return route_commit(petition, last, reply);
}

/* Before the game begins, the seat is freed for someone else. Afterwards it stays theirs. */
static void vacate(Table *table, int player) {
    Chair *chair = &table->seating.chairs[player];
    if (table->seating.started)
        chair->stand_in = chair->left = true;
    else
        *chair = (Chair){0};
}

Reply route_leave(const Petition *petition) {
    Table *next = find_rematch(petition);
    int kept = next ? table_find_seat(next, petition->call->token) : NOBODY;
    if (kept != NOBODY && !next->seating.chairs[kept].taken) {
        vacate(next, kept);
        hall_commit(petition->hall, next, petition->call->now, TEXT(LANG_EN, TEXT_WORD));
    }
    vacate(petition->table, petition->player);
    return route_commit(petition, petition->table, (Reply){REPLY_DONE});
}
