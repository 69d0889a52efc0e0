#include "games/turtludo/look.h"

const Look ludo_look = {ludo_duration, ludo_grid, ludo_scene, ludo_beats};
