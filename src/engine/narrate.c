#include "engine/narrate.h"

#include "text/words.h"

void narrate_events(const Game *game, const Frame *frame, int first, Text *text) {
    if (frame->too_slow && first == 0) say(text_then(text, " "), "Too slow! At random:");
    for (int i = first; i < frame->events->count && frame->progress[i] > 0; i++) {
        Text *sentence = TEXT(text->lang, TEXT_LINE);
        game->story->tell(frame, &frame->events->list[i], sentence);
        if (sentence->length > 0) text_add(text_then(text, " "), sentence->chars);
    }
}

void narrate_result(const Match *match, Text *text) {
    const Setup *setup = &match->setup;
    const char *const *colours = match_game(match)->story->colours;
    int winner = match_winner(match);
    if (match->timed_out)
        say(text, "Time is up. ");
    else if (match->moves > 0 && match->moves == rules_value_of(&setup->rules, ROLE_MOVE_LIMIT))
        say(text, "That was the last move allowed. ");
    if (winner == NOBODY) {
        say(text, "It is a draw.");
        return;
    }
    Text *who = TEXT(text->lang, TEXT_LINE);
    if (!setup_is_known_by_number(setup, winner)) say(who, "player %d", winner + 1);
    if (colours) text_add(text_then(who, ", "), tr(text->lang, colours[winner]));
    Text *name = TEXT(text->lang, TEXT_LINE);
    setup_add_short_name(name, setup, winner);
    if (who->length > 0) text_printf(name, " (%s)", who->chars);
    say(text, "%s wins!", name->chars);
}

void narrate_report(const Match *match, Text *text) {
    Frame frame;
    match_frame(match, text->lang, &frame);
    for (int player = 0; player < frame.players; player++) {
        Text *part = TEXT(text->lang, TEXT_LINE), *line = TEXT(text->lang, TEXT_LINE);
        match_game(match)->story->report(&frame, player, part);
        text_printf(text, "%s:", frame.names[player]);
        const char *indent = " ";
        for (const char *rest = part->chars; word_next_item(&rest, '\n', line); indent = "  ")
            text_printf(text, "%s%s\n", indent, line->chars);
    }
}
