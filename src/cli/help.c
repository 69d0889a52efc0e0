#include "cli/help.h"

#include "cli/command_list.h"
#include "games/catalogue.h"
#include "os/console.h"

static void add_entry(Text *text, const char *term, const char *meaning) {
    text_add(text, "  ");
    text_add_padded(text, term, 24);
    text_printf(text, " \t%s\n", tr(text->lang, meaning));
}

static void add_commands(Text *text) {
    say(text, "\nCommands:\n");
    for (const CliCommand *const *command = commands; *command; command++)
        add_entry(text,
                  text_printf(TEXT(LANG_EN, TEXT_WORD), "%s %s", (*command)->name,
                              tr(text->lang, (*command)->operands)),
                  (*command)->summary);
}

static void add_flags(Text *text, const CliCommand *command) {
    say(text, "\nOptions:\n");
    for (Flag flag = 0; flag < FLAG_COUNT; flag++) {
        const FlagSpec *spec = &flag_specs[flag];
        if (!command_takes(command, flag)) continue;
        const char *value = spec->value ? tr(text->lang, spec->value) : "";
        const char *usage = text_printf(TEXT(LANG_EN, TEXT_WORD), "--%s %s", spec->name, value);
        add_entry(text, usage, spec->meaning);
    }
}

void help_print(const CliCommand *command, Lang lang) {
    Text *text = TEXT(lang, TEXT_PAGE);
    Text *ids = TEXT(lang, TEXT_LINE);
    bool general = command == &menu_command;
    say(text, "Usage: recreo %s%s%s [OPTIONS]\n", command->name, general ? "" : " ",
        tr(lang, command->operands));
    text_printf(text, "\n%s\n", tr(lang, command->summary));
    if (general) add_commands(text);
    games_add_ids(ids);
    if (general || command_takes(command, FLAG_RULE)) {
        text_add(text, "\n");
        say(text, "GAME is %s.", ids->chars);
        text_add(text, "\n");
    }
    add_flags(text, command);
    say(text, "\nExample:\n  %s\n", command->example);
    if (general) say(text, "\nEach command has its own help: recreo play --help\n");
    console_print_wrapped(text->chars);
}
