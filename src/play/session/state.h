/* What a session holds, and the steps that all its modes share. Front ends use session.h.
 *
 * A session is in one of three modes: a local game (local_game.c), a game at a table (online_game.c) or a
 * replay (replay.c). Each mode has its own state, which exists only while it is needed, and a `Mode` that
 * says what commands and time do to it. A finished game can be replayed. Its state then waits under the
 * replay until the player returns to the result.
 *
 * The match is always ahead of the picture: a move is made at once, and then animated. Whatever changes the
 * position must call session_note_move or session_seek, which start the animation and update the rest. */
#pragma once

#include "analysis/opinion.h"
#include "play/deal/dealer.h"
#include "play/deal/score.h"
#include "play/session/command.h"
#include "play/session/move_list.h"
#include "play/session/win_record.h"

typedef struct Session Session;

/* What the screen shows, under any help or pause. These are bits, so that a key can belong to several. */
typedef enum {
    PHASE_PLAY = 1,
    PHASE_RESULT = 2,
    PHASE_REPLAY = 4,
    PHASE_REVIEW = 8,
    PHASE_LOBBY = 16, /* a table with no game to show: seats are empty, or this player is no longer there */
    EVERY_PHASE = 31
} Phase;

typedef struct {
    bool can_pause; /* whether the help and the pause stop the game */
    Phase (*phase)(const Session *session);

    /* A verb that is offered has a button. It works only while it is allowed, and only then is it obeyed. */
    bool (*offers)(const Session *session, Verb verb);
    bool (*allows)(const Session *session, Verb verb);
    void (*obey)(Session *session, Command command);

    /* Whether the next step belongs to a person at this screen; or else comes by itself. */
    bool (*awaits_person)(const Session *session);
    bool (*has_next_move)(const Session *session);
    void (*show_next_move)(Session *session);

    /* Until the game's clock shows another second. NULL in a mode that shows no clock. */
    Millis (*until_clock_changes)(const Session *session);
} Mode;

/* The interface's state. None of it changes the game. */
typedef struct {
    bool paused, helping; /* the help can open over the pause */
    bool hidden;          /* the player cannot see the game: a tiny terminal, a hidden tab */
    bool unattended;      /* no key or tap has come since the game began, or since it lost the focus */
    bool showing_odds;
    Millis debounce;             /* how much longer a new question or result ignores answers */
    char notice[TEXT_PARAGRAPH]; /* shown until the next move */
    bool notice_is_hint;
    int hint;                      /* the choice that is pointed out, or NO_ACTION */
    bool resigning;                /* the pause asks whether they mean it */
    Millis resign_debounce;        /* as `debounce`, for that question. It passes even in a pause */
    bool is_decided, told_decided; /* as far as the moves have been seen; and the player has been told so */
} UiState;

/* The drawing's state. Times are milliseconds at normal speed. */
typedef struct {
    double shown;       /* how much of the latest move has been animated */
    double rest;        /* what is left of the pause before a move that comes by itself */
    bool end_sound_due; /* it plays once the last move has been seen */
} Animation;

struct Session {
    /* The game. */
    Match match;
    unsigned people;  /* the seats that are played at this screen */
    bool ended_here;  /* the game has ended in this session, and the record has yet to be told */
    Score score;      /* of the earlier games, if this is a rematch */
    WinRecord record; /* all zeros if there is none */

    /* The mode, and each mode's state or NULL. `dealer` and `online` never exist together. */
    const Mode *mode;
    Dealer *dealer; /* of a local game */
    struct OnlineGame *online;
    struct Replay *replay;

    Preferences preferences;
    Preferences remembered; /* as last stored, so that only what the player changes is stored */
    UiState ui;
    Animation animation;

    /* Worked out from the match. */
    MoveList move_list;
    Advisor advisor; /* use session_advisor */
    Odds odds;
    bool odds_known;

    Millis now;
    Effects due; /* gathered during a call from the front end, and returned at its end */
};

/* Starts a mode on the position that is in session->match. The mode's own state must exist by now. */
void session_start(Session *session, const Mode *mode, unsigned people);

/* Call it after the match has gone on by a step or more. `shown` is where the animation starts. */
void session_note_move(Session *session, double shown);

/* Jumps to just after `length` actions of the history. */
void session_seek(Session *session, int length, double shown);

/* Makes a question or a result ignore answers for a moment, so that a double tap counts once. The first
 * does so only if a choice, a result or a lobby is showing. Call it when another screen gives way to this. */
void session_debounce(Session *session);
void session_debounce_always(Session *session);

/* Replaces the notice, which may become "". */
void session_set_notice(Session *session, const char *notice);

/* Call it when the clock has run on from `left_before`. It sounds each of the last seconds. */
void session_note_clock(Session *session, Millis left_before);

bool session_is_moving(const Session *session);
bool session_is_debouncing(const Session *session);

/* True when nothing happens until a person at this screen takes the next step. */
bool session_is_asking(const Session *session);

/* Of a game that is over: whether someone at this screen has won. */
bool session_celebrates(const Session *session);

/* What a local game and an online one have in common. */
Phase session_phase_in_game(const Session *session);
bool session_allows_in_game(const Session *session, Verb verb);

static inline Phase session_phase(const Session *session) {
    return session->mode->phase(session);
}

/* Gives hints and odds. A local game shares the dealer's, so that a position is not solved twice. */
static inline Advisor *session_advisor(Session *session) {
    return session->dealer ? &session->dealer->advisor : &session->advisor;
}
