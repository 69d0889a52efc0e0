/* A match, as the Frame that every view is drawn from. */
#pragma once

#include "engine/appearance.h"
#include "engine/match.h"

/* The latest move, finished. The frame points into the match. */
void frame_of_match(const Match *match, Lang lang, Frame *frame);

/* For whoever is playing: one unnamed person against the computer becomes "you". */
void frame_speak_to_player(const Setup *setup, Frame *frame);

/* What a choice at the frame's next step is called. */
const char *frame_choice_label(const Game *game, const Frame *frame, int action);
