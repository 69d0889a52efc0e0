/* Linked into `recreo`. */
#include "cli/graphics.h"

#include <string.h>
#include <unistd.h>

static bool find_own_folder(const char *called_as, char folder[PATH_SIZE]) {
    static const char linux_link[] = "/proc/self/exe";
    file_resolve(access(linux_link, F_OK) == 0 ? linux_link : called_as, folder);
    char *slash = strrchr(folder, '/');
    if (slash) *slash = '\0';
    return slash != NULL;
}

const Graphics *graphics_require(const Arguments *arguments, Text *error) {
    /* Beside this program in a build; in libexec once installed, wherever the prefix has been moved to. */
    static const char *const places[] = {".", RECREO_LIBEXEC_FROM_BIN};
    char folder[PATH_SIZE];
    for (int i = 0; i < COUNT(places) && find_own_folder(arguments->argv[0], folder); i++)
        execv(text_printf(TEXT(LANG_EN, PATH_SIZE), "%s/%s/recreo-graphics", folder, places[i]),
              arguments->argv);
    say(error, "This Recreo was built without the window and pictures. Install SDL2, Cairo and Pango, and "
               "build it again.");
    return NULL;
}
