/* The page, which is at the root and at every table's link. If there is no such table, the page says so. A
 * link that a chat or a sentence has added a "/" or a "." to is redirected to the right one. */
#pragma once

#include "http/exchange.h"
#include "online/server/request.h"

/* Answers the request, if it is for the page, and returns whether it was. `page` may have no data. */
bool page_route_answer(struct evhttp_request *request, const HttpRequest *http, Bytes page);
