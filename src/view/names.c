#include "view/names.h"

#include "engine/appearance.h"

const char *seat_label(Seat seat, Lang lang) {
    static const char *const labels[SEAT_COUNT] = {N_("Person"), N_("Easy"), N_("Normal"), N_("Hard")};
    return tr(lang, labels[seat]);
}

bool name_is_number(const Setup *setup, int player) {
    return !setup->names[player][0] && (setup->seats[player] == SEAT_HUMAN || !setup_has_person(setup));
}

const char *name_add_short(Text *text, const Setup *setup, int player) {
    if (setup->names[player][0]) return text_add(text, setup->names[player]);
    if (name_is_number(setup, player)) return say(text, "Player %d", player + 1);
    if (setup_count_people(setup) == setup->variant.players - 1) return say(text, "Computer");
    return say(text, "Computer %d", player + 1);
}

const char *name_add(Text *text, const Setup *setup, int player) {
    const char *const *colours = setup->variant.game->story->colours;
    name_add_short(text, setup, player);
    return colours ? text_printf(text, " (%s)", tr(text->lang, colours[player])) : text->chars;
}
