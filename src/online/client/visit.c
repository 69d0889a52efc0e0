#include "online/client/visit.h"

#include "online/client/departures.h"
#include "online/client/transport.h"
#include "online/server/server.h"
#include "os/network.h"
#include "os/time.h"
#include "os/wait.h"
#include "store/seat_file.h"

enum { LAST_WORDS_MS = 1000 };

typedef struct {
    TableClient client;
    Transport *transport;
    StoredSeat seat; /* as its file has it, if the lock is held */
    Lock lock;
} Visit;

static struct {
    const char *program;
    Task *departures;
    Server *hosted;
} lasting;

static void pause_departures(void) {
    task_end(lasting.departures);
    lasting.departures = NULL;
}

static void resume_departures(void) {
    pause_departures();
    lasting.departures = task_start(departures_tell, NULL);
}

void visits_prepare(const char *program) {
    lasting.program = program;
    transports_prepare();
    resume_departures();
}

void visits_finish(void) {
    pause_departures();
    server_stop(lasting.hosted);
    lasting.hosted = NULL;
    transports_finish();
}

static void make_secret(char secret[TOKEN_SIZE]) {
    Text text = {.chars = secret, .capacity = TOKEN_SIZE};
    text_printf(text_clear(&text), "%016llx%016llx", (unsigned long long)network_secret(),
                (unsigned long long)network_secret());
}

static void forget_seat(Visit *visit) {
    if (visit->lock.held) seat_file_remove(&visit->seat);
    lock_release(&visit->lock);
}

/* Writes the seat's file if the client has a new seat, has finished its game, or owes its server a leave. */
static void keep_seat(Visit *visit) {
    const TableClient *client = &visit->client;
    StoredSeat *seat = &visit->seat;
    if (client->player == NOBODY) return;
    bool is_over = client->state.status == TABLE_OVER && strcmp(client->state.code, client->code) == 0;
    bool has_game = client->has_table && !is_over && client->stopped != STOP_NO_TABLE;
    const char *title = has_game ? match_game(&client->match)->title : "";
    const char *secret = client->pending == PENDING_LEAVE ? client->secret : "";
    bool is_same_table = strcmp(seat->code, client->code) == 0;
    if (!is_same_table || seat->player != client->player) {
        if (is_same_table) forget_seat(visit);
        lock_release(&visit->lock);
        memcpy(seat->code, client->code, CODE_SIZE);
        seat->player = client->player;
        seat_file_lock(seat, &visit->lock);
    } else if (strcmp(seat->token, client->token) == 0 && strcmp(seat->title, title) == 0 &&
               strcmp(seat->secret, secret) == 0) {
        return;
    }
    memcpy(seat->token, client->token, TOKEN_SIZE);
    text_add(TEXT_IN(LANG_EN, seat->title), title);
    text_add(TEXT_IN(LANG_EN, seat->secret), secret);
    seat_file_write(seat);
}

static Millis exchange(TableClient *client) {
    Visit *visit = client->transport;
    Millis wait = transport_exchange(visit->transport);
    keep_seat(visit);
    return wait;
}

/* A token is only ever sent to the server that gave it. With no name, any seat will do. */
static bool take_stored_seat(Visit *visit, const JoinOptions *options, const char *name) {
    SeatList list = seat_files_list();
    for (const StoredSeat *seat = list.seats; seat < list.seats + list.count && !visit->lock.held; seat++) {
        bool is_there = strcmp(seat->code, options->code) == 0 && strcmp(seat->server, options->server) == 0;
        if (is_there && (!name || strcmp(seat->name, name) == 0) && seat_file_lock(seat, &visit->lock))
            visit->seat = *seat;
    }
    free(list.seats);
    return visit->lock.held;
}

/* The request's secret is stored before it is sent. If no answer comes, a later run sends the very same. */
static void ask_for_seat(Visit *visit, const JoinOptions *options) {
    StoredSeat *seat = &visit->seat;
    if (!take_stored_seat(visit, options, options->name) && !take_stored_seat(visit, options, NULL)) {
        memcpy(seat->code, options->code, CODE_SIZE);
        memcpy(seat->secret, visit->client.secret, TOKEN_SIZE);
        if (seat_file_lock(seat, &visit->lock)) seat_file_write(seat);
    }
    if (seat->player == NOBODY)
        memcpy(visit->client.secret, seat->secret, TOKEN_SIZE);
    else if (options->name[0])
        memcpy(seat->name, options->name, NAME_SIZE);
    client_sit(&visit->client, seat->code, seat->token, seat->name);
}

/* If the port is taken, that is most likely by a Recreo server, which will do as well. So the reason is told
 * only if no table comes of it. */
static void start_hosting(Lang lang, Text *why_not) {
    ServerOptions options = {.lang = lang, .lan = true, .port = USUAL_PORT, .program = lasting.program};
    if (!lasting.hosted) lasting.hosted = server_start(&options, why_not);
}

static void explain(const Visit *visit, const JoinOptions *options, Text *error) {
    const TableClient *client = &visit->client;
    if (options->setup)
        say(error, "No table could be opened at %s. %s", options->server, client->error);
    else
        say(error, "The table at %s%s cannot be joined. %s", options->server, options->code, client->error);
    if (client->stopped == STOP_TABLE_FULL)
        say(text_then(error, " "), "To watch the game, add --watch, or choose 'Only watch' in the menu.");
    if (client->stopped == STOP_NO_SERVER) transport_explain(visit->transport, error);
}

TableClient *visit_begin(const JoinOptions *options, Text *error) {
    Visit *visit = allocate(1, sizeof *visit);
    TableClient *client = &visit->client;
    Text *why_not_hosting = TEXT(error->lang, TEXT_LINE);
    *client = (TableClient){.lang = options->lang, .exchange = exchange, .transport = visit};
    make_secret(client->secret);
    visit->transport = transport_new(client, options->server);
    visit->seat = (StoredSeat){.player = NOBODY, .hosted = options->hosts};
    memcpy(visit->seat.server, options->server, LINK_SIZE);
    memcpy(visit->seat.name, options->name, NAME_SIZE);
    pause_departures(); /* one of them may be from this very seat */
    if (options->setup)
        client_open(client, options->setup, options->hints, options->name);
    else if (options->watches)
        client_watch(client, options->code);
    else
        ask_for_seat(visit, options);
    if (visit->seat.hosted) start_hosting(options->lang, why_not_hosting);
    visit->seat.hosted = visit->seat.hosted && (lasting.hosted || !options->setup);
    resume_departures();

    while (!client->has_table && client->stopped == STOP_NONE && !wait_ending_signal())
        transport_wait(visit->transport, exchange(client));
    if (client->has_table) {
        if (client->player != NOBODY || options->remembers) last_server_write(options->server);
        return client;
    }
    if (client->stopped == STOP_TABLE_FULL || client->stopped == STOP_NO_TABLE) forget_seat(visit);
    explain(visit, options, error);
    if (why_not_hosting->length > 0) text_add(text_then(error, " "), why_not_hosting->chars);
    visit_end(client);
    return NULL;
}

void visit_end(TableClient *client) {
    Visit *visit = client->transport;
    Millis deadline = time_now() + LAST_WORDS_MS;
    while (client->pending && time_now() < deadline) transport_wait(visit->transport, exchange(client));
    keep_seat(visit);
    transport_free(visit->transport);
    lock_release(&visit->lock);
    if (client->pending == PENDING_LEAVE) resume_departures();
    client_end(client);
    free(visit);
}
