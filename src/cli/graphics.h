/* The window and pictures. Their libraries add more to start-up than all the rest, so `recreo` is linked
 * without them, and replaces itself with `recreo-graphics`, the same program with them, when a command needs
 * them. */
#pragma once

#include "cli/command.h"
#include "ui/front_end.h"

typedef struct {
    const FrontEnd *window;
    /* By the path's ending, all or nothing. A PNG has one pixel to a unit. The error gives only the cause. */
    bool (*write_picture)(const Scene *scene, const char *path, Text *error);
} Graphics;

/* Call it before doing any work, since the program may start again. NULL in a build without the libraries. */
const Graphics *graphics_require(const Arguments *arguments, Text *error);
