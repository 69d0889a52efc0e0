/* What a screen says about the table that it is at, and about the people there. */
#pragma once

#include "play/session/card.h"

/* A word or two to go beside a person's name, such as "you" or "away"; or "". */
const char *table_tag(const Session *session, int player);

/* What the player should know now: a lost connection, someone's absence, a rematch. It may be nothing. */
const char *table_add_status(Text *text, const Session *session);

/* While the table is idle. */
void table_write_lobby(const Session *session, Card *card);

/* In place of a pause. */
void table_write_pause(const Session *session, Card *card);
