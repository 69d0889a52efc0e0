/* Turns what a player has typed, or chosen in the menu, into the table to go to. */
#pragma once

#include "cli/online.h"
#include "play/menu/menu.h"

/* Sets the server and the code from a link, or from a code alone. A code is looked for where this user has a
 * seat with it, or else on the last server that they used. */
bool online_choice_read_table(const char *typed, JoinOptions *options, Text *error);

/* The tables that the menu offers to go back to, and the last server. */
OnlineForm online_choice_start_form(void);

/* Whether there is a table to go back to, or a server that has yet to hear that one was left. */
bool online_choice_has_business(void);

/* After LEAVE_TO_TABLE. The options may point to `setup`. */
bool online_choice_read_menu(const Menu *menu, JoinOptions *options, Setup *setup, Text *error);

/* Starts the menu again at its page for online play, in the program that has that. It returns only if there
 * is none. */
void online_choice_hand_over(const Arguments *arguments, Preferences preferences, Text *error);
