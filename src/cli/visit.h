/* One run of a front end: from the menu or a game, through any games after it, until the player quits. */
#pragma once

#include "cli/command.h"
#include "ui/front_end.h"

typedef struct {
    const FrontEnd *front_end;
    Preferences preferences;
    Session *session;
    Autosave autosave;
    Menu menu;
} Visit;

typedef enum { BEGIN_AT_MENU, BEGIN_BY_COUNTING, BEGIN_PLAYING, BEGIN_REPLAYING } Beginning;

/* Reads --ui and --speed, and shows nothing yet. Returns NULL on failure. */
Visit *visit_plan(const Arguments *arguments, Text *error);

/* All but BEGIN_AT_MENU take the game that is in visit->session->match. Either of these frees the visit. */
Status visit_run(Visit *visit, Beginning beginning, Text *error);
Status visit_abandon(Visit *visit);
