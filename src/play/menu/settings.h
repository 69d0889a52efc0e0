/* What Recreo remembers between runs: preferences, the last set-up, and the record. It is a tree of
 * fields, so whatever a later release has put there is kept. Read it afresh before each change, since
 * another window or tab may have changed it. A value that makes no sense is ignored. */
#pragma once

#include "play/menu/form.h"
#include "play/session/session.h"
#include "save/settings_format.h"

/* Changes only the preferences that are stored. `settings` may be NULL, here and wherever it is only read. */
void settings_get_preferences(const Field *settings, Preferences *preferences);

/* Stores those in which `now` differs from `before`, and returns whether there were any. */
bool settings_store_preferences(Field *settings, const Preferences *before, const Preferences *now);

/* The form as it was last left for this game; with no game, for the one that was played last. */
Form settings_get_form(const Field *settings, const Game *game);
void settings_store_form(Field *settings, const Form *form);
void settings_store_names(Field *settings, const Setup *setup);

/* Call it when the effects say `remember`. It stores what the player has changed and any new result, and
 * gives the session its record. Returns whether the settings changed. */
bool settings_store_session(Field *settings, Session *session);

/* Adds the member "rules", with only those that differ from the usual. */
void settings_add_changed_rules(Field *group, const Variant *variant);
