/* What the menu's items do. */
#include "play/menu.h"

#include "games/catalogue.h"
#include "play/menu_pages.h"
#include "text/words.h"

#include <string.h>

static Leave turn_to(Menu *menu, MenuPage page) {
    menu->page = page;
    menu->selected = 0;
    if (page != PAGE_KEPT) menu->first_listed = 0;
    menu_write_page(menu);
    return LEAVE_NOT;
}

void menu_open(Menu *menu, Preferences preferences, uint64_t seed, KeptGames kept) {
    *menu = (Menu){.lang = preferences.lang, .input = preferences.input, .level = SEAT_CPU, .kept = kept};
    setup_start(&menu->setup, games[0], seed);
    turn_to(menu, PAGE_HOME);
}

void menu_open_count(Menu *menu, Preferences preferences, const Setup *setup) {
    *menu = (Menu){.lang = preferences.lang,
                   .input = preferences.input,
                   .setup = *setup,
                   .company = WITH_FRIENDS,
                   .only_counting = true};
    for (int player = 0; player < MAX_PLAYERS; player++)
        if (setup->names[player][0]) menu->fewest_players = player + 1;
    turn_to(menu, PAGE_HOW_MANY);
}

static Leave start_playing(Menu *menu, int players) {
    menu->setup.variant.players = players;
    form_seat(&menu->setup, menu->company, menu->level);
    return LEAVE_TO_PLAY;
}

static Leave choose_company(Menu *menu, Company company) {
    const Game *game = menu->setup.variant.game;
    menu->company = company;
    return form_count(game, TOPIC_COUNT) > 0 ? turn_to(menu, PAGE_HOW_MANY)
                                             : start_playing(menu, game->min_players);
}

Leave menu_activate(Menu *menu, int item, int direction) {
    enum { LEVELS = SEAT_COUNT - SEAT_RANDOM };
    int index = menu->items[item].index;
    menu->selected = item;
    menu->error[0] = '\0';
    switch (menu->items[item].pick) {
    case PICK_CONTINUE:
    case PICK_KEPT: menu->chosen = index; return LEAVE_TO_CONTINUE;
    case PICK_OLDER: menu->first_listed = index; return turn_to(menu, PAGE_KEPT);
    case PICK_QUIT: return LEAVE_TO_QUIT;
    case PICK_COMPANY: return choose_company(menu, (Company)index);
    case PICK_COUNT: return start_playing(menu, index);
    case PICK_PAGE: return turn_to(menu, (MenuPage)index);
    case PICK_GAME:
        if (menu->setup.variant.game != games[index]) menu->setup.variant = variant_default(games[index]);
        return turn_to(menu, PAGE_COMPANY);
    case PICK_LANGUAGE: menu->lang = menu->lang == LANG_EN ? LANG_ES : LANG_EN; break;
    case PICK_LEVEL:
        menu->level = (Seat)(SEAT_RANDOM + ((int)menu->level - SEAT_RANDOM + direction + LEVELS) % LEVELS);
        break;
    case PICK_RULE: variant_nudge(&menu->setup.variant, index, direction); break;
    case PICK_NAME: break;
    }
    menu_write_page(menu);
    return LEAVE_NOT;
}

bool menu_enter(Menu *menu, int item, const char *typed) {
    Text *error = TEXT_IN(menu->lang, menu->error);
    int index = menu->items[item].index;
    bool entered = menu->items[item].pick == PICK_NAME
                       ? setup_set_name(&menu->setup, index, typed, error)
                       : form_enter_rule(&menu->setup.variant, index, typed, error);
    menu_write_page(menu);
    return entered;
}

static void type_into_field(Menu *menu, Key key) {
    Text *typed = TEXT(menu->lang, TEXT_LINE);
    const char *cursor = menu->items[menu->selected].value;
    for (int kept = utf8_length(cursor) - (key == PRESS_ERASE); kept > 0; kept--)
        text_add_character(typed, utf8_next(&cursor));
    if (key != PRESS_ERASE) text_add_character(typed, (uint32_t)key);
    menu_enter(menu, menu->selected, typed->chars);
}

static Leave go_back(Menu *menu) {
    if (menu->page == PAGE_HOME || menu->only_counting) return LEAVE_NOT;
    return turn_to(menu, menu_page_before(menu));
}

static Leave move_selection(Menu *menu, int direction) {
    menu->selected = (menu->selected + direction + menu->count) % menu->count;
    menu->error[0] = '\0';
    return LEAVE_NOT;
}

Leave menu_key(Menu *menu, Key key) {
    ItemKind kind = menu->items[menu->selected].kind;
    if (kind == ITEM_FIELD && (key >= ' ' || key == PRESS_ERASE)) {
        type_into_field(menu, key);
        return LEAVE_NOT;
    }
    key = key_as_command(key);
    switch (key) {
    case 'q': return LEAVE_TO_QUIT;
    case PRESS_ESCAPE:
    case PRESS_ERASE: return go_back(menu);
    case PRESS_UP: return move_selection(menu, -1);
    case '\t':
    case PRESS_DOWN: return move_selection(menu, +1);
    case PRESS_LEFT:
        return kind == ITEM_DIAL ? menu_activate(menu, menu->selected, -1) : move_selection(menu, -1);
    case PRESS_RIGHT:
        return kind == ITEM_DIAL ? menu_activate(menu, menu->selected, +1) : move_selection(menu, +1);
    case ' ':
    case PRESS_ENTER:
        return kind == ITEM_FIELD ? move_selection(menu, +1) : menu_activate(menu, menu->selected, +1);
    default: break;
    }
    for (int item = 0; item < menu->count; item++)
        if (menu->items[item].shortcut == key) return menu_activate(menu, item, +1);
    if (key > ' ') menu_say_choices(menu, TEXT_IN(menu->lang, menu->error));
    return LEAVE_NOT;
}

bool menu_takes_run_of(const Menu *menu, Key key) {
    return key < 0 || (menu->items[menu->selected].kind == ITEM_FIELD && key != PRESS_ENTER);
}
