/* A client's side of the protocol: what to ask a table's server, what its replies mean, and when to try
 * again. It does no input or output. A carrier takes its requests and brings back the replies: libcurl
 * natively, and `fetch` in the page. */
#pragma once

#include "online/protocol/news.h"

/* At most one request is on its way in each lane. A new one replaces it, and the old one's reply is dropped.
 */
typedef enum { LANE_NEWS, LANE_ERRAND, LANE_COUNT } Lane;

typedef struct {
    Lane lane;
    char path[TEXT_WORD]; /* from the server's address */
    const Field *body;    /* to POST; NULL for a GET. It lasts until the guest's next call */
    const char *token;    /* "" for none */
} Request;

typedef enum {
    ERRAND_NONE,
    ERRAND_OPEN,
    ERRAND_SIT,
    ERRAND_MOVE,
    ERRAND_HAND_OVER,
    ERRAND_REMATCH,
    ERRAND_LEAVE
} Errand;

/* Why a guest has stopped for good. */
typedef enum {
    PARTED_NOT,
    PARTED_LEAVING,
    PARTED_UNANSWERED, /* no server has ever answered */
    PARTED_FULL,       /* there was no free seat, so one can only watch */
    PARTED_REFUSED
} Parting;

typedef struct Guest Guest;

/* For a front end that has no loop of its own for requests. */
typedef struct {
    /* Sends and receives what it can at once, and returns how soon to call it again. */
    Millis (*carry)(void *context, Guest *guest);
    void *context;
} Carrier;

/* It starts as zeros but for `lang`. Its fields are for reading. */
struct Guest {
    Lang lang;
    Carrier carrier;
    char code[CODE_SIZE], token[TOKEN_SIZE]; /* whoever keeps these two can take the seat again */
    int player;                              /* NOBODY for a watcher */

    bool has_table; /* so the next two hold */
    News news;
    Match match;
    Millis heard;     /* when they came */
    unsigned changes; /* grows whenever there is something new to show */

    bool cut_off; /* the server does not answer, and is being tried again */
    Parting parting;
    char trouble[TEXT_LINE]; /* why it has parted, or why the last errand was refused */

    Errand errand;
    Field *errand_body;
    int moved_at; /* the length of the history that a move was sent for; or -1 */
    int failures; /* in a row */
    bool has_answered;
    Millis glances; /* if not 0, it holds no request open, and asks for news this often */
    struct {
        bool busy;
        Millis due; /* to send; or, while busy, to give up */
    } lanes[LANE_COUNT];
};

/* The three ways to begin. Opening takes the set-up's game, rules and seats. With a token, sitting takes the
 * same seat again. The name and the token may be "". */
void guest_open(Guest *guest, const Setup *setup, bool hints, const char *name);
void guest_sit(Guest *guest, const char *code, const char *token, const char *name);
void guest_watch(Guest *guest, const char *code);
void guest_end(Guest *guest);

/* Only one errand runs at a time, but leaving replaces any other. The action is NO_ACTION for a roll. */
void guest_move(Guest *guest, const Match *shown, int action);
void guest_hand_over(Guest *guest, int player);
void guest_go_to_rematch(Guest *guest);
void guest_leave(Guest *guest);

/* True from a move's sending until the news of it, or its refusal. */
bool guest_is_moving(const Guest *guest);

/* The match's clock as it must stand by now. Only the server ends a turn. */
Clock guest_clock(const Guest *guest, Millis now);
bool guest_clock_runs(const Guest *guest, Millis now);

/* A carrier calls this until it gives false: after any other call, and when guest_wait has passed. */
bool guest_next_request(Guest *guest, Millis now, Request *request);
Millis guest_wait(const Guest *guest, Millis now);

/* The status is 0 if no reply came, and the body NULL unless it was JSON. */
void guest_take_reply(Guest *guest, Lane lane, int status, const Field *body, Millis now);

/* Asks for news afresh: a phone that has slept drops its request with no error. A browser allows six requests
 * at once for all its tabs, so one that is not in use should only glance. */
void guest_wake(Guest *guest, Millis glances, Millis now);
