#include "play/menu_pages.h"

/* Items count from 1 to 9, and then from a. */
static char shortcut_at(int place) {
    return (char)(place < 9 ? '1' + place : 'a' + place - 9);
}

static char shortcut_for(const Menu *menu, Pick pick, int index) {
    if (pick == PICK_COUNT) return (char)('0' + index);
    if (pick == PICK_CONTINUE) return 'c';
    if (pick == PICK_PAGE && index == PAGE_KEPT) return 'g';
    bool leaves = pick == PICK_QUIT || (pick == PICK_PAGE && index < (int)menu->page);
    if (leaves) return '0';
    /* "Continue" takes no number, so that each game always has the same one. */
    bool continues = menu->count > 0 && menu->items[0].pick == PICK_CONTINUE;
    return shortcut_at(menu->count - continues);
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
    return form_question(menu->setup.variant.game, topic, index, menu->lang);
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

MenuPage menu_page_before(const Menu *menu) {
    return menu->page == PAGE_COMPANY || menu->page == PAGE_KEPT ? PAGE_HOME : PAGE_COMPANY;
}

static void add_continue(Menu *menu) {
    for (int i = 0; i < menu->kept.count; i++) {
        const Summary *summary = &menu->kept.games[i].summary[menu->lang];
        if (!menu->kept.games[i].in_progress) continue;
        add_item(menu, ITEM_BUTTON, PICK_CONTINUE, i,
                 say(TEXT(menu->lang, TEXT_WORD), "Continue %s", summary->title), summary->score);
        return;
    }
}

static void write_kept(Menu *menu, Text *title, Text *note) {
    int end = min_int(menu->first_listed + KEPT_GAMES_A_PAGE, menu->kept.count);
    say(title, "Your games");
    say(note, "Go on with one, or see how it ended.");
    for (int i = menu->first_listed; i < end; i++) {
        const KeptGame *game = &menu->kept.games[i];
        const Summary *summary = &game->summary[menu->lang];
        Text *label = TEXT(menu->lang, TEXT_WORD);
        text_printf(label, "%s · %s · %s", summary->title, summary->progress, game->date);
        add_item(menu, ITEM_BUTTON, PICK_KEPT, i, label->chars, summary->score);
    }
    if (end < menu->kept.count) add_button(menu, PICK_OLDER, end, N_("Older games"), "");
}

static void write_home(Menu *menu, Text *title, Text *note) {
    Question game = question_of(menu, TOPIC_GAME, 0);
    text_add(title, "Recreo");
    text_add(note, game.label);
    add_continue(menu);
    add_answers(menu, PICK_GAME, &game, 0);
    /* In the other language, for whoever cannot read this one. */
    add_button(menu, PICK_LANGUAGE, 0, menu->lang == LANG_EN ? "Español" : "English", "");
    if (menu->kept.count > 0)
        add_button(menu, PICK_PAGE, PAGE_KEPT, N_("Your games"), N_("Go on with one, or see how it ended."));
    add_button(menu, PICK_QUIT, 0, N_("Quit"), "");
}

static void write_company(Menu *menu, Text *title, Text *note) {
    const Game *game = menu->setup.variant.game;
    Question company = question_of(menu, TOPIC_COMPANY, 0);
    Rulebook book;
    book_prepare(&book, &menu->setup.variant);
    text_add(title, game->title);
    game->story->intro(book.rules, menu->input, note);
    add_answers(menu, PICK_COMPANY, &company, 0);
    if (form_count(game, TOPIC_LEVEL) > 0) add_dial(menu, PICK_LEVEL, TOPIC_LEVEL, 0, (int)menu->level);
    add_button(menu, PICK_PAGE, PAGE_NAMES, N_("Names"), N_("Say who is playing."));
    add_button(menu, PICK_PAGE, PAGE_RULES, N_("Change the rules"), N_("Play by your own house rules."));
    add_button(menu, PICK_PAGE, PAGE_HOME, N_("Back"), "");
}

static void write_how_many(Menu *menu, Text *title, Text *note) {
    Question count = question_of(menu, TOPIC_COUNT, 0);
    text_add(title, menu->setup.variant.game->title);
    text_add(note, count.label);
    add_answers(menu, PICK_COUNT, &count, menu->fewest_players);
}

static void write_names(Menu *menu, Text *title, Text *note) {
    say(title, "Names");
    say(note, "Type a name, or leave it empty.");
    for (int player = 0; player < form_count(menu->setup.variant.game, TOPIC_NAME); player++) {
        Question name = question_of(menu, TOPIC_NAME, player);
        MenuItem *item = add_item(menu, ITEM_FIELD, PICK_NAME, player, name.label, name.detail);
        text_add(TEXT_IN(menu->lang, item->value), menu->setup.names[player]);
    }
}

static void write_rules(Menu *menu, Text *title, Text *note) {
    const Variant *variant = &menu->setup.variant;
    say(title, "Change the rules");
    text_add(note, variant->game->title);
    for (int i = 0; i < form_count(variant->game, TOPIC_RULE); i++)
        add_dial(menu, PICK_RULE, TOPIC_RULE, i, variant->value[i]);
}

void menu_write_page(Menu *menu) {
    static void (*const writers[])(Menu *, Text *, Text *) = {write_home,  write_company, write_how_many,
                                                              write_names, write_rules,   write_kept};
    menu->count = 0;
    writers[menu->page](menu, TEXT_IN(menu->lang, menu->title), TEXT_IN(menu->lang, menu->note));
    if (menu->only_counting)
        add_button(menu, PICK_QUIT, 0, N_("Quit"), "");
    else if (menu->page > PAGE_COMPANY)
        add_button(menu, PICK_PAGE, (int)menu_page_before(menu), N_("Back"), "");
    if (menu->only_counting) menu->items[menu->count - 1].shortcut = 'q';
}

void menu_say_choices(const Menu *menu, Text *text) {
    Text *choices = TEXT(text->lang, TEXT_WORD);
    int count = menu->count - (menu->page == PAGE_HOW_MANY);
    for (int i = 0; i < count; i++)
        text_add_alternative(choices, (char[]){menu->items[i].shortcut, '\0'}, i, count);
    say(text, "Choose %s.", choices->chars);
}
