/* Linked into `recreo-graphics`. */
#include "cli/graphics.h"

#include "ui/picture/picture.h"

const Graphics *graphics_require(const Arguments *arguments, Text *error) {
    static const Graphics graphics = {&window_front_end, picture_write};
    (void)arguments;
    (void)error;
    return &graphics;
}
