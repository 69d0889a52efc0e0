/* A table's state, as its server reports it: the whole match so far, who is there, and the clock. The
 * server writes it and clients read it, both in this one file. The seed stays secret until the game is
 * over. A client takes the dice on trust until then, and checks them against the seed afterwards. */
#pragma once

#include "online/protocol/link.h"
#include "online/protocol/qr.h"
#include "play/deal/score.h"

/* A long poll is held for so long if nothing changes. */
enum { POLL_MS = 25000 };

/* Someone still counts as present for so long after a request; and after so long, can be replaced. */
enum { PRESENT_MS = 6000, REPLACEABLE_MS = 60000 };

/* Someone who does not move is warned after so long. After REPLACEABLE_MS they count as away. */
enum { IDLE_WARNING_MS = 40000 };

enum { TOKEN_LENGTH = 32, TOKEN_SIZE = TOKEN_LENGTH + 1 };

typedef enum { TABLE_WAITING, TABLE_PLAYING, TABLE_OVER } TableStatus;

typedef enum {
    ATTEND_COMPUTER,
    ATTEND_AWAITED, /* nobody has taken the seat yet */
    ATTEND_HERE,
    ATTEND_AWAY,
    ATTEND_STAND_IN, /* the computer plays for them, until they come */
    ATTEND_LEFT      /* likewise, by their own wish. Or they have declined this rematch */
} Attendance;

/* All but the match. */
typedef struct {
    char code[CODE_SIZE], link[LINK_SIZE];
    int64_t version; /* grows with each change */
    TableStatus status;
    bool hints; /* whether hints and odds are allowed */
    Attendance attendance[MAX_PLAYERS];
    bool has_free_seat;
    unsigned replaceable; /* the seats that may be handed to the computer */
    unsigned idle;        /* those who are connected, and have let their turn wait for IDLE_WARNING_MS */
    Millis clock_starts;  /* how long after this report it starts; FOREVER while it is stopped */
    Score score;
    char rematch[CODE_SIZE]; /* the table where it is played; or "" */
    QrCode qr;               /* of the link, while the table is waiting */
} TableState;

/* The seed is in it only once the game is over. The caller frees it. */
Field *table_state_write(const TableState *state, const Match *match);

/* Until the game is over the match's seed is 0. After a failure neither result may be used. */
bool table_state_read(const Field *fields, TableState *state, Match *match, Text *error);

/* Whether `later` is the same game as `earlier`, at the same point or further on. */
bool history_continues(const Match *earlier, const Match *later);
