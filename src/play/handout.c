#include "play/handout.h"

#include "engine/log_format.h"

static void add_options(const Rules *rules, Text *text) {
    say(text, "Rule options, as they are set here:\n");
    for (int i = 0; i < rules->game->option_count; i++) {
        const Option *option = &rules->game->options[i];
        Text *setting = TEXT(text->lang, TEXT_WORD);
        text_printf(setting, "  %s=", option->key);
        text_add_padded(text, option_add_value(setting, option, rules->value[i]), 23);
        text_printf(text, "\t%s (%s)\n", tr(text->lang, option->meaning),
                    option_add_allowed(TEXT(text->lang, TEXT_LINE), option));
    }
}

static void add_log_format(const Rules *rules, Text *text) {
    const LogFormat *log = rules->game->log;
    Rules usual = rules_default(rules->game);
    Text *change = TEXT(LANG_EN, TEXT_WORD);
    say(text, "So that it can be checked, your program prints a line after every move:\n");
    text_printf(text, "\n  %s\n\n%s\n\n", tr(text->lang, log->mark), tr(text->lang, log->legend));
    say(text, "At the end it may print '@recreo winner N' or '@recreo draw'.");
    if (rules_value_of(rules, ROLE_GAME_SECONDS) > 0) say(text_then(text, " "), "If time runs out, it must.");
    say(text_then(text, " "), "To check your work, keep all that it prints in log.txt. Drop that file on "
                              "Recreo's web page, or type:");
    text_printf(text, "\n\n  recreo check %s %s", rules->game->id, tr(text->lang, "log.txt"));
    const char *changes = rules_add_changes(TEXT(LANG_EN, TEXT_LINE), rules, &usual);
    while (word_next_item(&changes, ' ', change) && change->length > 0)
        text_printf(text, " --rule %s", change->chars);
    text_add(text, "\n");
}

void handout_write(const Rules *rules, Text *text) {
    const Game *game = rules->game;
    Rulebook book;
    book_prepare(&book, rules);
    text_printf(text, "%s\n\n", game->title);
    game->story->rules(book.rules, text);
    text_add(text, "\n");
    game->story->details(book.rules, text);
    text_add(text, "\n");
    say(text,
        "The mark (ours) shows where Recreo settles a point that the original assignment leaves open.\n");
    text_add(text, "\n");
    add_options(rules, text);
    text_add(text, "\n");
    add_log_format(rules, text);
}
