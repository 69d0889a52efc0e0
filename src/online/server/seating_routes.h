/* The routes by which people open a table, come to it and leave it. A seat belongs to whoever has its token.
 */
#pragma once

#include "online/server/request.h"

Route route_open, route_sit, route_hand_over, route_rematch, route_leave;

/* Whether this very request to leave has been carried out. Its token may hold no seat by now. */
bool seating_has_left_already(const Table *table, const HttpRequest *http);
