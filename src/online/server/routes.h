/* What each route does, once api.c has found its table and its seat. */
#pragma once

#include "online/server/api.h"

typedef struct {
    Hall *hall;
    const Call *call;
    const Field *body; /* a group */
    Table *table;
    int player; /* whose token came with it; or NOBODY */
} Petition;

typedef Reply Route(const Petition *petition);

/* In seating_routes.c. */
Route route_open, route_sit, route_hand_over, route_rematch, route_leave;

/* In play_routes.c. */
Route route_news, route_move;

/* Commits the table, and gives this reply; or, if the disk refuses, one that says so. */
Reply route_commit(const Petition *petition, Table *table, Reply reply);
