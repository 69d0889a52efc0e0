#include "ui/front_end.h"

Effects front_end_keep(Session *session, Autosave *autosave, Effects effects) {
    Text *error = TEXT(session->preferences.lang, sizeof session->notice);
    bool told = autosave->failing;
    if (effects.save && !autosave_write(autosave, &session->match, error) && !told) {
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
