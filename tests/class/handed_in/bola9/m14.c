#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#include <conio.h>

int bola[9][2];
int a[9], b[9], na = 0, nb = 0;
int n = 0, t = 0;

void dibuja() {
    int i, j, k, v;
    printf("\033[2J\033[1;1H");
    for (i = 0; i < 20; i++) {
        printf("    ");
        for (j = 0; j < 70; j++) {
            v = 0;
            for (k = 8; k >= n; k--) { if (bola[k][0] == j && bola[k][1] == i) v = k + 1; }
            if (v > 0) printf("%d", v);
            else if (i == 0 && j < 4) printf("█");
            else if (i == 0 && j > 65) printf("█");
            else if (i == 0 && j > 31 && j < 38) printf("█");
            else if (i == 19 && j < 4) printf("█");
            else if (i == 19 && j > 65) printf("█");
            else if (i == 19 && j > 31 && j < 38) printf("█");
            else if (i == 0 || i == 19) printf("=");
            else if (j == 0 || j == 69) printf("|");
            else printf(" ");
        }
        printf("\n");
    }
    if (t % 2 == 0) printf("    Turno de A\n");
    else printf("    Turno de B\n");
    printf("    A tiene %d, B tiene %d\n", na, nb);
    fflush(stdout);
}

int main() {
    int i, j, c, h, v, r, gol;
    srand(time(NULL));
    printf("JUEGO DE BILLAR\nJugador A contra jugador B\nPresione ENTER\n");
    getchar();
    for (i = 0; i < 9; i++) {
        bola[i][0] = 2 + rand() % 66;
        bola[i][1] = 2 + rand() % 16;
        for (j = 0; j < i; j++) {
            if (bola[i][0] == bola[j][0] && bola[i][1] == bola[j][1]) { i--; break; }
        }
    }
    while (n != 9) {
        dibuja();
        c = getch();
        if (c == 224) {
            c = getch();
            h = 0; v = 0;
            if (c == 72) { h = -1; v = -1; }
            if (c == 77) { h = 1; v = -1; }
            if (c == 80) { h = 1; v = 1; }
            if (c == 75) { h = -1; v = 1; }
            if (h != 0) {
                r = 0; gol = 0;
                while (r < 3 && gol == 0) {
                    if (bola[n][0] == 0) h = 1;
                    if (bola[n][0] == 69) h = -1;
                    if (bola[n][1] == 0) v = 1;
                    if (bola[n][1] == 19) v = -1;
                    bola[n][0] += h;
                    bola[n][1] += v;
                    dibuja();
                    usleep(30000);
                    if (bola[n][1] == 0 && bola[n][0] < 4) gol = 1;
                    if (bola[n][1] == 0 && bola[n][0] > 65) gol = 1;
                    if (bola[n][1] == 0 && bola[n][0] < 31 && bola[n][0] > 38) gol = 1;
                    if (bola[n][1] == 19 && bola[n][0] < 4) gol = 1;
                    if (bola[n][1] == 19 && bola[n][0] > 65) gol = 1;
                    if (bola[n][1] == 19 && bola[n][0] < 31 && bola[n][0] > 38) gol = 1;
                    if (bola[n][0] == 0 || bola[n][0] == 69 || bola[n][1] == 0 || bola[n][1] == 19) r++;
                }
                if (gol == 1) {
                    if (t % 2 == 0) { a[na] = n + 1; na++; }
                    else { b[nb] = n + 1; nb++; }
                    n++;
                }
                t++;
            }
        }
    }
    printf("\033[2J\033[1;1H");
    printf("Jugador A: %d entronadas y %d no entronadas\n", na, 9 - na);
    printf("Jugador B: %d entronadas y %d no entronadas\n", nb, 9 - nb);
    if (na > nb) printf("Ganador: jugador A\n");
    else printf("Ganador: jugador B\n");
    return 0;
}
