/* The page's game: starting it, keeping it and commanding it. */
#include "base/text/words.h"
#include "play/menu/summary.h"
#include "play/session/controls.h"
#include "save/actions.h"
#include "save/save.h"
#include "ui/web/bridge.h"

Session page_session;

const char *const verb_ids[VERB_COUNT] = {
    [DO_NOTHING] = "nothing",   [DO_ACT] = "act",         [DO_FORWARD] = "forward",
    [DO_BACK] = "back",         [DO_FIRST] = "first",     [DO_LAST] = "last",
    [DO_AUTOPLAY] = "autoplay", [DO_MISTAKE] = "mistake", [DO_AGAIN] = "again",
    [DO_REPLAY] = "replay",     [DO_REVIEW] = "review",   [DO_RESULT] = "result",
    [DO_MENU] = "menu",         [DO_UNDO] = "undo",       [DO_REDO] = "redo",
    [DO_HINT] = "hint",         [DO_ODDS] = "odds",       [DO_PAUSE] = "pause",
    [DO_FASTER] = "faster",     [DO_SLOWER] = "slower",   [DO_MUTE] = "mute",
    [DO_HELP] = "help",         [DO_QUIT] = "quit",       [DO_HAND_OVER] = "hand-over",
    [DO_SIT] = "sit",           [DO_RESIGN] = "resign",   [DO_END] = "end"};

typedef enum { TO_PLAY, TO_REPLAY, TO_REVIEW } Way;

static void begin(const Match *match, Way way, double now) {
    static void (*const beginnings[])(Session *, Preferences, Millis) = {
        [TO_PLAY] = session_begin, [TO_REPLAY] = session_begin_replay, [TO_REVIEW] = session_begin_review};
    session_end(&page_session);
    match_copy(&page_session.match, match);
    beginnings[way](&page_session, page_preferences, (Millis)now);
    session_debounce(&page_session);
}

/* The game in progress is replaced only by one that is whole. */
static void adopt(Match *match, bool sound, const Text *error, double now) {
    if (sound) begin(match, TO_PLAY, now);
    match_free(match);
    bridge_reply_error(error);
}

EXPORT(start, (const Field *request, double now)) {
    Text *error = TEXT(page_preferences.lang, TEXT_PARAGRAPH);
    Match *match = match_new();
    Setup setup;
    bool sound = bridge_read_setup(request, &setup, error);
    if (sound) match_start(match, &setup);
    adopt(match, sound, error, now);
}

/* Comes back to the page's game from the list, to "play", "replay" or "review" it. */
EXPORT(enter, (const char *way_id, double now)) {
    Way way = (Way)max_int(TO_PLAY, word_find(way_id, WORDS("play", "replay", "review")));
    if (way == TO_PLAY && !page_session.replay) {
        session_debounce(&page_session);
        return;
    }
    Score score = page_session.score;
    Match *whole = match_new();
    match_copy(whole, session_match_to_save(&page_session));
    begin(whole, way, now);
    match_free(whole);
    page_session.score = score;
}

EXPORT(play_again, (uint32_t seed, double now)) {
    session_begin_rematch(&page_session, seed, (Millis)now);
    session_debounce(&page_session);
}

/* Replies {wins, draws} for the games that led to this rematch; or nothing, if it is none. */
EXPORT(series, (void)) {
    const Score *score = &page_session.score;
    if (score->games == 0) return;
    Field *reply = field_add(NULL, NULL, FIELD_GROUP);
    score_write(reply, *score, page_session.match.setup.variant.players);
    bridge_reply(reply);
}

/* Takes back what `series` gave. A count that makes no sense is 0. */
EXPORT(resume_series, (const Field *series)) {
    page_session.score = score_read(series);
}

static void add_progress(Field *reply, const Match *match) {
    field_add_flag(reply, "begun", match_recorded_moves(match) > 0 || match_is_over(match));
    field_add_flag(reply, "inProgress", summary_is_in_progress(match));
}

/* Replies {begun, inProgress} for the page's game. */
EXPORT(progress, (void)) {
    Field *reply = field_add(NULL, NULL, FIELD_GROUP);
    add_progress(reply, session_match_to_save(&page_session));
    bridge_reply(reply);
}

