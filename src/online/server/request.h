/* A request to the server and its response. A route changes a table in memory, and then calls
 * route_commit. It must not answer with success before that. */
#pragma once

#include "http/status.h"
#include "online/server/table_list.h"
#include "os/file.h"

enum { MAX_BODY_BYTES = 4096 };

typedef struct {
    Method method;
    const char *path;    /* with no query */
    const char *after;   /* that part of the query; or NULL */
    const char *token;   /* "" for none */
    const char *address; /* of the client */
    Bytes body;
    Lang lang;
    Millis now;
    const char *key; /* its Idempotency-Key; "" or NULL for none */
} HttpRequest;

typedef struct {
    HttpStatus status;
    Field *body; /* may be NULL. The caller frees it */
    /* For RESPONSE_LATER: the table whose next change is awaited, and from which seat. */
    Table *table;
    int player;
} Response;

/* What a route is given, once api.c has read the body and found the table and the seat. */
typedef struct {
    TableList *tables;
    const HttpRequest *http;
    const Field *body; /* a group */
    Table *table;
    int player; /* whose token came with it; or NOBODY */
} Request;

typedef Response Route(const Request *request);

Response api_error(HttpStatus status, const char *id, const char *message);

/* With a message that is translated and formatted as by `say`. */
#define API_ERROR(lang, status, id, ...) api_error((status), (id), say(TEXT((lang), TEXT_LINE), __VA_ARGS__))

/* Commits the table, and returns this response; or, if the disk refuses, one that says so. */
Response route_commit(const Request *request, Table *table, Response response);

/* There is no room for one more table. */
Response route_refuse_full(Lang lang);
