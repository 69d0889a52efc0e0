#include "play/session/journal.h"

#include "engine/view/narrate.h"

void journal_note(Journal *journal, const Match *match, Lang lang) {
    const Game *game = match_game(match);
    Step next = match_next_step(match);
    if (match->moves == 0) return;
    MoveLine *line = &journal->lines[match->moves % JOURNAL_MOVES];
    line->number = match->moves;
    line->player = book_next_step(&match->book, &match->before).player;
    Text *text = TEXT_IN(lang, line->text);
    if (next.kind != STEP_OVER && !next.opens_move) return;
    Frame frame;
    frame_of_match(match, lang, &frame);
    if (game->story->brief)
        game->story->brief(&frame, text);
    else
        narrate_events(game, &frame, 0, text);
}

void journal_rewrite(Journal *journal, Match *match, Lang lang) {
    int length = match->length;
    match_seek(match, min_int(length, match_length_after(match, max_int(0, match->moves - JOURNAL_MOVES))));
    while (match->length < length) {
        match_seek(match, match->length + 1);
        journal_note(journal, match, lang);
    }
}
