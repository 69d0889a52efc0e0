#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#include <conio.h>

class Bola { public: int x, y, valor; };
Bola bolas[9], deUno[9], deDos[9];
int cantUno = 0, cantDos = 0, cual = 0, juega = 1;
int x, y, mx, my, cont, adentro;
time_t inicio;

void pos(int a, int b) { printf("\033[%d;%dH", b, a); }

void panel() {
    int queda = 180 - (int)(time(NULL) - inicio);
    if (queda < 0) queda = 0;
    pos(1, 22); printf("TURNO: JUGADOR %d      TIEMPO: %d:%02d", juega, queda / 60, queda % 60);
    pos(1, 23); printf("Uno lleva %d y Dos lleva %d", cantUno, cantDos);
    fflush(stdout);
}

void pintarBolas() {
    for (int i = 8; i >= cual; i--) { pos(bolas[i].x, bolas[i].y); printf("%d", bolas[i].valor); }
}

void mover() {
    cont = 0; adentro = 0;
    x = bolas[cual].x; y = bolas[cual].y;
    while (cont < 3 && adentro == 0) {
        int nx = x + mx, ny = y + my;
        if (ny == 1 && (nx <= 4 || nx >= 67 || (nx >= 34 && nx <= 37))) adentro = 1;
        else if (ny == 20 && (nx <= 4 || nx >= 67 || (nx >= 34 && nx <= 37))) adentro = 1;
        else if (ny == 1 || ny == 20) { my = -my; cont++; }
        else if (nx == 1 || nx == 70) { mx = -mx; cont++; }
        else {
            pos(x, y); printf(" ");
            x = nx; y = ny;
            bolas[cual].x = x; bolas[cual].y = y;
            pintarBolas();
            fflush(stdout);
            usleep(25000);
        }
    }
    if (adentro == 1) {
        pos(x, y); printf(" ");
        if (juega == 1) { deUno[cantUno] = bolas[cual]; cantUno = cantUno + 1; }
        if (juega == 2) { deDos[cantDos] = bolas[cual]; cantDos = cantDos + 1; }
        cual = cual + 1;
        pintarBolas();
    }
    if (juega == 1) { juega = 2; } else { juega = 1; }
}

int main() {
    srand(time(NULL));
    printf("\033[2J");
    for (int i = 1; i <= 70; i++) { pos(i, 1); printf("─"); }
    for (int i = 1; i <= 70; i++) { pos(i, 20); printf("─"); }
    for (int i = 2; i <= 19; i++) { pos(1, i); printf("│"); }
    for (int i = 2; i <= 19; i++) { pos(70, i); printf("│"); }
    pos(1, 1); printf("████"); pos(34, 1); printf("████"); pos(67, 1); printf("████");
    pos(1, 20); printf("████"); pos(34, 20); printf("████"); pos(67, 20); printf("████");
    for (int i = 0; i < 9; i++) {
    otra:
        bolas[i].valor = i + 1;
        bolas[i].x = 3 + rand() % 66;
        bolas[i].y = 3 + rand() % 16;
        for (int j = 0; j < i; j++)
            if (bolas[i].x == bolas[j].x && bolas[i].y == bolas[j].y) goto otra;
    }
    pintarBolas();
    inicio = time(NULL);
    while (cual < 9 && time(NULL) - inicio < 180) {
        panel();
        if (kbhit()) {
            int t = getch();
            if (t == 224) {
                t = getch();
                if (t == 72) { mx = 1; my = -1; mover(); }
                if (t == 80) { mx = -1; my = 1; mover(); }
                if (t == 75) { mx = -1; my = -1; mover(); }
                if (t == 77) { mx = 1; my = 1; mover(); }
            }
        } else usleep(50000);
    }
    printf("\033[2J\033[H");
    if (cual < 9) printf("Se acabo el tiempo\n");
    printf("JUGADOR 1\n  Entronadas: %d\n  No entronadas: %d\n", cantUno, 9 - cantUno);
    printf("JUGADOR 2\n  Entronadas: %d\n  No entronadas: %d\n", cantDos, 9 - cantDos);
    if (cantUno > cantDos) printf("EL GANADOR ES EL JUGADOR 1\n");
    if (cantUno < cantDos) printf("EL GANADOR ES EL JUGADOR 2\n");
    if (cantUno == cantDos) printf("EMPATE\n");
    return 0;
}
