/* The games as a dialogue: whole sentences, no escape codes and no delays. It suits screen readers and
 * scripts. After each call to the session it prints what is new, so it keeps track of how much it has
 * told. */
#include "analysis/review_report.h"
#include "base/text/words.h"
#include "engine/view/narrate.h"
#include "os/console.h"
#include "play/session/panel.h"
#include "ui/front_end.h"
#include "ui/plain/lines.h"
#include "ui/plain/menu.h"

typedef struct {
    Session *session;
    Autosave *autosave;
    Frame frame;
    Panel panel;
    Effects effects;
    int told_length, told_moves, told_events; /* how far the game has been told */
    bool counted_down;
    char told_table[TEXT_PAGE / 2]; /* the lobby, or the table's status */
    char early_answer[TEXT_LINE];   /* that a script has sent before its turn */
    bool has_early_answer;
} Dialogue;

static void print_board(const Dialogue *dialogue) {
    Grid grid;
    Text *text = TEXT(dialogue->frame.lang, TEXT_PAGE);
    match_game(&dialogue->session->match)->look->grid(&dialogue->frame, &grid);
    for (int y = 0; y < grid.height; y++) grid_add_row(&grid, y, text);
    for (int i = 0; i < dialogue->panel.player_count; i++) {
        const PlayerPanel *player = &dialogue->panel.players[i];
        text_printf(text, "%s %s.", grid_piece(i, player->number), player->name);
        const Fact *facts = player->standing.facts;
        for (int j = 0; j < player->standing.count; j++)
            text_printf(text, " %s: %s.", facts[j].label, facts[j].value);
        text_add(text, "\n");
    }
    console_print(text->chars);
}

static void print_odds(const Panel *panel, Lang lang) {
    Text *line = TEXT(lang, TEXT_PARAGRAPH);
    say(line, "Winning chances (%s)", panel->odds_kind);
    for (int i = 0; i < panel->player_count; i++)
        text_printf(line, " · %s: %s", panel->players[i].name, panel->players[i].odds);
    if (panel->tie_odds[0]) text_printf(line, " · %s", panel->tie_odds);
    console_print_line(text_add(line, "."));
}

static void print_score(const Panel *panel, Lang lang) {
    Text *line = TEXT(lang, TEXT_PARAGRAPH);
    text_add(line, panel->players[0].standing.facts[0].label);
    for (int i = 0; i < panel->player_count; i++)
        text_printf(line, " · %s: %s", panel->players[i].name, panel->players[i].standing.facts[0].value);
    console_print_line(text_add(line, "."));
}

static void print_report(const Card *card) {
    console_print(card_add_lines(TEXT(LANG_EN, TEXT_PAGE), card));
}

/* Prints what has happened since the last time, and returns whether anything had. */
static bool print_new_moves(Dialogue *dialogue) {
    const Match *match = &dialogue->session->match;
    Lang lang = dialogue->frame.lang;
    if (match->length == dialogue->told_length) return false;
    bool onward = match->length > dialogue->told_length;
    Text *story = TEXT(lang, TEXT_PARAGRAPH);
    if (!onward) say(story, "Back to move %d.", match->moves);
    if (match->moves > dialogue->told_moves + 1) say(story, "On to move %d.", match->moves);
    if (onward)
        narrate_events(match_game(match), &dialogue->frame,
                       match->moves == dialogue->told_moves ? dialogue->told_events : 0, story);
    if (story->length > 0) console_print_line(story->chars);
    if (dialogue->frame.next.opens_move && !match_is_over(match)) print_score(&dialogue->panel, lang);
    if (dialogue->panel.card.kind == CARD_REPORT && dialogue->session->replay)
        print_report(&dialogue->panel.card);
    if (dialogue->session->ui.showing_odds) print_odds(&dialogue->panel, lang);
    dialogue->told_length = match->length;
    dialogue->told_moves = match->moves;
    dialogue->told_events = match->events.count;
    dialogue->counted_down = false;
    return true;
}

/* Prints who is at the table, if that has changed. */
static void print_table_changes(Dialogue *dialogue) {
    const Panel *panel = &dialogue->panel;
    Text *text = TEXT(dialogue->frame.lang, sizeof dialogue->told_table);
    if (panel->card.kind == CARD_LOBBY) card_add_lines(text, &panel->card);
    if (panel->status[0]) text_printf(text, "%s\n", panel->status);
    if (strcmp(text->chars, dialogue->told_table) == 0) return;
    text_add(TEXT_IN(text->lang, dialogue->told_table), text->chars);
    console_print_line(text->length > 0 ? word_trim(text->chars) : tr(text->lang, "The game is on."));
}

