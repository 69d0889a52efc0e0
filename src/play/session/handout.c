#include "play/session/handout.h"

#include "engine/log_format.h"

static void add_options(const Variant *variant, Text *text) {
    say(text, "Rule options, as they are set here:\n");
    for (int i = 0; i < variant->game->option_count; i++) {
        const Option *option = &variant->game->options[i];
        Text *setting = TEXT(text->lang, TEXT_WORD);
        text_printf(setting, "  %s=", option->key);
        text_add_padded(text, option_add_value(setting, option, variant->value[i]), 23);
        text_printf(text, "\t%s (%s)\n", tr(text->lang, option->meaning),
                    option_add_allowed(TEXT(text->lang, TEXT_LINE), option));
    }
}

static void add_log_format(const Variant *variant, Text *text) {
    const LogFormat *log = variant->game->log;
    say(text, "So that it can be checked, your program prints a line after every move:\n");
    text_printf(text, "\n  %s\n\n%s\n\n", tr(text->lang, log->mark), tr(text->lang, log->legend));
    say(text, "At the end it may print '@recreo winner N' or '@recreo draw'.");
    if (variant_value_of(variant, ROLE_GAME_SECONDS) > 0)
        say(text_then(text, " "), "If time runs out, it must.");
    say(text_then(text, " "), "To check your work, keep all that it prints in log.txt. Drop that file on "
                              "Recreo's web page, or type:");
    text_printf(text, "\n\n  recreo check %s %s", variant->game->id, tr(text->lang, "log.txt"));
    Changes changes = variant_unusual(variant);
    if (changes.count > 0) changes_add(text_then(text, " "), variant->game, &changes, "--rule ");
    text_add(text, "\n");
}

void handout_write(const Variant *variant, Text *text) {
    const Game *game = variant->game;
    Rulebook book;
    book_prepare(&book, variant);
    text_printf(text, "%s\n\n", game->title);
    game->story->rules(book.rules, tr(text->lang, " (ours)"), text);
    text_add(text, "\n");
    game->story->details(book.rules, text);
    text_add(text, "\n");
    say(text,
        "The mark (ours) shows where Recreo settles a point that the original assignment leaves open.\n");
    text_add(text, "\n");
    add_options(variant, text);
    text_add(text, "\n");
    add_log_format(variant, text);
}
