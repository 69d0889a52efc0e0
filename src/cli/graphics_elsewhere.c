/* Linked into `recreo`. */
#include "cli/graphics.h"

#include "os/process.h"

const Graphics *graphics_require(const Arguments *arguments, Text *error) {
    /* Beside this program in a build; in libexec once installed, wherever the prefix has been moved to. */
    process_become("recreo-graphics", arguments->argv);
    process_become(RECREO_LIBEXEC_FROM_BIN "/recreo-graphics", arguments->argv);
    say(error, "This Recreo was built without the window and pictures. Install SDL2, Cairo and Pango, and "
               "build it again.");
    return NULL;
}
