#include "online/protocol/client.h"

#include "play/deal/clock.h"
#include "save/save.h"

/* How long a reply may take, beyond the time for which the server holds it. */
enum { PATIENCE_MS = 6000 };

enum { FIRST_RETRY_MS = 250, LONGEST_RETRY_MS = 2000 };

/* An address that has never answered is tried so many times, or for so long. */
enum { MOST_FIRST_FAILURES = 3, MOST_FIRST_FAILING_MS = 5000 };

/* The poll should report a move as soon as it is acknowledged. If not by this time, the poll was lost. */
enum { STATE_AFTER_MOVE_MS = 1500 };

/* What it asks for. */

/* Drops any other pending request. Returns the new one's empty body, or NULL for PENDING_NONE. */
static Field *set_pending(TableClient *client, PendingRequest pending) {
    field_free(client->pending_body);
    client->pending = pending;
    client->pending_body = pending == PENDING_NONE ? NULL : field_add(NULL, NULL, FIELD_GROUP);
    client->slots[SLOT_PENDING].busy = false;
    client->slots[SLOT_PENDING].due = pending == PENDING_NONE ? FOREVER : 0;
    client->changes++;
    return client->pending_body;
}

/* From now on it polls this table. */
static void switch_table(TableClient *client, const char *code, int player) {
    memmove(client->code, code, CODE_SIZE);
    client->player = player;
    client->moved_at = -1;
    client->state.version = -1;
    client->slots[SLOT_POLL].busy = false;
    client->slots[SLOT_POLL].due = 0;
    set_pending(client, PENDING_NONE);
}

static Field *begin_with(TableClient *client, const char *code, PendingRequest pending) {
    char known[CODE_SIZE] = "";
    code_read(code, strlen(code), known);
    switch_table(client, known, NOBODY);
    if (pending != PENDING_NONE) client->slots[SLOT_POLL].due = FOREVER;
    return set_pending(client, pending);
}

/* A token goes into a header, so anything that no server could have made is dropped. */
static void keep_token(TableClient *client, const char *token) {
    bool sound = strlen(token) == TOKEN_LENGTH && strspn(token, "0123456789abcdef") == TOKEN_LENGTH;
    text_add(TEXT_IN(LANG_EN, client->token), sound ? token : "");
}

void client_open(TableClient *client, const Setup *setup, bool hints, const char *name) {
    Field *body = begin_with(client, "", PENDING_OPEN);
    save_write_players(body, setup);
    field_add_text(field_without(body, "names"), "name", name);
    field_add_flag(body, "hints", hints);
}

void client_sit(TableClient *client, const char *code, const char *token, const char *name) {
    field_add_text(begin_with(client, code, PENDING_SIT), "name", name);
    keep_token(client, token);
}

void client_watch(TableClient *client, const char *code) {
    begin_with(client, code, PENDING_NONE);
}

void client_leave_seat(TableClient *client, const char *code, const char *token) {
    begin_with(client, code, PENDING_LEAVE);
    keep_token(client, token);
    client->stopped = STOP_LEAVING;
}

void client_end(TableClient *client) {
    field_free(client->pending_body);
    match_release(&client->match);
    *client = (TableClient){.lang = client->lang};
}

void client_move(TableClient *client, const Match *shown, int action) {
    Field *body = set_pending(client, PENDING_MOVE);
    client->moved_at = shown->length;
    field_add_number(body, "at", shown->length);
    if (action != NO_ACTION)
        field_add_text(body, "choice", step_choice(match_game(shown), match_next_step(shown), action)->id);
}

void client_end_early(TableClient *client, int action) {
    set_pending(client, action == ACTION_END_DECIDED ? PENDING_END : PENDING_RESIGN);
    client->moved_at = client->match.length;
}

void client_come_back(TableClient *client) {
    set_pending(client, PENDING_SIT);
}

void client_hand_over(TableClient *client, int player) {
    field_add_number(set_pending(client, PENDING_HAND_OVER), "player", player + 1);
}

void client_go_to_rematch(TableClient *client) {
    if (client->player == NOBODY)
        switch_table(client, client->state.rematch, NOBODY);
    else
        set_pending(client, PENDING_REMATCH);
}

void client_leave(TableClient *client) {
    bool has_seat = client->player != NOBODY && client->stopped == STOP_NONE;
    set_pending(client, has_seat ? PENDING_LEAVE : PENDING_NONE);
    client->stopped = STOP_LEAVING;
}

bool client_has_move_in_flight(const TableClient *client) {
    return client->moved_at == client->match.length;
}

bool client_clock_runs(const TableClient *client, Millis now) {
    return client->state.clock_starts != FOREVER && now >= client->received_at + client->state.clock_starts &&
           !client->offline && client->stopped == STOP_NONE;
}

