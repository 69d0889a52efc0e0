#include "analysis/caption.h"
#include "cli/output.h"
#include "cli/results.h"
#include "cli/settings.h"
#include "engine/match.h"
#include "engine/solver.h"
#include "ui/console.h"

static bool can_solve(const Arguments *arguments, const Game *game, Text *error) {
    if (!game->solver) {
        say(error, "%s cannot be solved exactly.", game->title);
        if (game->why_unsolved) text_add(text_then(error, " "), tr(error->lang, game->why_unsolved));
        return refuse(text_then(error, "\n"), "To estimate its odds, type: recreo simulate %s", game->id);
    }
    if (!arguments->value[FLAG_SEED]) return true;
    if (!game->layout)
        return refuse(error, "The exact odds of %s do not depend on a seed. Leave out --seed.", game->title);
    return !arguments->value[FLAG_RACK] ||
           refuse(error, "--rack and --seed both say where the balls start. Give only one.");
}

static void add_heading(const Setup *setup, Text *text, Field *fields) {
    const Game *game = setup->rules.game;
    field_add_number(fields, "players", setup->rules.players);
    text_printf(text, "%s. ", game->title);
    if (game->layout && setup->layout.count == 0) {
        caption_add_setup(text, setup);
        results_add_wide_number(fields, "seed", setup->seed);
    } else {
        caption_add_rules(text, &setup->rules);
    }
    text_add(text, "\n\n");
}

static Status run(const Arguments *arguments, Text *error) {
    Setup setup;
    if (!settings_read_setup(arguments, SEAT_BEST, &setup, error) ||
        !can_solve(arguments, setup.rules.game, error))
        return STATUS_TROUBLE;
    Text *text = TEXT(arguments->lang, TEXT_PARAGRAPH);
    Field *fields = results_start(&setup.rules);
    add_heading(&setup, text, fields);

    Match *match = allocate(1, sizeof *match);
    match_start(match, &setup);
    bool solved = setup.rules.game->solver->report(match->book.rules, &match->state, text, fields, error);
    free(match);
    if (solved && arguments->value[FLAG_JSON]) {
        output_json(fields);
        return STATUS_OK;
    }
    field_free(fields);
    if (solved) console_print_wrapped(text->chars);
    return solved ? STATUS_OK : STATUS_TROUBLE;
}

const CliCommand solve_command = {
    .name = N_("solve"),
    .operands = N_("GAME"),
    .summary = N_("Work out exact odds (turtludo) or perfect play (bola9)."),
    .example = "recreo solve turtludo --players 3 --rule six=pass",
    .fewest_operands = 1,
    .most_operands = 1,
    .flags = TAKES(FLAG_RULE) | TAKES(FLAG_PLAYERS) | TAKES(FLAG_SEED) | TAKES(FLAG_RACK) | TAKES(FLAG_JSON),
    .run = run,
};
