/* The menu's state, and what each page says. A page is a title, a note and a list of items. It is written
 * again after every change, and each front end only lays it out. */
#pragma once

#include "play/menu/online_form.h"
#include "play/menu/settings.h"
#include "play/menu/summary.h"

/* "Back" always leads to a page that comes earlier here. */
typedef enum {
    PAGE_HOME,
    PAGE_COMPANY,
    PAGE_HOW_MANY,
    PAGE_NAMES,
    PAGE_RULES,
    PAGE_SAVED_GAMES,
    PAGE_SAVED_GAME,
    PAGE_DELETE,
    PAGE_SETTINGS,
    PAGE_RECORD,
    PAGE_ONLINE,
    PAGE_HOST
} MenuPage;

/* A button is pressed, a dial turned either way, and a field typed in. */
typedef enum { ITEM_BUTTON, ITEM_DIAL, ITEM_FIELD } ItemKind;

/* What an item does. */
typedef enum {
    PICK_CONTINUE,
    PICK_SAVED_GAME,
    PICK_HOW_TO_OPEN,
    PICK_OLDER,
    PICK_DELETE,
    PICK_GAME,
    PICK_LANGUAGE,
    PICK_SPEED,
    PICK_SOUND,
    PICK_THEME,
    PICK_QUIT,
    PICK_KEPT_TABLE,
    PICK_WAY_TO_TABLE,
    PICK_LINK,
    PICK_HOSTED_GAME,
    PICK_PLAYERS,
    PICK_PEOPLE,
    PICK_HINTS,
    PICK_WHERE,
    PICK_SERVER,
    PICK_STYLE,
    PICK_PRACTICE,
    PICK_COMPANY,
    PICK_LEVEL,
    PICK_PAGE,
    PICK_COUNT,
    PICK_NAME,
    PICK_USUAL_RULES,
    PICK_RULE
} Pick;

typedef struct {
    ItemKind kind;
    Pick pick;
    int index; /* of the game, saved game, Leave, company, page, count, player or rule */
    char shortcut;
    char label[TEXT_WORD], value[LINK_SIZE], detail[2 * TEXT_LINE];
} MenuItem;

enum { MAX_MENU_ITEMS = MAX_OPTIONS + 2 };

typedef struct {
    Summary summary[LANG_COUNT];
    char date[TEXT_WORD];
    bool in_progress;
} SavedGame;

/* The newest first. */
typedef struct {
    const SavedGame *games;
    int count;
    /* Adds older ones until there are so many, or no more, and returns the count. May be NULL. */
    int (*fetch)(void *context, int wanted);
    void *context;
    /* Deletes one, and takes it off the list. */
    bool (*remove)(void *context, int index, Text *error);
} SavedGames;

enum { SAVED_GAMES_A_PAGE = 5 };

/* A game that was set up, and then left for another. */
typedef struct {
    Variant variant;
    bool practice;
} Draft;

typedef struct {
    Lang lang;               /* the same as in `preferences` */
    Preferences preferences; /* as the player has left them */
    const Field *settings;   /* may be NULL */
    Form form;               /* complete once the menu leads to play */
    SavedGames saved;
    Draft drafts[MAX_ANSWERS]; /* by game */
    int first_listed;          /* the first saved game on this page */
    int chosen;                /* the saved game to continue, replay or review; or the kept table */
    OnlineForm online;
    bool only_counting; /* opened by menu_open_count */
    int fewest_players;

    MenuPage page;
    char title[TEXT_WORD], note[TEXT_PARAGRAPH / 2];
    char error[2 * TEXT_LINE];
    int count, selected;
    MenuItem items[MAX_MENU_ITEMS];
} Menu;

/* Fills in the title, the note and the items of the present page. */
void menu_write_page(Menu *menu);

/* "Choose 2, 3 or 4." */
void menu_say_choices(const Menu *menu, Text *text);

/* Where "Back" leads. */
MenuPage menu_page_before(const Menu *menu);
