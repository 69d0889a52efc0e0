#include "play/menu_pages.h"

#include "games/catalogue.h"

static MenuItem *add_item(Menu *menu, ItemKind kind, Pick pick, int index, const char *label) {
    MenuItem *item = &menu->items[menu->count];
    *item = (MenuItem){.kind = kind, .pick = pick, .index = index, .shortcut = '0'};
    bool leaves = pick == PICK_QUIT || (pick == PICK_PAGE && index < (int)menu->page);
    if (pick == PICK_COUNT)
        item->shortcut = (char)('0' + index);
    else if (pick == PICK_CONTINUE)
        item->shortcut = 'c';
    else if (!leaves)
        item->shortcut = (char)('1' + menu->count - (menu->items[0].pick == PICK_CONTINUE));
    text_add(TEXT_IN(menu->lang, item->label), label);
    menu->count++;
    return item;
}

static void add_button(Menu *menu, Pick pick, int index, const char *label, const char *detail) {
    MenuItem *item = add_item(menu, ITEM_BUTTON, pick, index, tr(menu->lang, label));
    text_add(TEXT_IN(menu->lang, item->detail), tr(menu->lang, detail));
}

static void add_dial(Menu *menu, Pick pick, int index, const char *label, const char *value,
                     const char *detail) {
    MenuItem *item = add_item(menu, ITEM_DIAL, pick, index, tr(menu->lang, label));
    text_add(TEXT_IN(menu->lang, item->value), value);
    text_add(TEXT_IN(menu->lang, item->detail), tr(menu->lang, detail));
}

static void write_home(Menu *menu, Text *title, Text *note) {
    text_add(title, "Recreo");
    say(note, "What shall we play?");
    if (menu->unfinished[0]) {
        MenuItem *item = add_item(menu, ITEM_BUTTON, PICK_CONTINUE, 0,
                                  say(TEXT(menu->lang, TEXT_WORD), "Continue %s", menu->unfinished));
        say(TEXT_IN(menu->lang, item->detail), "Go on with your last game.");
    }
    for (int i = 0; games[i]; i++) add_button(menu, PICK_GAME, i, games[i]->title, games[i]->story->pitch);
    /* In the other language, for whoever cannot read this one. */
    add_button(menu, PICK_LANGUAGE, 0, menu->lang == LANG_EN ? "Español" : "English", "");
    add_button(menu, PICK_QUIT, 0, N_("Quit"), "");
}

static void write_company(Menu *menu, Text *title, Text *note) {
    const Rules *rules = &menu->setup.rules;
    Rulebook book;
    book_prepare(&book, rules);
    text_add(title, rules->game->title);
    rules->game->story->intro(book.rules, menu->input, note);
    add_button(menu, PICK_COMPANY, WITH_COMPUTER, N_("Against the computer"), N_("You go first."));
    add_button(menu, PICK_COMPANY, WITH_FRIENDS, N_("With friends"), N_("Take turns on this screen."));
    add_button(menu, PICK_COMPANY, WATCHING, N_("Watch"), N_("The computer plays itself."));
    if (rules->game->choice_count > 0)
        add_dial(menu, PICK_LEVEL, 0, N_("Level"), seat_label(menu->level, menu->lang),
                 N_("How well the computer plays."));
    add_button(menu, PICK_PAGE, PAGE_NAMES, N_("Names"), N_("Say who is playing."));
    add_button(menu, PICK_PAGE, PAGE_RULES, N_("Rules"), N_("Play by your own house rules."));
    add_button(menu, PICK_PAGE, PAGE_HOME, N_("Back"), "");
}

static void write_how_many(Menu *menu, Text *title, Text *note) {
    const Game *game = menu->setup.rules.game;
    text_add(title, game->title);
    say(note, "How many players?");
    for (int players = max_int(game->min_players, menu->fewest_players); players <= game->max_players;
         players++)
        add_item(menu, ITEM_BUTTON, PICK_COUNT, players,
                 say(TEXT(menu->lang, TEXT_WORD), "%d players", players));
}

static void write_names(Menu *menu, Text *title, Text *note) {
    Setup unnamed = {.rules = menu->setup.rules};
    say(title, "Names");
    say(note, "Type a name, or leave it empty.");
    for (int player = 0; player < unnamed.rules.game->max_players; player++) {
        MenuItem *item = add_item(menu, ITEM_FIELD, PICK_NAME, player,
                                  setup_add_name(TEXT(menu->lang, TEXT_WORD), &unnamed, player));
        text_add(TEXT_IN(menu->lang, item->value), menu->setup.names[player]);
    }
}

static void write_rules(Menu *menu, Text *title, Text *note) {
    const Rules *rules = &menu->setup.rules;
    say(title, "Rules");
    text_add(note, rules->game->title);
    for (int i = 0; i < rules->game->option_count; i++) {
        const Option *option = &rules->game->options[i];
        const char *number = text_printf(TEXT(menu->lang, TEXT_WORD), "%d", rules->value[i]);
        add_dial(menu, PICK_RULE, i, option->label,
                 option->names ? tr(menu->lang, option->name_labels[rules->value[i]]) : number,
                 option->meaning);
    }
}

void menu_write_page(Menu *menu) {
    static void (*const writers[])(Menu *, Text *, Text *) = {write_home, write_company, write_how_many,
                                                              write_names, write_rules};
    menu->count = 0;
    writers[menu->page](menu, TEXT_IN(menu->lang, menu->title), TEXT_IN(menu->lang, menu->note));
    if (menu->only_counting)
        add_button(menu, PICK_QUIT, 0, N_("Quit"), "");
    else if (menu->page > PAGE_COMPANY)
        add_button(menu, PICK_PAGE, PAGE_COMPANY, N_("Back"), "");
    if (menu->only_counting) menu->items[menu->count - 1].shortcut = 'q';
}

void menu_say_choices(const Menu *menu, Text *text) {
    Text *choices = TEXT(text->lang, TEXT_WORD);
    int count = menu->count - (menu->page == PAGE_HOW_MANY);
    for (int i = 0; i < count; i++)
        text_add_alternative(choices, (char[]){menu->items[i].shortcut, '\0'}, i, count);
    say(text, "Choose %s.", choices->chars);
}
