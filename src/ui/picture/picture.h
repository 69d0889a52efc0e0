/* A scene as a file, with no display. */
#pragma once

#include "base/draw/scene.h"
#include "base/text/text.h"

/* On white, as .svg, .png or .pdf by the path's ending; all or nothing. The error gives only the cause. */
bool picture_write(const Scene *scene, const char *path, Text *error);
