#include "online/server/api.h"

#include "online/server/play_routes.h"
#include "online/server/seating_routes.h"
#include "store/json.h"

static const char tables_path[] = "/v1/tables";

typedef struct {
    const char *path; /* after the table's own */
    Route *route;
    Method method;
    bool needs_seat;
} TableRoute;

static const TableRoute table_routes[] = {
    {"", route_get_state, METHOD_GET},
    {"/seats", route_sit, METHOD_POST},
    {"/moves", route_move, METHOD_POST, true},
    {"/resign", route_resign, METHOD_POST, true},
    {"/end", route_end, METHOD_POST, true},
    {"/stand-ins", route_hand_over, METHOD_POST, true},
    {"/rematch", route_rematch, METHOD_POST, true},
    {"/leave", route_leave, METHOD_POST, true},
};

static Response refuse_route(Lang lang) {
    return API_ERROR(lang, RESPONSE_NOT_FOUND, "no_route", "There is no such route. They all begin with %s.",
                     tables_path);
}

static Response refuse_method(Lang lang, Method right) {
    return API_ERROR(lang, RESPONSE_WRONG_METHOD, "wrong_method", "This route takes %s.",
                     right == METHOD_GET ? "GET" : "POST");
}

static Response run_route(Route *route, Request request) {
    const HttpRequest *http = request.http;
    if (http->body.size > MAX_BODY_BYTES)
        return API_ERROR(http->lang, RESPONSE_TOO_LARGE, "too_large",
                         "A request's body can have at most %d bytes.", MAX_BODY_BYTES);
    Field *body = http->body.size > 0 ? json_to_fields(http->body, TEXT(LANG_EN, TEXT_WORD))
                                      : field_add(NULL, NULL, FIELD_GROUP);
    request.body = body;
    Response response = body && body->kind == FIELD_GROUP
                            ? route(&request)
                            : API_ERROR(http->lang, RESPONSE_BAD_REQUEST, "bad_json",
                                        "The request's body must be one JSON object, in UTF-8.");
    field_free(body);
    return response;
}

static Response run_table_route(TableList *tables, const HttpRequest *http, Table *table,
                                const TableRoute *route) {
    int player = table ? table_find_seat(table, http->token) : NOBODY;
    /* Past the quota a right code is refused too, or guessing could go on. A seated player never is. */
    if (player == NOBODY && quota_is_spent(&tables->quotas, http->address, QUOTA_WRONG_CODES, http->now))
        return API_ERROR(http->lang, RESPONSE_TOO_MANY, "too_many_wrong_codes",
                         "Too many wrong codes have come from your address. Wait a minute.");
    if (!table) {
        quota_spend(&tables->quotas, http->address, QUOTA_WRONG_CODES, http->now);
        return API_ERROR(http->lang, RESPONSE_NOT_FOUND, "no_table",
                         "There is no table with that code. Check it, or ask for a new link.");
    }
    if (route->route == route_leave && seating_has_left_already(table, http))
        return (Response){RESPONSE_DONE};
    if (player == NOBODY && *http->token)
        return API_ERROR(http->lang, RESPONSE_UNAUTHORISED, "wrong_token",
                         "That token holds no seat at this table.");
    if (player == NOBODY && route->needs_seat)
        return API_ERROR(http->lang, RESPONSE_UNAUTHORISED, "no_token",
                         "This needs your seat's token, in 'Authorization: Bearer'.");
    table_touch(table, player, http->now);
    table_pass_time(table, http->now);
    SeatHolder *holder = player == NOBODY ? NULL : &table->seating.holders[player];
    /* Any request shows that someone who was away is back. But a page that was left open polls by itself. */
    if (holder && !holder->left && !holder->idle && route->route != route_leave) holder->stand_in = false;
    table_list_commit(tables, table, http->now, TEXT(LANG_EN, TEXT_WORD));
    return run_route(route->route, (Request){tables, http, .table = table, .player = player});
}

Response api_answer(TableList *tables, const HttpRequest *http) {
    if (!text_starts_with(http->path, tables_path)) return refuse_route(http->lang);
    const char *rest = http->path + strlen(tables_path);
    if (!*rest)
        return http->method == METHOD_POST ? run_route(route_open, (Request){tables, http, .player = NOBODY})
                                           : refuse_method(http->lang, METHOD_POST);
    if (*rest != '/') return refuse_route(http->lang);

    const char *typed = rest + 1;
    size_t length = strcspn(typed, "/");
    char code[CODE_SIZE];
    bool lacks_room = false;
    Table *table =
        code_read(typed, length, code) ? table_list_fetch(tables, code, http->now, &lacks_room) : NULL;
    if (lacks_room) return route_refuse_full(http->lang);
    for (const TableRoute *route = table_routes; route < table_routes + COUNT(table_routes); route++) {
        if (strcmp(typed + length, route->path) != 0) continue;
        if (http->method != route->method) return refuse_method(http->lang, route->method);
        return run_table_route(tables, http, table, route);
    }
    return refuse_route(http->lang);
}
