#include "play/session/panel.h"

#include "analysis/caption.h"
#include "engine/view/names.h"
#include "play/session/online_words.h"

enum { COUNTDOWN_SECONDS = 10 };

static void write_replay_prompt(const Session *session, Text *text) {
    const Match *match = &session->match;
    const ReviewScreen *screen = &session->replay->screen;
    if (session->replay->at_mistake) {
        say(text, "Mistake %d of %d.", screen->selected + 1, screen->review.mistake_count);
        return;
    }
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
    if (session_phase(session) == PHASE_LOBBY) {
        say(text, session->online->client->stopped ? "You are no longer at the table."
                                                   : N_("Waiting for players."));
        return NOBODY;
    }
    int player = frame->next.kind == STEP_OVER ? match_winner(match) : frame->next.player;
    if (frame->moving) player = frame->events->list[0].player;
    if (session->replay)
        write_replay_prompt(session, text);
    else if (!frame->moving && frame->next.kind == STEP_OVER)
        narrate_result_to_player(match, frame, text);
    else if (!frame->asking && frame->is_you[player])
        say(text, "You are playing.");
    else if (!frame->asking)
        say(text, "%s is playing.", frame->names[player]);
    else if (frame->next.kind == STEP_CHOICE)
        match_game(match)->story->ask(frame, text);
    else if (frame->input == INPUT_TOUCH)
        frame_address(frame, player, tr(text->lang, "your turn to roll."), text);
    else
        frame_address(frame, player, tr(text->lang, "your turn. Press L to roll."), text);
    return player;
}

static const char *add_minutes(Text *text, Millis time) {
    return text_printf(text, "%d:%02d", clock_seconds(time) / 60, clock_seconds(time) % 60);
}

static void write_clocks(const Session *session, Panel *panel, Lang lang) {
    Millis game = clock_game_left(&session->match);
    Millis turn = clock_turn_left(&session->match);
    if (game == FOREVER || session->replay) return;
    add_minutes(TEXT_IN(lang, panel->clock), game);
    panel->clock_is_low = clock_seconds(game) <= COUNTDOWN_SECONDS;
    bool turn_ends_soon = turn != FOREVER && turn < game && clock_seconds(turn) <= COUNTDOWN_SECONDS;
    if (local_game_clock_waits(session))
        panel->clock_note = tr(lang, "The clock is waiting");
    else if (turn_ends_soon && session_is_asking(session))
        say(TEXT_IN(lang, panel->countdown), "Random move in %d s", clock_seconds(turn));
}

static void write_player(const Session *session, const Frame *frame, int player, Panel *panel) {
    const Setup *setup = &session->match.setup;
    const Game *game = setup->variant.game;
    PlayerPanel *shown = &panel->players[player];
    bool has_level = setup->seats[player] != SEAT_HUMAN && variant_has_choices(&setup->variant);
    text_add(TEXT_IN(frame->lang, shown->name), frame->names[player]);
    name_add_in_play(TEXT_IN(frame->lang, shown->short_name), setup, player);
    shown->number = frame->numbers[player];
    shown->level = has_level ? seat_label(setup->seats[player], frame->lang) : "";
    if (session->mode == &online_game_mode && setup->seats[player] == SEAT_HUMAN) {
        shown->level = online_words_tag(session, player);
        shown->is_absent = session->online->client->state.attendance[player] != ATTEND_HERE;
    }
    if (session->match.resigned & BIT(player)) {
        shown->level = tr(frame->lang, "resigned");
        shown->is_absent = true;
    }
    shown->active = player == panel->prompted;
    game->story->standing(frame, player, &shown->standing);
    if (session->ui.showing_odds)
        caption_add_chance(TEXT_IN(frame->lang, shown->odds), &session->odds, session->odds.win[player]);
}

void panel_add_opening(const Session *session, const Frame *frame, Text *text) {
    static const char *const starts[] = {[INPUT_KEYS] = N_("Your first key starts it."),
                                         [INPUT_LINES] = N_("Your first answer starts it."),
                                         [INPUT_TOUCH] = N_("Your first tap starts it.")};
    const Match *match = &session->match;
    if (session->score.games > 0) {
        score_add_new_places(text, &match->setup);
        text_add(text, "\n");
    } else {
        match_game(match)->story->intro(frame->rules, frame->input, text);
    }
    if (clock_game_left(match) == FOREVER || session->replay || match_is_over(match)) return;
    int game_seconds = variant_value_of(&match->setup.variant, ROLE_GAME_SECONDS);
    int turn_seconds = variant_value_of(&match->setup.variant, ROLE_TURN_SECONDS);
    const char *whole = add_minutes(TEXT(text->lang, TEXT_WORD), (Millis)game_seconds * 1000);
    if (turn_seconds > 0)
        say(text, "The clock allows %s, and %d s a turn.", whole, turn_seconds);
    else
        say(text, "The clock allows %s.", whole);
    if (!session->online && (frame->drawn || session->ui.unattended))
        text_printf(text, " %s", tr(text->lang, starts[frame->input]));
    text_add(text, "\n");
}

static void write_tie_odds(const Session *session, Panel *panel, Lang lang) {
    if (!session->ui.showing_odds || session->odds.tie == 0) return;
    Text *text = TEXT_IN(lang, panel->tie_odds);
    say(text, "Draw: ");
    caption_add_chance(text, &session->odds, session->odds.tie);
}

