/* Linked into recreo.exe, which has no window, no pictures and no online play. */
#include "cli/graphics.h"
#include "cli/online.h"
#include "grader/desk/serve.h"

const Graphics *graphics_require(const Arguments *arguments, Text *error) {
    (void)arguments;
    say(error, "On Windows, Recreo has no window and makes no pictures. Open recreo.html, which came with "
               "it: it has the same games and charts, drawn in your browser.");
    return NULL;
}

const Online *online_require(const Arguments *arguments, Text *error) {
    (void)arguments;
    say(error, "On Windows, online play is in the page: open the table's link in your browser. The server "
               "needs Linux.");
    return NULL;
}

const Online *online_if_linked(void) {
    return NULL;
}

bool desk_serve(const char *folder, int port, Text *error) {
    (void)folder;
    (void)port;
    return refuse(error, "On Windows, the marking desk has no page. Mark and export with the options that "
                         "'recreo marks --help' lists, or open the folder from Linux, as in WSL.");
}
