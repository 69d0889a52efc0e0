/* The protocol's routes, apart from HTTP itself, so that tests can call them with no network.
 * docs/server.md describes them. This finds the route, the table and the seat, applies the limits and
 * reads the body. The route does the rest. */
#pragma once

#include "online/server/request.h"

/* If the response is RESPONSE_LATER, the caller holds the request open, and then calls table_end_poll. */
Response api_answer(TableList *tables, const HttpRequest *http);
