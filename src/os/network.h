/* What online play needs of the system, and its libraries do not give: a listening socket, this machine's
 * addresses, enough open files, and a client's secrets. Only posix/ has it. */
#pragma once

#include "base/text/text.h"

/* A socket that listens and never blocks; or -1. Port 0 takes a free one, and `port` then says which. */
int network_listen(bool on_every_address, int *port, Text *error);

enum { MAX_OWN_ADDRESSES = 8 };

typedef struct {
    int count;
    char list[MAX_OWN_ADDRESSES][TEXT_WORD];
} OwnAddresses;

/* This machine's IPv4 addresses on its networks, the likeliest for a home or a school first. */
OwnAddresses network_own_addresses(void);

/* Raises the limit on open files as far as is needed and allowed. Returns how many connections fit in it. */
int network_make_room(int connections);

/* Bits that nobody can guess. Any thread may call it. */
uint64_t network_secret(void);
