#include "play/menu/summary.h"

#include "engine/view/frame.h"
#include "engine/view/names.h"

Summary summary_of(const Match *match, Lang lang) {
    Summary summary = {match_game(match)->title, match_is_over(match)};
    if (summary.finished)
        say(TEXT_IN(lang, summary.progress), "finished");
    else
        say(TEXT_IN(lang, summary.progress), "move %d", match->moves);

    Frame frame;
    frame_of_match(match, lang, &frame);
    Text *score = TEXT_IN(lang, summary.score);
    for (int player = 0; player < frame.players; player++) {
        Standing standing = {0};
        match_game(match)->story->standing(&frame, player, &standing);
        if (player == 0) text_add(score, standing.facts[0].label);
        text_printf(score, " · %s: %s", name_add_in_play(TEXT(lang, TEXT_LINE), &match->setup, player),
                    standing.facts[0].value);
    }
    return summary;
}

bool summary_is_in_progress(const Match *match) {
    return match->moves > 0 && !match_is_over(match) && setup_has_person(&match->setup);
}
