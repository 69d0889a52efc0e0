/* The --plot flag. The file's name is checked before a command does its work, and the chart is written
 * after it. */
#pragma once

#include "cli/graphics.h"

typedef struct {
    const char *path;
    const Graphics *graphics;
    Scene *scene; /* to draw on; NULL when no chart was asked for */
} Plotter;

/* Call it before doing any work: see graphics_require. */
bool plotter_open(Plotter *plotter, const Arguments *arguments, Text *error);

/* Writes the scene, if there is one, and frees it. */
bool plotter_finish(Plotter *plotter, Text *error);
