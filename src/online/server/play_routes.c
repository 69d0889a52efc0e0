#include "online/server/play_routes.h"

#include "base/text/words.h"

Response route_get_state(const Request *request) {
    const HttpRequest *http = request->http;
    Table *table = request->table;
    uint64_t after = 0;
    if (http->after && !number_parse(http->after, &after))
        return API_ERROR(http->lang, RESPONSE_BAD_REQUEST, "bad_request", "'%s' must be a whole number.",
                         "after");
    /* Only the present version is waited on. A later one means that the table has gone back to a backup. */
    if (!http->after || after != (uint64_t)table->state.version)
        return (Response){RESPONSE_OK, table_write_state(table, http->now)};
    if (request->player != NOBODY) table->presence[request->player].polls++;
    table_list_commit(request->tables, table, http->now, TEXT(LANG_EN, TEXT_WORD));
    return (Response){RESPONSE_LATER, .table = table, .player = request->player};
}

/* The action that the body names: NO_ACTION for a roll. */
static bool read_action(const Request *request, int *action, Text *error) {
    const Match *match = &request->table->match;
    const Field *choice = field_find(request->body, "choice");
    Step step = match_next_step(match);
    *action = NO_ACTION;
    if (step.kind != STEP_CHOICE)
        return !choice || choice->kind == FIELD_NULL ||
               refuse(error, "This move is a roll, and takes no 'choice'.");
    const char *ids[MAX_CHOICES + 1] = {0};
    for (int each = 0; each < step.outcomes; each++)
        ids[each] = step_choice(match_game(match), step, each)->id;
    *action = word_choose(field_find_text(request->body, "choice"), ids, "'choice'", error);
    return *action >= 0;
}

static bool is_in_play(const Table *table) {
    return table->seating.started && !match_is_over(&table->match);
}

static Response refuse_out_of_play(const Table *table, Lang lang) {
    if (table->seating.started) return API_ERROR(lang, RESPONSE_CONFLICT, "game_over", "The game is over.");
    return API_ERROR(lang, RESPONSE_CONFLICT, "not_started",
                     "The game has not begun: a seat is still empty.");
}

Response route_move(const Request *request) {
    Table *table = request->table;
    Lang lang = request->http->lang;
    const Field *at = field_find(request->body, "at");
    if (!at || at->kind != FIELD_NUMBER)
        return API_ERROR(lang, RESPONSE_BAD_REQUEST, "bad_request", "'%s' must be a whole number.", "at");
    if (at->number != table->match.length)
        return API_ERROR(lang, RESPONSE_CONFLICT, "stale", "The game has moved on: 'at' is now %d.",
                         table->match.length);
    if (!is_in_play(table)) return refuse_out_of_play(table, lang);
    if (!table_asks(table, request->player))
        return API_ERROR(lang, RESPONSE_FORBIDDEN, "not_your_turn", "It is not your turn.");

    Text *error = TEXT(lang, TEXT_LINE);
    int action = NO_ACTION;
    if (!read_action(request, &action, error) || !table_answer(table, action, request->http->now))
        return api_error(RESPONSE_BAD_REQUEST, "illegal_choice", error->chars);
    return route_commit(request, table, (Response){RESPONSE_DONE});
}

/* Either of these may be sent again, if its reply was lost. */

Response route_resign(const Request *request) {
    Table *table = request->table;
    if (table->match.resigned & BIT(request->player)) return (Response){RESPONSE_DONE};
    if (!table_end_early(table, action_of_resigning(request->player)))
        return refuse_out_of_play(table, request->http->lang);
    return route_commit(request, table, (Response){RESPONSE_DONE});
}

Response route_end(const Request *request) {
    Table *table = request->table;
    Lang lang = request->http->lang;
    if (match_latest_action(&table->match) == ACTION_END_DECIDED) return (Response){RESPONSE_DONE};
    if (!is_in_play(table)) return refuse_out_of_play(table, lang);
    if (!table_end_early(table, ACTION_END_DECIDED))
        return API_ERROR(lang, RESPONSE_CONFLICT, "not_decided", "The result can still change.");
    return route_commit(request, table, (Response){RESPONSE_DONE});
}
