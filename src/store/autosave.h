/* Keeps a running game on disk. The game locks its file, so no two running games write to the same one. If
 * the file that it was meant for is locked or read-only, it moves to a new file in the folder of saves.
 * Each write replaces the file whole, so a crash leaves the last save intact. */
#pragma once

#include "os/file.h"
#include "store/save_text.h"

/* Why a game is not in the file that it was meant for. */
typedef enum { DISPLACED_NOT, DISPLACED_BY_GAME, DISPLACED_BY_PROTECTION } Displaced;

typedef struct {
    bool wanted;
    bool in_saves_folder; /* it has, or will get, a file of its own there */
    Displaced displaced;  /* the front end clears it, once it has told the player */
    bool failing;         /* the latest write failed */
    Lock lock;            /* held once there is a file */
    char *path;           /* NULL until it is known */
    char *written;        /* what the file holds, so that it is not written again for nothing */
    SaveText text;
    Millis tried; /* when the latest write was tried */
} Autosave;

/* In the folder of saves if `wanted`; otherwise nowhere. */
void autosave_start(Autosave *autosave, bool wanted);

/* In a file that the user named. This refuses one that exists, unless forced, or that a running game holds.
 */
bool autosave_start_in(Autosave *autosave, const char *path, bool force, Text *error);

/* Loads a save and goes on writing to it; or to the folder of saves, if it is read-only or a running game
 * holds it. */
bool autosave_resume(Autosave *autosave, const char *path, Match *match, Text *error);

bool autosave_write(Autosave *autosave, const Match *match, Text *error);

/* True if this write can be skipped. A game between computers can be played again from its seed, so it is
 * written only now and then. */
bool autosave_can_wait(const Autosave *autosave, const Match *match);

void autosave_end(Autosave *autosave);
