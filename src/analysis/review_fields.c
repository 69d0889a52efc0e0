/* A review, for programs. */
#include "analysis/results.h"
#include "analysis/review_report.h"

static void add_players(Field *fields, const Review *review, int players) {
    Field *luck = field_add(fields, "luck", FIELD_LIST);
    Field *errors = field_add(fields, "luck_error", FIELD_LIST);
    Field *dice = field_add(fields, "dice", FIELD_LIST);
    Field *fair = field_add(fields, "dice_p_value", FIELD_LIST);
    for (const PlayerReview *player = review->players; player < review->players + players; player++) {
        field_add_number(luck, NULL, player->luck);
        field_add_number(errors, NULL, player->luck_error);
        field_add_number_or_null(fair, NULL, player->rolls > 0, player->fair_die_chance);
        Field *counts = field_add(dice, NULL, FIELD_LIST);
        for (int face = 0; face < DIE_FACES; face++) field_add_number(counts, NULL, player->dice[face]);
    }
}

static void add_mistake(Field *list, const Mistake *mistake, const Match *match) {
    Field *fields = field_add(list, NULL, FIELD_GROUP);
    field_add_number(fields, "move", mistake->move);
    field_add_number(fields, "player", mistake->player + 1);
    field_add_text(fields, "played", mistake_choice(match, mistake, mistake->played)->id);
    field_add_text(fields, "best", mistake_choice(match, mistake, mistake->judgement.best)->id);
    field_add_number(fields, "cost", mistake_cost(mistake));
    field_add_number(fields, "cost_error", mistake->judgement.noise);
    field_add_flag(fields, "exact", mistake->judgement.exact);
}

Field *review_report_fields(const Review *review, const Match *match) {
    int players = match->setup.variant.players;
    Field *fields = results_start(&match->setup.variant);
    results_add_seats(fields, &match->setup);
    field_add_number(fields, "moves", review->moves);
    field_add_number_or_null(fields, "winner", match_is_over(match), match_winner(match) + 1);
    field_add_flag(fields, "exact", review->exact);
    Field *chances = field_add(fields, "chances", FIELD_LIST);
    Field *ties = field_add(fields, "draw_chances", FIELD_LIST);
    for (int move = 0; move <= review->moves; move++) {
        field_add_numbers(chances, NULL, review->chances[move].win, players);
        field_add_number(ties, NULL, review->chances[move].tie);
    }
    add_players(fields, review, players);
    Field *mistakes = field_add(fields, "mistakes", FIELD_LIST);
    for (int i = 0; i < review->mistake_count; i++) add_mistake(mistakes, &review->mistakes[i], match);
    return fields;
}
