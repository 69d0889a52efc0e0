#include "online/server/seating_routes.h"

#include "base/text/words.h"
#include "http/secret.h"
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
           name_is_valid(field_find_text(body, "name"), error);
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

/* Only a new seat's answer has its token. */
static Response give_seat(const Table *table, int player, const char *token) {
    Field *body = field_add(NULL, NULL, FIELD_GROUP);
    field_add_text(body, "code", table->state.code);
    field_add_text(body, "link", table->state.link);
    field_add_number(body, "player", player + 1);
    if (token) field_add_text(body, "token", token);
    return (Response){token ? RESPONSE_CREATED : RESPONSE_OK, body};
}

static Receipt receipt_of(const HttpRequest *http, ReceiptKind kind) {
    if (kind == RECEIPT_LEAVE) return receipt_for(kind, http->key, http->token);
    return receipt_for(kind, http->key, http->body.size > 0 ? http->body.data : "");
}

/* The answer holds a token, so it is not given to another request that happens to have the same key. */
static Response answer_again(const Table *table, const Receipt *earlier, Receipt receipt, Lang lang) {
    if (earlier->request == receipt.request) return give_seat(table, earlier->player, earlier->token);
    return API_ERROR(lang, RESPONSE_KEY_REUSED, "key_reused",
                     "That Idempotency-Key has been used for a request with another body.");
}

/* A newcomer gets nothing of whoever had the seat, and the series of games was between other people. */
static void seat_newcomer(Table *table, int player, Receipt receipt) {
    SeatHolder *holder = &table->seating.holders[player];
    *holder = (SeatHolder){0};
    table->seating.score = (Score){0};
    secret_token(holder->token);
    receipt.player = player;
    memcpy(receipt.token, holder->token, TOKEN_SIZE);
    receipts_add(&table->seating.receipts, receipt);
}

/* Gives the sender the seat that their token holds, or else a free one. For a rematch, `table` is the new
 * table. */
static Response sit(const Request *request, Table *table, ReceiptKind kind) {
    const HttpRequest *http = request->http;
    int player = table_find_seat(table, http->token);
    bool is_new = player == NOBODY;
    Receipt receipt = receipt_of(http, kind);
    const Receipt *earlier = is_new ? receipts_find(&table->seating.receipts, receipt) : NULL;
    if (earlier) return answer_again(table, earlier, receipt, http->lang);
    if (is_new) player = table_find_free_seat(table);
    if (player == NOBODY)
        return API_ERROR(http->lang, RESPONSE_CONFLICT, "table_full", "Every seat at this table is taken.");

    SeatHolder *holder = &table->seating.holders[player];
    const char *name = field_find_text(request->body, "name");
    if (is_new) seat_newcomer(table, player, receipt);
    if (*name && !match_is_over(&table->match)) text_add(TEXT_IN(LANG_EN, holder->name), name);
    holder->taken = true;
    holder->stand_in = holder->left = holder->idle = false;
    table_touch(table, player, http->now);
    return route_commit(request, table, give_seat(table, player, is_new ? holder->token : NULL));
}

/* Sets `table`; or leaves it NULL, and returns the refusal. */
static Response add_table(const Request *request, Setup setup, Table **table) {
    const HttpRequest *http = request->http;
    TableList *tables = request->tables;
    *table = NULL;
    if (quota_is_spent(&tables->quotas, http->address, QUOTA_TABLES, http->now))
        return API_ERROR(http->lang, RESPONSE_TOO_MANY, "too_many_new_tables",
                         "Too many new tables have come from your address. Wait a minute.");
    if (!table_list_make_room(tables, http->now)) return route_refuse_full(http->lang);
    quota_spend(&tables->quotas, http->address, QUOTA_TABLES, http->now);
    *table = table_list_add(tables, setup, http->now);
    return (Response){RESPONSE_CREATED};
}

Response route_open(const Request *request) {
    Text *error = TEXT(request->http->lang, TEXT_PARAGRAPH);
    Setup setup;
    Table *table = NULL;
    if (!read_setup(request->body, &setup, error) || !has_sound_name(request->body, error))
        return api_error(RESPONSE_BAD_REQUEST, "bad_request", error->chars);
    Receipt receipt = receipt_of(request->http, RECEIPT_OPEN);
    for (int i = 0; receipt.key && i < request->tables->count; i++) {
        const Table *opened = request->tables->all[i];
        const Receipt *earlier = receipts_find(&opened->seating.receipts, receipt);
        if (earlier) return answer_again(opened, earlier, receipt, error->lang);
    }
    Response refusal = add_table(request, setup, &table);
    if (!table) return refusal;
    table->state.hints = field_find_number(request->body, "hints") != 0;
    return sit(request, table, RECEIPT_OPEN);
}

