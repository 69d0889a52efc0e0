/* The protocol's routes, apart from HTTP itself. docs/online.md describes them. */
#pragma once

#include "online/server/request.h"

/* If the response is RESPONSE_LATER, the caller holds the request open, and then calls table_end_poll. */
Response api_answer(TableList *tables, const HttpRequest *http);
