#include "play/session/online_game.h"

#include "play/session/early_end.h"

#include <math.h>

/* A screen that is further behind the server than this jumps to the present. */
enum { MOST_MOVES_BEHIND = 12 };

static bool shows_clients_table(const OnlineGame *online) {
    return strcmp(online->code, online->client->code) == 0;
}

static Phase phase(const Session *session) {
    const TableClient *client = session->online->client;
    bool has_dropped_out = client->stopped && client->state.status != TABLE_OVER;
    if (client->state.status == TABLE_WAITING || has_dropped_out) return PHASE_LOBBY;
    return session_phase_in_game(session);
}

int online_game_find_replaceable(const Session *session) {
    const TableClient *client = session->online->client;
    if (client->player == NOBODY || client->stopped) return NOBODY;
    for (int player = 0; player < MAX_PLAYERS; player++)
        if (player != client->player && (client->state.replaceable & BIT(player))) return player;
    return NOBODY;
}

unsigned online_game_stand_ins(const Session *session) {
    const TableClient *client = session->online->client;
    unsigned seats = 0;
    for (int player = 0; player < MAX_PLAYERS && client->state.status == TABLE_PLAYING; player++)
        if (client->state.attendance[player] >= ATTEND_STAND_IN) seats |= BIT(player);
    return seats & ~client->match.resigned;
}

static bool has_seat_to_take(const Session *session) {
    const TableClient *client = session->online->client;
    if (client->stopped) return false;
    return session->people ? online_game_stand_ins(session) & session->people : client->state.has_free_seat;
}

static bool offers(const Session *session, Verb verb) {
    const TableState *table = &session->online->client->state;
    switch (verb) {
    case DO_ACT: return session->people != 0;
    case DO_HINT: return session->people != 0 && table->hints;
    case DO_ODDS: return table->hints || table->status == TABLE_OVER;
    case DO_HAND_OVER: return online_game_find_replaceable(session) != NOBODY;
    case DO_SIT: return has_seat_to_take(session);
    case DO_RESIGN:
    case DO_END: return table->status == TABLE_PLAYING && early_end_action(session, verb) != NO_ACTION;
    default: return verb != DO_UNDO && verb != DO_REDO;
    }
}

/* A player can ask for a rematch. A watcher can only follow the players to one. */
static bool allows_rematch(const OnlineGame *online) {
    const TableClient *client = online->client;
    if (client->stopped || client->pending || !shows_clients_table(online)) return false;
    return client->player != NOBODY || client->state.rematch[0];
}

static bool allows(const Session *session, Verb verb) {
    const TableClient *client = session->online->client;
    bool in_lobby = phase(session) == PHASE_LOBBY;
    bool usually = offers(session, verb) && session_allows_in_game(session, verb);
    switch (verb) {
    case DO_HAND_OVER:
    case DO_SIT: return offers(session, verb) && !client->pending;
    case DO_RESIGN:
    case DO_END: return offers(session, verb) && !client->pending && !in_lobby;
    case DO_ACT: return usually && !client->pending;
    case DO_AGAIN: return usually && allows_rematch(session->online);
    case DO_MENU: return usually || (in_lobby && !session_is_debouncing(session));
    case DO_PAUSE: return usually && !in_lobby;
    default: return usually;
    }
}

static void obey(Session *session, Command command) {
    TableClient *client = session->online->client;
    if (command.verb == DO_HAND_OVER) client_hand_over(client, online_game_find_replaceable(session));
    if (command.verb == DO_AGAIN) client_go_to_rematch(client);
    if (command.verb == DO_SIT && session->people) client_come_back(client);
    if (command.verb == DO_RESIGN || command.verb == DO_END)
        client_end_early(client, early_end_action(session, command.verb));
    if (command.verb != DO_ACT) return;
    session->online->absences_seen = online_game_stand_ins(session);
    if (step_takes_answer(match_next_step(&session->match), command.action))
        client_move(client, &session->match, command.action);
    session->animation.rest = 0;
}

/* Closing Recreo keeps the seat. Going to the menu gives it to the computer. */
Leave online_game_leave(Session *session, Verb verb) {
    TableClient *client = session->online->client;
    if (verb == DO_SIT && !session->people) return LEAVE_TO_SEAT;
    if (verb != DO_MENU && verb != DO_QUIT) return LEAVE_NOT;
    if (verb == DO_MENU || client->state.status == TABLE_OVER) client_leave(client);
    return verb == DO_MENU || session->preferences.quit_goes_home ? LEAVE_TO_MENU : LEAVE_TO_QUIT;
}

static bool has_next_move(const Session *session) {
    return session->match.length < session->match.recorded;
}

/* Only when the screen shows the server's position, and no move has been sent for it. */
static bool awaits_person(const Session *session) {
    if (has_next_move(session) || phase(session) == PHASE_LOBBY) return false;
    if (online_game_stand_ins(session) & session->people) return false;
    if (session->online->client->moved_at == session->match.length) return false;
    return next_step_is_for(&session->match, session->people);
}

static bool is_any_persons_step(const Match *match) {
    return next_step_is_for(match, setup_people(&match->setup));
}

