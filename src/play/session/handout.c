#include "play/session/handout.h"

#include "engine/rubric.h"

enum { OPTION_COLUMNS = 23, FUNCTION_COLUMNS = 28 };

static void add_options(const Variant *variant, Text *text) {
    say(text, "Rule options, as they are set here:\n");
    for (int i = 0; i < variant->game->option_count; i++) {
        const Option *option = &variant->game->options[i];
        Text *setting = TEXT(text->lang, TEXT_WORD);
        text_printf(setting, "  %s=", option->key);
        option_add_value(setting, option, variant->value[i]);
        const char *allowed = option_add_allowed(TEXT(text->lang, TEXT_LINE), option);
        text_add_padded(text, setting->chars, OPTION_COLUMNS);
        text_printf(text, "\t%s (%s)\n", tr(text->lang, option->meaning), allowed);
    }
}

static void add_functions(const Rubric *rubric, Text *text) {
    say(text, "Write these functions, with these names, and use them.");
    text_add(text, "\n");
    for (int i = 0; rubric->functions[i][0]; i++) {
        const char *name = text_printf(TEXT(text->lang, TEXT_WORD), "  %s", rubric->functions[i][0]);
        text_add_padded(text, name, FUNCTION_COLUMNS);
        text_printf(text, "\t%s\n", tr(text->lang, rubric->functions[i][1]));
    }
    text_add(text, "\n");
}

static void add_log_format(const Variant *variant, Text *text) {
    const Game *game = variant->game;
    say(text, "To help in checking it, your program may print a line after every move:\n");
    text_printf(text, "\nPython:\n\n  %s\n", tr(text->lang, game->log->mark));
    if (game->rubric) text_printf(text, "\nC:\n\n  %s\n", tr(text->lang, game->rubric->line_in_c));
    text_printf(text, "\n%s\n\n", tr(text->lang, game->log->legend));
    say(text, "At the end it may print '@recreo winner N' or '@recreo draw'.");
    if (variant_value_of(variant, ROLE_GAME_SECONDS) > 0)
        say(text_then(text, " "), "If time runs out, it must.");
    text_add(text, "\n\n");
}

/* A line to type, with a --rule for each option that is not at its default. */
static void add_command(const Variant *variant, const char *command, const char *file, Text *text) {
    text_printf(text, "\n\n  recreo %s %s %s", command, variant->game->id, file);
    Changes changes = variant_changes_from_default(variant);
    if (changes.count > 0) changes_add(text_then(text, " "), variant->game, &changes, "--rule ");
    text_add(text, "\n");
}

static void add_self_check(const Variant *variant, Text *text) {
    if (variant->game->rubric && variant_is_classic(variant)) {
        say(text, "Before you hand it in, grade your own file. It may be in Python, C, C++ or Java.");
        add_command(variant, "grade", tr(text->lang, "my_file.c"), text);
        text_add(text, "\n");
    }
    say(text, "To check one game, keep all that your program prints in log.txt. Drop that file on Recreo's "
              "web page, or type:");
    add_command(variant, "check", tr(text->lang, "log.txt"), text);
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
    if (game->rubric && game->rubric->functions) add_functions(game->rubric, text);
    say(text,
        "The mark (ours) shows where Recreo settles a point that the original assignment leaves open.\n");
    text_add(text, "\n");
    add_options(variant, text);
    text_add(text, "\n");
    add_log_format(variant, text);
    add_self_check(variant, text);
}
