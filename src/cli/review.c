#include "analysis/plot.h"
#include "cli/cores.h"
#include "cli/output.h"
#include "cli/plotter.h"
#include "cli/results.h"
#include "cli/review_text.h"
#include "store/load.h"

/* A few seconds' work. */
enum { TRIAL_MOVES = 240000000 };

static void add_players(Field *fields, const Review *review, int players) {
    Field *luck = field_add(fields, "luck", FIELD_LIST),
          *errors = field_add(fields, "luck_error", FIELD_LIST);
    Field *dice = field_add(fields, "dice", FIELD_LIST),
          *fair = field_add(fields, "dice_p_value", FIELD_LIST);
    for (const PlayerReview *player = review->players; player < review->players + players; player++) {
        field_add_number(luck, NULL, player->luck);
        field_add_number(errors, NULL, player->luck_error);
        if (player->rolls > 0)
            field_add_number(fair, NULL, player->fair_die_chance);
        else
            field_add(fair, NULL, FIELD_NULL);
        Field *counts = field_add(dice, NULL, FIELD_LIST);
        for (int face = 0; face < DIE_FACES; face++) field_add_number(counts, NULL, player->dice[face]);
    }
}

static void add_mistake(Field *list, const Mistake *mistake, const Game *game) {
    Field *fields = field_add(list, NULL, FIELD_GROUP);
    field_add_number(fields, "move", mistake->move);
    field_add_number(fields, "player", mistake->player + 1);
    field_add_text(fields, "played", game->choices[mistake->played].id);
    field_add_text(fields, "best", game->choices[mistake->judgement.best].id);
    field_add_number(fields, "cost", mistake_cost(mistake));
    field_add_number(fields, "cost_error", mistake->judgement.noise);
    field_add_flag(fields, "exact", mistake->judgement.exact);
}

static Field *review_fields(const Review *review, const Match *match) {
    int players = match->setup.rules.players;
    Field *fields = results_start(&match->setup.rules);
    results_add_seats(fields, &match->setup);
    field_add_number(fields, "moves", review->moves);
    if (match_is_over(match))
        field_add_number(fields, "winner", match_winner(match) + 1);
    else
        field_add(fields, "winner", FIELD_NULL);
    field_add_flag(fields, "exact", review->exact);
    Field *chances = field_add(fields, "chances", FIELD_LIST),
          *draws = field_add(fields, "draw_chances", FIELD_LIST);
    for (int move = 0; move <= review->moves; move++) {
        field_add_numbers(chances, NULL, review->chances[move].win, players);
        field_add_number(draws, NULL, review->chances[move].draw);
    }
    add_players(fields, review, players);
    Field *mistakes = field_add(fields, "mistakes", FIELD_LIST);
    for (int i = 0; i < review->mistake_count; i++)
        add_mistake(mistakes, &review->mistakes[i], match_game(match));
    return fields;
}

static bool review_save(const Arguments *arguments, Match *match, Text *error) {
    const char *save = arguments->operands[0], *plot = arguments->value[FLAG_PLOT];
    Plotter plotter;
    if (plot && file_is_same(save, plot))
        return refuse(error, "'%s' is the save itself. Choose another name for the chart.", SAFE(plot));
    if (!plotter_open(&plotter, arguments, error)) return false;
    if (!load_file(save, match, error)) {
        free(plotter.scene);
        return false;
    }
    Review review = review_match(match, TRIAL_MOVES, cores_count());
    if (arguments->value[FLAG_JSON])
        output_json(review_fields(&review, match));
    else
        review_text_print(&review, match, arguments->lang);
    if (plotter.scene) plot_review(&review, match, arguments->lang, plotter.scene);
    review_free(&review);
    return plotter_finish(&plotter, error);
}

static Status run(const Arguments *arguments, Text *error) {
    Match *match = allocate(1, sizeof *match);
    bool reviewed = review_save(arguments, match, error);
    free(match);
    return reviewed ? STATUS_OK : STATUS_TROUBLE;
}

const CliCommand review_command = {
    .name = N_("review"),
    .operands = N_("SAVE"),
    .summary = N_("Show a saved game's chances move by move, its luck, its dice and its mistakes."),
    .example = "recreo review game.json --plot chances.png",
    .fewest_operands = 1,
    .most_operands = 1,
    .flags = TAKES(FLAG_PLOT) | TAKES(FLAG_JSON),
    .run = run,
};
