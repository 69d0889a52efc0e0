/* One request to the desk, and the ways to answer it. */
#pragma once

#include "grader/desk/marked_class.h"
#include "http/exchange.h"
#include "os/file.h"

#include <event2/keyvalq_struct.h>

typedef struct {
    struct evhttp_request *http;
    const char *folder;
    struct evkeyvalq query;
    Bytes body;
    MarkedClass class; /* as much of it as the route asks for */
    Text *error;       /* in the request's language */
} DeskRequest;

/* "" if the query has no such value. */
const char *reply_query(const DeskRequest *request, const char *key);

/* Nothing in it can run or ask for anything, even if it is opened as a page. */
void reply_with_file(const DeskRequest *request, const char *type, const void *data, size_t size);

/* With the request's error. */
void reply_with_refusal(const DeskRequest *request, HttpStatus status);
