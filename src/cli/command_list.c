#include "cli/command_list.h"

#include "base/text/words.h"
#include "games/catalogue.h"

extern const CliCommand play_command, rules_command, resume_command, replay_command, export_command;
extern const CliCommand check_command, grade_command, simulate_command, solve_command, review_command;
extern const CliCommand serve_command, join_command, marks_command;

const CliCommand *const commands[] = {
    &play_command,   &rules_command, &resume_command, &replay_command, &export_command,   &serve_command,
    &join_command,   &check_command, &grade_command,  &marks_command,  &simulate_command, &solve_command,
    &review_command, NULL,
};

static const char *take_operand(Arguments *arguments) {
    const char *first = arguments->operands[0];
    arguments->operand_count--;
    memmove(arguments->operands, arguments->operands + 1, (size_t)arguments->operand_count * sizeof first);
    return first;
}

const CliCommand *command_list_take(Arguments *arguments, Text *error) {
    if (arguments->operand_count > 0 && word_find(arguments->operands[0], WORDS("help", "ayuda")) >= 0)
        arguments->value[FLAG_HELP] = take_operand(arguments);
    if (arguments->operand_count == 0) return &menu_command;

    const char *name = take_operand(arguments), *names[COUNT(commands)] = {0};
    const Game *game = games_find(name, TEXT(LANG_EN, TEXT_WORD));
    if (game) {
        say(error, "To play %s, type: recreo play %s", game->title, game->id);
        return NULL;
    }
    for (int i = 0; commands[i]; i++) {
        names[i] = commands[i]->name;
        if (word_is(name, names[i]) || !word_is(name, tr(LANG_ES, names[i]))) continue;
        say(error, "Commands are in English. Did you mean '%s'?", names[i]);
        return NULL;
    }
    int found = word_choose(name, names, tr(error->lang, "The command"), error);
    return found < 0 ? NULL : commands[found];
}