/* A person who is shown a sure win must know that it takes perfect play. */
static const char *kind_of_odds(const Session *session, Lang lang) {
    const Match *match = &session->match;
    if (!session->ui.showing_odds) return "";
    bool asks_perfection = setup_has_person(&match->setup) && !match_is_over(match) &&
                           opinion_is_of_best_play(&match->book, match->setup.seats);
    return asks_perfection ? tr(lang, "best play") : caption_exactness(session->odds.exact, lang);
}

static void write_buttons(const Session *session, const Frame *frame, Panel *panel) {
    const Story *story = match_game(&session->match)->story;
    panel->button_count = controls_list(session, panel->buttons);
    for (Button *button = panel->buttons; button < panel->buttons + panel->button_count; button++)
        if (story->choice_as_seen && button->command.action != NO_ACTION)
            button->label = story->choice_as_seen(frame, button->command.action);
}

static void write_message(const Session *session, const Frame *frame, Panel *panel) {
    const Game *game = match_game(&session->match);
    Text *text = TEXT_IN(frame->lang, panel->message.text);
    if (session->mode == &online_game_mode)
        online_words_add_status(TEXT_IN(frame->lang, panel->status), session);
    if (session->ui.notice[0] || panel->status[0]) {
        panel->message.kind = MESSAGE_NOTICE;
        text_add(text, panel->status);
        if (session->ui.notice[0]) text_add(text_then(text, " "), session->ui.notice);
    } else if (session->match.moves == 0 && !session->replay && panel->card.kind == CARD_NONE) {
        panel->message.kind = MESSAGE_OPENING;
        panel_add_opening(session, frame, text);
    } else {
        panel->message.kind = MESSAGE_STORY;
        narrate_events(game, frame, 0, text);
    }
}

static void write_moves(const Session *session, const Frame *frame, Panel *panel) {
    bool latest_has_ended = !frame->moving && (frame->next.kind == STEP_OVER || frame->next.opens_move);
    int last = latest_has_ended ? session->match.moves : session->match.moves - 1;
    unsigned watching = frame->asking ? BIT(frame->next.player) : session->people;
    for (int number = max_int(1, session->match.moves - LISTED_MOVES + 1); number <= last; number++) {
        const MoveLine *line = move_list_line(&session->move_list, number);
        panel->moves[panel->move_count++] = line;
        panel->fresh_moves = !watching || (watching & BIT(line->player)) ? 0 : panel->fresh_moves + 1;
    }
}

/* Finds the last turn that was played at this screen, and puts it and those after it into words. */
static void write_round(const Session *session, Panel *panel, Lang lang) {
    const MoveLine *const *moves = panel->moves;
    int first = panel->move_count - panel->fresh_moves - 1;
    panel->round_moves = panel->fresh_moves;
    if (first < 0 || session->replay || !(session->people & BIT(moves[first]->player))) return;
    while (first > 0 && moves[first - 1]->player == moves[first]->player) first--;
    panel->round_moves = panel->move_count - first;
    /* While the story tells of that turn, nothing has taken its place. */
    int mover = book_next_step(&session->match.book, &session->match.before).player;
    if (mover == moves[first]->player || panel->message.kind != MESSAGE_STORY) return;
    Text *round = TEXT_IN(lang, panel->round);
    for (int next = first; next < panel->move_count;) {
        bool is_own = next == first;
        next = panel_add_turn(text_then(round, " "), panel, next, panel->move_count);
        if (is_own) text_add(TEXT_IN(lang, panel->own_turn), round->chars);
    }
}

int panel_add_turn(Text *text, const Panel *panel, int first, int end) {
    int player = panel->moves[first]->player, next = first;
    text_printf(text, "%s: ", panel->players[player].short_name);
    for (; next < end && panel->moves[next]->player == player; next++)
        text_printf(text, "%s%s", next > first ? "; " : "", panel->moves[next]->text);
    text_add(text, ".");
    return next;
}

void panel_build(const Session *session, Frame *frame, Panel *panel) {
    session_frame(session, frame);
    const Match *match = &session->match;
    const Game *game = match_game(match);
    Lang lang = frame->lang;
    *panel = (Panel){.title = game->title,
                     .replaying = session->replay != NULL,
                     .player_count = frame->players,
                     .clock_note = "",
                     .debouncing = session_is_debouncing(session)};
    panel->odds_kind = kind_of_odds(session, lang);
    panel->resign_is_debouncing = session->ui.resign_debounce > 0;
    panel->choosing = game->story->choosing ? tr(lang, game->story->choosing) : "";
    if (match->moves > 0) say(TEXT_IN(lang, panel->move), "Move %d", match->moves);
    if (session->online && session->online->client->state.status != TABLE_OVER)
        say(TEXT_IN(lang, panel->seed), "Table %s", session->online->code);
    else
        say(TEXT_IN(lang, panel->seed), "Seed %llu", (unsigned long long)match->setup.seed);
    panel->prompted = write_prompt(session, frame, TEXT_IN(lang, panel->prompt));
    write_clocks(session, panel, lang);
    for (int player = 0; player < frame->players; player++) write_player(session, frame, player, panel);
    write_tie_odds(session, panel, lang);
    write_buttons(session, frame, panel);
    write_moves(session, frame, panel);
    if (session->score.games > 0 && !session->replay)
        score_add(TEXT_IN(lang, panel->score),
                  frame->moving ? session->score : score_with(session->score, match), &match->setup);
    card_write(session, frame, panel->seed, &panel->card);
    write_message(session, frame, panel);
    write_round(session, panel, lang);
}
