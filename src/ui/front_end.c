#include "ui/front_end.h"

Effects front_end_keep(Session *session, Autosave *autosave, Effects effects) {
    Text *error = TEXT(session->preferences.lang, sizeof session->notice);
    bool told = autosave->failing;
    if (effects.save && !autosave_write(autosave, &session->match, error) && !told) {
        say(TEXT_IN(error->lang, session->notice), "%s You can go on playing.", error->chars);
        effects.redraw = true;
    } else if (autosave->displaced && autosave->lock.held) {
        say(TEXT_IN(error->lang, session->notice), "Another game has that file, so this one is kept in '%s'.",
            SAFE(autosave->path));
        autosave->displaced = false;
        effects.redraw = true;
    }
    return effects;
}
