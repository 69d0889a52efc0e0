#include "grader/exam/replies.h"

#include "engine/rubric.h"

#include <ctype.h>

static const char *const count_words[] = {"jugadores",  "players",  "cuant",  "how many", "cantidad",
                                          "participan", "personas", "people", NULL};
static const char *const name_words[] = {"nombre", "name", "apodo", "nick", "llama", "alias", NULL};
static const char *const go_on_words[] = {
    "jugar", "play",  "inici",  "empez",  "comenz",    "nuev", "start", "new",   "begin",   "lanz", "tira",
    "roll",  "throw", "contin", "seguir", "siguiente", "next", "list",  "ready", "partida", NULL};
static const char *const enter_words[] = {"enter",     "intro",     "return", "any key",
                                          "una tecla", "cualquier", NULL};
static const char *const leave_words[] = {"salir", "quit", "exit", "terminar", "rendir", "abandon", NULL};

typedef struct {
    Replies *replies;
    const Asking *asking;
    const Prompt *prompt;
    int menu_count, slashed_count;
    MenuOption menu[MAX_MENU_OPTIONS], slashed[MAX_MENU_OPTIONS];
} Guess;

static bool can_be_read(const Asking *asking, const char *text) {
    bool is_arrow = *text == '\033' || *text == '\xE0';
    if (asking->kind == WANTS_NUMBER) return isdigit((unsigned char)*text);
    if (asking->kind == WANTS_LINE) return *text != '\xE0';
    return asking->kind == WANTS_EVENT || is_arrow || strlen(text) <= 1;
}

static void add(const Guess *guess, Reply reply) {
    Replies *replies = guess->replies;
    for (int i = 0; i < reply.count; i++)
        if (!can_be_read(guess->asking, reply.texts[i])) return;
    for (const Reply *other = replies->list; other < replies->list + replies->count; other++)
        if (other->is_name == reply.is_name && other->count == reply.count &&
            memcmp(other->texts, reply.texts, sizeof reply.texts) == 0)
            return;
    if (reply.count > 0 && replies->count < MAX_REPLIES) replies->list[replies->count++] = reply;
}

static void put(Reply *reply, const char *text) {
    if (reply->count < MAX_CHOICES && strlen(text) < REPLY_ROOM)
        memcpy(reply->texts[reply->count++], text, strlen(text));
}

static void add_texts(const Guess *guess, const char *const texts[]) {
    Reply reply = {0};
    for (; *texts; texts++) put(&reply, *texts);
    add(guess, reply);
}

/* Each of the replies so far again, with its first few letters as capitals. */
static void add_capitals(const Guess *guess, int replies, int letters) {
    for (int i = 0; i < replies; i++) {
        Reply reply = guess->replies->list[i];
        for (int text = 0; text < reply.count; text++)
            for (int at = 0; at < letters && isalpha((unsigned char)reply.texts[text][at]); at++)
                reply.texts[text][at] = (char)toupper((unsigned char)reply.texts[text][at]);
        add(guess, reply);
    }
}

/* Programs are graded under classic rules, whose choices are a game's first. */
static int count_choices(const Game *game) {
    Variant classic = variant_default(game);
    return count_bits(variant_choices(&classic));
}

static bool speaks_of_choice(const Game *game, const char *text) {
    for (int i = 0; i < count_choices(game); i++)
        for (const char *const *word = game->choices[i].words; *word; word++)
            if (strlen(*word) > 1 && words_have(text, WORDS(*word))) return true;
    return words_have(text, game->rubric->choice_topics) || words_have(text, WORDS("si"));
}

static void add_offered_choices(const Guess *guess) {
    Reply from_menu = {0}, from_list = {0};
    for (const MenuOption *option = guess->menu; option < guess->menu + guess->menu_count; option++)
        if (speaks_of_choice(guess->asking->game, option->label)) put(&from_menu, option->key);
    if (from_menu.count != count_choices(guess->asking->game) &&
        guess->menu_count == count_choices(guess->asking->game)) {
        from_menu = (Reply){0};
        for (int i = 0; i < guess->menu_count; i++) put(&from_menu, guess->menu[i].key);
    }
    if (from_menu.count == count_choices(guess->asking->game)) add(guess, from_menu);
    for (const MenuOption *option = guess->slashed; option < guess->slashed + guess->slashed_count; option++)
        if (!words_have(option->label, leave_words) && strcmp(option->label, "q") != 0)
            put(&from_list, option->label);
    /* The game's own words are offered next, with their meanings. */
    bool is_own_words = from_list.count > 2 && speaks_of_choice(guess->asking->game, from_list.texts[0]);
    if (from_list.count == count_choices(guess->asking->game) && !is_own_words) add(guess, from_list);
}

