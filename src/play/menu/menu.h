/* The native menu, as it answers keys and clicks. It changes a form and the preferences, and turns pages,
 * until it leads to a game or to quitting. It reads no input and draws nothing. menu_pages.h has the Menu
 * itself. */
#pragma once

#include "play/menu/menu_pages.h"

/* The saved games and the settings must last as long as the menu. */
void menu_open(Menu *menu, Preferences preferences, const Field *settings, SavedGames saved);

/* Call it after menu_open. */
void menu_offer_online(Menu *menu, OnlineForm online, bool opens_its_page);

/* Asks only how many play. It offers no fewer than have been named. */
void menu_open_count(Menu *menu, Preferences preferences, const Setup *setup);

Leave menu_key(Menu *menu, Key key);

/* A key that is held or pasted may move the selection, turn a dial or type; it never presses a button. */
bool menu_takes_run_of(const Menu *menu, Key key);

/* Presses a button, turns a dial by `direction`, or selects a field. */
Leave menu_activate(Menu *menu, int item, int direction);

/* Gives a field or a dial its whole value. On failure menu->error says why. */
bool menu_enter(Menu *menu, int item, const char *typed);
