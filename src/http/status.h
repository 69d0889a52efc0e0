/* HTTP's methods and statuses, for code that needs no more of it. */
#pragma once

typedef enum { METHOD_GET, METHOD_POST, METHOD_OTHER } Method;

/* HTTP's own numbers, but for the first, which holds a long poll open. */
typedef enum {
    RESPONSE_LATER = 0,
    RESPONSE_OK = 200,
    RESPONSE_CREATED = 201,
    RESPONSE_DONE = 204,
    RESPONSE_FOUND = 302,
    RESPONSE_BAD_REQUEST = 400,
    RESPONSE_UNAUTHORISED = 401,
    RESPONSE_FORBIDDEN = 403,
    RESPONSE_NOT_FOUND = 404,
    RESPONSE_WRONG_METHOD = 405,
    RESPONSE_TOO_SLOW = 408,
    RESPONSE_CONFLICT = 409,
    RESPONSE_TOO_LARGE = 413,
    RESPONSE_KEY_REUSED = 422,
    RESPONSE_TOO_MANY = 429,
    RESPONSE_UNAVAILABLE = 503,
    RESPONSE_NOT_STORED = 507
} HttpStatus;
