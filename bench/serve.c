/* A server with 2,000 tables and 5,000 waiting clients. First 40 tables of two people play. Then 500 lively
 * games against `best` do: 400 of Bola 9, and 50 of each other game. Both ends are on 127.0.0.1. */
#include "measure.h"

#include "os/network.h"
#include "os/scratch.h"

#include <arpa/inet.h>
#include <signal.h>
#include <sys/socket.h>

enum {
    TABLES = 2000,
    WAITING = 5000,
    PLAYING = 40,
    ROUNDS = 60,
    AGAINST_BEST = TABLES / 4,
    MOVES_AGAINST_BEST = 12,
    THINKING_AT_ONCE = 4,
    MOST_SAMPLES = 1 << 16,
    TABLES_AN_ADDRESS = 250,
    REPLY_SIZE = 1 << 16
};

typedef struct {
    char path[TEXT_WORD], tokens[2][TEXT_WORD];
    int mover, listeners[2]; /* sockets */
    Field *state;
    double moved; /* against `best`: when the move was sent that it has yet to answer; or 0 */
} Played;

static int port;

static int dial(int from_host) {
    struct sockaddr_in from = {.sin_family = AF_INET,
                               .sin_addr.s_addr = htonl(INADDR_LOOPBACK + (uint32_t)from_host)};
    struct sockaddr_in to = {
        .sin_family = AF_INET, .sin_port = htons((uint16_t)port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int line = socket(AF_INET, SOCK_STREAM, 0);
    if (bind(line, (struct sockaddr *)&from, sizeof from) != 0 ||
        connect(line, (struct sockaddr *)&to, sizeof to) != 0)
        give_up("a connection");
    return line;
}

static void put(int line, const char *path, const char *more, const char *token, const char *body) {
    Text *request = TEXT(LANG_EN, TEXT_PARAGRAPH);
    text_printf(request, "%s %s%s HTTP/1.1\r\n", body ? "POST" : "GET", path, more);
    if (token) text_printf(request, "Authorization: Bearer %s\r\n", token);
    if (body) text_printf(request, "Content-Length: %zu\r\n", strlen(body));
    text_printf(request, "\r\n%s", body ? body : "");
    if (write(line, request->chars, request->length) != (ssize_t)request->length) give_up(path);
}

/* The reply's body, as text. Each ends with a newline, and a 204 has none. */
static Bytes take(int line) {
    static char reply[REPLY_SIZE];
    for (size_t size = 0;;) {
        ssize_t got = read(line, reply + size, sizeof reply - 1 - size);
        if (got <= 0) give_up("a reply");
        reply[size += (size_t)got] = '\0';
        char *body = strstr(reply, "\r\n\r\n");
        if (!body) continue;
        if (strncmp(reply, "HTTP/1.1 20", strlen("HTTP/1.1 20")) != 0) give_up(reply);
        body += strlen("\r\n\r\n");
        if (strstr(reply, " 204 ") || strchr(body, '\n')) return (Bytes){body, strlen(body)};
    }
}

static Field *take_fields(int line) {
    return json_to_fields(take(line), TEXT(LANG_EN, TEXT_LINE));
}

typedef enum { WAITS, OF_TWO_PEOPLE, WITH_BEST } Kind;

static void open_table(Played *table, int number, Kind kind) {
    static const char *const games[] = {"turtludo", "tesoros", "bola9"};
    static const char *const lively[] = {"\"turtludo\", \"rules\": {\"roll\": \"two\"}",
                                         "\"tesoros\", \"rules\": {\"roll\": \"two\"}",
                                         "\"bola9\", \"rules\": {\"boost\": 2, \"time\": 0}"};
    Text *body = TEXT(LANG_EN, TEXT_LINE);
    if (kind == WITH_BEST)
        text_printf(body, "{\"seats\": \"human,best\", \"game\": %s}", lively[min_int(number % 10, 2)]);
    else
        text_printf(body, "{\"game\": \"%s\"}", games[kind == WAITS ? number % COUNT(games) : 0]);
    int line = dial(number / TABLES_AN_ADDRESS);
    put(line, "/v1/tables", "", NULL, body->chars);
    for (int seat = 0; seat < (kind == OF_TWO_PEOPLE ? 2 : 1); seat++) {
        if (seat > 0) put(line, table->path, "/seats", NULL, "");
        Field *reply = take_fields(line);
        text_printf(TEXT_IN(LANG_EN, table->path), "/v1/tables/%s", field_find_text(reply, "code"));
        text_add(TEXT_IN(LANG_EN, table->tokens[seat]), field_find_text(reply, "token"));
        field_free(reply);
    }
    close(line);
}

static void refresh(Played *table, int line) {
    put(line, table->path, "", table->tokens[0], NULL);
    field_free(table->state);
    table->state = take_fields(line);
}

static void start_poll(const Played *table, int line, int seat) {
    put(line, table->path,
        text_printf(TEXT(LANG_EN, TEXT_WORD), "?after=%.0f", field_find_number(table->state, "version")),
        table->tokens[seat], NULL);
}

/* Returns the seconds from the move's sending until both players have heard of it; or 0 if the game is over.
 */
static double make_move(Played *table) {
    int player = (int)field_find_number(field_find(table->state, "next"), "player");
    if (player == 0) return 0;
    double began = seconds_now();
    put(table->mover, table->path, "/moves", table->tokens[player - 1],
        text_printf(TEXT(LANG_EN, TEXT_WORD), "{\"at\": %d}", field_find(table->state, "actions")->count));
    take(table->listeners[1]);
    Bytes received_at = take(table->listeners[0]);
    double delay = seconds_now() - began;
    field_free(table->state);
    table->state = json_to_fields(received_at, TEXT(LANG_EN, TEXT_LINE));
    take(table->mover);
    for (int seat = 0; seat < 2; seat++) start_poll(table, table->listeners[seat], seat);
    return delay;
}

/* The number after `label` in one of the server's files under /proc. */
static double read_proc(pid_t server, const char *name, const char *label) {
    Bytes bytes;
    if (!file_read(text_printf(TEXT(LANG_EN, TEXT_LINE), "/proc/%d/%s", server, name), &bytes,
                   TEXT(LANG_EN, TEXT_LINE)))
        give_up(name);
    double number = strtod(strstr(bytes.data, label) + strlen(label), NULL);
    free(bytes.data);
    return number;
}

static pid_t start_server(const char *recreo, const char *folder) {
    int ends[2];
    char greeting[TEXT_PARAGRAPH] = "";
    if (pipe(ends) != 0) give_up(recreo);
    pid_t server = fork();
    if (server == 0) {
        dup2(ends[1], STDOUT_FILENO);
        execl(recreo, recreo, "serve", "--port", "0", "--dir", folder, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    close(ends[1]);
    if (read(ends[0], greeting, sizeof greeting - 1) <= 0) give_up(recreo);
    port = (int)strtol(strstr(greeting, "127.0.0.1:") + strlen("127.0.0.1:"), NULL, 10);
    return server;
}

static int by_size(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

typedef struct {
    int count;
    double seconds[MOST_SAMPLES];
} Delays;

static void note(Delays *delays, double seconds) {
    if (seconds > 0 && delays->count < MOST_SAMPLES) delays->seconds[delays->count++] = seconds;
}

static double percentile_ms(Delays *delays, int percent) {
    qsort(delays->seconds, (size_t)delays->count, sizeof(double), by_size);
    return 1e3 * delays->seconds[delays->count * percent / 100];
}

static void seat_two_people(Played *table, int number) {
    open_table(table, number, OF_TWO_PEOPLE);
    refresh(table, table->mover = dial(0));
    for (int seat = 0; seat < 2; seat++) start_poll(table, table->listeners[seat] = dial(0), seat);
}

static void play_between_people(Played tables[], pid_t server) {
    static Delays delays;
    double before = read_proc(server, "schedstat", "");
    for (int i = 0; i < PLAYING * ROUNDS; i++) note(&delays, make_move(&tables[i % PLAYING]));
    double nanoseconds = read_proc(server, "schedstat", "") - before;
    print_figure("Moves of TurtLudo, at 40 tables in turn", delays.count, "");
    print_under("The server's CPU a move, with both players' polls", nanoseconds / 1e3 / delays.count, "us",
                400);
    print_figure("From a move to its broadcast, median", percentile_ms(&delays, 50), "ms");
    print_under("From a move to its broadcast, 99th percentile", percentile_ms(&delays, 99), "ms", 20);
}

/* Returns the seconds until the move is acknowledged; or 0 if the game is over. */
static double move_against_best(Played *table, int line, int number) {
    const Field *choices = field_find(field_find(table->state, "next"), "choices");
    if (!choices) return 0;
    const Field *choice = choices->first;
    for (int i = 0; choice && i < number % choices->count; i++) choice = choice->next;
    Text *body = TEXT(LANG_EN, TEXT_LINE);
    text_printf(body, "{\"at\": %d", field_find(table->state, "actions")->count);
    if (choice) text_printf(body, ", \"choice\": \"%s\"", choice->text);
    table->moved = seconds_now();
    put(line, table->path, "/moves", table->tokens[0], text_add(body, "}"));
    take(line);
    return seconds_now() - table->moved;
}

/* Returns the seconds since the person's move. */
static double await_best(Played *table, int line) {
    refresh(table, line);
    while (field_find(table->state, "next")->kind == FIELD_NULL && !field_find(table->state, "winner")) {
        start_poll(table, line, 0);
        field_free(table->state);
        table->state = take_fields(line);
    }
    return seconds_now() - table->moved;
}

/* A table's answer is awaited only after a few more have moved, so that those moves meet a busy thinker. */
static void play_against_best(Played tables[]) {
    static Delays moves, answers;
    int line = dial(0);
    for (int i = 0; i < AGAINST_BEST; i++) refresh(&tables[i], line);
    for (int i = 0; i < AGAINST_BEST * MOVES_AGAINST_BEST; i++) {
        Played *earlier = &tables[(i + AGAINST_BEST - THINKING_AT_ONCE) % AGAINST_BEST];
        note(&moves, move_against_best(&tables[i % AGAINST_BEST], line, i + i / AGAINST_BEST));
        if (earlier->moved > 0) note(&answers, await_best(earlier, line));
        earlier->moved = 0;
    }
    print_figure("Moves at 500 tables against best, in turn", moves.count, "");
    print_figure("From a move to its answer, median", percentile_ms(&moves, 50), "ms");
    print_under("From a move to its answer, 99th percentile", percentile_ms(&moves, 99), "ms", 20);
    print_figure("Until best has replied, four tables at once, median", percentile_ms(&answers, 50), "ms");
    print_figure("Until best has replied, 99th percentile", percentile_ms(&answers, 99), "ms");
}

int main(int argc, char **argv) {
    enum { FIRST_WAITING = PLAYING + AGAINST_BEST };
    static Played tables[TABLES];
    if (network_make_room(WAITING + 4 * PLAYING) < WAITING + 4 * PLAYING)
        give_up("so many connections: see ulimit -n");
    char *folder = scratch_make(TEXT(LANG_EN, TEXT_LINE));
    pid_t server = start_server(recreo_path(argc, argv), folder);
    for (int i = PLAYING; i < TABLES; i++) open_table(&tables[i], i, i < FIRST_WAITING ? WITH_BEST : WAITS);
    for (int i = 0; i < WAITING; i++) {
        Played *table = &tables[FIRST_WAITING + i % (TABLES - FIRST_WAITING)];
        int line = dial(0);
        refresh(table, line);
        start_poll(table, line, 0);
    }
    for (int i = 0; i < PLAYING; i++) seat_two_people(&tables[i], i);
    play_between_people(tables, server);
    play_against_best(&tables[PLAYING]);
    print_under("Peak memory, with 2,000 tables and 5,000 waiting",
                read_proc(server, "status", "VmHWM:") / 1024, "MiB", 256);
    kill(server, SIGTERM);
    waitpid(server, NULL, 0);
    scratch_remove(folder);
    free(folder);
    return 0;
}
