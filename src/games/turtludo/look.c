#include "games/turtludo/turtludo.h"

const Look ludo_look = {ludo_duration, ludo_grid, ludo_scene};
