#include "games/bola9/look.h"

const Look bola_look = {bola_duration, bola_grid, bola_scene, bola_beats};
