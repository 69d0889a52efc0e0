#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int items[3][8];
int place[2] = {1, 1};
int mood[2];
int weapons[2], food[2], gold[2];
int been[2][51];
int i, k;

void asignarPosicionElementos(int list[3][8]) {
    int taken[51] = {0};
    for (i = 0; i < 3; i++) {
        for (k = 0; k < 8; k++) {
            list[i][k] = rand() % 49 + 2;
            if (taken[list[i][k]] == 1) k--;
            else taken[list[i][k]] = 1;
        }
    }
}

int LanzarDado() {
    return rand() % 5 + 1;
}

int generarEstado() {
    return -1 * (rand() % 3 + 1);
}

void mostrarElemento(int pos, int list[3][8]) {
    for (k = 0; k < 8; k++) if (list[0][k] == pos) printf("There is a weapon here\n");
    for (k = 0; k < 8; k++) if (list[1][k] == pos) printf("There is food here\n");
    for (k = 0; k < 8; k++) if (list[2][k] == pos) printf("There is a treasure here\n");
}

int recogerElemento(int state, int pos, int list[3][8]) {
    for (k = 0; k < 8; k++) {
        if (list[0][k] == pos) { if (state = -1) { list[0][k] = 0; return 1; } }
        if (list[1][k] == pos) { if (state = -2) { list[1][k] = 0; return 2; } }
        if (list[2][k] == pos) { if (state = -3) { list[2][k] = 0; return 3; } }
    }
    return 0;
}

void mostrarMensaje(int p) {
    if (mood[p] == -1) printf("Player %d position: %d state: strength\n", p + 1, place[p]);
    if (mood[p] == -2) printf("Player %d position: %d state: hunger\n", p + 1, place[p]);
    if (mood[p] == -3) printf("Player %d position: %d state: superhero\n", p + 1, place[p]);
}

double calcularRiqueza(int w, int f, int t) {
    return (w * 0.5 + 1) * 100 + f * 0.5 + t;
}

int main() {
    int p = 0, die, got;
    double a, b;
    srand(time(NULL));
    asignarPosicionElementos(items);
    printf("TREASURE HUNT\n");
    while (place[0] != 50 && place[1] != 50) {
        printf("\nPlayer %d press Enter to roll...", p + 1);
        getchar();
        die = LanzarDado();
        mood[p] = generarEstado();
        printf("You rolled a %d\n", die);
        if (place[p] + die > 50) {
            printf("You need the exact number\n");
        } else {
            place[p] = place[p] + die;
            if (been[1 - p][place[p]] == 0) {
                printf("You go forward\n");
                been[p][place[p]] = 1;
                mostrarElemento(place[p], items);
                got = recogerElemento(mood[p], place[p], items);
                if (got == 1) { weapons[p]++; printf("You take the weapon\n"); }
                if (got == 2) { food[p]++; printf("You take the food\n"); }
                if (got == 3) { gold[p]++; printf("You take the treasure\n"); }
            } else if (gold[p] > 0) {
                gold[p]--;
                printf("Already visited, you pay a treasure and go forward\n");
            } else {
                printf("Already visited, you go back\n");
                place[p] = place[p] - 10;
                if (place[p] < 1) place[p] = 1;
            }
        }
        mostrarMensaje(p);
        if (p == 0) p = 1; else p = 0;
    }
    a = calcularRiqueza(weapons[0], food[0], gold[0]);
    b = calcularRiqueza(weapons[1], food[1], gold[1]);
    printf("\nWealth of player 1: %.1f\nWealth of player 2: %.1f\n", a, b);
    if (a > b) printf("Player 1 wins\n");
    if (b > a) printf("Player 2 wins\n");
    if (a == b) printf("Draw\n");
    return 0;
}
