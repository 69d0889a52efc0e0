#include "cli/output.h"
#include "cli/settings.h"
#include "engine/appearance.h"
#include "games/catalogue.h"
#include "play/handout.h"

static void list_games(Text *text) {
    for (int i = 0; i < games_count(); i++) {
        text_add_padded(text, games[i]->id, 10);
        text_printf(text, "\t%s. %s\n", games[i]->title, tr(text->lang, games[i]->story->pitch));
    }
    say(text, "\nFor one game's rules and options: recreo rules %s\n", games[0]->id);
}

static Status run(const Arguments *arguments, Text *error) {
    bool names_a_game = arguments->operand_count > 0;
    Variant variant;
    if (names_a_game && !settings_read_variant(arguments, &variant, error)) return STATUS_TROUBLE;
    if (!names_a_game && arguments->rule_count > 0) {
        say(error, "--rule needs a game, as in: recreo rules %s --rule KEY=VALUE", games[0]->id);
        return STATUS_TROUBLE;
    }
    Text text = text_new(arguments->lang);
    if (names_a_game)
        handout_write(&variant, &text);
    else
        list_games(&text);
    output_text(&text);
    return STATUS_OK;
}

const CliCommand rules_command = {
    .name = N_("rules"),
    .operands = N_("[GAME]"),
    .summary = N_("List the games, or show one game's rules, fit to hand to a class."),
    .example = "recreo rules turtludo --rule six=pass",
    .most_operands = 1,
    .flags = TAKES(FLAG_RULE),
    .run = run,
};
