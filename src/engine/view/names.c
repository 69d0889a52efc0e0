#include "engine/view/names.h"

#include "base/text/words.h"
#include "engine/appearance.h"

const char *seat_label(Seat seat, Lang lang) {
    static const char *const labels[SEAT_COUNT] = {N_("Person"), N_("Easy"), N_("Normal"), N_("Hard")};
    return tr(lang, labels[seat]);
}

bool name_is_number(const Setup *setup, int player) {
    return !setup->names[player][0] && (setup->seats[player] == SEAT_HUMAN || !setup_has_person(setup));
}

bool name_is_you(const Setup *setup, int player) {
    return setup->variant.game->story->says_you && !setup->names[player][0] &&
           setup->seats[player] == SEAT_HUMAN && setup_count_people(setup) == 1;
}

static const char *add_own_name(Text *text, const Setup *setup, int player) {
    if (setup->names[player][0]) return text_add(text, setup->names[player]);
    if (name_is_number(setup, player)) return say(text, "Player %d", setup_number(setup, player));
    if (setup_count_people(setup) == setup->variant.players - 1) return say(text, "Computer");
    return say(text, "Computer %d", setup_number(setup, player));
}

static bool is_shared(const Setup *setup, int player, Lang lang) {
    for (int other = 0; other < setup->variant.players; other++)
        if (other != player &&
            word_is(setup->names[player], add_own_name(TEXT(lang, NAME_SIZE), setup, other)))
            return true;
    return false;
}

const char *name_add_short(Text *text, const Setup *setup, int player) {
    add_own_name(text, setup, player);
    bool numbered = setup->names[player][0] && is_shared(setup, player, text->lang);
    return numbered ? text_printf(text, " #%d", setup_number(setup, player)) : text->chars;
}

const char *name_add_colour(Text *text, const Setup *setup, int player) {
    const char *const *colours = setup->variant.game->story->colours;
    return colours ? text_printf(text, " (%s)", tr(text->lang, colours[player])) : text->chars;
}

const char *name_add(Text *text, const Setup *setup, int player) {
    name_add_short(text, setup, player);
    return name_add_colour(text, setup, player);
}

const char *name_add_in_play(Text *text, const Setup *setup, int player) {
    return name_is_you(setup, player) ? say(text, "You") : name_add_short(text, setup, player);
}