/* Carries out the effects, and prints what has changed. Returns whether the position has. */
static bool apply(Dialogue *dialogue, Effects effects) {
    Session *session = dialogue->session;
    dialogue->effects = front_end_apply(session, dialogue->autosave, effects);
    panel_build(session, &dialogue->frame, &dialogue->panel);
    if (session->online) print_table_changes(dialogue);
    bool moved = print_new_moves(dialogue);
    if (session->ui.notice[0]) console_print_line(session->ui.notice);
    session_set_notice(session, "");
    return moved;
}

static void obey(Dialogue *dialogue, Verb verb) {
    apply(dialogue, session_command(dialogue->session, (Command){verb, NO_ACTION}, time_now()));
}

/* A dialogue shows the whole review at once, and goes back to the replay. */
static void print_review(Dialogue *dialogue) {
    const Card *card = &dialogue->panel.card;
    while (!card->review && !wait_ending_signal())
        apply(dialogue, session_tick(dialogue->session, time_now()));
    if (!card->review) return;
    const Review *review = &card->review->review;
    Text text = text_new(dialogue->frame.lang);
    text_printf(&text, "%s\n", card->title);
    review_add_chart(&text, review, card->report.count, CHART_COLUMNS, CHART_ROWS);
    report_add_lines(&text, &card->report);
    text_printf(&text, "%s\n", card->body);
    for (int i = 0; i < review->mistake_count; i++) {
        review_screen_add_mistake(&text, card->review, i, &dialogue->frame);
        text_add(&text, "\n");
    }
    if (review->mistake_count > 0) say(&text, "Type x to go to each in turn.\n");
    console_print(text.chars);
    text_free(&text);
    obey(dialogue, DO_REVIEW);
}

static void print_prompt(const Dialogue *dialogue) {
    Text *line = TEXT(dialogue->frame.lang, TEXT_PARAGRAPH);
    text_add(line, dialogue->panel.prompt);
    if (dialogue->panel.clock[0]) say(text_then(line, " "), "Time left: %s.", dialogue->panel.clock);
    if (dialogue->session->replay) say(text_then(line, " "), "Type next, back, start, end, auto or q.");
    console_print_line(line->chars);
}

/* Prints the help or the pause, and closes it again. */
static Leave show_card(Dialogue *dialogue, Verb verb) {
    Text *line = TEXT(dialogue->frame.lang, TEXT_LINE);
    console_print_line(dialogue->panel.card.title);
    console_print_wrapped(card_add_lines(TEXT(LANG_EN, TEXT_PAGE), &dialogue->panel.card));
    if (verb == DO_PAUSE && !dialogue->session->online) {
        console_print_line(say(line, "Press Enter to go on."));
        if (!lines_await(line)) return lines_break_off();
        if (command_for_line(dialogue->session, line->chars).verb == DO_QUIT) return LEAVE_TO_QUIT;
    }
    obey(dialogue, verb);
    return LEAVE_NOT;
}

static bool asks_for_board(const char *line) {
    return word_find(line, WORDS("b", "board", "tablero")) >= 0;
}

static Leave answer(Dialogue *dialogue, const char *line) {
    Session *session = dialogue->session;
    Lang lang = dialogue->frame.lang;
    Command command = command_for_line(session, line);
    if (asks_for_board(line)) {
        print_board(dialogue);
    } else if (command.verb == DO_NOTHING) {
        console_print_line(say(TEXT(lang, TEXT_PARAGRAPH), "'%s' is not an answer here. Type ? for help.",
                               SAFE_START(line)));
    } else if (!session_allows(session, command.verb)) {
        console_print_line(tr(lang, "That cannot be done now."));
    } else {
        apply(dialogue, session_command(session, command, time_now()));
        if (command.verb == DO_ODDS && session->ui.showing_odds) print_odds(&dialogue->panel, lang);
        if (command.verb == DO_MISTAKE) print_board(dialogue);
        if (session->ui.paused || session->ui.helping) return show_card(dialogue, command.verb);
        return dialogue->effects.leave;
    }
    return LEAVE_NOT;
}

static void suspend(Dialogue *dialogue) {
    apply(dialogue, session_hide(dialogue->session, true, time_now()));
    wait_suspend();
    apply(dialogue, session_hide(dialogue->session, false, time_now()));
}

/* With no more input a replay is told to its end, so that it can be piped. */
static Leave run_out_of_input(Dialogue *dialogue) {
    if (!dialogue->session->replay || wait_ending_signal()) return lines_break_off();
    if (!session_allows(dialogue->session, DO_FORWARD)) return LEAVE_TO_QUIT;
    obey(dialogue, DO_AUTOPLAY);
    return LEAVE_NOT;
}

static bool waits_for_others(const Session *session) {
    return session->online && !session_allows(session, DO_ACT);
}

