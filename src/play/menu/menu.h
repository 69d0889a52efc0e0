/* The form's questions as pages of items. Each front end only lays them out. */
#pragma once

#include "play/menu/memory.h"
#include "play/menu/summary.h"

typedef enum {
    PAGE_HOME,
    PAGE_COMPANY,
    PAGE_HOW_MANY,
    PAGE_NAMES,
    PAGE_RULES,
    PAGE_KEPT,
    PAGE_KEPT_GAME,
    PAGE_SETTINGS,
    PAGE_RECORD
} MenuPage;

/* A button is pressed, a dial turned either way, and a field typed in. */
typedef enum { ITEM_BUTTON, ITEM_DIAL, ITEM_FIELD } ItemKind;

typedef enum {
    PICK_CONTINUE,
    PICK_KEPT,
    PICK_KEPT_WAY,
    PICK_OLDER,
    PICK_GAME,
    PICK_LANGUAGE,
    PICK_SPEED,
    PICK_SOUND,
    PICK_THEME,
    PICK_QUIT,
    PICK_STYLE,
    PICK_PRACTICE,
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
    int index; /* of the game, kept game, Leave, company, page, count, player or rule */
    char shortcut;
    char label[TEXT_WORD], value[NAME_SIZE], detail[2 * TEXT_LINE];
} MenuItem;

enum { MAX_MENU_ITEMS = MAX_OPTIONS + 1 };

typedef struct {
    Summary summary[LANG_COUNT];
    char date[TEXT_WORD];
    bool in_progress;
} KeptGame;

/* The newest first. */
typedef struct {
    const KeptGame *games;
    int count;
    /* Adds older ones until there are so many, or no more, and returns the count. May be NULL. */
    int (*fetch)(void *context, int wanted);
    void *context;
} KeptGames;

enum { KEPT_GAMES_A_PAGE = 5 };

typedef struct {
    Lang lang;               /* the same as in `preferences` */
    Preferences preferences; /* as the player has left them */
    const Field *memory;     /* may be NULL */
    Form form;               /* complete once the menu leads to play */
    KeptGames kept;
    int first_listed; /* of those */
    int chosen;       /* likewise, once the menu leads to continue, replay or review */
    bool only_counting;
    int fewest_players;

    MenuPage page;
    char title[TEXT_WORD], note[TEXT_PARAGRAPH / 2];
    char error[TEXT_LINE];
    int count, selected;
    MenuItem items[MAX_MENU_ITEMS];
} Menu;

/* The kept games and the memory must last as long as the menu. */
void menu_open(Menu *menu, Preferences preferences, const Field *memory, KeptGames kept);

/* Asks only how many play; never fewer than have been named. */
void menu_open_count(Menu *menu, Preferences preferences, const Setup *setup);

Leave menu_key(Menu *menu, Key key);

/* A key that is held or pasted may move the selection, turn a dial or type; it never presses a button. */
bool menu_takes_run_of(const Menu *menu, Key key);

/* Presses a button, turns a dial by `direction`, or selects a field. */
Leave menu_activate(Menu *menu, int item, int direction);

/* Gives a field or a dial its whole value. On failure menu->error says why. */
bool menu_enter(Menu *menu, int item, const char *typed);
