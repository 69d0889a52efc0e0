/* What the page shows around its board. */
#include "play/session/panel.h"
#include "ui/web/bridge.h"

static void add_player(Field *list, const PlayerPanel *player) {
    Field *field = field_add(list, NULL, FIELD_GROUP);
    field_add_text(field, "name", player->short_name);
    field_add_text(field, "level", player->level);
    field_add_text(field, "odds", player->odds);
    field_add_flag(field, "active", player->active);
    field_add_flag(field, "absent", player->is_absent);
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

static void add_moves(Field *reply, const Panel *panel) {
    Field *list = field_add(reply, "moves", FIELD_LIST);
    for (int i = 0; i < panel->move_count; i++) {
        const MoveLine *line = panel->moves[i];
        Field *move = field_add(list, NULL, FIELD_GROUP);
        field_add_number(move, "number", line->number);
        field_add_number(move, "player", line->player);
        field_add_text(move, "text", line->text);
        field_add_flag(move, "fresh", i >= panel->move_count - panel->fresh_moves);
    }
}

static void add_mistakes(Field *card, const ReviewScreen *screen, const Frame *frame) {
    Field *list = field_add(card, "mistakes", FIELD_LIST);
    for (int i = 0; screen && i < screen->review.mistake_count; i++) {
        Field *mistake = field_add(list, NULL, FIELD_GROUP);
        field_add_number(mistake, "player", screen->review.mistakes[i].player);
        Text *words = TEXT(page_preferences.lang, TEXT_PARAGRAPH);
        field_add_text(mistake, "text", review_screen_add_mistake(words, screen, i, frame));
    }
}

static void add_card(Field *reply, const Card *card, const Frame *frame) {
    static const char *const kinds[] = {
        [CARD_NONE] = "",         [CARD_HELP] = "help",     [CARD_PAUSE] = "pause",
        [CARD_REPORT] = "report", [CARD_REVIEW] = "review", [CARD_LOBBY] = "lobby"};
    Field *field = field_add(reply, "card", FIELD_GROUP);
    field_add_text(field, "kind", kinds[card->kind]);
    field_add_text(field, "title", card->title);
    field_add_text(field, "body", card->body);
    field_add_flag(field, "celebrates", card->celebrates);
    field_add_text(field, "footnote", card->footnote);
    field_add_text(field, "record", card->record);
    field_add_text(field, "link", card->link ? card->link : "");
    qr_write(field, "qr", card->qr ? card->qr : &(QrCode){0});
    add_mistakes(field, card->review, frame);
    Field *keys = field_add(field, "keys", FIELD_LIST);
    Field *reports = field_add(field, "reports", FIELD_LIST);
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

static void add_replay(Field *reply, const Replay *replay) {
    field_add_flag(reply, "autoplaying", replay && replay->view == REPLAY_AUTOPLAYING);
    field_add_flag(reply, "reviewing", replay && replay->view == REPLAY_REVIEWING);
    field_add_number(reply, "percentReviewed", replay ? replay->screen.percent : 0);
    field_add_number(reply, "selectedMistake", replay ? replay->screen.selected : 0);
}

EXPORT(panel, (void)) {
    Frame frame;
    Panel panel;
    panel_build(&page_session, &frame, &panel);
    const char *const texts[][2] = {{"title", panel.title},
                                    {"move", panel.move},
                                    {"seed", panel.seed},
                                    {"prompt", panel.prompt},
                                    {"message", panel.message.text},
                                    {"ownTurn", panel.own_turn},
                                    {"round", panel.round},
                                    {"clock", panel.clock},
                                    {"countdown", panel.countdown},
                                    {"clockNote", panel.clock_note},
                                    {"tieOdds", panel.tie_odds},
                                    {"oddsKind", panel.odds_kind},
                                    {"score", panel.score}};
    Field *reply = field_add(NULL, NULL, FIELD_GROUP);
    for (int i = 0; i < COUNT(texts); i++) field_add_text(reply, texts[i][0], texts[i][1]);
    field_add_flag(reply, "opening", panel.message.kind == MESSAGE_OPENING);
    field_add_flag(reply, "moving", frame.moving);
    field_add_flag(reply, "clockIsLow", panel.clock_is_low);
    field_add_flag(reply, "debouncing", panel.debouncing);
    field_add_number(reply, "hint", frame.hint);
    field_add_flag(reply, "replaying", panel.replaying);
    add_replay(reply, page_session.replay);
    Field *players = field_add(reply, "players", FIELD_LIST);
    Field *buttons = field_add(reply, "buttons", FIELD_LIST);
    for (int i = 0; i < panel.player_count; i++) add_player(players, &panel.players[i]);
    for (int i = 0; i < panel.button_count; i++) add_button(buttons, &panel.buttons[i]);
    add_moves(reply, &panel);
    add_card(reply, &panel.card, &frame);
    bridge_reply(reply);
}
