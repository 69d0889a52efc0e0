/* One run of a front end: from the menu or a game, through any games after it, until the player quits.
 * Each screen returns a Leave, which says what comes next. The loop owns the session, its save and any
 * connection to a table. */
#pragma once

#include "cli/online.h"
#include "ui/front_end.h"

typedef struct {
    const Arguments *arguments;
    const FrontEnd *front_end;
    Preferences preferences;
    Session session;
    Autosave autosave;
    Menu menu;
    bool asks_how_many;                  /* before the first game */
    bool opens_online;                   /* the next menu begins at its page for online play */
    const Online *online;                /* once it has been prepared; else NULL */
    TableClient *client;                 /* while at a table; else NULL */
    JoinOptions table;                   /* how the loop came to it */
    char menu_error[TEXT_PARAGRAPH];     /* for the next menu to show */
    bool has_shown_screen;               /* so a second tap may fall on the next one */
    bool has_lost_screen;                /* the front end was closed, and did not open again */
    char settings_error[TEXT_PARAGRAPH]; /* why the menu's answers could not be kept */
} GameLoop;

/* Reads --ui and --speed, and shows nothing yet. Returns NULL on failure. */
GameLoop *game_loop_new(const Arguments *arguments, Text *error);

/* Reads --save and --force. With neither, the first game goes in the folder of saves, if it is wanted. */
bool game_loop_start_saving(GameLoop *loop, const Arguments *arguments, bool wanted, Text *error);

/* `first` leads to the menu; or to play or replay the game in loop->session.match. Either of these frees
 * the loop. */
Status game_loop_run(GameLoop *loop, Leave first, Text *error);
Status game_loop_abandon(GameLoop *loop);

/* A whole run that begins at a table. With no name, the visit has the one that the menu remembers. */
Status game_loop_run_online(const Arguments *arguments, JoinOptions options, const char *name, Text *error);
