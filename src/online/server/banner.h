/* What `serve` prints for whoever runs it: its links, a QR code, and advice if nobody gets through. */
#pragma once

#include "online/server/options.h"
#include "os/network.h"

/* The address that goes in links, with its final "/". */
const char *banner_add_address(Text *text, const ServerOptions *options, const OwnAddresses *own);

void banner_print(const ServerOptions *options, const OwnAddresses *own, const char *folder, bool has_page);

/* For when no other device has come. */
void banner_print_advice(const ServerOptions *options);
