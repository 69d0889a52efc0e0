#include "play/session/card.h"

#include "analysis/caption.h"
#include "play/session/table.h"
#include "play/session/table_words.h"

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
    if (!session->replaying) record_add(TEXT_IN(frame->lang, card->record), session->record, &match->setup);
}

static void write_review(const Hindsight *hindsight, const Frame *frame, Card *card) {
    const Review *review = &hindsight->review;
    Text *title = TEXT_IN(frame->lang, card->title), *body = TEXT_IN(frame->lang, card->body);
    card->kind = CARD_REVIEW;
    if (!hindsight_is_ready(hindsight)) {
        say(title, "Review");
        say(body, "Working it out: %d %%", hindsight->percent);
        return;
    }
    card->hindsight = hindsight;
    say(title, "Winning chances by move (%s)", caption_exactness(review->exact, frame->lang));
    card->report.count = frame->players;
    for (int player = 0; player < frame->players; player++) {
        Text *summary = TEXT_IN(frame->lang, card->report.players[player].summary);
        text_add(summary, frame->names[player]);
        if (review->chance_steps > 0) hindsight_add_luck(text_then(summary, ". "), hindsight, player);
        hindsight_add_dice(TEXT_IN(frame->lang, card->report.players[player].detail), hindsight, player);
    }
    if (review->mistake_count > 0)
        say_count(body, "%d mistake. Pick it to see the better choice.",
                  "%d mistakes. Pick one to see the better choice.", review->mistake_count,
                  review->mistake_count);
    else
        say(body, review->choices > 0 ? "No mistakes were found."
                                      : N_("No mistakes: there was nothing to choose."));
}

void card_write(const Session *session, const Frame *frame, const char *seed, Card *card) {
    const Game *game = match_game(&session->match);
    Text *title = TEXT_IN(frame->lang, card->title), *body = TEXT_IN(frame->lang, card->body);
    card->footnote = "";
    if (session->helping) {
        card->kind = CARD_HELP;
        card->footnote = seed;
        say(title, "How to play %s", game->title);
        game->story->rules(frame->rules, "", body);
        if (frame->input != INPUT_TOUCH) controls_explain(session, &card->keys);
    } else if (session->paused) {
        card->kind = CARD_PAUSE;
        say(title, "Paused");
        if (session->guest && !session->replaying) table_write_pause(session, card);
        if (frame->input == INPUT_KEYS) controls_explain_pause(session, &card->keys);
    } else if (table_is_idle(session)) {
        table_write_lobby(session, card);
    } else if (session->reviewing) {
        write_review(&session->hindsight, frame, card);
    } else if (frame->next.kind == STEP_OVER && !frame->moving) {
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
