#include "play/menu/menu_pages.h"

#include "games/catalogue.h"

/* Items that may come and go have letters, so that the others keep their numbers. 0 for those others. */
static char letter_for(Pick pick, int index) {
    static const char page_letters[] = {[PAGE_SAVED_GAMES] = 'g', [PAGE_DELETE] = 'd', [PAGE_SETTINGS] = 's',
                                        [PAGE_RECORD] = 'r',      [PAGE_ONLINE] = 'o', [PAGE_HOST] = 0};
    switch (pick) {
    case PICK_CONTINUE: return 'c';
    case PICK_KEPT_TABLE: return "tuv"[index];
    case PICK_WAY_TO_TABLE: return index == WAY_HOST ? 'o' : 0;
    case PICK_STYLE: return 'v';
    case PICK_PRACTICE: return 'p';
    case PICK_USUAL_RULES: return 'u';
    case PICK_PAGE: return page_letters[index];
    default: return 0;
    }
}

static char shortcut_for(const Menu *menu, Pick pick, int index) {
    bool leaves = pick == PICK_QUIT || (pick == PICK_PAGE && index < (int)menu->page);
    if (leaves) return '0';
    if (pick == PICK_COUNT) return (char)('0' + index);
    if (letter_for(pick, index)) return letter_for(pick, index);
    int place = 0;
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++)
        place += !letter_for(item->pick, item->index);
    /* They count from 1 to 9, and then from a. */
    return (char)(place < 9 ? '1' + place : 'a' + place - 9);
}

static MenuItem *add_item(Menu *menu, ItemKind kind, Pick pick, int index, const char *label,
                          const char *detail) {
    assert(menu->count < MAX_MENU_ITEMS);
    char shortcut = shortcut_for(menu, pick, index);
    MenuItem *item = &menu->items[menu->count++];
    *item = (MenuItem){.kind = kind, .pick = pick, .index = index, .shortcut = shortcut};
    text_add(TEXT_IN(menu->lang, item->label), label);
    text_add(TEXT_IN(menu->lang, item->detail), detail);
    return item;
}

static void add_button(Menu *menu, Pick pick, int index, const char *label, const char *detail) {
    add_item(menu, ITEM_BUTTON, pick, index, tr(menu->lang, label), tr(menu->lang, detail));
}

static Question question_of(const Menu *menu, Topic topic, int index) {
    return form_question(menu->form.setup.variant.game, topic, index, menu->lang);
}

/* A button for each answer, from the value `lowest` up. */
static void add_answers(Menu *menu, Pick pick, const Question *question, int lowest) {
    for (const Answer *answer = question->answers; answer < question->answers + question->answer_count;
         answer++)
        if (answer->value >= lowest)
            add_item(menu, ITEM_BUTTON, pick, answer->value, answer->label, answer->detail);
}

static void add_dial(Menu *menu, Pick pick, Topic topic, int index, int value) {
    Question question = question_of(menu, topic, index);
    MenuItem *item = add_item(menu, ITEM_DIAL, pick, index, question.label, question.detail);
    question_add_value(TEXT_IN(menu->lang, item->value), &question, value);
}

static void add_style(Menu *menu) {
    const Variant *variant = &menu->form.setup.variant;
    Question question = question_of(menu, TOPIC_STYLE, 0);
    const Answer *lively = &question.answers[STYLE_LIVELY];
    Text *detail = TEXT(menu->lang, 2 * TEXT_LINE);
    text_printf(detail, "%s: %s", lively->label, lively->detail);
    MenuItem *item = add_item(menu, ITEM_DIAL, PICK_STYLE, 0, question.label, detail->chars);
    form_add_style(TEXT_IN(menu->lang, item->value), variant);
}

static void add_house_rules(Menu *menu) {
    const Variant *variant = &menu->form.setup.variant;
    Changes changes = form_house_rules(variant);
    Text *detail = TEXT(menu->lang, 2 * TEXT_LINE);
    for (int i = 0; i < changes.count; i++)
        form_add_rule(text_then(detail, " · "), variant->game, changes.list[i]);
    if (changes.count == 0)
        add_button(menu, PICK_PAGE, PAGE_RULES, N_("Change the rules"), N_("Play by your own house rules."));
    else
        add_item(menu, ITEM_BUTTON, PICK_PAGE, PAGE_RULES,
                 say(TEXT(menu->lang, TEXT_WORD), "House rules: %d", changes.count), detail->chars);
}