/* While others play, a script's next move is kept for its turn, and the end of its input is no end yet. */
static WakeReason read_line(Dialogue *dialogue, Text *line) {
    const Session *session = dialogue->session;
    bool waits = waits_for_others(session);
    if (dialogue->has_early_answer && !waits) {
        dialogue->has_early_answer = false;
        text_add(line, dialogue->early_answer);
        return WOKE_TO_INPUT;
    }
    if (waits && (dialogue->has_early_answer || lines_have_ended()))
        return console_flush() ? wait_for_time(dialogue->effects.wait) : WOKE_TO_END;
    WakeReason waking = lines_read(line, dialogue->effects.wait);
    if (!waits) return waking;
    if (waking == WOKE_TO_END && lines_have_ended()) return WOKE_ON_TIME;
    if (waking != WOKE_TO_INPUT || console_is_terminal() || asks_for_board(line->chars)) return waking;
    Verb verb = command_for_line(session, line->chars).verb;
    if (verb != DO_NOTHING && verb != DO_ACT && verb != DO_HINT) return waking;
    text_add(TEXT_IN(line->lang, dialogue->early_answer), line->chars);
    dialogue->has_early_answer = true;
    return WOKE_ON_TIME;
}

/* At a table: a move has been sent, or has come and is not shown yet. */
static bool is_about_to_change(const Session *session) {
    if (!session->online) return false;
    return client_has_move_in_flight(session->online->client) ||
           session->match.length < session->match.recorded;
}

/* Asks, and waits for one line, or for the clock or another player to move the game on. */
static Leave ask(Dialogue *dialogue) {
    Session *session = dialogue->session;
    Text *line = TEXT(dialogue->frame.lang, TEXT_LINE);
    bool waited = waits_for_others(session);
    CardKind card = dialogue->panel.card.kind;
    if (!is_about_to_change(session)) print_prompt(dialogue);
    for (;;) {
        WakeReason waking = read_line(dialogue, text_clear(line));
        if (waking == WOKE_TO_INPUT) return answer(dialogue, line->chars);
        if (waking == WOKE_TO_END) return run_out_of_input(dialogue);
        if (waking == WOKE_TO_SUSPEND) suspend(dialogue);
        if (apply(dialogue, session_tick(session, time_now()))) return LEAVE_NOT;
        if (waited != waits_for_others(session) || card != dialogue->panel.card.kind) return LEAVE_NOT;
        if (session->online && session->online->client->stopped) return LEAVE_NOT;
        if (dialogue->panel.countdown[0] && !dialogue->counted_down)
            console_print_line(dialogue->panel.countdown);
        dialogue->counted_down |= dialogue->panel.countdown[0] != '\0';
    }
}

static void print_opening(Dialogue *dialogue) {
    const Session *session = dialogue->session;
    Text *text = TEXT(session->preferences.lang, TEXT_PARAGRAPH);
    panel_build(session, &dialogue->frame, &dialogue->panel);
    text_printf(text, "%s. %s.\n", dialogue->panel.title, dialogue->panel.seed);
    panel_add_opening(session, &dialogue->frame, text);
    console_print(say(text, "Type ? for help, b for the board, or q to quit.\n"));
    print_board(dialogue);
    if (session->match.moves == 0) dialogue->told_length = session->match.length;
}

static Leave run_game(Session *session, Autosave *autosave) {
    Dialogue dialogue = {.session = session, .autosave = autosave};
    Leave leave = LEAVE_NOT;
    session->preferences.speed = session->remembered.speed = SPEED_INSTANT;
    /* A script reads no opening lines, and may count on the clock with no line sent. */
    session->ui.unattended = console_is_terminal();
    print_opening(&dialogue);
    while (leave == LEAVE_NOT) {
        bool moved = apply(&dialogue, session_tick(session, time_now()));
        if (wait_ending_signal() || console_has_failed()) return lines_break_off();
        if (dialogue.panel.card.kind == CARD_REPORT && !session->replay) {
            print_report(&dialogue.panel.card);
            if (dialogue.panel.card.celebrates && dialogue.frame.is_you[dialogue.panel.prompted])
                console_print_line(tr(dialogue.frame.lang, "You win!"));
            console_print_line(dialogue.panel.card.title);
            return LEAVE_TO_QUIT;
        }
        if (session->online && session->online->client->stopped && dialogue.panel.card.kind == CARD_LOBBY)
            return LEAVE_TO_QUIT;
        if (session_phase(session) == PHASE_REVIEW)
            print_review(&dialogue);
        else if (!moved)
            leave = ask(&dialogue);
    }
    return leave;
}

static bool open_plain(Text *error) {
    (void)error;
    wait_catch_terminal_signals();
    return true;
}

static void close_plain(void) {
    console_flush();
}

const FrontEnd plain_front_end = {INPUT_LINES, open_plain,  plain_run_menu,
                                  run_game,    close_plain, plain_show_message};
