#include "games/tesoros/look.h"

const Look tesoros_look = {tesoros_duration, tesoros_grid, tesoros_scene, tesoros_beats};
