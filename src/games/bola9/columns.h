/* The log's columns, after the player's. */
#pragma once

#include "engine/log_format.h"

enum { BALL = 1, FROM_X, FROM_Y, DIRECTION, X, Y, POCKETED, COLUMNS };
