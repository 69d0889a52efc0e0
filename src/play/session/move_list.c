#include "play/session/move_list.h"

#include "engine/view/narrate.h"

void move_list_update(MoveList *list, const Match *match, Lang lang) {
    const Game *game = match_game(match);
    Step next = match_next_step(match);
    if (match->moves == 0) return;
    MoveLine *line = &list->lines[match->moves % LISTED_MOVES];
    line->number = match->moves;
    line->player = book_next_step(&match->book, &match->before).player;
    Text *text = TEXT_IN(lang, line->text);
    if (next.kind != STEP_OVER && !next.opens_move) return;
    Frame frame;
    frame_of_match(match, lang, &frame);
    Step by_the_rules = book_next_step(&match->book, &match->state);
    bool was_cut_short = by_the_rules.kind != STEP_OVER && !by_the_rules.opens_move;
    if (game->story->brief && !was_cut_short)
        game->story->brief(&frame, text);
    else
        narrate_events(game, &frame, 0, text);
}

void move_list_rewrite(MoveList *list, Match *match, Lang lang) {
    int length = match->length;
    match_seek(match, min_int(length, match_length_after(match, max_int(0, match->moves - LISTED_MOVES))));
    while (match->length < length) {
        match_seek(match, match->length + 1);
        move_list_update(list, match, lang);
    }
}
