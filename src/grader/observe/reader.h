/* How one program's records are turned into moves, when it prints no rows. The way is learnt from its first
 * games, and is improved as more are played. */
#pragma once

#include "grader/observe/items.h"
#include "grader/observe/race.h"
#include "grader/observe/shots.h"

typedef struct {
    const Game *game;
    MoveSource source; /* READ_FROM_ROWS until another is found */
    RaceReading race;
    ItemReading items;
    ShotReading shots;
    bool has_new_names; /* since its text was learnt */
} Reader;

/* Returns whether the records' text can be read. */
bool reader_learn_text(Reader *reader, Record *const records[], int count);

/* From games and their records. Returns whether they should be read again. */
bool reader_learn_more(Reader *reader, const PlayedGame games[], Record *const records[], int count);

/* Replaces all that was read of the game. While it is still played, only the players, dice and positions are
 * read from text. */
void reader_read(const Reader *reader, MoveSource source, Record *record, bool is_finished,
                 PlayedGame *played);

/* Adds the latest moves to a game that is read from text, and has FEWEST_MOVES_TO_READ_ON. */
void reader_read_on(const Reader *reader, const Record *record, PlayedGame *played);

/* Whether each move can be read as soon as it is made, so that the next die can be chosen. What lies on a
 * corridor is read from text only once the game is over. */
bool reader_keeps_up(const Reader *reader);

/* The words from which a game's winner can be read. Its moves' `text_end` are places in them. */
Span reader_words(const Record *record, const PlayedGame *played);
