/* Acumula-Tesoros again, with the seven functions taken from Recreo's library. ../acumula_tesoros.c is the
 * solution that writes them itself. Here a seed plays the same game as `recreo play tesoros --seed SEED`.
 *
 *     cc acumula_tesoros.c $(pkg-config --cflags --libs recreo) -o acumula_tesoros
 *     ./acumula_tesoros [SEED] */
#include <recreo/acumula_tesoros.h>

#include <ctype.h>
#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { LAST_CELL = 50, SETBACK = 10, MAX_MOVES = 1000 };
enum { NOTHING, WEAPON, PROVISIONS, TREASURE };

static const char *const pickups[] = {"No recoge nada.", "¡Recoge un arma!", "¡Recoge víveres!",
                                      "¡Recoge un tesoro!"};

typedef struct {
    Coleccion items;
    Jugador players[2];
    bool visited[2][LAST_CELL + 1];
} Game;

/* Reads a line, and returns its first letter in lower case; 0 if it has none. */
static int read_answer(void) {
    int answer = 0;
    fflush(stdout);
    for (int character = getchar(); character != '\n'; character = getchar()) {
        if (character == EOF && answer) break;
        if (character == EOF) {
            fputs("La entrada terminó antes que la partida.\n", stderr);
            exit(2);
        }
        if (!answer && !isspace(character)) answer = tolower(character);
    }
    return answer;
}

static bool pays_to_stay(int target, int retreat) {
    for (;;) {
        printf("¿Pagas un tesoro para quedarte en la %d? Si no, retrocedes a la %d. (s/n)\n", target,
               retreat);
        int answer = read_answer();
        if (answer == 's' || answer == 'y' || answer == 'n') return answer != 'n';
    }
}

/* Returns the cell where the move ends. */
static int advance_or_retreat(const Game *game, int turn, Jugador *player, int target) {
    if (game->visited[1 - turn][target]) {
        int retreat = target > SETBACK ? target - SETBACK : 1;
        printf("Su rival ya estuvo en la casilla %d.\n", target);
        if (player->tesoros == 0 || !pays_to_stay(target, retreat)) {
            printf("Retrocede a la casilla %d.\n", retreat);
            return retreat;
        }
        player->tesoros--;
    }
    printf("Avanza a la casilla %d.\n", target);
    return target;
}

static void arrive(Game *game, int turn, Jugador *player, int cell) {
    player->posicion = cell;
    player->estado = generarEstado();
    mostrarMensaje(player);
    mostrarElemento(cell, &game->items);

    bool fresh = !game->visited[0][cell] && !game->visited[1][cell];
    int picked = fresh ? recogerElemento(player->estado, cell, &game->items) : NOTHING;
    if (picked == WEAPON) player->armas++;
    if (picked == PROVISIONS) player->viveres++;
    if (picked == TREASURE) player->tesoros++;
    puts(pickups[picked]);
    game->visited[turn][cell] = true;
}

static void play_move(Game *game, int turn) {
    Jugador *player = &game->players[turn];
    printf("\nTurno del jugador %d. Presiona Enter para lanzar el dado.\n", player->numero);
    read_answer();
    int die = LanzarDado();
    int target = player->posicion + die;
    printf("Saca un %d.\n", die);
    if (target > LAST_CELL)
        printf("Se pasa del final y pierde la jugada: sigue en la casilla %d.\n", player->posicion);
    else
        arrive(game, turn, player, advance_or_retreat(game, turn, player, target));
}

static void announce_winner(const Game *game) {
    double wealth[2];
    putchar('\n');
    for (int i = 0; i < 2; i++) {
        const Jugador *player = &game->players[i];
        wealth[i] = calcularRiqueza(player->armas, player->viveres, player->tesoros);
        printf("Riqueza del jugador %d: %g\n", player->numero, wealth[i]);
    }
    if (wealth[0] == wealth[1])
        puts("Hay empate.");
    else
        printf("¡Gana el jugador %d!\n", wealth[0] > wealth[1] ? 1 : 2);
}

static bool take_seed(const char *typed) {
    char *end = NULL;
    errno = 0;
    sembrarAzar(strtoull(typed, &end, 10));
    return isdigit((unsigned char)*typed) && !*end && errno == 0;
}

int main(int argc, char **argv) {
    if (argc > 2 || (argc == 2 && !take_seed(argv[1]))) {
        fputs("Uso: acumula_tesoros [SEMILLA], donde SEMILLA es un número entero.\n", stderr);
        return 2;
    }
    Game game = {.items = asignarPosicionElementos(),
                 .players = {{.numero = 1, .posicion = 1}, {.numero = 2, .posicion = 1}},
                 .visited = {{[1] = true}, {[1] = true}}};
    for (int move = 0; move < MAX_MOVES; move++) {
        play_move(&game, move % 2);
        if (game.players[move % 2].posicion == LAST_CELL) break;
    }
    announce_winner(&game);
    return 0;
}
