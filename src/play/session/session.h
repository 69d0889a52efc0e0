/* The controller that every front end shares: turns, animation, the clock, pause, undo and hints.
 * Time comes in as an argument and each call returns what to do, so nothing here waits. */
#pragma once

#include "engine/view/frame.h"
#include "online/protocol/guest.h"
#include "play/deal/dealer.h"
#include "play/deal/pace.h"
#include "play/deal/score.h"
#include "play/session/hindsight.h"
#include "play/session/journal.h"
#include "play/session/record.h"

typedef enum {
    DO_NOTHING, /* a stray key, which still ends an animation and closes the help */
    DO_ACT,
    DO_FORWARD,
    DO_BACK,
    DO_FIRST,
    DO_LAST,
    DO_AUTOPLAY,
    DO_MISTAKE, /* goes to the position in which it was made */
    DO_AGAIN,
    DO_REPLAY,
    DO_REVIEW, /* opens it, or closes it */
    DO_RESULT, /* leaves a replay for the end of the game that it was entered from */
    DO_MENU,
    DO_UNDO,
    DO_REDO,
    DO_HAND_OVER, /* at a table, lets the computer play for someone who is away */
    DO_HINT,
    DO_ODDS,
    DO_PAUSE,
    DO_FASTER,
    DO_SLOWER,
    DO_MUTE,
    DO_HELP,
    DO_QUIT,
    VERB_COUNT
} Verb;

typedef struct {
    Verb verb;
    int action; /* for DO_ACT, a choice or NO_ACTION to roll; for DO_MISTAKE, which, or NO_ACTION for the next
                 */
} Command;

/* Where a screen leads. */
typedef enum {
    LEAVE_NOT,
    LEAVE_TO_QUIT,
    LEAVE_TO_PLAY,
    LEAVE_TO_REMATCH,
    LEAVE_TO_CONTINUE,
    LEAVE_TO_REPLAY,
    LEAVE_TO_REVIEW,
    LEAVE_TO_MENU
} Leave;

typedef struct {
    bool redraw, save;
    bool remember; /* a preference has changed, or a game has ended: see memory_note_session */
    unsigned cues; /* the set of sounds to play now */
    Millis wait;   /* until the next session_tick, or FOREVER */
    Leave leave;
} Effects;

typedef struct {
    Lang lang;
    Speed speed;
    Input input;
    bool upright;        /* the board is turned to suit a tall screen */
    bool quit_goes_home; /* as in a page, which cannot close itself */
    bool graphical;      /* it has sound and a theme */
    bool muted;
    Theme theme;
    bool remembers; /* false for a script, whose output must not depend on what was played before */
} Preferences;

typedef struct {
    Match match;
    Dealer dealer; /* at a table it decides nothing, and its people are only this screen's */
    Guest *guest;  /* at a table; otherwise NULL */
    unsigned changes_seen;
    char code[CODE_SIZE]; /* of the table that is shown */
    Preferences preferences;
    Preferences remembered; /* so that only what the player changes is remembered */
    Millis now;

    bool replaying, autoplaying;
    bool has_result; /* the replay was entered from the game's end, and can go back there */
    bool reviewing;  /* the review covers the board */
    bool at_mistake; /* the position is that of the selected mistake */
    Hindsight hindsight;

    bool paused, helping;
    bool hidden; /* the player cannot see the game: a tiny terminal, a hidden tab */

    double shown;   /* milliseconds of the latest move's events, at normal speed */
    double resting; /* likewise, before the computer moves */

    Millis guard;     /* for so much longer, what has just been asked takes no answer */
    bool clock_waits; /* for the player's next key or tap */

    bool ended_here; /* and so its result is news */
    bool ends_soon;  /* once the last move has been seen */
    Effects due;     /* cues and the like that the present call will return */
    Journal journal;
    Score score;
    Record record; /* all zeros if there is none */

    bool hinting; /* the notice is a hint */
    int hint;
    bool showing_odds, odds_known;
    Odds odds;
    char notice[TEXT_PARAGRAPH]; /* shown until the next move */
} Session;

/* A session starts as zeros, and is large: allocate it. These start on the game that is already in
 * session->match. */
void session_begin(Session *session, Preferences preferences, Millis now);
void session_begin_replay(Session *session, Preferences preferences, Millis now);
void session_begin_review(Session *session, Preferences preferences, Millis now);

/* Starts the next game between the same players, and keeps the score. The last may have been ended or not. */
void session_begin_rematch(Session *session, uint64_t seed, Millis now);

/* Starts on the guest's table, which it must have by now. The match is then the server's, and is shown as its
 * actions arrive. The effects lead to LEAVE_TO_REMATCH once the guest has gone to another table: call this
 * again. */
void session_begin_at_table(Session *session, Guest *guest, Preferences preferences, Millis now);

/* True when the guest has something that the next session_tick will show. */
bool session_has_news(const Session *session);

/* Frees all but the match, which is left as session_kept_match gives it. */
void session_end(Session *session);

/* The game to save: during a replay, the whole of it. At a table it is NULL until the end, when the seed is
 * told. */
const Match *session_kept_match(const Session *session);

/* Makes at most one move, so that a front end sees each. */
Effects session_tick(Session *session, Millis now);
Effects session_command(Session *session, Command command, Millis now);
Effects session_hide(Session *session, bool hidden, Millis now);

/* Stops the clock until the player's next key or tap: they are looking elsewhere. */
Effects session_lose_focus(Session *session, Millis now);

/* Shows the latest move as done, with its sounds. Unlike a stray key, it does not start the clock. */
Effects session_skip_animation(Session *session, Millis now);

/* Another screen has just given way to the game, so a second tap on it must not choose anything. */
void session_guard(Session *session);

/* A hint that is showing is given again in the new words. */
void session_prefer(Session *session, Preferences preferences);

/* Empties the notice, which is then no hint, and gives the text in which to write another. */
Text session_new_notice(Session *session);

bool session_allows(const Session *session, Verb verb);
bool session_is_moving(const Session *session);

/* True when nothing happens until a person takes the next step. */
bool session_is_asking(const Session *session);

/* True while a question or a result is too new to be answered. */
bool session_is_guarded(const Session *session);

/* True while a person is asked and yet their time is not counted. */
bool session_clock_stands(const Session *session);

/* Of a game that is over: whether someone at this screen has won. */
bool session_celebrates(const Session *session);

void session_frame(const Session *session, Frame *frame);
