#include "play/session/replay.h"

#include <math.h>

static bool is_reviewing(const Session *session) {
    return session->replay->view == REPLAY_REVIEWING;
}

static int count_mistakes(const Session *session) {
    return session->replay->screen.review.mistake_count;
}

static Phase phase(const Session *session) {
    return is_reviewing(session) ? PHASE_REVIEW : PHASE_REPLAY;
}

static bool offers(const Session *session, Verb verb) {
    if (verb == DO_RESIGN) return false;
    if (verb == DO_MISTAKE) return count_mistakes(session) > 0;
    if (verb == DO_RESULT) return session->replay->returns_to != NULL;
    return verb != DO_MENU || !session->replay->returns_to;
}

/* In the review, the verbs that step through moves step through its mistakes. */
static bool allows(const Session *session, Verb verb) {
    const Match *match = &session->match;
    bool reviewing = is_reviewing(session);
    bool has_more = match->length < match->recorded;
    int selected = session->replay->screen.selected;
    switch (verb) {
    case DO_FORWARD:
    case DO_LAST: return reviewing ? selected + 1 < count_mistakes(session) : has_more;
    case DO_BACK:
    case DO_FIRST: return reviewing ? selected > 0 : match->moves > 0;
    case DO_AUTOPLAY: return !reviewing && has_more;
    case DO_MISTAKE:
    case DO_RESULT: return offers(session, verb);
    case DO_PAUSE:
        return session->preferences.input != INPUT_LINES || session->replay->view == REPLAY_AUTOPLAYING;
    default: return verb == DO_REVIEW || verb == DO_MENU || verb == DO_ODDS;
    }
}

/* Every jump ends autoplay, and closes the review. */
static void go_to(Session *session, int length, double shown) {
    session_seek(session, length, shown);
    session->replay->view = REPLAY_STEPPING;
    session->replay->at_mistake = false;
}

static void step(Session *session, Verb verb) {
    const Match *match = &session->match;
    if (is_reviewing(session)) {
        session->replay->screen.selected += verb == DO_FORWARD || verb == DO_LAST ? 1 : -1;
    } else if (verb == DO_FORWARD) {
        /* A mistake may lie inside a move. Then the step only finishes that move. */
        int moves = match->moves + match_next_step(match).opens_move;
        go_to(session, match_length_after(match, moves), pace_seen_at_next_step(match));
    } else if (verb == DO_LAST) {
        go_to(session, match->recorded, INFINITY);
    } else {
        go_to(session, match_length_after(match, verb == DO_BACK ? match->moves - 1 : 0), INFINITY);
    }
}

void replay_show_mistake(Session *session) {
    const ReviewScreen *screen = &session->replay->screen;
    const Mistake *mistake = &screen->review.mistakes[screen->selected];
    go_to(session, mistake->length, INFINITY);
    session->replay->at_mistake = true;
    session->ui.hint = mistake->judgement.best;
    Text *notice = TEXT_IN(session->preferences.lang, session->ui.notice);
    const Preferences *preferences = &session->preferences;
    Frame shown = {.lang = preferences->lang,
                   .upright = preferences->upright,
                   .drawn = preferences->input != INPUT_LINES};
    review_screen_add_mistake(notice, screen, screen->selected, &shown);
}

/* With no index it goes to the selected one, or to the next if that one is on the board already. */
static void go_to_mistake(Session *session, int index) {
    Replay *replay = session->replay;
    if (index == NO_ACTION) index = replay->screen.selected + (replay->at_mistake && !is_reviewing(session));
    replay->screen.selected = max_int(index, 0) % count_mistakes(session);
    replay_show_mistake(session);
}

static void toggle_view(Replay *replay, ReplayView view) {
    replay->view = replay->view == view ? REPLAY_STEPPING : view;
}

static void obey(Session *session, Command command) {
    switch (command.verb) {
    case DO_FORWARD:
    case DO_BACK:
    case DO_FIRST:
    case DO_LAST: step(session, command.verb); break;
    case DO_MISTAKE: go_to_mistake(session, command.action); break;
    case DO_REVIEW: toggle_view(session->replay, REPLAY_REVIEWING); break;
    case DO_AUTOPLAY:
        toggle_view(session->replay, REPLAY_AUTOPLAYING);
        session->animation.rest = 0;
        break;
    case DO_RESULT:
        replay_end(session);
        session_seek(session, session->match.length, INFINITY);
        break;
    default: break;
    }
}

static bool awaits_person(const Session *session) {
    (void)session;
    return false;
}

static bool has_next_move(const Session *session) {
    return session->replay->view == REPLAY_AUTOPLAYING;
}

static void show_next_move(Session *session) {
    const Match *match = &session->match;
    go_to(session, match_length_after(match, match->moves + 1), 0);
    if (match->length < match->recorded) session->replay->view = REPLAY_AUTOPLAYING;
}

void replay_begin(Session *session) {
    static const Mode mode = {.can_pause = true,
                              .phase = phase,
                              .offers = offers,
                              .allows = allows,
                              .obey = obey,
                              .awaits_person = awaits_person,
                              .has_next_move = has_next_move,
                              .show_next_move = show_next_move};
    session->replay = allocate(1, sizeof *session->replay);
    session->replay->returns_to = session->mode;
    session->mode = &mode;
    match_copy(&session->replay->screen.whole, &session->match);
    session->replay->screen.effort = session_advisor(session)->effort;
    session->match.recorded = session->match.length; /* what was undone is no part of the game */
    go_to(session, match_length_after(&session->match, 0), INFINITY);
}

void replay_end(Session *session) {
    match_copy(&session->match, &session->replay->screen.whole);
    session->mode = session->replay->returns_to;
    review_screen_free(&session->replay->screen);
    free(session->replay);
    session->replay = NULL;
}
