#include "play/menu/menu.h"

#include "base/text/words.h"
#include "games/catalogue.h"

/* The item that stands for the last answer, so that Enter alone sets the same game up again. */
static bool is_last_answer(const Menu *menu, const MenuItem *item) {
    const Form *form = &menu->form;
    if (item->pick == PICK_GAME) return games[item->index] == form->setup.variant.game;
    if (item->pick == PICK_COMPANY) return item->index == (int)form->company;
    return item->pick == PICK_CONTINUE ||
           (item->pick == PICK_COUNT && item->index == form->setup.variant.players);
}

static Leave turn_to(Menu *menu, MenuPage page) {
    menu->page = page;
    if (page < PAGE_SAVED_GAMES || page > PAGE_DELETE) menu->first_listed = 0;
    menu_write_page(menu);
    menu->selected = 0;
    for (int item = menu->count - 1; item >= 0; item--)
        if (is_last_answer(menu, &menu->items[item])) menu->selected = item;
    return LEAVE_NOT;
}

void menu_open(Menu *menu, Preferences preferences, const Field *settings, SavedGames saved) {
    *menu = (Menu){preferences.lang, preferences, settings, settings_get_form(settings, NULL), saved};
    turn_to(menu, PAGE_HOME);
}

void menu_offer_online(Menu *menu, OnlineForm online, bool opens_its_page) {
    menu->online = online;
    turn_to(menu, opens_its_page ? PAGE_ONLINE : PAGE_HOME);
}

void menu_open_count(Menu *menu, Preferences preferences, const Setup *setup) {
    *menu = (Menu){preferences.lang, preferences, .form = {*setup, WITH_FRIENDS}, .only_counting = true};
    for (int player = 0; player < MAX_PLAYERS; player++)
        if (setup->names[player][0]) menu->fewest_players = player + 1;
    turn_to(menu, PAGE_HOW_MANY);
}

static int index_of_game(const Menu *menu) {
    int game = 0;
    while (games[game] != menu->form.setup.variant.game) game++;
    return game;
}

static void take_game(Menu *menu, int chosen) {
    Setup *setup = &menu->form.setup;
    menu->drafts[index_of_game(menu)] = (Draft){setup->variant, setup->practice};
    Setup last = settings_get_form(menu->settings, games[chosen]).setup;
    Draft draft =
        menu->drafts[chosen].variant.game ? menu->drafts[chosen] : (Draft){last.variant, last.practice};
    setup->variant = draft.variant;
    setup->practice = draft.practice;
}

static Leave delete_saved_game(Menu *menu, int index) {
    SavedGames *saved = &menu->saved;
    if (!saved->remove(saved->context, index, TEXT_IN(menu->lang, menu->error))) return LEAVE_NOT;
    saved->count = saved->fetch(saved->context, menu->first_listed + 1);
    if (menu->first_listed >= saved->count)
        menu->first_listed = max_int(0, menu->first_listed - SAVED_GAMES_A_PAGE);
    return turn_to(menu, saved->count > 0 ? PAGE_SAVED_GAMES : PAGE_HOME);
}

static Leave choose_company(Menu *menu, Company company) {
    menu->form.company = company;
    return form_count(menu->form.setup.variant.game, TOPIC_COUNT) > 0 ? turn_to(menu, PAGE_HOW_MANY)
                                                                      : LEAVE_TO_PLAY;
}

/* The next or previous of `count` values that begin at `first`. It wraps around. */
static int turned(int value, int direction, int first, int count) {
    return first + (value - first + direction + count) % count;
}

static void turn_online_dial(Menu *menu, Pick pick, int direction) {
    OnlineForm *online = &menu->online;
    Variant *variant = &menu->form.setup.variant;
    const Game *game = variant->game;
    switch (pick) {
    case PICK_HOSTED_GAME: take_game(menu, turned(index_of_game(menu), direction, 0, games_count())); break;
    case PICK_PLAYERS:
        variant->players =
            turned(variant->players, direction, game->min_players, game->max_players - game->min_players + 1);
        break;
    case PICK_PEOPLE:
        online->people = turned(min_int(online->people, variant->players), direction, 1, variant->players);
        if (online->people == variant->players) online->people = MAX_PLAYERS;
        break;
    case PICK_HINTS: online->hints = !online->hints; break;
    case PICK_WHERE: online->is_elsewhere = !online->is_elsewhere; break;
    default: break;
    }
}

