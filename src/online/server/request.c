#include "online/server/request.h"

Response api_error(HttpStatus status, const char *id, const char *message) {
    Field *body = field_add(NULL, NULL, FIELD_GROUP);
    field_add_text(body, "error", id);
    field_add_text(body, "message", message);
    return (Response){status, body};
}

Response route_commit(const Request *request, Table *table, Response response) {
    Lang lang = request->http->lang;
    Text *cause = TEXT(lang, TEXT_LINE);
    if (table_list_commit(request->tables, table, request->http->now, cause)) return response;
    field_free(response.body);
    return API_ERROR(lang, RESPONSE_NOT_STORED, "not_stored",
                     "The server could not store that, so it was not done. %s", cause->chars);
}