static void add_offered_letters(const Guess *guess) {
    MenuOption quoted[MAX_MENU_OPTIONS];
    Reply reply = {0};
    int count = prompt_quoted_letters(guess->prompt, quoted);
    if (count == 0) count = prompt_lone_letters(guess->prompt, quoted);
    for (int i = 0; i < count; i++) put(&reply, quoted[i].key);
    if (count == count_choices(guess->asking->game)) add(guess, reply);
}

static void add_choice_words(const Guess *guess, Lang lang) {
    const Game *game = guess->asking->game;
    Reply reply = {.names_choices = true};
    for (int i = 0; i < count_choices(game); i++) put(&reply, game->choices[i].words[lang]);
    add(guess, reply);
}

/* Each list is in the order of PRESS_UP, PRESS_RIGHT, PRESS_DOWN and PRESS_LEFT. */
static void add_arrows(const Guess *guess, const char *const keys[], bool certain) {
    const Game *game = guess->asking->game;
    Reply reply = {.names_choices = certain};
    for (int i = 0; i < count_choices(game); i++) {
        Key key = game->choices[i].keys[0];
        if (key > PRESS_UP || key < PRESS_LEFT) return;
        put(&reply, keys[PRESS_UP - key]);
    }
    add(guess, reply);
}

/* An arrow may only take aim, and another key shoot. */
static void add_aimed_arrows(const Guess *guess, const char *const arrows[]) {
    for (const char *trigger = "\r "; *trigger; trigger++) {
        char keys[MAX_CHOICES][REPLY_ROOM];
        for (int i = 0; i < MAX_CHOICES; i++)
            text_printf(TEXT_IN(LANG_EN, keys[i]), "%s%c", arrows[i], *trigger);
        add_arrows(guess, WORDS(keys[0], keys[1], keys[2], keys[3]), false);
    }
}

static void add_choices(const Guess *guess) {
    static const char *const console[] = {"\xE0H", "\xE0M", "\xE0P", "\xE0K"}, *const terminal[] = {
                                                                                   "\033[A", "\033[C",
                                                                                   "\033[B", "\033[D"};
    const Asking *asking = guess->asking;
    bool is_english = prompt_context_has(
        guess->prompt, WORDS("player", "the", "your", "you", "ball", "direction", "up", "pay", "shot"));
    if (asking->kind == WANTS_EVENT) add_arrows(guess, WORDS("Up", "Right", "Down", "Left"), true);
    add_offered_choices(guess);
    add_offered_letters(guess);
    if (prompt_context_has(guess->prompt, WORDS("wasd", "w,")))
        add_arrows(guess, WORDS("w", "d", "s", "a"), false);
    if (asking->kind == WANTS_CONSOLE_KEY) add_arrows(guess, console, true);
    if (asking->kind == WANTS_TERMINAL_KEY) add_arrows(guess, terminal, true);
    if (asking->kind == WANTS_CONSOLE_KEY) add_aimed_arrows(guess, console);
    if (asking->kind == WANTS_TERMINAL_KEY) add_aimed_arrows(guess, terminal);
    add_choice_words(guess, is_english ? LANG_EN : LANG_ES);
    add_choice_words(guess, is_english ? LANG_ES : LANG_EN);
    if (count_choices(asking->game) == 2) {
        add_texts(guess, WORDS("si", "no"));
        add_texts(guess, WORDS("yes", "no"));
        add_texts(guess, WORDS("1", "0"));
        add_texts(guess, WORDS("1", "2"));
        add_texts(guess, WORDS("a", "b"));
    }
    add_arrows(guess, WORDS("w", "d", "s", "a"), false);
    add_arrows(guess, WORDS("1", "2", "3", "4"), false);
    add_arrows(guess, WORDS("8", "6", "2", "4"), false);
    add_arrows(guess, WORDS("0", "1", "2", "3"), false);
    add_arrows(guess, WORDS("u", "r", "d", "l"), false);
    add_arrows(guess, terminal, true);
}

static void add_menu_option(const Guess *guess) {
    for (const MenuOption *option = guess->menu;
         guess->menu_count >= 2 && option < guess->menu + guess->menu_count; option++)
        if (words_have(option->label, go_on_words) &&
            !words_have(option->label, WORDS("como", "how", "regla", "rule", "instruc")))
            add_texts(guess, WORDS(option->key));
}

static void add_go_on(const Guess *guess) {
    char letter = prompt_quoted_letter(guess->prompt);
    bool rolls_by_letter = count_choices(guess->asking->game) == 0;
    add_menu_option(guess);
    if (guess->slashed_count == 2 && strchr("sy", *guess->slashed[0].label))
        add_texts(guess, WORDS(guess->slashed[0].label));
    bool letter_leaves = prompt_line_has(guess->prompt, leave_words) && letter != 'l';
    if (letter && !letter_leaves) add_texts(guess, WORDS((char[]){letter, '\0'}));
    if (rolls_by_letter) add_texts(guess, WORDS("l"));
    for (const char *const *text = WORDS("", "l", "s", "y", "1", "si", "lanzar", " ", "yes", "n"); *text;
         text++)
        add_texts(guess, WORDS(*text));
}

