#include "games/tesoros/tesoros.h"

const Look tesoros_look = {tesoros_duration, tesoros_grid, tesoros_scene};