Response route_sit(const Request *request) {
    Text *error = TEXT(request->http->lang, TEXT_LINE);
    if (!has_sound_name(request->body, error))
        return api_error(RESPONSE_BAD_REQUEST, "bad_request", error->chars);
    return sit(request, request->table, RECEIPT_SIT);
}

Response route_hand_over(const Request *request) {
    Table *table = request->table;
    for (int player = 0; player < table->match.setup.variant.players; player++) {
        SeatHolder *holder = &table->seating.holders[player];
        if (field_find_number(request->body, "player") != player + 1) continue;
        if (!holder->stand_in && !(table->state.replaceable & BIT(player))) break;
        holder->stand_in = true;
        if (table->state.idle & BIT(player)) holder->idle = true;
        return route_commit(request, table, (Response){RESPONSE_DONE});
    }
    return API_ERROR(request->http->lang, RESPONSE_CONFLICT, "not_away",
                     "Only a seat whose player has been away for a minute can go to the computer.");
}

/* Everyone has a seat reserved at the rematch, one place up, under the same token. Whoever has left has
 * declined it, and anyone may take theirs. */
static void reserve_seats(Table *next, const Table *last) {
    int players = last->match.setup.variant.players;
    next->state.hints = last->state.hints;
    next->seating.score = score_for_rematch(last->seating.score, &last->match);
    for (int player = 0; player < players; player++) {
        SeatHolder holder = last->seating.holders[(player + 1) % players];
        holder.taken = holder.stand_in = holder.idle = false;
        next->seating.holders[player] = holder;
    }
}

static Table *find_rematch(const Request *request) {
    const char *code = request->table->seating.rematch;
    Table *next = *code ? table_list_find(request->tables, code) : NULL;
    if (!next) return NULL;
    table_touch(next, NOBODY, request->http->now);
    table_pass_time(next, request->http->now);
    table_list_commit(request->tables, next, request->http->now, TEXT(LANG_EN, TEXT_WORD));
    return next;
}

Response route_rematch(const Request *request) {
    Table *last = request->table, *next = find_rematch(request);
    Text *error = TEXT(request->http->lang, TEXT_LINE);
    if (!has_sound_name(request->body, error))
        return api_error(RESPONSE_BAD_REQUEST, "bad_request", error->chars);
    if (!match_is_over(&last->match))
        return API_ERROR(error->lang, RESPONSE_CONFLICT, "not_over",
                         "A rematch must wait for the end of the game.");
    if (next) return sit(request, next, RECEIPT_SIT);

    Response response = add_table(request, setup_for_rematch(last->match.setup, 0), &next);
    if (!next) return response;
    reserve_seats(next, last);
    response = sit(request, next, RECEIPT_SIT);
    if (response.status == RESPONSE_NOT_STORED) return response;
    memcpy(last->seating.rematch, next->state.code, CODE_SIZE);
    return route_commit(request, last, response);
}

/* Once the game has begun, the seat stays theirs. Before that it is free for someone else, and a rematch
 * still shows who has declined it. */
static void vacate(Table *table, int player) {
    SeatHolder *holder = &table->seating.holders[player];
    holder->left = true;
    if (table->seating.started)
        holder->stand_in = true;
    else if (table->seating.score.games > 0)
        holder->taken = false;
    else
        *holder = (SeatHolder){0};
}

bool seating_has_left_already(const Table *table, const HttpRequest *http) {
    Receipt receipt = receipt_of(http, RECEIPT_LEAVE);
    const Receipt *earlier = receipts_find(&table->seating.receipts, receipt);
    return earlier && earlier->request == receipt.request;
}

Response route_leave(const Request *request) {
    Table *next = find_rematch(request);
    int kept = next ? table_find_seat(next, request->http->token) : NOBODY;
    if (kept != NOBODY && !next->seating.holders[kept].taken) {
        vacate(next, kept);
        table_list_commit(request->tables, next, request->http->now, TEXT(LANG_EN, TEXT_WORD));
    }
    vacate(request->table, request->player);
    receipts_add(&request->table->seating.receipts, receipt_of(request->http, RECEIPT_LEAVE));
    return route_commit(request, request->table, (Response){RESPONSE_DONE});
}
