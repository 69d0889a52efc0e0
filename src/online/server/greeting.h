/* What `serve` tells whoever runs it. */
#pragma once

#include "online/server/server.h"
#include "os/network.h"

/* The address that goes in links, with its final "/". */
const char *greeting_add_address(Text *text, const ServerOptions *options, const OwnAddresses *own);

void greeting_print(const ServerOptions *options, const OwnAddresses *own, const char *folder, bool has_page);

/* For when no other device has come. */
void greeting_print_advice(const ServerOptions *options);
