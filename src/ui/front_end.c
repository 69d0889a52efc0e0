#include "ui/front_end.h"

#include "store/memory_file.h"

/* A memory that cannot be read is reported by the menu, and not in the middle of a game. */
static void remember(Session *session) {
    Text *error = TEXT(session->preferences.lang, sizeof session->notice);
    Field *memory = memory_file_read(error);
    if (memory && memory_note_session(memory, session) && !memory_file_write(memory, error)) {
        Text notice = session_new_notice(session);
        text_add(&notice, error->chars);
    }
    field_free(memory);
}

static Millis carry(Session *session) {
    const Carrier *carrier = &session->guest->carrier;
    Millis wait = carrier->carry(carrier->context, session->guest);
    return session_has_news(session) ? 0 : wait;
}

Effects front_end_keep(Session *session, Autosave *autosave, Effects effects) {
    const Match *kept = session_kept_match(session);
    if (session->guest) effects.wait = sooner(effects.wait, carry(session));
    if (effects.remember && session->preferences.remembers) remember(session);
    Text *error = TEXT(session->preferences.lang, sizeof session->notice);
    bool told = autosave->failing;
    if (effects.save && kept && !autosave_can_wait(autosave, kept) &&
        !autosave_write(autosave, kept, error) && !told) {
        Text notice = session_new_notice(session);
        say(&notice, "%s You can go on playing.", error->chars);
        effects.redraw = true;
    } else if (autosave->displaced && autosave->lock.held) {
        Text notice = session_new_notice(session);
        say(&notice,
            autosave->displaced == DISPLACED_BY_GAME
                ? "Another game has that file, so this one is kept in '%s'."
                : N_("That file cannot be changed, so the game goes on in '%s'."),
            SAFE(autosave->path));
        autosave->displaced = DISPLACED_NOT;
        effects.redraw = true;
    }
    return effects;
}
