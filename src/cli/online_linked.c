/* Linked into `recreo-online` and `recreo-graphics`. */
#include "cli/online.h"

const Online *online_if_linked(void) {
    static const Online online = {server_run, visits_prepare, visits_finish, visit_begin, visit_end};
    return &online;
}

const Online *online_require(const Arguments *arguments, Text *error) {
    (void)arguments;
    (void)error;
    return online_if_linked();
}
