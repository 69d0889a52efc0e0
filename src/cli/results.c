#include "cli/results.h"

#include "record/save.h"

Field *results_start(const Rules *rules) {
    Field *results = field_add(NULL, NULL, FIELD_GROUP);
    field_add_text(results, "game", rules->game->id);
    save_add_rules(results, rules);
    return results;
}

void results_add_seats(Field *results, const Setup *setup) {
    Field *seats = field_add(results, "seats", FIELD_LIST);
    for (int player = 0; player < setup->rules.players; player++)
        field_add_text(seats, NULL, seat_ids[setup->seats[player]]);
}

void results_add_wide_number(Field *results, const char *key, uint64_t number) {
    field_add_text(results, key, text_printf(TEXT(LANG_EN, TEXT_WORD), "%llu", (unsigned long long)number));
}
