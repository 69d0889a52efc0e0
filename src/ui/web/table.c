/* The page's guest. JavaScript only carries its requests. */
#include "ui/web/bridge.h"

static Guest guest;

/* The page's game must not be used again until another has begun, if it was this table's. */
EXPORT(table_end, (void)) {
    if (page_session.guest) session_end(&page_session);
    page_session.guest = NULL;
    guest_end(&guest);
    guest.lang = page_preferences.lang;
}

/* Replies {error}. */
EXPORT(table_open, (const Field *request, bool hints, const char *name)) {
    Text *error = TEXT(page_preferences.lang, TEXT_PARAGRAPH);
    Setup setup;
    if (name_is_sound(name, error) && bridge_read_setup(request, &setup, error))
        guest_open(&guest, &setup, hints, name);
    bridge_reply_error(error);
}

EXPORT(check_name, (const char *name)) {
    Text *error = TEXT(page_preferences.lang, TEXT_PARAGRAPH);
    name_is_sound(name, error);
    bridge_reply_error(error);
}

EXPORT(table_sit, (const char *code, const char *token, const char *name)) {
    guest_sit(&guest, code, token, name);
}

EXPORT(table_watch, (const char *code)) {
    guest_watch(&guest, code);
}

/* Replies with the code in its usual letters, or "". */
EXPORT(read_code, (const char *typed)) {
    char code[CODE_SIZE] = "";
    code_read(typed, strlen(typed), code);
    bridge_reply_text(code);
}

/* Replies {requests: [{lane, path, token, body}], wait}. */
EXPORT(table_requests, (double now)) {
    Field *reply = field_add(NULL, NULL, FIELD_GROUP), *list = field_add(reply, "requests", FIELD_LIST);
    for (Request request; guest_next_request(&guest, (Millis)now, &request);) {
        Field *added = field_add(list, NULL, FIELD_GROUP);
        field_add_number(added, "lane", request.lane);
        field_add_text(added, "path", request.path);
        field_add_text(added, "token", request.token);
        if (request.body) field_add_copy(added, "body", request.body);
    }
    field_add_number(reply, "wait", (double)guest_wait(&guest, (Millis)now));
    bridge_reply(reply);
}

EXPORT(table_reply, (Lane lane, int status, const Field *body, double now)) {
    guest_take_reply(&guest, lane, status, body, (Millis)now);
}

EXPORT(table_wake, (int glances, double now)) {
    guest_wake(&guest, glances, (Millis)now);
}

EXPORT(table_state, (void)) {
    Field *reply = field_add(NULL, NULL, FIELD_GROUP);
    field_add_text(reply, "code", guest.code);
    field_add_text(reply, "token", guest.player == NOBODY ? "" : guest.token);
    field_add_text(reply, "title", guest.has_table ? match_game(&guest.match)->title : "");
    field_add_flag(reply, "hasFreeSeat", guest.news.has_free_seat);
    field_add_flag(reply, "over", guest.news.status == TABLE_OVER);
    field_add_flag(reply, "leaving", guest.parting == PARTED_LEAVING);
    field_add_text(reply, "trouble", guest.parting > PARTED_LEAVING ? guest.trouble : "");
    field_add_flag(reply, "refused", guest.parting == PARTED_REFUSED);
    bridge_reply(reply);
}

/* Makes the guest's table the page's game. */
EXPORT(table_begin, (double now)) {
    session_begin_at_table(&page_session, &guest, page_preferences, (Millis)now);
    session_guard(&page_session);
}
