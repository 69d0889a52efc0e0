#include "play/menu/summary.h"

#include "engine/view/frame.h"
#include "engine/view/names.h"
#include "play/menu/form.h"

static void add_rules(Text *text, const Setup *setup) {
    Variant variant = setup->variant;
    say(text, "Seed %llu", (unsigned long long)setup->seed);
    form_add_style(text_then(text, " · "), &variant);
    if (setup->practice) say(text_then(text, " · "), "Practice");
    Changes changes = form_house_rules(&variant);
    for (int i = 0; i < changes.count; i++)
        form_add_rule(text_then(text, " · "), variant.game, changes.list[i]);
}

Summary summary_of(const Match *match, Lang lang) {
    Summary summary = {match_game(match)->title, match_is_over(match)};
    if (summary.finished)
        say(TEXT_IN(lang, summary.progress), "finished");
    else
        say(TEXT_IN(lang, summary.progress), "move %d", match->moves);

    add_rules(TEXT_IN(lang, summary.rules), &match->setup);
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
