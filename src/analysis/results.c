#include "analysis/results.h"

Field *results_start(const Variant *variant) {
    Field *results = field_add(NULL, NULL, FIELD_GROUP);
    field_add_text(results, "game", variant->game->id);
    variant_add_fields(results, variant);
    return results;
}

void results_add_seats(Field *results, const Setup *setup) {
    Field *seats = field_add(results, "seats", FIELD_LIST);
    for (int player = 0; player < setup->variant.players; player++)
        field_add_text(seats, NULL, seat_ids[setup->seats[player]]);
}
