/* Carries a guest's requests with libcurl. */
#pragma once

#include "online/protocol/guest.h"

typedef struct {
    Lang lang;
    const char *server; /* with its final "/" */
    const char *name;   /* may be "" */
    /* Either a table to go to, */
    char code[CODE_SIZE];
    bool watches;
    /* or one to open. */
    const Setup *setup;
    bool hints;
} Visit;

typedef struct Client Client;

/* Returns once the guest has its table; or NULL. A seat that this user had, and is not using, is taken again.
 */
Client *client_arrive(const Visit *visit, Text *error);

Guest *client_guest(Client *client);

/* Gives a last errand a moment to be done, and frees the client. */
void client_depart(Client *client);
