/* The routes by which a game is followed and played. */
#include "online/server/routes.h"

#include "base/text/words.h"

Reply route_news(const Petition *petition) {
    const Call *call = petition->call;
    Table *table = petition->table;
    uint64_t after = 0;
    if (call->after && !number_parse(call->after, &after))
        return API_ERROR(call->lang, REPLY_BAD_REQUEST, "bad_request", "'%s' must be a whole number.",
                         "after");
    /* A version from the future is of a table that has since gone back to a backup, so it is not waited for.
     */
    if (!call->after || after != (uint64_t)table->news.version)
        return (Reply){REPLY_OK, table_write_news(table, call->now)};
    if (petition->player != NOBODY) table->presence[petition->player].polls++;
    hall_commit(petition->hall, table, call->now, TEXT(LANG_EN, TEXT_WORD));
    return (Reply){REPLY_LATER, .table = table, .player = petition->player};
}

void api_end_poll(Table *table, int player, Millis now) {
    if (player != NOBODY) table->presence[player].polls--;
    table_touch(table, player, now);
}

/* The action that the body names: NO_ACTION for a roll. */
static bool read_action(const Petition *petition, int *action, Text *error) {
    const Match *match = &petition->table->match;
    const Field *choice = field_find(petition->body, "choice");
    Step step = match_next_step(match);
    *action = NO_ACTION;
    if (step.kind != STEP_CHOICE)
        return !choice || choice->kind == FIELD_NULL ||
               refuse(error, "This move is a roll, and takes no 'choice'.");
    const char *ids[MAX_CHOICES + 1] = {0};
    for (int each = 0; each < step.outcomes; each++)
        ids[each] = step_choice(match_game(match), step, each)->id;
    *action = word_choose(field_find_text(petition->body, "choice"), ids, "'choice'", error);
    return *action >= 0;
}

Reply route_move(const Petition *petition) {
    Table *table = petition->table;
    Lang lang = petition->call->lang;
    const Field *at = field_find(petition->body, "at");
    if (!at || at->kind != FIELD_NUMBER)
        return API_ERROR(lang, REPLY_BAD_REQUEST, "bad_request", "'%s' must be a whole number.", "at");
    if (at->number != table->match.length)
        return API_ERROR(lang, REPLY_CONFLICT, "stale", "The game has moved on: 'at' is now %d.",
                         table->match.length);
    if (match_is_over(&table->match))
        return API_ERROR(lang, REPLY_CONFLICT, "game_over", "The game is over.");
    if (!table->seating.started)
        return API_ERROR(lang, REPLY_CONFLICT, "not_started",
                         "The game has not begun: a seat is still empty.");
    if (!table_asks(table, petition->player))
        return API_ERROR(lang, REPLY_FORBIDDEN, "not_your_turn", "It is not your turn.");

    Text *error = TEXT(lang, TEXT_LINE);
    int action = NO_ACTION;
    if (!read_action(petition, &action, error) || !table_answer(table, action, petition->call->now))
        return api_error(REPLY_BAD_REQUEST, "illegal_choice", error->chars);
    return route_commit(petition, table, (Reply){REPLY_DONE});
}