static void add_events(const Guess *guess) {
    const char **keys = word_split(guess->asking->keys, ' ');
    for (const char *const *wanted = WORDS("l", "L", "space", "Return", "1"); *wanted; wanted++)
        for (int i = 0; keys[i]; i++)
            if (strcmp(keys[i], *wanted) == 0) add_texts(guess, WORDS(keys[i]));
    for (int i = 0; keys[i]; i++)
        if (word_find(keys[i], WORDS("q", "escape")) < 0) add_texts(guess, WORDS(keys[i]));
    free((void *)keys);
}

static bool is_choice(const Guess *guess) {
    const Game *game = guess->asking->game;
    const char *line = guess->prompt->context + guess->prompt->line;
    if (count_choices(game) == 0) return false;
    if (guess->asking->moves_open_with_choice) {
        /* Every move begins with a choice, so only a plain "press Enter" or a menu is anything else. */
        bool is_pause = prompt_line_has(guess->prompt, enter_words) && !speaks_of_choice(game, line);
        return !is_pause &&
               (guess->asking->playing || guess->replies->count == 0 || speaks_of_choice(game, line));
    }
    if (!guess->asking->playing || prompt_line_has(guess->prompt, enter_words)) return false;
    if (words_have(line, game->rubric->choice_topics)) return true;
    return !prompt_line_has(guess->prompt, go_on_words) &&
           prompt_context_has(guess->prompt, game->rubric->choice_topics);
}

static void add_name(const Guess *guess) {
    if (guess->asking->kind == WANTS_LINE) add(guess, (Reply){1, .is_name = true});
}

static void add_number(const Guess *guess, int number) {
    add_texts(guess, WORDS(text_printf(TEXT(LANG_EN, TEXT_WORD), "%d", number)));
}

/* Before the first move: names, the number of players, a menu, or "are you ready?". */
static void add_opening(const Guess *guess) {
    const Asking *asking = guess->asking;
    const Prompt *prompt = guess->prompt;
    const Game *game = asking->game;
    bool is_pause =
        prompt_line_has(prompt, WORDS("press", "presion", "puls", "oprim", "lanz", "roll", "tira"));
    if (prompt_line_has(prompt, name_words)) add_name(guess);
    if (prompt_line_has(prompt, count_words)) add_number(guess, game->max_players);
    add_menu_option(guess);
    if (guess->slashed_count == 2 && strchr("sy", *guess->slashed[0].label))
        add_texts(guess, WORDS(guess->slashed[0].label));
    if (game->min_players < game->max_players && !is_pause &&
        (asking->kind != WANTS_EVENT || strchr(asking->keys, '2')))
        add_number(guess, game->max_players);
}

/* In a menu that is worked by arrows, playing may not be the first item. */
static void add_menu_moves(const Guess *guess) {
    const char *down = guess->asking->kind == WANTS_CONSOLE_KEY ? "\xE0P" : "\033[B";
    Text *keys = TEXT(LANG_EN, REPLY_ROOM);
    for (int i = 0;
         i < 2 && (guess->asking->kind == WANTS_CONSOLE_KEY || guess->asking->kind == WANTS_TERMINAL_KEY);
         i++)
        add_texts(guess, WORDS(text_printf(TEXT(LANG_EN, REPLY_ROOM), "%s\r", text_add(keys, down))));
}

void replies_find(Replies *replies, const Asking *asking, const Prompt *prompt) {
    *replies = (Replies){0};
    Guess guess = {replies, asking, prompt};
    guess.menu_count = prompt_menu(prompt, guess.menu);
    guess.slashed_count = prompt_slashed_list(prompt, guess.slashed);
    replies->offers_list = guess.menu_count > asking->game->max_players - asking->game->min_players;
    if (!asking->playing) add_opening(&guess);
    if (is_choice(&guess)) add_choices(&guess);
    if (asking->kind == WANTS_EVENT) add_events(&guess);
    add_go_on(&guess);
    if (count_choices(asking->game) > 0) add_choices(&guess);
    for (int number = MAX_PLAYERS; !asking->playing && number >= 0; number--) add_number(&guess, number);
    if (!asking->playing) add_name(&guess);
    if (!asking->playing) add_menu_moves(&guess);
    if (!asking->playing && guess.menu_count > 0) add_texts(&guess, WORDS(guess.menu[0].key));
    int in_small_letters = replies->count;
    add_capitals(&guess, in_small_letters, 1);
    add_capitals(&guess, in_small_letters, REPLY_ROOM);
}
