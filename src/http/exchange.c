#include "http/exchange.h"

#include "store/json.h"

#include <event2/buffer.h>

enum { MAX_HEADER_BYTES = 16 * 1024 };

struct evhttp *http_new(struct event_base *base, int most_body_bytes, HttpHandler *handler, void *context) {
    struct evhttp *http = evhttp_new(base);
    evhttp_set_gencb(http, handler, context);
    evhttp_set_allowed_methods(http, EVHTTP_REQ_GET | EVHTTP_REQ_HEAD | EVHTTP_REQ_POST | EVHTTP_REQ_PUT |
                                         EVHTTP_REQ_DELETE | EVHTTP_REQ_OPTIONS | EVHTTP_REQ_PATCH);
    evhttp_set_max_body_size(http, most_body_bytes);
    evhttp_set_max_headers_size(http, MAX_HEADER_BYTES);
    evhttp_set_flags(http, EVHTTP_SERVER_LINGERING_CLOSE);
    return http;
}

Method http_method(struct evhttp_request *request) {
    enum evhttp_cmd_type command = evhttp_request_get_command(request);
    if (command == EVHTTP_REQ_POST) return METHOD_POST;
    return command == EVHTTP_REQ_GET || command == EVHTTP_REQ_HEAD ? METHOD_GET : METHOD_OTHER;
}

void http_add_header(struct evhttp_request *request, const char *name, const char *value) {
    evhttp_add_header(evhttp_request_get_output_headers(request), name, value);
}

const char *http_find_header(struct evhttp_request *request, const char *name) {
    const char *value = evhttp_find_header(evhttp_request_get_input_headers(request), name);
    return value ? value : "";
}

void http_send(struct evhttp_request *request, HttpStatus status, const char *type) {
    struct evbuffer *body = evhttp_request_get_output_buffer(request);
    if (evhttp_request_get_command(request) == EVHTTP_REQ_HEAD)
        evbuffer_drain(body, evbuffer_get_length(body));
    if (type) http_add_header(request, "Content-Type", type);
    if (status == RESPONSE_UNAUTHORISED) http_add_header(request, "WWW-Authenticate", "Bearer");
    http_add_header(request, "Cache-Control", "no-store");
    http_add_header(request, "X-Content-Type-Options", "nosniff");
    evhttp_send_reply(request, (int)status, NULL, NULL);
}

void http_send_json(struct evhttp_request *request, HttpStatus status, const char *json) {
    if (json) evbuffer_add(evhttp_request_get_output_buffer(request), json, strlen(json));
    http_send(request, status, json ? "application/json" : NULL);
}

void http_send_fields(struct evhttp_request *request, HttpStatus status, Field *body) {
    char *json = body ? json_line_from_fields(body) : NULL;
    http_send_json(request, status, json);
    free(json);
    field_free(body);
}

Field *http_error_body(const char *id, const char *message) {
    Field *body = field_add(NULL, NULL, FIELD_GROUP);
    field_add_text(body, "error", id);
    field_add_text(body, "message", message);
    return body;
}
