#include "analysis/caption.h"

#include "engine/appearance.h"

const char *caption_add_rules(Text *text, const Variant *variant) {
    Changes changes = variant_changes_from_default(variant);
    if (changes.count == 0) return say(text, "Usual rules.");
    return say(text, "Rules: %s.", changes_add(TEXT(text->lang, TEXT_LINE), variant->game, &changes, ""));
}

const char *caption_add_setup(Text *text, const Setup *setup) {
    caption_add_rules(text, &setup->variant);
    return say(text_then(text, " "), "Seed %llu.", (unsigned long long)setup->seed);
}

const char *caption_add_seat(Text *text, const Setup *setup, int player) {
    const Game *game = setup->variant.game;
    Text *notes = TEXT(text->lang, TEXT_WORD);
    if (game->story->colours) text_add(notes, tr(text->lang, game->story->colours[player]));
    if (variant_has_choices(&setup->variant))
        text_add(text_then(notes, ", "), seat_ids[setup->seats[player]]);
    say(text, "Player %d", player + 1);
    return notes->length > 0 ? text_printf(text, " (%s)", notes->chars) : text->chars;
}

const char *caption_add_games(Text *text, const Game *game, uint64_t games) {
    const char *number = text_add_grouped(TEXT(text->lang, TEXT_WORD), games);
    return say_count(text, "%s: %s game", "%s: %s games", games == 1 ? 1 : 2, game->title, number);
}

const char *caption_exactness(bool exact, Lang lang) {
    return exact ? tr(lang, "exact") : tr(lang, "estimated");
}

const char *caption_add_chance(Text *text, const Odds *odds, double chance) {
    double percent = 100 * chance;
    if (odds->exact) return text_printf(text, "%.1f %%", percent);
    if (percent < 1 || percent > 99) return text_add(text, percent < 1 ? "<1 %" : ">99 %");
    return text_printf(text, "%.0f %%", percent);
}
