/* A match as the fields of a save. Every released version of the format must open for ever. */
#pragma once

#include "engine/field.h"
#include "engine/match.h"

enum { SAVE_VERSION = 1, MAX_RECORD_BYTES = 8 << 20 };

/* The caller frees it. */
Field *save_write(const Match *match);

/* Replays the actions through the rules, and holds each draw to the seed. On failure the match is spoilt. */
bool save_read(const Field *save, Match *match, Text *error);

/* The rules as a group of fields, which results share with saves. */
void save_add_rules(Field *parent, const Rules *rules);
