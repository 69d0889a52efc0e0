/* `recreo solve` works out exact odds, for the games that have a solver. */
#include "analysis/caption.h"
#include "analysis/results.h"
#include "cli/output.h"
#include "cli/setup_flags.h"
#include "engine/match.h"
#include "engine/solver.h"
#include "os/console.h"
#include "os/threads.h"

static void add_flags(const Variant *variant, Text *text) {
    Changes changes = variant_changes_from_default(variant);
    if (variant->players != variant->game->min_players) text_printf(text, " --players %d", variant->players);
    if (changes.count > 0) changes_add(text_then(text, " "), variant->game, &changes, "--rule ");
}

/* NULL, with the reason, where these rules or these flags allow no answer. */
static const Solver *find_solver(const Arguments *arguments, const Match *match, Text *error) {
    const Game *game = match_game(match);
    Text *why = TEXT(error->lang, TEXT_LINE);
    const Solver *solver = book_solver(&match->book, why);
    if (!solver) {
        say(error, "%s cannot be solved exactly.", game->title);
        if (why->length > 0) text_add(text_then(error, " "), why->chars);
        say(text_then(error, "\n"), "To estimate its odds, type: recreo simulate %s", game->id);
        add_flags(&match->setup.variant, error);
    } else if (arguments->value[FLAG_SEED] && !game->layout) {
        say(error, "The exact odds of %s do not depend on a seed. Leave out --seed.", game->title);
    } else if (arguments->value[FLAG_SEED] && match->setup.layout.count > 0) {
        say(error, "--%s and --seed both say how the game starts. Give only one.", game->layout->name);
    }
    return error->length > 0 ? NULL : solver;
}

static void add_heading(const Setup *setup, Text *text, Field *fields) {
    const Game *game = setup->variant.game;
    field_add_number(fields, "players", setup->variant.players);
    text_printf(text, "%s. ", game->title);
    if (game->layout && setup->layout.count == 0) {
        caption_add_setup(text, setup);
        field_add_wide_number(fields, "seed", setup->seed);
    } else {
        caption_add_rules(text, &setup->variant);
    }
    text_add(text, "\n\n");
}

static bool solve(const Arguments *arguments, const Match *match, Text *error) {
    const Solver *solver = find_solver(arguments, match, error);
    if (!solver) return false;
    Text *text = TEXT(arguments->lang, TEXT_PARAGRAPH);
    Field *fields = results_start(&match->setup.variant);
    add_heading(&match->setup, text, fields);
    bool solved = solver->report(match->book.rules, &match->state, threads_as_workers(threads_available()),
                                 text, fields, error);
    if (solved && arguments->value[FLAG_JSON]) {
        output_json(fields);
        return true;
    }
    field_free(fields);
    if (solved) console_print_wrapped(text->chars);
    return solved;
}

static Status run(const Arguments *arguments, Text *error) {
    Setup setup;
    if (!flags_read_setup(arguments, SEAT_BEST, &setup, error)) return STATUS_TROUBLE;
    Match *match = match_new();
    match_start(match, &setup);
    bool solved = solve(arguments, match, error);
    match_free(match);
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
