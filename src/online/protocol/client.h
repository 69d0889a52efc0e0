/* A client's side of the protocol: what to ask a table's server, what the replies mean, and when to try
 * again. It does no input or output. A transport takes its requests and brings back the replies: libcurl
 * natively, and `fetch` in the page.
 *
 * At most two requests are on their way. One is a long poll for the table's state. The other is the
 * pending request, which changes something, and is sent again until the server answers it. The match here
 * is always the server's: a move changes it only when the poll reports that move.
 *
 * Nothing is done twice. A move names the position that it is for. A request that takes a seat, or leaves
 * one, carries an Idempotency-Key, which is the client's secret and the request's kind. */
#pragma once

#include "online/protocol/table_state.h"

/* A new request replaces the one in its slot, whose reply is then dropped. */
typedef enum { SLOT_POLL, SLOT_PENDING, SLOT_COUNT } RequestSlot;

typedef struct {
    RequestSlot slot;
    char path[TEXT_WORD]; /* from the server's address */
    const Field *body;    /* to POST; NULL for a GET. It lasts until the client's next call */
    const char *token;    /* "" for none */
    char key[TEXT_WORD];  /* for Idempotency-Key; or "" */
} OutgoingRequest;

typedef enum {
    PENDING_NONE,
    PENDING_OPEN,
    PENDING_SIT,
    PENDING_MOVE,
    PENDING_RESIGN,
    PENDING_END,
    PENDING_HAND_OVER,
    PENDING_REMATCH,
    PENDING_LEAVE
} PendingRequest;

/* Why a client has stopped for good. All after STOP_LEAVING are failures. */
typedef enum {
    STOP_NONE,
    STOP_LEAVING,
    STOP_NO_SERVER,  /* no server has ever answered */
    STOP_TABLE_FULL, /* there was no free seat, so one can only watch */
    STOP_NO_TABLE,   /* the table is gone, or the seat is: its token is of no more use */
    STOP_REFUSED
} StopReason;

typedef struct TableClient TableClient;

/* It starts as zeros but for `lang` and `secret`. Its fields are for reading. */
struct TableClient {
    Lang lang;
    /* Random, and as long as a token. Give a client an earlier one's, to repeat a request that it had sent.
     */
    char secret[TOKEN_SIZE];
    /* Set by a native transport. It sends and receives what it can, and returns how soon to call it again. */
    Millis (*exchange)(TableClient *client);
    void *transport;

    char code[CODE_SIZE], token[TOKEN_SIZE]; /* whoever keeps these two can take the seat again */
    int player;                              /* NOBODY for a watcher */

    bool has_table; /* whether `state` and `match` are valid */
    TableState state;
    Match match;
    Millis received_at; /* when they came */
    unsigned changes;   /* grows whenever there is something new to show */

    bool offline; /* the server does not answer, and is being tried again */
    StopReason stopped;
    char error[TEXT_LINE]; /* why it has stopped, or why the last pending request was refused */

    PendingRequest pending;
    Field *pending_body;
    int moved_at; /* the length of the history that a move was sent for; or -1 */
    int failures; /* in a row */
    bool has_answered;
    Millis failing_since; /* the first of those failures */
    Millis poll_interval; /* if not 0, it asks this often and holds no long poll open */
    struct {
        bool busy;
        Millis due; /* to send; or, while busy, to give up */
    } slots[SLOT_COUNT];
};

/* The four ways to begin. Opening takes the set-up's game, rules and seats. With a token, sitting takes the
 * same seat again. The name and the token may be "". */
void client_open(TableClient *client, const Setup *setup, bool hints, const char *name);
void client_sit(TableClient *client, const char *code, const char *token, const char *name);
void client_watch(TableClient *client, const char *code);
void client_leave_seat(TableClient *client, const char *code, const char *token);
void client_end(TableClient *client);

/* Only one can be pending, but leaving replaces any other. The action is NO_ACTION for a roll. */
void client_move(TableClient *client, const Match *shown, int action);
void client_end_early(TableClient *client, int action); /* resigns, or ends a decided game */
void client_come_back(TableClient *client);             /* takes its seat back from the computer */
void client_hand_over(TableClient *client, int player);
void client_go_to_rematch(TableClient *client);
void client_leave(TableClient *client);

/* True from a move's sending until the poll reports it, or it is refused. */
bool client_has_move_in_flight(const TableClient *client);

/* The match's clock as it must stand by now. Only the server ends a turn. */
Clock client_clock(const TableClient *client, Millis now);
bool client_clock_runs(const TableClient *client, Millis now);

/* A transport calls this until it gives false: after any other call, and when client_wait has passed. */
bool client_next_request(TableClient *client, Millis now, OutgoingRequest *request);
Millis client_wait(const TableClient *client, Millis now);

/* The status is 0 if no reply came, and the body NULL unless it was JSON. */
void client_take_reply(TableClient *client, RequestSlot slot, int status, const Field *body, Millis now);

/* Starts a new poll, because a phone that has slept drops its request with no error. A browser allows six
 * requests at once for all its tabs, so a tab that is not in use should give a `poll_interval`. */
void client_refresh(TableClient *client, Millis poll_interval, Millis now);
