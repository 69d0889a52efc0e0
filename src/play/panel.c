#include "play/panel.h"

#include "analysis/caption.h"
#include "engine/narrate.h"

#include <string.h>

enum { COUNTDOWN_SECONDS = 10 };

static int whole_seconds(Millis time) {
    return (int)((time + 999) / 1000);
}

static void write_replay_prompt(const Session *session, Text *text) {
    const Match *match = &session->match;
    say(text, "Move %d of %d.", match->moves, match_recorded_moves(match));
    if (session_is_moving(session) || match->length < match->recorded) return;
    if (match_is_over(match))
        narrate_result(match, text_then(text, " "));
    else
        say(text_then(text, " "), "The save ends here.");
}

/* Returns the player that it speaks of. */
static int write_prompt(const Session *session, const Frame *frame, Text *text) {
    const Match *match = &session->match;
    int player = frame->moving                   ? frame->events->list[0].player
                 : frame->next.kind == STEP_OVER ? match_winner(match)
                                                 : frame->next.player;
    if (session->replaying)
        write_replay_prompt(session, text);
    else if (!frame->moving && frame->next.kind == STEP_OVER)
        narrate_result(match, text);
    else if (!frame->asking)
        say(text, "%s is playing.", frame->names[player]);
    else if (frame->next.kind == STEP_CHOICE)
        match_game(match)->story->ask(frame, text);
    else if (frame->input == INPUT_TOUCH)
        say(text, "%s: your turn to roll.", frame->names[player]);
    else
        say(text, "%s: your turn. Press L to roll.", frame->names[player]);
    return player;
}

static void write_clocks(const Session *session, Panel *panel, Lang lang) {
    Millis game = clock_game_left(&session->match), turn = clock_turn_left(&session->match);
    if (game == FOREVER || session->replaying) return;
    text_printf(TEXT_IN(lang, panel->clock), "%d:%02d", whole_seconds(game) / 60, whole_seconds(game) % 60);
    if (turn != FOREVER && turn < game && whole_seconds(turn) <= COUNTDOWN_SECONDS &&
        session_is_asking(session))
        say(TEXT_IN(lang, panel->countdown), "Random move in %d s", whole_seconds(turn));
}

/* An estimate never claims to be certain. */
static void add_chance(Text *text, const Odds *odds, int player) {
    double percent = 100 * odds->win[player];
    if (odds->exact)
        text_printf(text, "%.1f %%", percent);
    else if (percent < 1 || percent > 99)
        text_add(text, percent < 1 ? "<1 %" : ">99 %");
    else
        text_printf(text, "%.0f %%", percent);
}

static void write_player(const Session *session, const Frame *frame, int player, Panel *panel) {
    const Setup *setup = &session->match.setup;
    const Game *game = setup->rules.game;
    PlayerPanel *shown = &panel->players[player];
    bool has_level = setup->seats[player] != SEAT_HUMAN && game->choice_count > 0;
    text_add(TEXT_IN(frame->lang, shown->name), frame->names[player]);
    shown->level = has_level ? seat_label(setup->seats[player], frame->lang) : "";
    shown->active = player == panel->prompted;
    game->story->standing(frame, player, &shown->standing);
    if (session->showing_odds) add_chance(TEXT_IN(frame->lang, shown->odds), &session->odds, player);
}

/* The marks of what Recreo settles are for a class, and would only puzzle a player. */
static void add_rules_unmarked(const Story *story, const Frame *frame, Text *text) {
    Text *marked = TEXT(text->lang, TEXT_PAGE / 2);
    const char *mark = tr(text->lang, " (ours)"), *rest = marked->chars;
    story->rules(frame->rules, marked);
    for (const char *found = strstr(rest, mark); found; found = strstr(rest, mark)) {
        text_add_part(text, rest, (size_t)(found - rest));
        rest = found + strlen(mark);
    }
    text_add(text, rest);
}

static void write_card(const Session *session, const Frame *frame, Panel *panel) {
    const Match *match = &session->match;
    const Story *story = match_game(match)->story;
    Card *card = &panel->card;
    Text *title = TEXT_IN(frame->lang, card->title), *body = TEXT_IN(frame->lang, card->body);
    if (session->helping) {
        card->kind = CARD_HELP;
        say(title, "How to play %s", panel->title);
        add_rules_unmarked(story, frame, body);
        if (frame->input != INPUT_TOUCH) {
            text_add(body, "\n");
            controls_explain(session, body);
        }
        text_printf(body, "\n%s\n", panel->seed);
    } else if (session->paused) {
        card->kind = CARD_PAUSE;
        say(title, "Paused");
        if (frame->input == INPUT_KEYS) say(body, "Press P to go on.\n");
    } else if (frame->next.kind == STEP_OVER && !frame->moving) {
        card->kind = CARD_REPORT;
        narrate_result(match, title);
        narrate_report(match, body);
    } else if (match->moves == 0 && !session->replaying && session->hint == NO_ACTION) {
        card->kind = CARD_INTRO;
        text_add(title, panel->title);
        story->intro(frame->rules, frame->input, body);
    }
}

void panel_build(const Session *session, const Frame *frame, Panel *panel) {
    const Match *match = &session->match;
    const Game *game = match_game(match);
    Lang lang = frame->lang;
    *panel = (Panel){.title = game->title, .notice = session->notice, .player_count = frame->players};
    panel->odds_kind = session->showing_odds ? caption_exactness(session->odds.exact, lang) : "";
    panel->choosing = game->story->choosing ? tr(lang, game->story->choosing) : "";
    if (match->moves > 0) say(TEXT_IN(lang, panel->move), "Move %d", match->moves);
    say(TEXT_IN(lang, panel->seed), "Seed %llu", (unsigned long long)match->setup.seed);
    panel->prompted = write_prompt(session, frame, TEXT_IN(lang, panel->prompt));
    narrate_events(game, frame, 0, TEXT_IN(lang, panel->story));
    write_clocks(session, panel, lang);
    for (int player = 0; player < frame->players; player++) write_player(session, frame, player, panel);
    panel->button_count = controls_list(session, panel->buttons);
    write_card(session, frame, panel);
}
