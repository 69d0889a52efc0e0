#include "engine/view/narrate.h"

#include "engine/view/names.h"

void narrate_events(const Game *game, const Frame *frame, int first, Text *text) {
    if (frame->too_slow && first == 0) say(text_then(text, " "), "Too slow! At random:");
    for (int i = first; i < frame->events->count && frame->progress[i] >= 1; i++) {
        Text *sentence = TEXT(text->lang, TEXT_LINE);
        game->story->tell(frame, &frame->events->list[i], sentence);
        if (sentence->length > 0) text_add(text_then(text, " "), sentence->chars);
    }
}

static void add_cause_of_end(const Match *match, Text *text) {
    int resigner = action_resigner(match_latest_action(match));
    if (match->timed_out)
        say(text, "Time is up. ");
    else if (resigner != NOBODY && name_is_you(&match->setup, resigner))
        say(text, "You resign. ");
    else if (resigner != NOBODY)
        say(text, "%s resigns. ", name_add_short(TEXT(text->lang, TEXT_LINE), &match->setup, resigner));
    else if (match->ended_early)
        say(text, "Ended early. ");
    else if (match->moves > 0 && match->moves == variant_value_of(&match->setup.variant, ROLE_MOVE_LIMIT))
        say(text, "That was the last move allowed. ");
}

void narrate_result(const Match *match, Text *text) {
    const Setup *setup = &match->setup;
    const char *const *colours = match_game(match)->story->colours;
    int winner = match_winner(match);
    add_cause_of_end(match, text);
    if (winner == NOBODY) {
        say(text, "It is a draw.");
        return;
    }
    Text *who = TEXT(text->lang, TEXT_LINE);
    /* After a rematch, a seat's number may be in someone else's name. */
    if (!name_is_number(setup, winner) && setup->rotation == 0) say(who, "player %d", winner + 1);
    if (colours) text_add(text_then(who, ", "), tr(text->lang, colours[winner]));
    Text *name = TEXT(text->lang, TEXT_LINE);
    name_add_short(name, setup, winner);
    if (who->length > 0) text_printf(name, " (%s)", who->chars);
    say(text, "%s wins!", name->chars);
}

void narrate_result_to_player(const Match *match, const Frame *frame, Text *text) {
    int winner = match_winner(match);
    if (winner == NOBODY || !frame->is_you[winner]) {
        narrate_result(match, text);
        return;
    }
    add_cause_of_end(match, text);
    say(text, "You win!");
}

void narrate_report(const Game *game, const Frame *frame, Report *report) {
    report->count = frame->players;
    for (int player = 0; player < frame->players; player++) {
        Text *summary = TEXT_IN(frame->lang, report->players[player].summary);
        text_printf(summary, "%s: ", frame->names[player]);
        game->story->report(frame, player, summary, TEXT_IN(frame->lang, report->players[player].detail));
    }
}

void report_add_lines(Text *text, const Report *report) {
    for (int player = 0; player < report->count; player++) {
        text_printf(text, "%s\n", report->players[player].summary);
        if (report->players[player].detail[0]) text_printf(text, "  %s\n", report->players[player].detail);
    }
}
