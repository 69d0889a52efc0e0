#include "save/save.h"

#include "save/actions.h"
#include "save/member.h"
#include "save/setup_reader.h"

void save_write_players(Field *parent, const Setup *setup) {
    field_add_text(parent, "game", setup->variant.game->id);
    variant_add_fields(parent, &setup->variant);
    Field *seats = field_add(parent, "seats", FIELD_LIST);
    Field *names = field_add(parent, "names", FIELD_LIST);
    for (int player = 0; player < setup->variant.players; player++) {
        field_add_text(seats, NULL, seat_ids[setup->seats[player]]);
        field_add_text(names, NULL, setup->names[player]);
    }
    if (setup->rotation > 0) field_add_number(parent, "rotation", setup->rotation);
}

static void write_setup(Field *save, const Match *match) {
    const Setup *setup = &match->setup;
    save_write_players(save, setup);
    field_add_wide_number(save, "seed", setup->seed);
    Field *dice = field_add(save, "dice", FIELD_LIST);
    for (int i = 0; i < setup->dice.count; i++) field_add_number(dice, NULL, setup->dice.actions[i] + 1);
    Text layout = text_new(LANG_EN);
    if (setup->layout.count > 0) match_game(match)->layout->write(&match->state, &layout);
    field_add_text(save, "layout", layout.chars);
    text_free(&layout);
    if (setup->practice) field_add_flag(save, "practice", true);
    if (setup->online) field_add_flag(save, "online", true);
}

Field *save_write(const Match *match) {
    return save_write_from(match, 0);
}

Field *save_write_from(const Match *match, int first) {
    Field *save = field_add(NULL, NULL, FIELD_GROUP);
    field_add_text(save, "format", "recreo");
    field_add_number(save, "version", SAVE_VERSION);
    write_setup(save, match);
    actions_write_undone(save, match);
    actions_write(save, match, first);
    return save;
}

static bool read_version(const Field *save, Text *error) {
    if (strcmp(field_find_text(save, "format"), "recreo") != 0)
        return refuse(error, "It is not a Recreo save.");
    const Field *version = member_need(save, "version", FIELD_NUMBER, error);
    if (!version) return false;
    if (version->number > SAVE_VERSION)
        return refuse(error,
                      "It was saved in format version %.0f by a newer Recreo. Update Recreo to open it.",
                      version->number);
    if (version->number != SAVE_VERSION)
        return refuse(error, "There is no format version %g.", version->number);
    return true;
}

/* A save must give its whole set-up, but for options that were added after it was written. */
static bool has_whole_setup(const Field *save, Text *error) {
    static const struct {
        const char *key;
        FieldKind kind;
    } members[] = {{"game", FIELD_TEXT}, {"rules", FIELD_GROUP}, {"seats", FIELD_LIST}, {"names", FIELD_LIST},
                   {"seed", FIELD_TEXT}, {"dice", FIELD_LIST},   {"layout", FIELD_TEXT}};
    for (int i = 0; i < COUNT(members); i++)
        if (!member_need(save, members[i].key, members[i].kind, error)) return false;
    return *field_find_text(save, "seed") || refuse(error, "It has no '%s'.", "seed");
}

bool save_read(const Field *save, Match *match, Text *error) {
    Setup setup;
    if (!read_version(save, error) || !has_whole_setup(save, error) || !setup_read(save, "", &setup, error))
        return false;
    if (field_find(save, "names")->count != setup.variant.players)
        return refuse(error, "It does not have a name for each seat.");
    setup.online = field_find_number(save, "online") != 0;
    match_start_empty(match, &setup);
    return actions_read(save, CHANCE_CHECKED, match, error);
}