static void add_setting(Menu *menu, Pick pick, const char *label, const char *value) {
    MenuItem *item = add_item(menu, ITEM_DIAL, pick, 0, tr(menu->lang, label), "");
    text_add(TEXT_IN(menu->lang, item->value), value);
}

MenuPage menu_page_before(const Menu *menu) {
    if (menu->page == PAGE_DELETE) return PAGE_SAVED_GAME;
    if (menu->page == PAGE_SAVED_GAME) return PAGE_SAVED_GAMES;
    if (menu->page == PAGE_HOST) return PAGE_ONLINE;
    return menu->page > PAGE_COMPANY && menu->page < PAGE_SAVED_GAMES ? PAGE_COMPANY : PAGE_HOME;
}

static void add_continue(Menu *menu) {
    for (int i = 0; i < menu->saved.count; i++) {
        const Summary *summary = &menu->saved.games[i].summary[menu->lang];
        if (!menu->saved.games[i].in_progress) continue;
        add_item(menu, ITEM_BUTTON, PICK_CONTINUE, i,
                 say(TEXT(menu->lang, TEXT_WORD), "Continue %s", summary->title), summary->score);
        return;
    }
}

static void write_saved_games(Menu *menu, Text *title, Text *note) {
    if (menu->saved.fetch)
        menu->saved.count =
            menu->saved.fetch(menu->saved.context, menu->first_listed + SAVED_GAMES_A_PAGE + 1);
    int end = min_int(menu->first_listed + SAVED_GAMES_A_PAGE, menu->saved.count);
    say(title, "Your games");
    say(note, "Go on with one, replay it or review it.");
    for (int i = menu->first_listed; i < end; i++) {
        const SavedGame *game = &menu->saved.games[i];
        const Summary *summary = &game->summary[menu->lang];
        Text *label = TEXT(menu->lang, TEXT_WORD);
        text_printf(label, "%s · %s · %s", summary->title, summary->progress, game->date);
        const char *detail =
            text_printf(TEXT(menu->lang, 3 * TEXT_LINE), "%s\n%s", summary->score, summary->rules);
        add_item(menu, ITEM_BUTTON, PICK_SAVED_GAME, i, label->chars, detail);
    }
    if (end < menu->saved.count) add_button(menu, PICK_OLDER, end, N_("Older games"), "");
}

static void write_saved_game(Menu *menu, Text *title, Text *note) {
    const SavedGame *game = &menu->saved.games[menu->chosen];
    const Summary *summary = &game->summary[menu->lang];
    text_printf(title, "%s · %s", summary->title, game->date);
    text_add(note, summary->score);
    add_button(menu, PICK_HOW_TO_OPEN, LEAVE_TO_CONTINUE,
               summary->finished ? N_("See how it ended") : N_("Go on"), "");
    text_add(TEXT_IN(menu->lang, menu->items[0].detail), summary->rules);
    add_button(menu, PICK_HOW_TO_OPEN, LEAVE_TO_REPLAY, N_("Replay"),
               N_("Step through it, forward and back."));
    add_button(menu, PICK_HOW_TO_OPEN, LEAVE_TO_REVIEW, N_("Review"),
               N_("The chances, the luck and the mistakes."));
    add_button(menu, PICK_PAGE, PAGE_DELETE, N_("Delete"), "");
}

/* Keeping it comes first, so that Enter pressed twice deletes nothing. */
static void write_delete(Menu *menu, Text *title, Text *note) {
    const SavedGame *game = &menu->saved.games[menu->chosen];
    const Summary *summary = &game->summary[menu->lang];
    say(title, "Delete this game for good?");
    text_printf(note, "%s · %s · %s", summary->title, summary->progress, game->date);
    add_button(menu, PICK_PAGE, PAGE_SAVED_GAME, N_("Keep it"), "");
    add_button(menu, PICK_DELETE, menu->chosen, N_("Delete"), "");
}

static void write_settings(Menu *menu, Text *title, Text *note) {
    const Preferences *preferences = &menu->preferences;
    say(title, "Settings");
    say(note, "Recreo remembers them.");
    add_setting(menu, PICK_SPEED, N_("Speed"), speed_label(preferences->speed, menu->lang));
    if (!preferences->graphical) return;
    add_setting(menu, PICK_SOUND, N_("Sound"), tr(menu->lang, preferences->muted ? N_("Off") : N_("On")));
    add_setting(menu, PICK_THEME, N_("Colours"),
                tr(menu->lang, preferences->theme == THEME_DARK ? N_("Dark") : N_("Light")));
}

