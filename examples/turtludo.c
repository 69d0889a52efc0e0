/* TurtLudo: two to four pieces race round a cross, and up an arrow of their own colour.
 *
 *     cc turtludo.c -o turtludo
 *     ./turtludo [SEED]
 *
 * A piece is only a number: its step, from 0 at its start to 62 at its goal. place_of() turns a step into
 * the assignment's coordinates. The board is drawn with ANSI codes, in a terminal of 80 by 24. */
#include <ctype.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { MAX_PLAYERS = 4, START = 0, ARROW = 56, GOAL = 62, MILLISECONDS_A_STEP = 150 };

/* The cells are 40 units wide. Their centres go from -280 to 280, with y upward. */
enum { CELL = 40, EDGE = 280, SIDE = 15 };

/* Where the board and the words go on the screen. A cell is three characters wide. */
enum { FIRST_ROW = 2, FIRST_COLUMN = 7, WORDS_ROW = 18 };

typedef struct {
    int x, y;
} Point;

typedef struct {
    int players;
    int step[MAX_PLAYERS];
    const char *board[SIDE][SIDE]; /* what each cell shows when no piece is on it */
} Game;

/* ANSI codes: a terminal does not print these, but obeys them. */
#define RED "\033[31m"
#define GREEN "\033[32m"
#define BLUE "\033[34m"
#define ON_RED "\033[41m"
#define ON_GREEN "\033[42m"
#define ON_YELLOW "\033[43m"
#define ON_BLUE "\033[44m"
#define BLACK_ON_WHITE "\033[30;47m"
#define PLAIN "\033[0m"
#define CLEAR_SCREEN "\033[H\033[2J"
#define CLEAR_BELOW "\033[J"
#define GO_TO "\033[%d;%dH" /* a row and a column, both counted from 1 */
#define SAVE_CURSOR "\0337"
#define RESTORE_CURSOR "\0338"

static const struct {
    const char *name, *piece, *base, *arrow;
    int quarter_turns; /* its track is red's, turned anticlockwise so many times */
} colours[MAX_PLAYERS] = {
    {"rojo", "\033[1;91;40m @ ", ON_RED "   ", ON_RED " → ", 0},
    {"azul", "\033[1;94;40m ● ", ON_BLUE "   ", ON_BLUE " ← ", 2},
    {"amarillo", "\033[1;93;40m ■ ", ON_YELLOW "   ", ON_YELLOW " ↑ ", 1},
    {"verde", "\033[1;92;40m ▲ ", ON_GREEN "   ", ON_GREEN " ↓ ", 3},
};

/* ---- The console: all that differs from one system to another ---- */

#ifdef _WIN32
#include <windows.h>

static UINT old_code_page;

static void restore_console(void) {
    fflush(stdout);
    SetConsoleOutputCP(old_code_page);
}

/* Windows has to be asked for accents and for ANSI codes. */
static void prepare_console(void) {
    old_code_page = GetConsoleOutputCP();
    atexit(restore_console);
    signal(SIGINT, exit);
    SetConsoleOutputCP(CP_UTF8);
    SetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE),
                   ENABLE_PROCESSED_OUTPUT | ENABLE_WRAP_AT_EOL_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}
#define sleep_for(milliseconds) Sleep(milliseconds)
#else
#include <poll.h>

static void prepare_console(void) {
}
#define sleep_for(milliseconds) poll(NULL, 0, milliseconds)
#endif

/* ---- The track ---- */

/* The place, for this player, that matches one of red's. */
static Point turn_for(int player, Point place) {
    for (int turn = 0; turn < colours[player].quarter_turns; turn++) place = (Point){-place.y, place.x};
    return place;
}

static Point place_of(int player, int step) {
    /* Which way red goes at each of its 62 steps. */
    static const char track[] = "vvv>>>>>>vvvvvv>>^^^^^^>>>>>>^^<<<<<<^^^^^^<<vvvvvv<<<<<v>>>>>";
    Point place = {-280, 80};
    for (int i = 0; i < step; i++) {
        if (track[i] == '>') place.x += CELL;
        if (track[i] == '<') place.x -= CELL;
        if (track[i] == '^') place.y += CELL;
        if (track[i] == 'v') place.y -= CELL;
    }
    return turn_for(player, place);
}

