/* The items and the footprints, in shapes. Each can be known by its outline alone, without its colours. */
#pragma once

#include "base/draw/figures.h"
#include "games/tesoros/tesoros.h"

void tesoros_draw_item(Scene *scene, Item item, Point centre, double radius);
void tesoros_draw_footprints(Scene *scene, int player, Point centre, double radius, Ink ink);
