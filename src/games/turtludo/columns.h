/* The log's columns, after the player's. */
#pragma once

#include "engine/log_format.h"

enum { DIE = 1, POSITION, X, Y, COLUMNS };