/* Each player counts steps from a different start, so pieces are compared by place and never by step. */
static bool stands_on(const Game *game, int player, Point place) {
    Point piece = place_of(player, game->step[player]);
    return piece.x == place.x && piece.y == place.y;
}

/* ---- The board ---- */

static int row_of(Point place) {
    return (EDGE - place.y) / CELL;
}

static int column_of(Point place) {
    return (EDGE + place.x) / CELL;
}

static void paint(Game *game, Point place, const char *look) {
    game->board[row_of(place)][column_of(place)] = look;
}

/* Paints the white ring; over it, each player's start, arrow and base; and last, the centre. */
static void paint_board(Game *game) {
    /* The heads of the four arrows, which meet at (0,0). A star is a goal. */
    static const char *const centre[3][3] = {
        {RED ON_GREEN "█▄ ", ON_GREEN " ★ ", BLUE ON_GREEN " ▄█"},
        {ON_RED " ★ ", RED "█" GREEN ON_YELLOW "▀" BLUE "█", ON_BLUE " ★ "},
        {RED ON_YELLOW "█▀ ", ON_YELLOW " ★ ", BLUE ON_YELLOW " ▀█"},
    };
    for (int step = 1; step <= ARROW; step++) paint(game, place_of(0, step), BLACK_ON_WHITE "[ ]");
    for (int player = 0; player < MAX_PLAYERS; player++) {
        paint(game, place_of(player, START), colours[player].base);
        for (int step = ARROW; step < GOAL; step++)
            paint(game, place_of(player, step), colours[player].arrow);
        for (int x = -280; x <= -160; x += CELL)
            for (int y = 120; y <= 240; y += CELL)
                paint(game, turn_for(player, (Point){x, y}), colours[player].base);
    }
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            paint(game, (Point){(column - 1) * CELL, (1 - row) * CELL}, centre[row][column]);
}

/* Prints one cell. The piece of the player who is moving goes over any other. */
static void print_cell(const Game *game, int mover, Point place) {
    const char *look = game->board[row_of(place)][column_of(place)];
    for (int player = 0; player < game->players; player++)
        if (stands_on(game, player, place)) look = colours[player].piece;
    if (stands_on(game, mover, place)) look = colours[mover].piece;
    printf("%s" PLAIN, look ? look : "   ");
}

static void draw_board(const Game *game) {
    printf(CLEAR_SCREEN);
    printf("y \\ x -280                  0                  280\n");
    for (int y = EDGE; y >= -EDGE; y -= CELL) {
        printf("%5d ", y);
        for (int x = -EDGE; x <= EDGE; x += CELL) print_cell(game, 0, (Point){x, y});
        int player = row_of((Point){0, y}); /* the first rows end with who is who */
        if (player < game->players)
            printf("   %s" PLAIN " Jugador %d (%s)", colours[player].piece, player + 1, colours[player].name);
        printf("\n");
    }
    printf("\n");
}

/* Puts a piece on a step, and redraws only the two cells that change. */
static void show_step(Game *game, int player, int step) {
    Point changed[2] = {place_of(player, game->step[player]), place_of(player, step)};
    game->step[player] = step;
    printf(SAVE_CURSOR);
    for (int i = 0; i < 2; i++) {
        printf(GO_TO, FIRST_ROW + row_of(changed[i]), FIRST_COLUMN + 3 * column_of(changed[i]));
        print_cell(game, player, changed[i]);
    }
    printf(RESTORE_CURSOR);
    fflush(stdout);
    sleep_for(MILLISECONDS_A_STEP);
}

/* ---- The questions ---- */

