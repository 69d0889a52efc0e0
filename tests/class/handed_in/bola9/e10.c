#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <conio.h>
#include <windows.h>
#define ANCHO 70
#define ALTO 20

typedef struct { int num, x, y; } bola;
bola v[9], caja[2][9];
int cant[2], sig;
int tx[6] = {0, 33, 66, 0, 33, 66};
int ty[6] = {0, 0, 0, 19, 19, 19};

void refrescar(int jug, int seg) {
    char p[ALTO][ANCHO + 1];
    int i;
    for (i = 0; i < ALTO; i++) {
        memset(p[i], (i == 0 || i == ALTO - 1) ? '_' : ' ', ANCHO);
        p[i][0] = p[i][ANCHO - 1] = '|';
        p[i][ANCHO] = 0;
    }
    for (i = 0; i < 6; i++) memset(&p[ty[i]][tx[i]], 219, 4);
    for (i = 8; i >= sig; i--) p[v[i].y][v[i].x] = v[i].num + '0';
    printf("\033[H");
    for (i = 0; i < ALTO; i++) printf("%s\n", p[i]);
    printf("Tira: jugador %d   Bola en juego: %d   Reloj: %3d\n", jug + 1, sig + 1, seg);
    printf("Jugador 1 = %d   Jugador 2 = %d\n", cant[0], cant[1]);
}
int cae(int x, int y) {
    int i;
    for (i = 0; i < 3; i++)
        if (y == ty[i] && x >= tx[i] && x < tx[i] + 4) return 1;
    return 0;
}
int main(void) {
    int i, jug = 0, k, ix, iy, reb;
    time_t tope;
    srand((unsigned)time(NULL));
    printf("Juego de billar para dos. Pulse una tecla...");
    getch();
    system("cls");
    for (i = 0; i < 9; i++) {
        v[i].num = i + 1;
        do {
            v[i].x = rand() % 66 + 2;
            v[i].y = rand() % 16 + 2;
            for (k = 0; k < i && (v[k].x != v[i].x || v[k].y != v[i].y); k++);
        } while (k < i);
    }
    tope = time(NULL) + 180;
    while (sig < 9 && time(NULL) < tope) {
        refrescar(jug, tope - time(NULL));
        if (!kbhit()) { Sleep(200); continue; }
        k = getch();
        if (k != 0 && k != 224) continue;
        k = getch();
        if (k != 72 && k != 75 && k != 77 && k != 80) continue;
        ix = (k == 72 || k == 77) ? 1 : -1;
        iy = (k == 72 || k == 75) ? -1 : 1;
        for (reb = 0; reb < 3;) {
            int x = v[sig].x + ix, y = v[sig].y + iy;
            if (cae(x, y)) { caja[jug][cant[jug]++] = v[sig++]; break; }
            if (x < 1 || x > ANCHO - 2) { ix *= -1; reb++; }
            else if (y < 1 || y > ALTO - 2) { iy *= -1; reb++; }
            else { v[sig].x = x; v[sig].y = y; }
            refrescar(jug, tope - time(NULL));
            Sleep(30);
        }
        jug = (jug + 1) % 2;
    }
    system("cls");
    for (i = 0; i < 2; i++) printf("Jugador %d -> %d entronadas | %d no entronadas\n", i + 1, cant[i], 9 - cant[i]);
    if (cant[0] != cant[1]) printf("Vencedor: jugador %d\n", cant[0] > cant[1] ? 1 : 2);
    else printf("Empate\n");
    return 0;
}
