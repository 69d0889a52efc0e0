/* Reading a request and sending its response, over libevent's HTTP. The tables' server and the marking desk
 * both answer through here, so no response of either is cached, or taken for another kind of file. */
#pragma once

#include "base/data/field.h"
#include "http/status.h"

#include <event2/http.h>

typedef void HttpHandler(struct evhttp_request *request, void *context);

/* Every method comes to the handler, so that it can refuse in its own words. Free it with evhttp_free. */
struct evhttp *http_new(struct event_base *base, int most_body_bytes, HttpHandler *handler, void *context);

/* HEAD counts as GET. */
Method http_method(struct evhttp_request *request);

/* "" if the request has no such header. */
const char *http_find_header(struct evhttp_request *request, const char *name);

void http_add_header(struct evhttp_request *request, const char *name, const char *value);

/* Sends what is in the request's output buffer. The type is NULL if that is nothing. */
void http_send(struct evhttp_request *request, HttpStatus status, const char *type);

/* For both, the body may be NULL. The second frees it. */
void http_send_json(struct evhttp_request *request, HttpStatus status, const char *json);
void http_send_fields(struct evhttp_request *request, HttpStatus status, Field *body);

/* The body of a refusal: an id for programs, and a message for people. */
Field *http_error_body(const char *id, const char *message);
