/* What Recreo remembers between runs: preferences, the last set-up, and the record. It is a tree of fields,
 * so what a later release or another game has put there stays. Fetch it afresh before each change, since
 * another window or tab may have changed it. A value that makes no sense is passed over. */
#pragma once

#include "play/menu/form.h"
#include "play/session/session.h"

enum { MEMORY_VERSION = 1 };

/* An empty one. The caller frees it. */
Field *memory_new(void);

/* False for fields that are no memory, or one that only a newer Recreo may change. */
bool memory_check(const Field *memory, Text *error);

/* Changes only those that it has. The memory may be NULL, here and wherever it is only read. */
void memory_recall_preferences(const Field *memory, Preferences *preferences);

/* Notes those in which `now` differs from `before`, and returns whether there were any. */
bool memory_note_preferences(Field *memory, const Preferences *before, const Preferences *now);

/* The form as it was last left for this game; with no game, for the one that was played last. */
Form memory_recall_form(const Field *memory, const Game *game);
void memory_note_form(Field *memory, const Form *form);
void memory_note_names(Field *memory, const Setup *setup);

/* Call it when the effects say `remember`. Notes what the player has changed and a new result, and gives the
 * session its record. Returns whether the memory changed. */
bool memory_note_session(Field *memory, Session *session);
