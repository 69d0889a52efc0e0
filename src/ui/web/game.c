/* The page's game: starting it, commanding it, and what to show around its board. */
#include "play/panel.h"
#include "play/summary.h"
#include "save/save.h"
#include "ui/web/bridge.h"

#include <string.h>

Session page_session;

static const char *const verb_ids[VERB_COUNT] = {
    [DO_NOTHING] = "nothing", [DO_ACT] = "act",       [DO_AGAIN] = "again",   [DO_MENU] = "menu",
    [DO_UNDO] = "undo",       [DO_REDO] = "redo",     [DO_HINT] = "hint",     [DO_ODDS] = "odds",
    [DO_PAUSE] = "pause",     [DO_FASTER] = "faster", [DO_SLOWER] = "slower", [DO_HELP] = "help",
    [DO_QUIT] = "quit"};

/* The game in progress is replaced only by one that is whole. */
static void adopt(Match *match, bool sound, const Text *error, double now) {
    if (sound) {
        session_end(&page_session);
        match_copy(&page_session.match, match);
        session_begin(&page_session, page_preferences, (Millis)now);
        session_guard(&page_session);
    }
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

EXPORT(play_again, (uint32_t seed, double now)) {
    Match *match = match_new();
    Setup setup = setup_again(page_session.match.setup, seed);
    match_start(match, &setup);
    adopt(match, true, TEXT(LANG_EN, TEXT_WORD), now);
}

/* Whether a person would lose anything if this game were forgotten. */
EXPORT(is_in_progress, (void)) {
    bridge_reply(field_add_flag(NULL, NULL, summary_is_in_progress(&page_session.match)));
}

/* Replies {error}; or, for a sound save, {error: "", title, progress, score, begun, inProgress}. */
EXPORT(summarise, (const Field *save)) {
    Text *error = TEXT(page_preferences.lang, TEXT_PARAGRAPH);
    Match *match = match_new();
    Field *reply = field_add(NULL, NULL, FIELD_GROUP);
    if (save_read(save, match, error)) {
        Summary summary = summary_of(match, page_preferences.lang);
        field_add_text(reply, "title", summary.title);
        field_add_text(reply, "progress", summary.progress);
        field_add_text(reply, "score", summary.score);
        field_add_flag(reply, "begun", match->moves > 0 || match_is_over(match));
        field_add_flag(reply, "inProgress", summary_is_in_progress(match));
    }
    field_add_text(reply, "error", error->chars);
    match_free(match);
    bridge_reply(reply);
}

EXPORT(load, (const Field *save, double now)) {
    Text *error = TEXT(page_preferences.lang, TEXT_PARAGRAPH);
    Match *match = match_new();
    adopt(match, save_read(save, match, error), error, now);
}

EXPORT(save, (void)) {
    bridge_reply(save_write(&page_session.match));
}

static void reply_effects(Effects effects) {
    static const char *const destinations[] = {
        "", [LEAVE_TO_QUIT] = "menu", [LEAVE_TO_REMATCH] = "again", [LEAVE_TO_MENU] = "menu"};
    Field *reply = field_add(NULL, NULL, FIELD_GROUP);
    field_add_flag(reply, "redraw", effects.redraw);
    field_add_flag(reply, "save", effects.save);
    field_add_flag(reply, "moving", session_is_moving(&page_session));
    field_add_flag(reply, "paused", page_session.paused);
    field_add_number(reply, "wait", (double)effects.wait);
    field_add_text(reply, "leave", destinations[effects.leave]);
    page_preferences.speed = page_session.preferences.speed;
    field_add_number(reply, "speed", page_preferences.speed);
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

EXPORT(guard, (void)) {
    session_guard(&page_session);
}

EXPORT(press, (Key key, double now)) {
    reply_effects(session_command(&page_session, command_for_key(&page_session, key), (Millis)now));
}

EXPORT(command, (const char *verb, int action, double now)) {
    Command command = {DO_NOTHING, action};
    for (Verb known = DO_NOTHING; known < VERB_COUNT; known++)
        if (verb_ids[known] && strcmp(verb, verb_ids[known]) == 0) command.verb = known;
    reply_effects(session_command(&page_session, command, (Millis)now));
}

static void add_player(Field *list, const PlayerPanel *player) {
    Field *field = field_add(list, NULL, FIELD_GROUP);
    field_add_text(field, "name", player->short_name);
    field_add_text(field, "level", player->level);
    field_add_text(field, "odds", player->odds);
    field_add_flag(field, "active", player->active);
    Field *facts = field_add(field, "facts", FIELD_GROUP);
    for (int i = 0; i < player->standing.count; i++)
        field_add_text(facts, player->standing.facts[i].label, player->standing.facts[i].value);
}

static void add_button(Field *list, const Button *button) {
    Field *field = field_add(list, NULL, FIELD_GROUP);
    field_add_text(field, "verb", verb_ids[button->command.verb]);
    field_add_number(field, "action", button->command.action);
    field_add_text(field, "key", button->key);
    field_add_text(field, "label", button->label);
    field_add_flag(field, "aimed", button->symbol != NULL);
    field_add_flag(field, "enabled", button->enabled);
}

static void add_card(Field *reply, const Card *card) {
    static const char *const kinds[] = {
        [CARD_NONE] = "", [CARD_HELP] = "help", [CARD_PAUSE] = "pause", [CARD_REPORT] = "report"};
    Field *field = field_add(reply, "card", FIELD_GROUP);
    field_add_text(field, "kind", kinds[card->kind]);
    field_add_text(field, "title", card->title);
    field_add_text(field, "body", card->body);
    field_add_flag(field, "celebrates", card->celebrates);
    field_add_text(field, "footnote", card->footnote);
    Field *keys = field_add(field, "keys", FIELD_LIST), *reports = field_add(field, "reports", FIELD_LIST);
    for (int i = 0; i < card->keys.count; i++) {
        Field *key = field_add(keys, NULL, FIELD_GROUP);
        field_add_text(key, "key", card->keys.keys[i].key);
        field_add_text(key, "meaning", card->keys.keys[i].meaning);
    }
    for (int player = 0; player < card->report.count; player++) {
        Field *report = field_add(reports, NULL, FIELD_GROUP);
        field_add_text(report, "summary", card->report.players[player].summary);
        field_add_text(report, "detail", card->report.players[player].detail);
    }
}

EXPORT(panel, (void)) {
    Frame frame;
    Panel panel;
    session_frame(&page_session, &frame);
    panel_build(&page_session, &frame, &panel);
    const char *const texts[][2] = {{"title", panel.title},
                                    {"move", panel.move},
                                    {"seed", panel.seed},
                                    {"prompt", panel.prompt},
                                    {"message", panel.message.text},
                                    {"clock", panel.clock},
                                    {"countdown", panel.countdown},
                                    {"clockNote", panel.clock_note},
                                    {"tieOdds", panel.tie_odds},
                                    {"oddsKind", panel.odds_kind},
                                    {"choosing", panel.choosing}};
    Field *reply = field_add(NULL, NULL, FIELD_GROUP);
    for (int i = 0; i < COUNT(texts); i++) field_add_text(reply, texts[i][0], texts[i][1]);
    field_add_flag(reply, "opening", panel.message.kind == MESSAGE_OPENING);
    field_add_flag(reply, "moving", frame.moving);
    field_add_flag(reply, "clockIsLow", panel.clock_is_low);
    field_add_flag(reply, "guarded", panel.guarded);
    field_add_number(reply, "hint", frame.hint);
    Field *players = field_add(reply, "players", FIELD_LIST),
          *buttons = field_add(reply, "buttons", FIELD_LIST);
    for (int i = 0; i < panel.player_count; i++) add_player(players, &panel.players[i]);
    for (int i = 0; i < panel.button_count; i++) add_button(buttons, &panel.buttons[i]);
    add_card(reply, &panel.card);
    bridge_reply(reply);
}
