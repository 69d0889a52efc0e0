/* A scene as SVG, with no Cairo. It is here, and not in draw/, so that the page is built without it. */
#pragma once

#include "base/draw/scene.h"
#include "base/text/text.h"

/* An <svg> element for a page. `label` is for those who cannot see it. Text does not wrap. */
void scene_add_svg(Text *markup, const Scene *scene, const char *label);
