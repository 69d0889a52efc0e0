/* The parts that a game's screens are made of. game_layout.c picks one of the layouts below, and those use
 * the `write_` parts. No part calls a layout. */
#pragma once

#include "play/session/panel.h"
#include "ui/terminal/writing.h"

/* Everything that one picture of a game shows. */
typedef struct {
    Frame frame;
    Panel panel;
    Grid board;
    int move; /* the latest, which the panel's story tells */
} GameView;

/* Where a board's layout leaves room for the keys, and where a card hides least. */
typedef struct {
    Area keys, card;
    int card_row;
} BoardPlaces;

/* Each kind of board has the room that it is offered, and then its layout. */
GridSize room_for_plain_board(void);
BoardPlaces layout_plain(const GameView *view);
GridSize room_for_framed_board(void);
BoardPlaces layout_framed(const GameView *view);

/* These return the row for the keys. */
Area layout_review(const GameView *view);
Area layout_lobby(const Panel *panel);

/* The title, the games won, and the clock, move and seed. */
void write_title_row(Area row, const Panel *panel, const char *clock);

/* Those that work now. */
void write_keys(Area row, const Panel *panel);

/* A framed text within `over`, around row `middle`. Returns the first line shown, which is as near `first` as
 * can be. */
int write_card(Area over, int middle, const char *title, const char *body, int first);

/* The latest moves that fit, a row each, and in columns if the area is wide. */
void write_moves(Area area, const Panel *panel);

/* The player's own last turn and those since, a row each, and then the message, which must fit the area. If
 * they do not all fit, the latest move is told in brief as well. */
void write_round(Area area, const GameView *view);

/* Each player's share of the chances, move by move, with the mistakes marked below. */
void write_chances(Area area, const ReviewScreen *screen, int players);
