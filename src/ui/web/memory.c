/* What the page remembers. JavaScript fetches the memory afresh for each call. A call that changes it replies
 * with all of it, to be stored. */
#include "play/menu/memory.h"
#include "games/catalogue.h"
#include "ui/web/bridge.h"

EXPORT(new_memory, (void)) {
    bridge_reply(memory_new());
}

EXPORT(check_memory, (const Field *memory)) {
    Text *error = TEXT(page_preferences.lang, TEXT_PARAGRAPH);
    memory_check(memory, error);
    bridge_reply_error(error);
}

/* Takes the preferences that the memory has, and the device's for the rest. Replies {lang, dark, speed,
 * muted}. */
EXPORT(prefer, (const Field *memory, const char *locale, bool dark, bool touch)) {
    page_preferences.lang = lang_of_locale(locale);
    page_preferences.theme = dark ? THEME_DARK : THEME_LIGHT;
    page_preferences.input = touch ? INPUT_TOUCH : INPUT_KEYS;
    memory_recall_preferences(memory, &page_preferences);
    if (page_session.match.setup.variant.game) session_prefer(&page_session, page_preferences);
    page_session.remembered = page_preferences; /* The device's are not the player's choice. */

    Field *reply = field_add(NULL, NULL, FIELD_GROUP);
    field_add_text(reply, "lang", lang_code(page_preferences.lang));
    field_add_flag(reply, "dark", page_preferences.theme == THEME_DARK);
    field_add_text(reply, "speed", speed_ids[page_preferences.speed]);
    field_add_flag(reply, "muted", page_preferences.muted);
    bridge_reply(reply);
}

EXPORT(note_session, (Field * memory)) {
    if (memory_note_session(memory, &page_session)) bridge_send(memory);
}

EXPORT(note_form, (Field * memory, const Field *request)) {
    Form form;
    if (!bridge_read_form(request, &form, TEXT(LANG_EN, TEXT_WORD))) return;
    /* Those who sit this game out keep their names. */
    Setup before = memory_recall_form(memory, NULL).setup;
    for (int player = form.setup.variant.players; player < MAX_PLAYERS; player++)
        memcpy(form.setup.names[player], before.names[player], NAME_SIZE);
    memory_note_form(memory, &form);
    bridge_send(memory);
}

/* The name under which this person sits at a table is the first player's. */
EXPORT(note_name, (Field * memory, const char *name)) {
    Setup setup = memory_recall_form(memory, NULL).setup;
    if (!setup_set_name(&setup, 0, name, TEXT(LANG_EN, TEXT_WORD))) return;
    memory_note_names(memory, &setup);
    bridge_send(memory);
}

/* Replies with the form as it was left for this game; or, for "", the game that was played last. */
EXPORT(recall_form, (const Field *memory, const char *game)) {
    Form form = memory_recall_form(memory, games_find(game, TEXT(LANG_EN, TEXT_WORD)));
    const Variant *variant = &form.setup.variant;
    Field *reply = field_add(NULL, NULL, FIELD_GROUP), *names = field_add(reply, "names", FIELD_LIST);
    for (int player = 0; player < MAX_PLAYERS; player++)
        field_add_text(names, NULL, form.setup.names[player]);
    field_add_text(reply, "game", variant->game->id);
    field_add_text(reply, "players", text_printf(TEXT(LANG_EN, TEXT_WORD), "%d", variant->players));
    field_add_text(reply, "company", company_ids[form.company]);
    field_add_text(reply, "level", seat_ids[form.level]);
    field_add_flag(reply, "practising", form.setup.practice);
    bridge_add_changed_rules(reply, variant);
    bridge_reply(reply);
}

/* Replies with {title, lines} for each game that has a record. */
EXPORT(records, (const Field *memory)) {
    Field *reply = field_add(NULL, NULL, FIELD_LIST);
    for (const Game *const *game = games; *game; game++) {
        const char *lines = record_add_all(TEXT(page_preferences.lang, TEXT_PARAGRAPH), memory, *game);
        if (!*lines) continue;
        Field *record = field_add(reply, NULL, FIELD_GROUP);
        field_add_text(record, "title", (*game)->title);
        field_add_text(record, "lines", lines);
    }
    bridge_reply(reply);
}