/* A person's move needs no pause before it: everyone has waited for it already. */
static void skip_rest_before_person(Session *session) {
    if (is_any_persons_step(&session->match)) session->animation.rest = 0;
}

/* Goes on as far as the dealer did in one go: to the end of the move, or to a person's next choice. */
static void show_next_move(Session *session) {
    Match *match = &session->match;
    double seen = pace_seen_at_next_step(match);
    if (action_interrupts(match->history[match->length].action)) seen = INFINITY;
    do match_seek(match, match->length + 1);
    while (has_next_move(session) && !match_next_step(match).opens_move && !is_any_persons_step(match));
    session_note_move(session, seen);
    skip_rest_before_person(session);
    if (match->too_slow || !session_is_moving(session)) session_debounce(session);
}

void online_game_copy_clock(Session *session) {
    Match *match = &session->match;
    Millis left_before = clock_left(match), used_before = match->clock.game;
    match->clock = client_clock(session->online->client, session->now);
    if (session_is_asking(session)) session_note_clock(session, left_before);
    if (match->clock.game != used_before) session->due.redraw = true;
}

static Millis until_clock_changes(const Session *session) {
    const TableClient *client = session->online->client;
    if (client_clock_runs(client, session->now))
        return clock_left(&session->match) == 0 ? FOREVER : clock_until_next_second(&session->match);
    Millis until_start = client->received_at + client->state.clock_starts - session->now;
    return client->state.clock_starts != FOREVER && until_start > 0 ? until_start : FOREVER;
}

const Mode online_game_mode = {.can_pause = false,
                               .phase = phase,
                               .offers = offers,
                               .allows = allows,
                               .obey = obey,
                               .awaits_person = awaits_person,
                               .has_next_move = has_next_move,
                               .show_next_move = show_next_move,
                               .until_clock_changes = until_clock_changes};

static void copy_match(Session *session) {
    const TableClient *client = session->online->client;
    Setup *setup = &session->match.setup;
    match_copy(&session->match, &client->match);
    session->score = client->state.score;
    /* A lone person with no name is called "you", which would be wrong on a watcher's screen. */
    for (int player = 0; client->player == NOBODY && player < setup->variant.players; player++)
        if (setup->seats[player] == SEAT_HUMAN && !setup->names[player][0])
            say(TEXT_IN(session->preferences.lang, setup->names[player]), "Player %d",
                setup_number(setup, player));
}

void online_game_begin(Session *session, TableClient *client) {
    assert(client->has_table);
    session->online = allocate(1, sizeof *session->online);
    *session->online = (OnlineGame){client, .changes_seen = client->changes - 1};
    memcpy(session->online->code, client->state.code, CODE_SIZE);
    copy_match(session);
    session_start(session, &online_game_mode, client->player == NOBODY ? 0 : BIT(client->player));
}

/* Takes the server's history, and stays where it is in it. If the server has gone back to a backup, what was
 * shown is no longer the game, so it jumps to the server's position. */
static void follow_match(Session *session) {
    Match *match = &session->match;
    bool goes_on = history_continues(match, &session->online->client->match);
    int length = match->length;
    copy_match(session);
    if (goes_on) {
        match_seek(match, length);
        if (has_next_move(session) && action_interrupts(match->history[length].action))
            session->animation.rest = 0;
    } else {
        advisor_free_tables(&session->advisor);
        session_seek(session, match->recorded, INFINITY);
        skip_rest_before_person(session);
    }
}

/* An animation must not use up a person's time, nor go on where nobody sees it. */
static bool must_catch_up(const Session *session) {
    const TableClient *client = session->online->client;
    if (!has_next_move(session) && !session_is_moving(session)) return false;
    bool is_own_turn = next_step_is_for(&client->match, session->people);
    bool is_far_behind = client->match.moves - session->match.moves > MOST_MOVES_BEHIND;
    return session->ui.hidden || is_far_behind || (is_own_turn && client_clock_runs(client, session->now));
}

/* Whoever does not move is probably not looking. */
static void sound_idle_warning(Session *session) {
    OnlineGame *online = session->online;
    bool is_idle = online->client->state.idle & session->people;
    if (is_idle && !online->was_idle) session->due.cues |= BIT(CUE_SECOND);
    online->was_idle = is_idle;
}

bool online_game_has_update(const Session *session) {
    return session->online->client->changes != session->online->changes_seen;
}

void online_game_update(Session *session) {
    OnlineGame *online = session->online;
    TableClient *client = online->client;
    if (online_game_has_update(session)) {
        online->changes_seen = client->changes;
        if (strcmp(client->state.code, online->code) != 0) {
            session->due.leave = LEAVE_TO_REMATCH;
            return;
        }
        if (!session->replay && shows_clients_table(online)) follow_match(session);
        if (client->error[0] && !client->stopped) {
            session_set_notice(session, client->error);
            client->error[0] = '\0';
        }
        sound_idle_warning(session);
        session->due.redraw = true;
        session->due.save = client->state.status == TABLE_OVER && session->people != 0;
    }
    if (session->replay || !must_catch_up(session)) return;
    session_seek(session, session->match.recorded, INFINITY);
    session_note_move(session, INFINITY);
    skip_rest_before_person(session);
    session_debounce(session);
    session->due.redraw = true;
}
