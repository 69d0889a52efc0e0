/* The server and the client. libcurl alone would treble the start-up, so `recreo` is linked without their
 * libraries, and replaces itself with `recreo-online` when a command needs them. */
#pragma once

#include "cli/command.h"
#include "online/client/visit.h"
#include "online/server/server.h"

typedef struct {
    bool (*serve)(const ServerOptions *options, Text *error);
    void (*prepare)(const char *program);
    void (*finish)(void);
    TableClient *(*connect)(const JoinOptions *options, Text *error);
    void (*disconnect)(TableClient *client);
} Online;

/* Call it before doing any work, since the program may start again. NULL in a build without the libraries. */
const Online *online_require(const Arguments *arguments, Text *error);

/* NULL unless this very program has them. */
const Online *online_if_linked(void);
