/* A scene as SVG, in the light theme. It needs no Cairo, so a handout has its picture wherever Recreo is
 * built. */
#pragma once

#include "base/draw/scene.h"
#include "base/text/text.h"

/* An <svg> element for a page. `label` is for those who cannot see it. Text does not wrap. */
void scene_add_svg(Text *markup, const Scene *scene, const char *label);
