/* Makes a Frame from a match. The frame starts as the plainest view, with the move finished and nobody being
 * asked. A front end then sets what it knows, such as each event's progress, the hint and the room. */
#pragma once

#include "engine/appearance.h"
#include "engine/match.h"

/* The latest move, finished. The frame points into the match. */
void frame_of_match(const Match *match, Lang lang, Frame *frame);

/* For whoever is playing: one unnamed person against the computer becomes "you". */
void frame_speak_to_player(const Setup *setup, Frame *frame);

/* What a choice at the frame's next step is called. */
const char *frame_choice_label(const Game *game, const Frame *frame, int action);
