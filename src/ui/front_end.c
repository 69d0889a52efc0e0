#include "ui/front_end.h"

#include "store/settings_file.h"

/* Settings that cannot be read are reported by the menu, and not in the middle of a game. */
static void remember(Session *session) {
    Text *error = TEXT(session->preferences.lang, sizeof session->ui.notice);
    Lock lock;
    settings_file_lock(&lock);
    Field *settings = settings_file_read(error);
    if (settings && settings_store_session(settings, session) && !settings_file_write(settings, error))
        session_set_notice(session, error->chars);
    lock_release(&lock);
    field_free(settings);
}

/* Only the first of a run of failures is reported. Returns whether it has set a notice. */
static bool save(Session *session, Autosave *autosave) {
    const Match *match = session_match_to_save(session);
    Text *error = TEXT(session->preferences.lang, sizeof session->ui.notice);
    bool was_failing = autosave->failing;
    if (!match || autosave_can_wait(autosave, match)) return false;
    if (autosave_write(autosave, match, error) || was_failing) return false;
    session_set_notice(session,
                       say(TEXT(error->lang, TEXT_PARAGRAPH), "%s You can go on playing.", error->chars));
    return true;
}

Effects front_end_apply(Session *session, Autosave *autosave, Effects effects) {
    if (session->online) {
        TableClient *client = session->online->client;
        effects.wait = sooner(effects.wait, client->exchange(client));
        if (online_game_has_update(session)) effects.wait = 0;
    }
    if (effects.remember && session->preferences.remembers) remember(session);
    if (effects.save && save(session, autosave)) {
        effects.redraw = true;
    } else if (autosave->displaced && autosave->lock.held) {
        Text *notice = TEXT(session->preferences.lang, sizeof session->ui.notice);
        say(notice,
            autosave->displaced == DISPLACED_BY_GAME
                ? "Another game has that file, so this one is kept in '%s'."
                : N_("That file cannot be changed, so the game goes on in '%s'."),
            SAFE(autosave->path));
        session_set_notice(session, notice->chars);
        autosave->displaced = DISPLACED_NOT;
        effects.redraw = true;
    }
    return effects;
}
