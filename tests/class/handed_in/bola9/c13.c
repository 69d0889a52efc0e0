#include <stdio.h>
#include <stdlib.h>
#include <conio.h>
#include <windows.h>
#include <time.h>
#define ARRIBA 72
#define ABAJO 80
#define IZQ 75
#define DER 77
struct b { int x, y, n; } v[9], r1[9], r2[9];
int p1, p2, k;
void en(int x, int y, int c) { printf("\x1b[%d;%dH%c", y, x, c); }
void todas() {
    for (int i = 8; i >= k; i--) en(v[i].x, v[i].y, '0' + v[i].n);
    fflush(stdout);
}
void cancha() {
    system("cls");
    for (int x = 1; x <= 70; x++) { en(x, 1, 205); en(x, 20, 205); }
    for (int y = 2; y < 20; y++) { en(1, y, 186); en(70, y, 186); }
    for (int i = 0; i < 4; i++) {
        en(1 + i, 1, 219); en(34 + i, 1, 219); en(67 + i, 1, 219);
        en(1 + i, 20, 219); en(34 + i, 20, 219); en(67 + i, 20, 219);
    }
    todas();
}
int cae(int x, int y) {
    if (y == 1 && x <= 4) return 1;
    if (y == 1 && x >= 67) return 1;
    if (y == 20 && x <= 4) return 1;
    if (y == 20 && x >= 67) return 1;
    return 0;
}
int main() {
    int turno = 1, t, ix, iy, choques;
    srand(time(0));
    printf("\n\n\t\tJUEGO DE LAS 9 BOLAS\n\n\tPulse una tecla...");
    getch();
    for (int i = 0; i < 9; i++) {
        v[i].n = i + 1; v[i].x = rand() % 66 + 3; v[i].y = rand() % 16 + 3;
        for (int j = 0; j < i; j++) if (v[j].x == v[i].x && v[j].y == v[i].y) { i--; break; }
    }
    time_t tope = time(0) + 180;
    while (k < 9 && time(0) < tope) {
        cancha();
        printf("\x1b[22;1HTurno: J%d   Bola: %d   J1=%d J2=%d   Restan %lds", turno, k + 1, p1, p2, (long)(tope - time(0)));
        fflush(stdout);
        if (getch() != 224) continue;
        t = getch();
        if (time(0) >= tope) break;
        if (t == ARRIBA) { ix = 1; iy = -1; }
        else if (t == DER) { ix = 1; iy = 1; }
        else if (t == ABAJO) { ix = -1; iy = 1; }
        else if (t == IZQ) { ix = -1; iy = -1; }
        else continue;
        for (choques = 0; choques < 3;) {
            int nx = v[k].x + ix, ny = v[k].y + iy;
            if (cae(nx, ny)) {
                if (turno == 1) r1[p1++] = v[k]; else r2[p2++] = v[k];
                k++;
                break;
            }
            if (nx == 1 || nx == 70) { ix = -ix; choques++; continue; }
            if (ny == 1 || ny == 20) { iy = -iy; choques++; continue; }
            en(v[k].x, v[k].y, ' ');
            v[k].x = nx; v[k].y = ny;
            todas();
            Sleep(35);
        }
        turno = turno == 1 ? 2 : 1;
    }
    system("cls");
    printf("Reporte final\nJ1: entronadas %d, no entronadas %d\nJ2: entronadas %d, no entronadas %d\n", p1, 9 - p1, p2, 9 - p2);
    puts(p1 > p2 ? "Ganador J1" : p2 > p1 ? "Ganador J2" : "Empate");
    getch();
    return 0;
}
