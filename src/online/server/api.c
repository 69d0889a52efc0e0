#include "online/server/routes.h"

#include "store/json.h"

static const char tables_path[] = "/v1/tables";

typedef struct {
    const char *path; /* after the table's own */
    Route *route;
    Method method;
    bool needs_seat;
} TableRoute;

static const TableRoute table_routes[] = {
    {"", route_news, METHOD_GET},
    {"/seats", route_sit, METHOD_POST},
    {"/moves", route_move, METHOD_POST, true},
    {"/stand-ins", route_hand_over, METHOD_POST, true},
    {"/rematch", route_rematch, METHOD_POST, true},
    {"/leave", route_leave, METHOD_POST, true},
};

Reply api_error(ReplyStatus status, const char *id, const char *message) {
    Field *body = field_add(NULL, NULL, FIELD_GROUP);
    field_add_text(body, "error", id);
    field_add_text(body, "message", message);
    return (Reply){status, body};
}

Reply route_commit(const Petition *petition, Table *table, Reply reply) {
    Lang lang = petition->call->lang;
    Text *cause = TEXT(lang, TEXT_LINE);
    if (hall_commit(petition->hall, table, petition->call->now, cause)) return reply;
    field_free(reply.body);
    return API_ERROR(lang, REPLY_NOT_STORED, "not_stored",
                     "The server could not store that, so it was not done. %s", cause->chars);
}

static Reply refuse_route(Lang lang) {
    return API_ERROR(lang, REPLY_NOT_FOUND, "no_route", "There is no such route. They all begin with %s.",
                     tables_path);
}

static Reply refuse_method(Lang lang, Method right) {
    return API_ERROR(lang, REPLY_WRONG_METHOD, "wrong_method", "This route takes %s.",
                     right == METHOD_GET ? "GET" : "POST");
}

static Reply follow(Route *route, Petition petition) {
    const Call *call = petition.call;
    if (call->body.size > MAX_BODY_BYTES)
        return API_ERROR(call->lang, REPLY_TOO_LARGE, "too_large",
                         "A request's body can have at most %d bytes.", MAX_BODY_BYTES);
    Field *body = call->body.size > 0 ? json_to_fields(call->body, TEXT(LANG_EN, TEXT_WORD))
                                      : field_add(NULL, NULL, FIELD_GROUP);
    petition.body = body;
    Reply reply = body && body->kind == FIELD_GROUP
                      ? route(&petition)
                      : API_ERROR(call->lang, REPLY_BAD_REQUEST, "bad_json",
                                  "The request's body must be one JSON object, in UTF-8.");
    field_free(body);
    return reply;
}

static Reply follow_at_table(Hall *hall, const Call *call, Table *table, const TableRoute *route) {
    int player = table ? table_find_seat(table, call->token) : NOBODY;
    /* A right code is refused too, or guessing could go on. Whoever has a seat is never kept from it. */
    if (player == NOBODY && quota_is_spent(&hall->quotas, call->address, QUOTA_WRONG_CODES, call->now))
        return API_ERROR(call->lang, REPLY_TOO_MANY, "too_many_wrong_codes",
                         "Too many wrong codes have come from your address. Wait a minute.");
    if (!table) {
        quota_spend(&hall->quotas, call->address, QUOTA_WRONG_CODES, call->now);
        return API_ERROR(call->lang, REPLY_NOT_FOUND, "no_table",
                         "There is no table with that code. Check it, or ask for a new link.");
    }
    if (player == NOBODY && *call->token)
        return API_ERROR(call->lang, REPLY_UNAUTHORISED, "wrong_token",
                         "That token holds no seat at this table.");
    if (player == NOBODY && route->needs_seat)
        return API_ERROR(call->lang, REPLY_UNAUTHORISED, "no_token",
                         "This needs your seat's token, in 'Authorization: Bearer'.");
    table_touch(table, player, call->now);
    table_pass_time(table, call->now);
    Chair *chair = player == NOBODY ? NULL : &table->seating.chairs[player];
    if (chair && !chair->left && route->route != route_leave) chair->stand_in = false; /* they are back */
    hall_commit(hall, table, call->now, TEXT(LANG_EN, TEXT_WORD));
    return follow(route->route, (Petition){hall, call, .table = table, .player = player});
}

Reply api_answer(Hall *hall, const Call *call) {
    if (strncmp(call->path, tables_path, strlen(tables_path)) != 0) return refuse_route(call->lang);
    const char *rest = call->path + strlen(tables_path);
    if (!*rest)
        return call->method == METHOD_POST ? follow(route_open, (Petition){hall, call, .player = NOBODY})
                                           : refuse_method(call->lang, METHOD_POST);
    size_t length = strcspn(rest + 1, "/");
    for (const TableRoute *route = table_routes; *rest == '/' && route < table_routes + COUNT(table_routes);
         route++) {
        char code[CODE_SIZE];
        if (strcmp(rest + 1 + length, route->path) != 0) continue;
        if (call->method != route->method) return refuse_method(call->lang, route->method);
        return follow_at_table(hall, call, code_read(rest + 1, length, code) ? hall_find(hall, code) : NULL,
                               route);
    }
    return refuse_route(call->lang);
}
