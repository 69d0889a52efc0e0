/* The form's questions as pages of items. Each front end only lays them out. */
#pragma once

#include "play/form.h"
#include "play/session.h"

typedef enum { PAGE_HOME, PAGE_COMPANY, PAGE_HOW_MANY, PAGE_NAMES, PAGE_RULES } MenuPage;

/* A button is pressed, a dial turned either way, and a field typed in. */
typedef enum { ITEM_BUTTON, ITEM_DIAL, ITEM_FIELD } ItemKind;

typedef enum {
    PICK_CONTINUE,
    PICK_GAME,
    PICK_LANGUAGE,
    PICK_QUIT,
    PICK_COMPANY,
    PICK_LEVEL,
    PICK_PAGE,
    PICK_COUNT,
    PICK_NAME,
    PICK_RULE
} Pick;

typedef struct {
    ItemKind kind;
    Pick pick;
    int index; /* of the game, company, page, count, player or rule */
    char shortcut;
    char label[TEXT_WORD], value[NAME_SIZE], detail[TEXT_LINE];
} MenuItem;

enum { MAX_MENU_ITEMS = MAX_OPTIONS + 1 };

typedef struct {
    Lang lang;
    Input input;
    Setup setup; /* complete once the menu leads to play */
    Company company;
    Seat level;
    char unfinished[TEXT_LINE]; /* the game that can be continued, or "" */
    bool only_counting;
    int fewest_players;

    MenuPage page;
    char title[TEXT_WORD], note[TEXT_PARAGRAPH / 2];
    char error[TEXT_LINE];
    int count, selected;
    MenuItem items[MAX_MENU_ITEMS];
} Menu;

/* `unfinished` may be NULL. */
void menu_open(Menu *menu, Preferences preferences, uint64_t seed, const Match *unfinished);

/* Asks only how many play; never fewer than have been named. */
void menu_open_count(Menu *menu, Preferences preferences, const Setup *setup);

Leave menu_key(Menu *menu, Key key);

/* Presses a button, turns a dial by `direction`, or selects a field. */
Leave menu_activate(Menu *menu, int item, int direction);

/* Gives a field or a dial its whole value. On failure menu->error says why. */
bool menu_enter(Menu *menu, int item, const char *typed);
