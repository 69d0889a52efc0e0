#include "play/session/local_game.h"

#include "play/session/early_end.h"

#include <math.h>

/* Where the nearest recorded move by a person begins, before the present (-1) or after it (+1); or -1. To
 * resign, or to end the game, counts as a move. */
static int find_persons_move(const Session *session, int direction) {
    const Match *match = &session->match;
    unsigned people = session->people & ~match->resigned;
    for (int i = match->length + direction; i >= 0 && i < match->recorded; i += direction) {
        HistoryEntry entry = match->history[i];
        if (action_interrupts(entry.action) || (entry.opens_move && (people & BIT(entry.player)))) return i;
    }
    return -1;
}

static bool offers(const Session *session, Verb verb) {
    switch (verb) {
    case DO_ACT:
    case DO_HINT: return session->people != 0;
    case DO_UNDO:
    case DO_REDO: return session->people != 0 && !session->match.setup.online;
    case DO_RESIGN: return session->people != 0 && !match_is_over(&session->match);
    case DO_END: return early_end_action(session, verb) != NO_ACTION;
    default: return verb != DO_HAND_OVER && verb != DO_SIT;
    }
}

static bool allows(const Session *session, Verb verb) {
    const Match *match = &session->match;
    switch (verb) {
    case DO_UNDO: return offers(session, verb) && !match->timed_out && find_persons_move(session, -1) >= 0;
    case DO_REDO: return match->length < match->recorded;
    case DO_RESIGN:
    case DO_END: return early_end_action(session, verb) != NO_ACTION;
    default: return session_allows_in_game(session, verb);
    }
}

static void obey(Session *session, Command command) {
    int seen = pace_seen_at_next_step(&session->match);
    int early_end = early_end_action(session, command.verb);
    if (command.verb == DO_UNDO || command.verb == DO_REDO) {
        int length = find_persons_move(session, command.verb == DO_UNDO ? -1 : +1);
        session_seek(session, length < 0 ? session->match.recorded : length, INFINITY);
        session->due.save = true;
    } else if (early_end != NO_ACTION) {
        match_apply(&session->match, early_end);
        session_note_move(session, INFINITY);
        session->due.save = true;
    } else if (command.verb == DO_ACT && dealer_answer(session->dealer, command.action)) {
        session_note_move(session, seen);
        session_debounce(session); /* so that a double tap does not choose for a friend */
        session->due.save = true;
    }
}

static bool awaits_person(const Session *session) {
    return next_step_is_for(&session->match, session->people);
}

static bool has_next_move(const Session *session) {
    return !match_is_over(&session->match) && !awaits_person(session);
}

static void show_next_move(Session *session) {
    int seen = pace_seen_at_next_step(&session->match);
    dealer_move(session->dealer);
    session_note_move(session, seen);
    /* With no animation, the turn comes back between the two halves of a double tap. */
    if (!session_is_moving(session)) session_debounce(session);
    session->due.save = true;
}

/* A turn that was undone is played again off the clock, and the furthest turn keeps the time that it has
 * used. Otherwise the leader could use up the game's time by undoing. */
bool local_game_clock_waits(const Session *session) {
    if (session->mode != &local_game_mode || !session_is_asking(session)) return false;
    return session->ui.unattended || session->match.length < session->dealer->furthest;
}

static bool clock_runs(const Session *session) {
    return session_is_asking(session) && !local_game_clock_waits(session);
}

void local_game_run_clock(Session *session, Millis elapsed) {
    const Match *match = &session->match;
    if (!clock_runs(session) || clock_left(match) == FOREVER) return;
    int seen = pace_seen_at_next_step(match);
    Millis left_before = clock_left(match);
    Timing timing = dealer_spend(session->dealer, elapsed);
    session->due.redraw = true;
    if (timing == IN_TIME) {
        session_note_clock(session, left_before);
        return;
    }
    session_note_move(session, timing == OUT_OF_GAME_TIME ? INFINITY : (double)seen);
    session_debounce_always(session);
    session->due.save = true;
}

static Millis until_clock_changes(const Session *session) {
    return clock_runs(session) ? clock_until_next_second(&session->match) : FOREVER;
}

const Mode local_game_mode = {.can_pause = true,
                              .phase = session_phase_in_game,
                              .offers = offers,
                              .allows = allows,
                              .obey = obey,
                              .awaits_person = awaits_person,
                              .has_next_move = has_next_move,
                              .show_next_move = show_next_move,
                              .until_clock_changes = until_clock_changes};

void local_game_begin(Session *session) {
    session->dealer = allocate(1, sizeof *session->dealer);
    dealer_begin(session->dealer, &session->match);
    session_start(session, &local_game_mode, session->dealer->people);
}
