/* The routes by which a game is followed and played. */
#pragma once

#include "online/server/request.h"

Route route_get_state, route_move, route_resign, route_end;
