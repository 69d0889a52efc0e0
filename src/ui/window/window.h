/* The games in a window. */
#pragma once

#include "ui/front_end.h"

extern const FrontEnd window_front_end;