static Leave go_to_table(Menu *menu, WayToTable way) {
    menu->online.way = way;
    return menu->online.is_here ? LEAVE_TO_TABLE : LEAVE_TO_ONLINE;
}

static void turn_dial(Menu *menu, const MenuItem *item, int direction) {
    Preferences *preferences = &menu->preferences;
    Form *form = &menu->form;
    Variant *variant = &form->setup.variant;
    switch (item->pick) {
    case PICK_LANGUAGE: menu->lang = preferences->lang = menu->lang == LANG_EN ? LANG_ES : LANG_EN; break;
    case PICK_SPEED:
        preferences->speed = (Speed)turned((int)preferences->speed, direction, 0, SPEED_COUNT);
        break;
    case PICK_SOUND: preferences->muted = !preferences->muted; break;
    case PICK_THEME: preferences->theme = preferences->theme == THEME_LIGHT ? THEME_DARK : THEME_LIGHT; break;
    case PICK_STYLE:
        form_set_style(variant, form_style(variant) == STYLE_CLASSIC ? STYLE_LIVELY : STYLE_CLASSIC);
        break;
    case PICK_PRACTICE: form->setup.practice = !form->setup.practice; break;
    case PICK_LEVEL:
        form->level = (Seat)turned((int)form->level, direction, SEAT_RANDOM, SEAT_COUNT - SEAT_RANDOM);
        break;
    case PICK_USUAL_RULES: form_clear_house_rules(variant); break;
    case PICK_RULE: variant_nudge(variant, item->index, direction); break;
    default: turn_online_dial(menu, item->pick, direction);
    }
}

Leave menu_activate(Menu *menu, int item, int direction) {
    int index = menu->items[item].index;
    menu->selected = item;
    menu->error[0] = '\0';
    switch (menu->items[item].pick) {
    case PICK_CONTINUE: menu->chosen = index; return LEAVE_TO_CONTINUE;
    case PICK_SAVED_GAME: menu->chosen = index; return turn_to(menu, PAGE_SAVED_GAME);
    case PICK_HOW_TO_OPEN: return (Leave)index;
    case PICK_DELETE: return delete_saved_game(menu, index);
    case PICK_OLDER: menu->first_listed = index; return turn_to(menu, PAGE_SAVED_GAMES);
    case PICK_QUIT: return LEAVE_TO_QUIT;
    case PICK_COMPANY: return choose_company(menu, (Company)index);
    case PICK_COUNT: menu->form.setup.variant.players = index; return LEAVE_TO_PLAY;
    case PICK_KEPT_TABLE: menu->chosen = index; return go_to_table(menu, WAY_BACK);
    case PICK_WAY_TO_TABLE: return go_to_table(menu, (WayToTable)index);
    case PICK_PAGE:
        return index == PAGE_ONLINE && !menu->online.is_here ? LEAVE_TO_ONLINE
                                                             : turn_to(menu, (MenuPage)index);
    case PICK_GAME: take_game(menu, index); return turn_to(menu, PAGE_COMPANY);
    default: break;
    }
    turn_dial(menu, &menu->items[item], direction);
    menu_write_page(menu);
    return LEAVE_NOT;
}

bool menu_enter(Menu *menu, int item, const char *typed) {
    Text *error = TEXT_IN(menu->lang, menu->error);
    int index = menu->items[item].index;
    bool entered = true;
    switch (menu->items[item].pick) {
    case PICK_NAME: entered = setup_set_name(&menu->form.setup, index, typed, error); break;
    case PICK_LINK: text_add_safely(TEXT_IN(LANG_EN, menu->online.link), typed); break;
    case PICK_SERVER: text_add_safely(TEXT_IN(LANG_EN, menu->online.server), typed); break;
    default: entered = form_enter_rule(&menu->form.setup.variant, index, typed, error);
    }
    menu_write_page(menu);
    return entered;
}

static void type_into_field(Menu *menu, Key key) {
    Text *typed = TEXT(menu->lang, TEXT_LINE);
    const char *cursor = menu->items[menu->selected].value;
    for (int saved = utf8_length(cursor) - (key == PRESS_ERASE); saved > 0; saved--)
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
        if (menu->items[menu->selected].pick == PICK_LINK) return go_to_table(menu, WAY_JOIN);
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
