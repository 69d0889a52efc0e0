/* The page's table client. JavaScript only sends its requests, and brings back the replies. */
#include "ui/web/bridge.h"

static TableClient client;

/* The page's game must not be used again until another has begun, if it was this table's. */
EXPORT(table_end, (void)) {
    if (page_session.online) session_end(&page_session);
    client_end(&client);
    client.lang = page_preferences.lang;
}

/* Comes before each way to begin. */
EXPORT(table_use_secret, (const char *secret)) {
    text_add_safely(TEXT_IN(LANG_EN, client.secret), secret);
}

/* Replies {error}. */
EXPORT(table_open, (const Field *request, bool hints, const char *name)) {
    Text *error = TEXT(page_preferences.lang, TEXT_PARAGRAPH);
    Setup setup;
    if (name_is_valid(name, error) && bridge_read_setup(request, &setup, error))
        client_open(&client, &setup, hints, name);
    bridge_reply_error(error);
}

EXPORT(check_name, (const char *name)) {
    Text *error = TEXT(page_preferences.lang, TEXT_PARAGRAPH);
    name_is_valid(name, error);
    bridge_reply_error(error);
}

EXPORT(table_sit, (const char *code, const char *token, const char *name)) {
    client_sit(&client, code, token, name);
}

EXPORT(table_watch, (const char *code)) {
    client_watch(&client, code);
}

/* Takes a code or a link. Replies with the code in its usual letters, or "". */
EXPORT(read_code, (const char *typed)) {
    char code[CODE_SIZE] = "";
    size_t end = link_trimmed_length(typed), start = end;
    while (start > 0 && typed[start - 1] != '/') start--;
    code_read(typed + start, end - start, code);
    bridge_reply_text(code);
}

/* Replies {requests: [{slot, path, token, key, body}], wait}. */
EXPORT(table_requests, (double now)) {
    Field *reply = field_add(NULL, NULL, FIELD_GROUP);
    Field *list = field_add(reply, "requests", FIELD_LIST);
    for (OutgoingRequest request; client_next_request(&client, (Millis)now, &request);) {
        Field *added = field_add(list, NULL, FIELD_GROUP);
        field_add_number(added, "slot", request.slot);
        field_add_text(added, "path", request.path);
        field_add_text(added, "token", request.token);
        field_add_text(added, "key", request.key);
        if (request.body) field_add_copy(added, "body", request.body);
    }
    field_add_number(reply, "wait", (double)client_wait(&client, (Millis)now));
    bridge_reply(reply);
}

EXPORT(table_reply, (RequestSlot slot, int status, const Field *body, double now)) {
    client_take_reply(&client, slot, status, body, (Millis)now);
}

EXPORT(table_refresh, (int poll_interval, double now)) {
    client_refresh(&client, poll_interval, (Millis)now);
}

EXPORT(table_state, (void)) {
    Field *reply = field_add(NULL, NULL, FIELD_GROUP);
    field_add_text(reply, "code", client.code);
    field_add_text(reply, "token", client.player == NOBODY ? "" : client.token);
    field_add_text(reply, "title", client.has_table ? match_game(&client.match)->title : "");
    field_add_flag(reply, "hasFreeSeat", client.state.has_free_seat);
    field_add_flag(reply, "over",
                   client.state.status == TABLE_OVER && strcmp(client.state.code, client.code) == 0);
    field_add_flag(reply, "leaving", client.pending == PENDING_LEAVE);
    field_add_text(reply, "secret", client.secret);
    field_add_text(reply, "trouble", client.stopped > STOP_LEAVING ? client.error : "");
    field_add_flag(reply, "gone", client.stopped == STOP_NO_TABLE || client.stopped == STOP_TABLE_FULL);
    bridge_reply(reply);
}

/* Whoever goes away from a finished game has declined a rematch. */
EXPORT(table_leave_if_over, (void)) {
    if (client.state.status == TABLE_OVER && !client.stopped && !client.pending &&
        strcmp(client.state.code, client.code) == 0)
        client_leave(&client);
}

EXPORT(table_is_shown, (void)) {
    bridge_reply(field_add_flag(NULL, NULL, page_session.mode == &online_game_mode));
}

/* Makes the client's table the page's game. */
EXPORT(table_begin, (double now)) {
    session_begin_at_table(&page_session, &client, page_preferences, (Millis)now);
    session_debounce(&page_session);
}