Clock client_clock(const TableClient *client, Millis now) {
    if (!client_clock_runs(client, now)) return client->match.clock;
    return clock_after(&client->match, now - client->received_at - client->state.clock_starts);
}

static Millis due_time(const TableClient *client, RequestSlot slot) {
    return slot == SLOT_POLL && client->stopped ? FOREVER : client->slots[slot].due;
}

/* Returns how long its reply may take. */
static Millis write_request(const TableClient *client, RequestSlot slot, OutgoingRequest *request) {
    static const struct {
        const char *route;
        bool has_key;
    } kinds[] = {[PENDING_OPEN] = {"", true},
                 [PENDING_SIT] = {"/seats", true},
                 [PENDING_MOVE] = {"/moves"},
                 [PENDING_RESIGN] = {"/resign"},
                 [PENDING_END] = {"/end"},
                 [PENDING_HAND_OVER] = {"/stand-ins"},
                 [PENDING_REMATCH] = {"/rematch", true},
                 [PENDING_LEAVE] = {"/leave", true}};
    *request = (OutgoingRequest){.slot = slot, .token = client->token};
    Text *path = TEXT_IN(LANG_EN, request->path);
    text_printf(path, "v1/tables%s%s", client->code[0] ? "/" : "", client->code);
    if (slot == SLOT_PENDING) {
        request->body = client->pending_body;
        text_add(path, kinds[client->pending].route);
        if (kinds[client->pending].has_key && client->secret[0])
            text_printf(TEXT_IN(LANG_EN, request->key), "%s%s", client->secret, kinds[client->pending].route);
    } else if (client->state.version >= 0 && !client->offline && !client->poll_interval) {
        text_printf(path, "?after=%lld", (long long)client->state.version);
        return POLL_MS + PATIENCE_MS;
    }
    return PATIENCE_MS;
}

bool client_next_request(TableClient *client, Millis now, OutgoingRequest *request) {
    for (RequestSlot slot = SLOT_POLL; slot < SLOT_COUNT; slot++) {
        if (client->slots[slot].busy && now >= client->slots[slot].due)
            client_take_reply(client, slot, 0, NULL, now);
        if (due_time(client, slot) == FOREVER || now < due_time(client, slot)) continue;
        client->slots[slot].busy = true;
        client->slots[slot].due = now + write_request(client, slot, request);
        return true;
    }
    return false;
}

Millis client_wait(const TableClient *client, Millis now) {
    Millis due = sooner(due_time(client, SLOT_POLL), due_time(client, SLOT_PENDING));
    if (due == FOREVER) return FOREVER;
    return due > now ? due - now : 0;
}

void client_refresh(TableClient *client, Millis poll_interval, Millis now) {
    client->poll_interval = poll_interval;
    if (client->slots[SLOT_POLL].due == FOREVER) return;
    client->state.version = -1;
    client->slots[SLOT_POLL].busy = false;
    client->slots[SLOT_POLL].due = now;
}

/* What it makes of the replies. */

static void stop(TableClient *client, StopReason reason) {
    client->stopped = reason;
    set_pending(client, PENDING_NONE);
}

/* The status is that of whatever has answered instead; or 0. */
static void stop_for_no_server(TableClient *client, int status) {
    enum { REDIRECTS = 3, BAD_GATEWAY = 502, GATEWAY_TIMEOUT = 504 };
    Text *error = TEXT_IN(client->lang, client->error);
    if (status / 100 == REDIRECTS)
        say(error, "That address redirects to another (HTTP %d).", status);
    else if (status >= BAD_GATEWAY && status <= GATEWAY_TIMEOUT)
        say(error, "A proxy answers there, but cannot reach Recreo's server (HTTP %d).", status);
    else if (status)
        say(error, "Something that is not Recreo answers there (HTTP %d).", status);
    else
        say(error, "No Recreo server answers there.");
    stop(client, STOP_NO_SERVER);
}

static bool is_error(const Field *body, const char *id) {
    return strcmp(field_find_text(body, "error"), id) == 0;
}

static StopReason reason_of(const Field *refusal) {
    if (is_error(refusal, "table_full")) return STOP_TABLE_FULL;
    return is_error(refusal, "no_table") || is_error(refusal, "wrong_token") ? STOP_NO_TABLE : STOP_REFUSED;
}

static void note_refusal(TableClient *client, const Field *body) {
    text_add_safely(TEXT_IN(client->lang, client->error), field_find_text(body, "message"));
    client->changes++;
}

/* A reply that was lost, or a proxy's error, may hide a request that was carried out. Any other answer from a
 * stranger will only come again. */
static bool gives_up(const TableClient *client, int status, Millis now) {
    enum { FIRST_SERVER_ERROR = 500 };
    if (client->has_table) return false;
    if (!client->has_answered && status && status < FIRST_SERVER_ERROR) return true;
    return client->failures >= MOST_FIRST_FAILURES || now - client->failing_since >= MOST_FIRST_FAILING_MS;
}

