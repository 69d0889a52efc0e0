#include "online/server/request.h"

#include "http/exchange.h"

Response api_error(HttpStatus status, const char *id, const char *message) {
    return (Response){status, http_error_body(id, message)};
}

Response route_commit(const Request *request, Table *table, Response response) {
    Lang lang = request->http->lang;
    Text *cause = TEXT(lang, TEXT_LINE);
    if (table_list_commit(request->tables, table, request->http->now, cause)) return response;
    field_free(response.body);
    return API_ERROR(lang, RESPONSE_NOT_STORED, "not_stored",
                     "The server could not store that, so it was not done. %s", cause->chars);
}

Response route_refuse_full(Lang lang) {
    return API_ERROR(lang, RESPONSE_UNAVAILABLE, "too_many_tables",
                     "The server already has its limit of %d tables.", MAX_TABLES);
}
