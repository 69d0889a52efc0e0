/* Linked into every program that lacks the server and the client. */
#include "cli/online.h"

#include "os/process.h"

const Online *online_require(const Arguments *arguments, Text *error) {
    process_become("recreo-online", arguments->argv);
    process_become(RECREO_LIBEXEC_FROM_BIN "/recreo-online", arguments->argv);
    say(error, "This Recreo was built without online play. Install libevent, libcurl and libqrcodegen, and "
               "build it again.");
    return NULL;
}

const Online *online_if_linked(void) {
    return NULL;
}