/* Reads a line. If it has just one character, apart from blanks, returns that in lower case; else 0. */
static int read_answer(void) {
    int answer = 0;
    int length = 0;
    fflush(stdout);
    for (int typed = getchar(); typed != '\n' && typed != EOF; typed = getchar()) {
        if (isspace(typed)) continue;
        answer = tolower(typed);
        length++;
    }
    if (length == 0 && (feof(stdin) || ferror(stdin))) {
        printf("\nLa entrada terminó antes que la partida.\n");
        exit(EXIT_FAILURE);
    }
    return length == 1 ? answer : 0;
}

static int ask_for_players(void) {
    for (;;) {
        printf("¿Cuántos jugadores? Escribe 2, 3 o 4: ");
        int answer = read_answer();
        if (answer >= '2' && answer <= '4') return answer - '0';
    }
}

static void ask_for_roll(int player) {
    do {
        printf("Jugador %d (%s), escribe l y Enter para lanzar el dado: ", player + 1, colours[player].name);
    } while (read_answer() != 'l');
}

/* ---- The rules ---- */

/* Walks a piece a cell at a time. What is left of the roll at the goal is walked backwards. */
static void advance(Game *game, int player, int die) {
    int from = game->step[player];
    int direction = 1;
    for (int i = 0; i < die; i++) {
        if (game->step[player] == GOAL) direction = -1;
        show_step(game, player, game->step[player] + direction);
    }
    Point place = place_of(player, game->step[player]);
    if (direction < 0) printf("Rebota en la meta. ");
    printf("Va del paso %d al paso %d, en (%d,%d).\n", from, game->step[player], place.x, place.y);
}

static void capture(Game *game, int player) {
    Point place = place_of(player, game->step[player]);
    for (int rival = 0; rival < game->players; rival++) {
        if (rival == player || !stands_on(game, rival, place)) continue;
        show_step(game, rival, START);
        printf("¡Captura! El jugador %d (%s) vuelve a su salida.\n", rival + 1, colours[rival].name);
    }
}

/* Plays one move, and returns the roll. */
static int play_move(Game *game, int player) {
    ask_for_roll(player);
    if (isatty(STDOUT_FILENO)) draw_board(game);  /* typing may have scrolled it away */
    printf("\n" GO_TO CLEAR_BELOW, WORDS_ROW, 1); /* wipes the words of the move before */
    int die = 1 + rand() % 6;
    printf("El jugador %d (%s) saca un %d.\n", player + 1, colours[player].name, die);
    advance(game, player, die);
    capture(game, player);
    /* The lines with @recreo are for the grader, which reads them through a pipe. A player sees none. */
    if (!isatty(STDOUT_FILENO)) printf("@recreo %d %d %d\n", player + 1, die, game->step[player]);
    return die;
}

/* Plays until a piece ends its move on the goal, and returns whose it is. */
static int play(Game *game) {
    int player = 0;
    for (;;) {
        int die = play_move(game, player);
        if (game->step[player] == GOAL) return player;
        if (die == 6)
            printf("Con un seis, lanza otra vez.\n");
        else
            player = (player + 1) % game->players;
    }
}

/* The same seed gives the same rolls. With none, the clock is the seed. */
static unsigned choose_seed(int argc, char **argv) {
    if (argc < 2) return (unsigned)time(NULL);
    char *end = NULL;
    unsigned seed = (unsigned)strtoul(argv[1], &end, 10);
    if (argc == 2 && end != argv[1] && *end == '\0') return seed;
    fprintf(stderr, "Uso: turtludo [SEMILLA], donde SEMILLA es un número entero.\n");
    exit(EXIT_FAILURE);
}

int main(int argc, char **argv) {
    prepare_console();
    srand(choose_seed(argc, argv));

    Game game = {0};
    paint_board(&game);
    game.players = ask_for_players();
    draw_board(&game);

    int winner = play(&game);
    printf("¡Gana el jugador %d (%s)!\n", winner + 1, colours[winner].name);
    if (!isatty(STDOUT_FILENO)) printf("@recreo ganador %d\n", winner + 1);
    return EXIT_SUCCESS;
}
