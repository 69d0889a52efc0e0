#include "games/bola9/bola9.h"

const Look bola_look = {bola_duration, bola_grid, bola_scene};
