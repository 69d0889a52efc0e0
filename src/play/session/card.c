#include "play/session/card.h"

#include "analysis/caption.h"
#include "play/session/early_end.h"
#include "play/session/online_words.h"

static void write_report(const Session *session, const Frame *frame, Card *card) {
    const Match *match = &session->match;
    Text *title = TEXT_IN(frame->lang, card->title);
    card->kind = CARD_REPORT;
    card->celebrates = session_celebrates(session);
    /* A dialogue's last line always names the winner, as the assignments ask. */
    if (frame->drawn)
        narrate_result_to_player(match, frame, title);
    else
        narrate_result(match, title);
    narrate_report(match_game(match), frame, &card->report);
    if (!session->replay) win_record_add(TEXT_IN(frame->lang, card->record), session->record, &match->setup);
}

static void write_review(const ReviewScreen *screen, const Frame *frame, Card *card) {
    const Review *review = &screen->review;
    Text *title = TEXT_IN(frame->lang, card->title);
    Text *body = TEXT_IN(frame->lang, card->body);
    card->kind = CARD_REVIEW;
    if (!review_screen_is_ready(screen)) {
        say(title, "Review");
        say(body, "Working it out: %d %%", screen->percent);
        return;
    }
    card->review = screen;
    say(title, "Winning chances by move (%s)", caption_exactness(review->exact, frame->lang));
    card->report.count = frame->players;
    for (int player = 0; player < frame->players; player++) {
        Text *summary = TEXT_IN(frame->lang, card->report.players[player].summary);
        text_add(summary, frame->names[player]);
        if (review->chance_steps > 0) review_screen_add_luck(text_then(summary, ". "), screen, player);
        review_screen_add_dice(TEXT_IN(frame->lang, card->report.players[player].detail), screen, player);
    }
    if (review->mistake_count > 0)
        say_count(body, "%d mistake. Pick it to see the better choice.",
                  "%d mistakes. Pick one to see the better choice.", review->mistake_count,
                  review->mistake_count);
    else
        say(body, review->choices > 0 ? "No mistakes were found."
                                      : N_("No mistakes: there was nothing to choose."));
}

static void write_table_heading(const Session *session, Card *card) {
    const TableState *state = &session->online->client->state;
    say(TEXT_IN(session->preferences.lang, card->title), "Table %s", state->code);
    card->link = state->link;
}

static void write_lobby(const Session *session, Card *card) {
    const TableClient *client = session->online->client;
    Text *body = TEXT_IN(session->preferences.lang, card->body);
    card->kind = CARD_LOBBY;
    write_table_heading(session, card);
    if (client->stopped) {
        card->link = NULL;
        text_printf(body, "%s\n", client->error);
        return;
    }
    card->qr = client->state.qr.size > 0 ? &client->state.qr : NULL;
    online_words_add_invitation(body, session);
    online_words_add_seats(body, session);
}

static void write_table_pause(const Session *session, Card *card) {
    const TableClient *client = session->online->client;
    Text *body = TEXT_IN(session->preferences.lang, card->body);
    write_table_heading(session, card);
    online_words_add_seats(body, session);
    if (client->state.status == TABLE_PLAYING && client->player != NOBODY)
        say(body, "The game is not paused. If you leave, the computer plays for you until you come back.\n");
}

void card_write(const Session *session, const Frame *frame, const char *seed, Card *card) {
    const Game *game = match_game(&session->match);
    Text *title = TEXT_IN(frame->lang, card->title);
    Text *body = TEXT_IN(frame->lang, card->body);
    card->footnote = "";
    if (session->ui.helping) {
        card->kind = CARD_HELP;
        card->footnote = seed;
        say(title, "How to play %s", game->title);
        game->story->rules(frame->rules, "", body);
        if (frame->input != INPUT_TOUCH) controls_explain(session, &card->keys);
    } else if (session->ui.paused) {
        card->kind = CARD_PAUSE;
        say(title, session->ui.resigning ? "Resign?" : N_("Paused"));
        if (session->ui.resigning)
            early_end_add_question(body, session);
        else if (session->mode == &online_game_mode)
            write_table_pause(session, card);
        if (frame->input == INPUT_KEYS) controls_explain_pause(session, &card->keys);
    } else if (session_phase(session) == PHASE_LOBBY) {
        write_lobby(session, card);
    } else if (session_phase(session) == PHASE_REVIEW) {
        write_review(&session->replay->screen, frame, card);
    } else if (session_phase_in_game(session) == PHASE_RESULT) {
        write_report(session, frame, card);
    }
}

const char *card_add_lines(Text *text, const Card *card) {
    int columns = 0;
    for (int i = 0; i < card->keys.count; i++)
        columns = max_int(columns, utf8_width(card->keys.keys[i].key) + 2);

    if (card->link) text_printf(text, "%s\n", card->link);
    text_add(text, card->body);
    report_add_lines(text, &card->report);
    if (card->record[0]) text_printf(text, "%s\n", card->record);
    for (int i = 0; i < card->keys.count; i++) {
        text_add(text, i == 0 && card->body[0] ? "\n  " : "  ");
        text_add_padded(text, card->keys.keys[i].key, columns);
        text_printf(text, "\t%s\n", card->keys.keys[i].meaning);
    }
    return *card->footnote ? text_printf(text, "\n%s\n", card->footnote) : text->chars;
}