static void try_again(TableClient *client, RequestSlot slot, int status, Millis now) {
    if (client->failures == 0) client->failing_since = now;
    if (gives_up(client, status, now)) {
        stop_for_no_server(client, status);
        return;
    }
    int delay = min_int(FIRST_RETRY_MS << client->failures, LONGEST_RETRY_MS);
    client->slots[slot].due = now + delay;
    if (delay < LONGEST_RETRY_MS) client->failures++;
    if (client->has_table && !client->offline) {
        client->match.clock = client_clock(client, now);
        client->offline = true;
        client->changes++;
    }
    /* Whatever stopped this request has probably stopped the poll too, with no error. */
    if (slot == SLOT_PENDING) client_refresh(client, client->poll_interval, now);
}

static void take_state(TableClient *client, const Field *body, Millis now) {
    Text *cause = TEXT(client->lang, TEXT_LINE);
    Match *match = match_new();
    TableState state;
    if (table_state_read(body, &state, match, cause) && client->player < match->setup.variant.players) {
        match_copy(&client->match, match);
        client->state = state;
        client->received_at = now;
        client->has_table = true;
        client->offline = false;
        client->changes++;
        client->slots[SLOT_POLL].due = now + client->poll_interval;
    } else {
        say(TEXT_IN(client->lang, client->error), "This table cannot be followed. %s", cause->chars);
        stop(client, STOP_REFUSED);
    }
    match_free(match);
}

static void take_seat(TableClient *client, const Field *body) {
    const char *told = field_find_text(body, "code");
    double player = field_find_number(body, "player");
    char code[CODE_SIZE];
    if (field_find(body, "token")) keep_token(client, field_find_text(body, "token"));
    if (code_read(told, strlen(told), code) && player >= 1 && player <= MAX_PLAYERS && client->token[0]) {
        switch_table(client, code, (int)player - 1);
    } else {
        stop_for_no_server(client, 0);
    }
}

static void finish_pending(TableClient *client, const Field *body, Millis now) {
    PendingRequest pending = client->pending;
    if (pending == PENDING_OPEN || pending == PENDING_SIT || pending == PENDING_REMATCH) {
        take_seat(client, body);
        return;
    }
    set_pending(client, PENDING_NONE);
    if (pending == PENDING_LEAVE || !client_has_move_in_flight(client)) return;
    Millis *due = &client->slots[SLOT_POLL].due;
    *due = sooner(*due, client->slots[SLOT_POLL].busy ? now + STATE_AFTER_MOVE_MS : now);
}

static void take_refusal(TableClient *client, const Field *body, Millis now) {
    if (client->pending == PENDING_SIT && client->token[0] && is_error(body, "wrong_token")) {
        /* They had given that seat up, and now come as a newcomer. */
        client->token[0] = '\0';
        client->slots[SLOT_PENDING].due = now;
    } else if (client->pending == PENDING_OPEN || client->pending == PENDING_SIT) {
        note_refusal(client, body);
        stop(client, reason_of(body));
    } else if (is_error(body, "stale")) {
        /* The clock moved first, or this move was taken and its reply lost. The poll will say which. */
        finish_pending(client, body, now);
    } else {
        note_refusal(client, body);
        client->moved_at = -1;
        set_pending(client, PENDING_NONE);
    }
}

void client_take_reply(TableClient *client, RequestSlot slot, int status, const Field *body, Millis now) {
    enum { NO_CONTENT = 204, TIMED_OUT = 408, BUSY = 429, UNAVAILABLE = 503 };
    if (!client->slots[slot].busy) return;
    client->slots[slot].busy = false;
    if (slot == SLOT_POLL && client->stopped) return;

    /* A page from a proxy, or from a hotel's Wi-Fi, is neither a success nor a refusal. */
    bool succeeded =
        status == NO_CONTENT ? slot == SLOT_PENDING : status / 100 == 2 && field_find(body, "code");
    bool refused = status >= 400 && *field_find_text(body, "error") && *field_find_text(body, "message");
    bool is_temporary = status == TIMED_OUT || status == BUSY || status == UNAVAILABLE;
    bool can_wait = client->has_table && client->pending != PENDING_REMATCH;
    if (!succeeded && (!refused || (is_temporary && can_wait))) {
        try_again(client, slot, status, now);
        return;
    }
    client->has_answered = true;
    client->failures = 0;
    if (slot == SLOT_PENDING && succeeded) {
        finish_pending(client, body, now);
    } else if (slot == SLOT_PENDING) {
        take_refusal(client, body, now);
    } else if (succeeded) {
        take_state(client, body, now);
    } else {
        note_refusal(client, body);
        stop(client, reason_of(body));
    }
}
