/* What the page remembers. JavaScript reads the settings afresh for each call. A call that changes them
 * replies with all of them, to be stored. */
#include "games/catalogue.h"
#include "ui/web/bridge.h"

EXPORT(new_settings, (void)) {
    bridge_reply(settings_new());
}

EXPORT(check_settings, (const Field *settings)) {
    Text *error = TEXT(page_preferences.lang, TEXT_PARAGRAPH);
    settings_check(settings, error);
    bridge_reply_error(error);
}

/* Takes the stored preferences, and the device's for the rest. Replies {lang, dark, speed, muted}. */
EXPORT(prefer, (const Field *settings, const char *locale, bool dark, bool touch)) {
    page_preferences.lang = lang_of_locale(locale);
    page_preferences.theme = dark ? THEME_DARK : THEME_LIGHT;
    page_preferences.input = touch ? INPUT_TOUCH : INPUT_KEYS;
    settings_get_preferences(settings, &page_preferences);
    if (page_session.match.setup.variant.game) session_prefer(&page_session, page_preferences);
    page_session.remembered = page_preferences; /* The device's are not the player's choice. */

    Field *reply = field_add(NULL, NULL, FIELD_GROUP);
    field_add_text(reply, "lang", lang_code(page_preferences.lang));
    field_add_flag(reply, "dark", page_preferences.theme == THEME_DARK);
    field_add_text(reply, "speed", speed_ids[page_preferences.speed]);
    field_add_flag(reply, "muted", page_preferences.muted);
    bridge_reply(reply);
}

EXPORT(store_session, (Field * settings)) {
    if (settings_store_session(settings, &page_session)) bridge_send(settings);
}

EXPORT(store_form, (Field * settings, const Field *request)) {
    Form form;
    if (!bridge_read_form(request, &form, TEXT(LANG_EN, TEXT_WORD))) return;
    /* Those who sit this game out keep their names. */
    Setup before = settings_get_form(settings, NULL).setup;
    for (int player = form.setup.variant.players; player < MAX_PLAYERS; player++)
        memcpy(form.setup.names[player], before.names[player], NAME_SIZE);
    settings_store_form(settings, &form);
    bridge_send(settings);
}

EXPORT(store_name_of, (Field * settings, const char *name, int player)) {
    Setup setup = settings_get_form(settings, NULL).setup;
    if (!setup_set_name(&setup, player, name, TEXT(LANG_EN, TEXT_WORD))) return;
    settings_store_names(settings, &setup);
    bridge_send(settings);
}

/* The name under which this person sits at a table is the first player's. */
EXPORT(store_name, (Field * settings, const char *name)) {
    store_name_of(settings, name, 0);
}

/* Replies with the form as it was left for this game; or, for "", the game that was played last. */
EXPORT(get_form, (const Field *settings, const char *game)) {
    Form form = settings_get_form(settings, games_find(game, TEXT(LANG_EN, TEXT_WORD)));
    const Variant *variant = &form.setup.variant;
    Field *reply = field_add(NULL, NULL, FIELD_GROUP);
    Field *names = field_add(reply, "names", FIELD_LIST);
    for (int player = 0; player < MAX_PLAYERS; player++)
        field_add_text(names, NULL, form.setup.names[player]);
    field_add_text(reply, "game", variant->game->id);
    field_add_text(reply, "players", text_printf(TEXT(LANG_EN, TEXT_WORD), "%d", variant->players));
    field_add_text(reply, "company", company_ids[form.company]);
    field_add_text(reply, "level", seat_ids[form.level]);
    field_add_flag(reply, "practising", form.setup.practice);
    settings_add_changed_rules(reply, variant);
    bridge_reply(reply);
}

/* Replies with {title, lines} for each game that has a record. */
EXPORT(records, (const Field *settings)) {
    Field *reply = field_add(NULL, NULL, FIELD_LIST);
    for (const Game *const *game = games; *game; game++) {
        const char *lines = win_record_add_all(TEXT(page_preferences.lang, TEXT_PARAGRAPH), settings, *game);
        if (!*lines) continue;
        Field *record = field_add(reply, NULL, FIELD_GROUP);
        field_add_text(record, "title", (*game)->title);
        field_add_text(record, "lines", lines);
    }
    bridge_reply(reply);
}
