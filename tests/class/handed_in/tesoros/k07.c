/* Treasure collector - two players, 50 m corridor.
   If you roll past the end you bounce back the extra steps. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define GOAL 50

typedef struct { int at[3][8]; } Items;
typedef struct { int id, square, state, bag[4]; } Player;

const char *ITEM[] = {"nothing", "weapon", "food", "treasure"};
const char *STATE[] = {"", "strength", "hunger", "superhero"};

int itemAt(int square, Items *c) {
    for (int t = 0; t < 3; t++)
        for (int i = 0; i < 8; i++)
            if (c->at[t][i] == square) return t + 1;
    return 0;
}

Items asignarPosicionElementos(void) {
    Items c = {0};
    int placed = 0;
    while (placed < 24) {
        int s = 2 + rand() % (GOAL - 1);
        if (!itemAt(s, &c)) {
            c.at[placed / 8][placed % 8] = s;
            placed++;
        }
    }
    return c;
}

int LanzarDado(void) { return 1 + rand() % 6; }

int generarEstado(void) { return -1 - rand() % 3; }

void mostrarElemento(int square, Items *c) {
    printf("  On this square: %s\n", ITEM[itemAt(square, c)]);
}

int recogerElemento(int state, int square, Items *c) {
    return itemAt(square, c) == -state ? -state : 0;
}

void mostrarMensaje(Player p) {
    printf("  Player %d is now on square %d (state: %s)\n", p.id, p.square, STATE[-p.state]);
}

double calcularRiqueza(int weapons, int food, int treasures) {
    return (weapons / 2.0 + 1) * 100 + 0.5 * food + treasures;
}

int wantsToPay(void) {
    char line[64];
    printf("  Drop a treasure to stay? [y/n] ");
    if (!fgets(line, sizeof line, stdin)) return 0;
    return line[0] == 'y' || line[0] == 'Y';
}

int main(void) {
    srand((unsigned) time(NULL));
    Items items = asignarPosicionElementos();
    Player players[2] = {{.id = 1, .square = 1}, {.id = 2, .square = 1}};
    int firstVisitor[GOAL + 1] = {0};
    int turn = 0;
    Player *p;

    do {
        p = &players[turn++ % 2];
        int roll = LanzarDado();
        printf("Player %d rolls a %d\n", p->id, roll);
        p->square += roll;
        if (p->square > GOAL) {
            p->square = 2 * GOAL - p->square;
            printf("  Too far! Bounces off the wall to %d\n", p->square);
        } else {
            printf("  Moves forward to %d\n", p->square);
        }
        p->state = generarEstado();

        if (firstVisitor[p->square] == 0) {
            firstVisitor[p->square] = p->id;
            mostrarElemento(p->square, &items);
            int got = recogerElemento(p->state, p->square, &items);
            if (got) {
                p->bag[got]++;
                printf("  Picked up: %s\n", ITEM[got]);
            }
        } else if (firstVisitor[p->square] != p->id) {
            printf("  The other player has already been here\n");
            if (p->bag[3] > 0 && wantsToPay()) {
                p->bag[3]--;
                printf("  Drops a treasure and stays\n");
            } else {
                p->square = p->square > 10 ? p->square - 10 : 1;
                printf("  Goes back to %d\n", p->square);
            }
        }
        mostrarMensaje(*p);
    } while (p->square != GOAL);

    double w[2];
    printf("\nGame over\n");
    for (int i = 0; i < 2; i++) {
        int *b = players[i].bag;
        w[i] = calcularRiqueza(b[1], b[2], b[3]);
        printf("Player %d: weapons %d, food %d, treasures %d, wealth %.1f\n", i + 1, b[1], b[2], b[3], w[i]);
    }
    if (w[0] == w[1]) printf("It's a tie\n");
    else printf("Player %d wins\n", w[0] > w[1] ? 1 : 2);
    return 0;
}
