#include "grader/desk/server/reply.h"

#include "grader/exam/valid_text.h"

#include <event2/buffer.h>

const char *reply_query(const DeskRequest *request, const char *key) {
    const char *value = evhttp_find_header(&request->query, key);
    return value ? value : "";
}

void reply_with_file(const DeskRequest *request, const char *type, const void *data, size_t size) {
    evbuffer_add(evhttp_request_get_output_buffer(request->http), data, size);
    http_add_header(request->http, "Content-Security-Policy",
                    "sandbox; default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'");
    http_send(request->http, RESPONSE_OK, type);
}

void reply_with_refusal(const DeskRequest *request, HttpStatus status) {
    Field *body = field_add(NULL, NULL, FIELD_GROUP);
    valid_text_add(body, "message", request->error->chars);
    http_send_fields(request->http, status, body);
}
