/* What the two halves of a guest share. */
#pragma once

#include "online/protocol/guest.h"

/* Drops any other errand, and gives the new one's empty body; NULL for ERRAND_NONE. */
Field *errand_begin(Guest *guest, Errand errand);

/* From now on the news is asked of this table. */
void errand_turn_to(Guest *guest, const char *code, int player);

/* A token goes into a header, so one that is not of a server's making is not kept. */
void errand_keep_token(Guest *guest, const char *token);
