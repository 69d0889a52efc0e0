/* The menu's answers about online play. The game, its rules and the player's name are in the usual Form. */
#pragma once

#include "online/protocol/link.h"
#include "play/menu/form.h"

/* A table at which the player has a seat, and whose game is not over. */
typedef struct {
    char code[CODE_SIZE], server[LINK_SIZE];
    char title[TEXT_WORD], name[NAME_SIZE];
} KeptTable;

typedef enum { WAY_JOIN, WAY_WATCH, WAY_HOST, WAY_BACK } WayToTable;

typedef struct {
    bool is_here; /* this program has online play. Otherwise the menu hands over to the one that has */
    int table_count;
    KeptTable tables[3]; /* the newest first */

    WayToTable way;
    char link[LINK_SIZE]; /* or a code, as it is typed */
    /* To open a table. */
    int people; /* at most; the computer has any other seats */
    bool hints;
    bool is_elsewhere; /* on `server`, and not on this computer */
    char server[LINK_SIZE];
} OnlineForm;

/* The game of the table to open. It has no seed: that is the server's secret. */
static inline Setup online_form_finish(const OnlineForm *online, const Form *form) {
    Setup setup = {.variant = form->setup.variant};
    for (int player = 0; player < setup.variant.players; player++)
        setup.seats[player] = player < online->people ? SEAT_HUMAN : form->level;
    return setup;
}