static void write_record(Menu *menu, Text *title, Text *note) {
    say(title, "Your record");
    for (const Game *const *game = games; *game; game++) {
        Text *lines = TEXT(menu->lang, TEXT_LINE);
        if (*win_record_add_all(lines, menu->settings, *game))
            text_printf(note, "%s\n%s\n\n", (*game)->title, lines->chars);
    }
    say(note, "Games of one person against the computer count, but not practice.");
}

static void add_kept_tables(Menu *menu, int most) {
    for (int i = 0; i < min_int(menu->online.table_count, most); i++) {
        const KeptTable *table = &menu->online.tables[i];
        Text *label = TEXT(menu->lang, TEXT_WORD);
        Text *detail = TEXT(menu->lang, TEXT_LINE);
        add_item(menu, ITEM_BUTTON, PICK_KEPT_TABLE, i,
                 say(label, "Continue %s at table %s", table->title, table->code),
                 text_printf(detail, "%s%s", table->server, table->code));
    }
}

static void add_field(Menu *menu, Pick pick, const char *label, const char *value) {
    MenuItem *item = add_item(menu, ITEM_FIELD, pick, 0, tr(menu->lang, label), "");
    text_add(TEXT_IN(menu->lang, item->value), value);
}

static void write_online(Menu *menu, Text *title, Text *note) {
    say(title, "Play online");
    say(note, "Each person plays on their own device.");
    add_button(menu, PICK_PAGE, PAGE_HOST, N_("Open a table"), N_("You get a link for the others."));
    add_field(menu, PICK_LINK, N_("Code or link"), menu->online.link);
    add_button(menu, PICK_WAY_TO_TABLE, WAY_JOIN, N_("Join"), "");
    add_button(menu, PICK_WAY_TO_TABLE, WAY_WATCH, N_("Only watch"), "");
    add_field(menu, PICK_NAME, N_("Your name"), menu->form.setup.names[0]);
    add_kept_tables(menu, COUNT(menu->online.tables));
}

static void add_number(Menu *menu, Pick pick, const char *label, int number) {
    add_setting(menu, pick, label, text_printf(TEXT(menu->lang, TEXT_WORD), "%d", number));
}

static void write_host(Menu *menu, Text *title, Text *note) {
    const OnlineForm *online = &menu->online;
    const Variant *variant = &menu->form.setup.variant;
    say(title, "Open a table");
    say(note, online->is_elsewhere ? "Type the address that 'recreo serve' shows."
                                   : N_("Devices on your network can play while Recreo stays open here."));
    add_setting(menu, PICK_HOSTED_GAME, N_("The game"), variant->game->title);
    if (form_count(variant->game, TOPIC_STYLE) > 0) add_style(menu);
    add_setting(menu, PICK_WHERE, N_("Server"),
                tr(menu->lang, online->is_elsewhere ? N_("Another") : N_("This computer")));
    if (online->is_elsewhere) add_field(menu, PICK_SERVER, N_("Its address"), online->server);
    if (form_count(variant->game, TOPIC_COUNT) > 0)
        add_number(menu, PICK_PLAYERS, N_("Players"), variant->players);
    add_number(menu, PICK_PEOPLE, N_("People among them"), min_int(online->people, variant->players));
    if (online->people < variant->players && variant_has_choices(variant))
        add_dial(menu, PICK_LEVEL, TOPIC_LEVEL, 0, (int)menu->form.level);
    add_setting(menu, PICK_HINTS, N_("Hints and odds"), tr(menu->lang, online->hints ? N_("Yes") : N_("No")));
    /* It comes last, so that a double tap on the way here opens nothing. */
    add_button(menu, PICK_WAY_TO_TABLE, WAY_HOST, N_("Open it"), "");
}

static void write_home(Menu *menu, Text *title, Text *note) {
    Question game = question_of(menu, TOPIC_GAME, 0);
    text_add(title, "Recreo");
    text_add(note, game.label);
    add_continue(menu);
    add_kept_tables(menu, 1);
    add_answers(menu, PICK_GAME, &game, 0);
    add_button(menu, PICK_PAGE, PAGE_ONLINE, N_("Play online"), N_("Each person plays on their own device."));
    /* In the other language, for whoever cannot read this one. */
    add_button(menu, PICK_LANGUAGE, 0, menu->lang == LANG_EN ? "Español" : "English", "");
    if (menu->saved.count > 0)
        add_button(menu, PICK_PAGE, PAGE_SAVED_GAMES, N_("Your games"),
                   N_("Go on with one, replay it or review it."));
    if (field_find(menu->settings, "records"))
        add_button(menu, PICK_PAGE, PAGE_RECORD, N_("Your record"), "");
    if (menu->settings && menu->preferences.input != INPUT_LINES)
        add_button(menu, PICK_PAGE, PAGE_SETTINGS, N_("Settings"), "");
    add_button(menu, PICK_QUIT, 0, N_("Quit"), "");
}

