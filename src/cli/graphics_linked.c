/* Linked into `recreo-graphics`. */
#include "cli/graphics.h"

#include "picture/picture.h"

const Graphics *graphics_require(const Arguments *arguments, Text *error) {
    static const Graphics graphics = {NULL, picture_write};
    (void)arguments;
    (void)error;
    return &graphics;
}
