/* What a screen says about its table: who is there, who is away, and whether the server answers. */
#pragma once

#include "play/session/online_game.h"

/* A word or two to go beside a person's name, such as "you" or "away"; or "". */
const char *online_words_tag(const Session *session, int player);

/* What the player should know now: a lost connection, someone's absence, a rematch. It may be nothing. */
const char *online_words_add_status(Text *text, const Session *session);

/* A line that says what to do with the link, while the table waits. */
void online_words_add_invitation(Text *text, const Session *session);

/* A line for each seat, with its name and whether they are here. */
void online_words_add_seats(Text *text, const Session *session);
