/* Keys, typed words and buttons: three ways to give the same commands. One table in controls.c has each
 * verb's key, words and label, and the phases in which it applies. A game's own choices come before it. */
#pragma once

#include "play/session/session.h"

typedef struct {
    Command command;
    const char *key, *label; /* translated */
    const char *symbol;      /* of a choice that has one */
    bool enabled;
} Button;

enum { MAX_BUTTONS = MAX_CHOICES + VERB_COUNT };

Command command_for_key(const Session *session, Key key);

/* A key that is held or pasted steps through a replay, and does nothing else. */
bool command_may_repeat(Command command);

/* DO_NOTHING for a line that means nothing now. */
Command command_for_line(const Session *session, const char *line);

/* The buttons for the screen, with the ways to move first. One that does not work just now is listed but
 * not enabled, so that buttons keep their places. Returns how many. */
int controls_list(const Session *session, Button buttons[MAX_BUTTONS]);

typedef struct {
    const char *key; /* in a dialogue, the word to type */
    char meaning[2 * TEXT_WORD];
} KeyHelp;

typedef struct {
    int count;
    KeyHelp keys[MAX_BUTTONS];
} KeyList;

/* Every key, or every word, and what it does. */
void controls_explain(const Session *session, KeyList *list);

/* The keys that lead out of a pause. */
void controls_explain_pause(const Session *session, KeyList *list);
