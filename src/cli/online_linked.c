/* Linked into `recreo-online` and `recreo-graphics`. */
#include "cli/online.h"

const Online *online_require(const Arguments *arguments, Text *error) {
    static const Online online = {server_run, transport_connect, transport_disconnect};
    (void)arguments;
    (void)error;
    return &online;
}
