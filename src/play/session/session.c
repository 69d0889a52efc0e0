#include "play/session/session.h"

void session_end(Session *session) {
    if (session->replay) replay_end(session);
    if (session->dealer) dealer_end(session->dealer);
    advisor_free_tables(&session->advisor);
    free(session->dealer);
    free(session->online);
    session->dealer = NULL;
    session->online = NULL;
    session->mode = NULL;
    session->ui = (UiState){.unattended = true};
}

static void reset(Session *session, Preferences preferences, Millis now) {
    session_end(session);
    session->preferences = session->remembered = preferences;
    session->now = now;
    session->advisor = (Advisor){.book = &session->match.book};
    session->ended_here = false;
    session->score = (Score){0};
    session->record = (WinRecord){0};
    session->due = (Effects){.remember = true}; /* so that the front end fetches the record */
}

void session_begin(Session *session, Preferences preferences, Millis now) {
    reset(session, preferences, now);
    session->ui.showing_odds = preferences.shows_odds;
    local_game_begin(session);
}

void session_begin_replay(Session *session, Preferences preferences, Millis now) {
    reset(session, preferences, now);
    session->people = setup_people(&session->match.setup);
    session->ui.showing_odds = preferences.shows_odds;
    replay_begin(session);
}

void session_begin_review(Session *session, Preferences preferences, Millis now) {
    session_begin_replay(session, preferences, now);
    session->replay->view = REPLAY_REVIEWING;
}

void session_begin_rematch(Session *session, uint64_t seed, Millis now) {
    session_end(session);
    Score score = score_for_rematch(session->score, &session->match);
    Setup setup = setup_for_rematch(session->match.setup, seed);
    match_start(&session->match, &setup);
    session_begin(session, session->preferences, now);
    session->score = score;
}

void session_begin_at_table(Session *session, TableClient *client, Preferences preferences, Millis now) {
    reset(session, preferences, now);
    online_game_begin(session, client);
}

const Match *session_match_to_save(const Session *session) {
    if (session->replay) return &session->replay->screen.whole;
    if (!session->online || match_is_over(&session->match)) return &session->match;
    const TableClient *client = session->online->client;
    return client->state.status == TABLE_OVER ? &client->match : NULL;
}

void session_frame(const Session *session, Frame *frame) {
    const Match *match = &session->match;
    const Replay *replay = session->replay;
    frame_of_match(match, session->preferences.lang, frame);
    frame->moving = session_is_moving(session);
    frame->asking = replay ? replay->at_mistake : session_is_asking(session);
    frame->hint = session->ui.hint;
    frame->input = session->preferences.input;
    frame->upright = session->preferences.upright;
    frame->drawn = frame->input != INPUT_LINES;
    if (!replay || replay->returns_to) frame_speak_to_player(&match->setup, frame);
    pace_progress(match, session->animation.shown, frame);
}