/* Replies {error}; or, for a sound save, {error: "", title, progress, score, rules, begun, inProgress}. */
EXPORT(summarise, (const Field *save)) {
    Text *error = TEXT(page_preferences.lang, TEXT_PARAGRAPH);
    Match *match = match_new();
    Field *reply = field_add(NULL, NULL, FIELD_GROUP);
    if (save_read(save, match, error)) {
        Summary summary = summary_of(match, page_preferences.lang);
        field_add_text(reply, "title", summary.title);
        field_add_text(reply, "progress", summary.progress);
        field_add_text(reply, "score", summary.score);
        field_add_text(reply, "rules", summary.rules);
        actions_read_undone(save, match);
        add_progress(reply, match);
    }
    field_add_text(reply, "error", error->chars);
    match_free(match);
    bridge_reply(reply);
}

EXPORT(load, (const Field *save, double now)) {
    Text *error = TEXT(page_preferences.lang, TEXT_PARAGRAPH);
    Match *match = match_new();
    bool sound = save_read(save, match, error);
    if (sound) actions_read_undone(save, match);
    adopt(match, sound, error, now);
}

/* As `load`, for the same game after another tab has played in it. Whoever was attending to this tab still
 * is, so the clock runs on. The other tab is given time to show its move, and to make the computer's. */
EXPORT(follow, (const Field *save, double now)) {
    bool unattended = page_session.ui.unattended;
    load(save, now);
    page_session.ui.unattended = unattended;
    page_session.animation.rest = pace_duration(&page_session.match) + OPENING_REST_MS;
}

/* At a table it replies with nothing until the game is over. */
EXPORT(save, (void)) {
    const Match *kept = session_match_to_save(&page_session);
    if (kept) bridge_reply(save_write(kept));
}

static void reply_effects(Effects effects) {
    static const char *const destinations[] = {"", [LEAVE_TO_QUIT] = "menu", [LEAVE_TO_REMATCH] = "again",
                                               [LEAVE_TO_MENU] = "menu", [LEAVE_TO_SEAT] = "seat"};
    Field *reply = field_add(NULL, NULL, FIELD_GROUP);
    field_add_flag(reply, "redraw", effects.redraw);
    field_add_flag(reply, "save", effects.save);
    field_add_flag(reply, "moving", session_is_moving(&page_session));
    field_add_flag(reply, "paused", page_session.ui.paused);
    field_add_number(reply, "wait", (double)effects.wait);
    field_add_text(reply, "leave", destinations[effects.leave]);
    field_add_flag(reply, "remember", effects.remember);
    Field *cues = field_add(reply, "cues", FIELD_LIST);
    for (Cue cue = CUE_DIE; cue < CUE_COUNT; cue++)
        if (effects.cues & BIT(cue)) field_add_number(cues, NULL, cue);
    page_preferences = page_session.preferences;
    bridge_reply(reply);
}

EXPORT(tick, (double now)) {
    reply_effects(session_tick(&page_session, (Millis)now));
}

EXPORT(hide, (bool hidden, double now)) {
    reply_effects(session_hide(&page_session, hidden, (Millis)now));
}

EXPORT(lose_focus, (double now)) {
    reply_effects(session_lose_focus(&page_session, (Millis)now));
}

EXPORT(skip_animation, (double now)) {
    reply_effects(session_skip_animation(&page_session, (Millis)now));
}

EXPORT(debounce, (void)) {
    session_debounce(&page_session);
}

EXPORT(press, (Key key, bool held_down, double now)) {
    Command command = command_for_key(&page_session, key);
    bool is_ignored = held_down && !command_may_repeat(command);
    reply_effects(is_ignored ? session_tick(&page_session, (Millis)now)
                             : session_command(&page_session, command, (Millis)now));
}

EXPORT(command, (const char *verb, int action, double now)) {
    Command command = {DO_NOTHING, action};
    for (Verb known = DO_NOTHING; known < VERB_COUNT; known++)
        if (strcmp(verb, verb_ids[known]) == 0) command.verb = known;
    reply_effects(session_command(&page_session, command, (Millis)now));
}
