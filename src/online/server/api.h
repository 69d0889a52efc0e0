/* The protocol's routes, apart from HTTP itself. docs/online.md describes them. */
#pragma once

#include "online/server/hall.h"
#include "os/file.h"

enum { MAX_BODY_BYTES = 4096 };

typedef enum { METHOD_GET, METHOD_POST, METHOD_OTHER } Method;

typedef struct {
    Method method;
    const char *path;    /* with no query */
    const char *after;   /* that part of the query; or NULL */
    const char *token;   /* "" for none */
    const char *address; /* of the client */
    Bytes body;
    Lang lang;
    Millis now;
} Call;

/* HTTP's own numbers. */
typedef enum {
    REPLY_LATER = 0,
    REPLY_OK = 200,
    REPLY_CREATED = 201,
    REPLY_DONE = 204,
    REPLY_BAD_REQUEST = 400,
    REPLY_UNAUTHORISED = 401,
    REPLY_FORBIDDEN = 403,
    REPLY_NOT_FOUND = 404,
    REPLY_WRONG_METHOD = 405,
    REPLY_TOO_SLOW = 408,
    REPLY_CONFLICT = 409,
    REPLY_TOO_LARGE = 413,
    REPLY_TOO_MANY = 429,
    REPLY_UNAVAILABLE = 503,
    REPLY_NOT_STORED = 507
} ReplyStatus;

typedef struct {
    ReplyStatus status;
    Field *body; /* may be NULL. The caller frees it */
    /* For REPLY_LATER: the table whose news is awaited, and from which seat. api_end_poll must follow. */
    Table *table;
    int player;
} Reply;

Reply api_answer(Hall *hall, const Call *call);

/* The request is no longer waiting, whether it was answered or not. Commit the table afterwards. */
void api_end_poll(Table *table, int player, Millis now);

Reply api_error(ReplyStatus status, const char *id, const char *message);

/* With a message that is said as `say` does. */
#define API_ERROR(lang, status, id, ...) api_error((status), (id), say(TEXT((lang), TEXT_LINE), __VA_ARGS__))