static void write_company(Menu *menu, Text *title, Text *note) {
    const Game *game = menu->form.setup.variant.game;
    Question company = question_of(menu, TOPIC_COMPANY, 0);
    Rulebook book;
    book_prepare(&book, &menu->form.setup.variant);
    text_add(title, game->title);
    game->story->intro(book.rules, menu->preferences.input, note);
    add_answers(menu, PICK_COMPANY, &company, 0);
    if (form_count(game, TOPIC_STYLE) > 0) add_style(menu);
    if (form_count(game, TOPIC_PRACTICE) > 0)
        add_dial(menu, PICK_PRACTICE, TOPIC_PRACTICE, 0, menu->form.setup.practice);
    if (variant_has_choices(&menu->form.setup.variant))
        add_dial(menu, PICK_LEVEL, TOPIC_LEVEL, 0, (int)menu->form.level);
    add_button(menu, PICK_PAGE, PAGE_NAMES, N_("Names"), N_("Say who is playing."));
    add_house_rules(menu);
    add_button(menu, PICK_PAGE, PAGE_HOME, N_("Back"), "");
}

static void write_how_many(Menu *menu, Text *title, Text *note) {
    Question count = question_of(menu, TOPIC_COUNT, 0);
    text_add(title, menu->form.setup.variant.game->title);
    text_add(note, count.label);
    add_answers(menu, PICK_COUNT, &count, menu->fewest_players);
}

static void write_names(Menu *menu, Text *title, Text *note) {
    say(title, "Names");
    say(note, "Type a name, or leave it empty.");
    for (int player = 0; player < form_count(menu->form.setup.variant.game, TOPIC_NAME); player++) {
        Question name = question_of(menu, TOPIC_NAME, player);
        MenuItem *item = add_item(menu, ITEM_FIELD, PICK_NAME, player, name.label, name.detail);
        text_add(TEXT_IN(menu->lang, item->value), menu->form.setup.names[player]);
    }
}

static void write_rules(Menu *menu, Text *title, Text *note) {
    const Variant *variant = &menu->form.setup.variant;
    say(title, "Change the rules");
    text_add(note, variant->game->title);
    for (int i = 0; i < form_count(variant->game, TOPIC_RULE); i++)
        add_dial(menu, PICK_RULE, TOPIC_RULE, i, variant->value[i]);
    add_button(menu, PICK_USUAL_RULES, 0, N_("Clear the house rules"), "");
}

void menu_write_page(Menu *menu) {
    static void (*const writers[])(Menu *, Text *, Text *) = {
        [PAGE_HOME] = write_home,
        [PAGE_COMPANY] = write_company,
        [PAGE_HOW_MANY] = write_how_many,
        [PAGE_NAMES] = write_names,
        [PAGE_RULES] = write_rules,
        [PAGE_SAVED_GAMES] = write_saved_games,
        [PAGE_SAVED_GAME] = write_saved_game,
        [PAGE_DELETE] = write_delete,
        [PAGE_SETTINGS] = write_settings,
        [PAGE_RECORD] = write_record,
        [PAGE_ONLINE] = write_online,
        [PAGE_HOST] = write_host,
    };
    menu->count = 0;
    writers[menu->page](menu, TEXT_IN(menu->lang, menu->title), TEXT_IN(menu->lang, menu->note));
    if (menu->only_counting)
        add_item(menu, ITEM_BUTTON, PICK_QUIT, 0, tr(menu->lang, "Quit"), "")->shortcut = 'q';
    else if (menu->page > PAGE_COMPANY && menu->page != PAGE_DELETE)
        add_button(menu, PICK_PAGE, (int)menu_page_before(menu), N_("Back"), "");
}

void menu_say_choices(const Menu *menu, Text *text) {
    Text *choices = TEXT(text->lang, TEXT_WORD);
    int count = menu->count - (menu->page == PAGE_HOW_MANY);
    for (int i = 0; i < count; i++)
        text_add_alternative(choices, (char[]){menu->items[i].shortcut, '\0'}, i, count);
    say(text, "Choose %s.", choices->chars);
}
