#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>
#define ANCHO 70
#define ALTO 20

typedef struct { int valor, x, y; } Bola;
typedef struct { Bola suyas[9]; int cuantas; } Persona;
Bola pila[9];
Persona per[2];
int hx[6] = {0, 33, 66, 0, 33, 66};
int hy[6] = {0, 0, 0, ALTO-1, ALTO-1, ALTO-1};

void ubicar(int x, int y) {
    COORD c;
    c.X = x + 3; c.Y = y + 2;
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), c);
}
void escena(int desde) {
    int i, j;
    for (j = -1; j <= ALTO; j++) {
        ubicar(-1, j);
        for (i = -1; i <= ANCHO; i++)
            putchar(j < 0 || j == ALTO ? 196 : i < 0 || i == ANCHO ? 179 : ' ');
    }
    for (i = 0; i < 6; i++) { ubicar(hx[i], hy[i]); printf("%c%c%c%c", 219, 219, 219, 219); }
    for (i = 8; i >= desde; i--) { ubicar(pila[i].x, pila[i].y); printf("%d", pila[i].valor); }
    fflush(stdout);
}
int cae(Bola b) {
    int i;
    for (i = 0; i < 6; i++)
        if (b.x >= hx[i] && b.x < hx[i] + 4 && b.y == hy[1]) return 1;
    return 0;
}
int disparo(int n, int ax, int ay) {
    int botes = 0;
    while (botes != 3) {
        if (pila[n].x == 0) ax = 1; else if (pila[n].x == ANCHO-1) ax = -1;
        if (pila[n].y == 0) ay = 1; else if (pila[n].y == ALTO-1) ay = -1;
        pila[n].x += ax; pila[n].y += ay;
        escena(n); Sleep(25);
        if (cae(pila[n])) return 1;
        if (pila[n].x == 0 || pila[n].x == ANCHO-1 || pila[n].y == 0 || pila[n].y == ALTO-1) botes++;
    }
    return 0;
}
int main() {
    int i, j, n = 0, q = 0, tec, ok;
    time_t cero;
    printf("\n\n\t\tTALLER DE PROGRAMACION\n\t\tBillar de nueve bolas\n\n\t\tToque una tecla...");
    getch();
    srand(time(&cero));
    for (i = 0; i < 9; i++) {
        pila[i].valor = i + 1; pila[i].x = 2 + rand() % 66; pila[i].y = 2 + rand() % 16;
        for (j = 0; j < i; j++) if (pila[j].x == pila[i].x && pila[j].y == pila[i].y) { i--; break; }
    }
    system("cls");
    while (n < 9 && time(NULL) - cero < 180) {
        escena(n);
        ubicar(0, -2); printf("Turno del jugador %d - bola %d - marcador %d a %d - quedan %ld s  ", q + 1, n + 1, per[0].cuantas, per[1].cuantas, (long)(180 - time(NULL) + cero));
        fflush(stdout);
        tec = getch();
        if (time(NULL) - cero >= 180) break;
        if (tec == 72) ok = disparo(n, 1, -1);
        else if (tec == 77) ok = disparo(n, 1, 1);
        else if (tec == 80) ok = disparo(n, -1, 1);
        else if (tec == 75) ok = disparo(n, -1, -1);
        else continue;
        if (ok) per[q].suyas[per[q].cuantas++] = pila[n++];
        ubicar(0, 21); printf(ok ? "Entronada!      " : "Sigue en la mesa");
        q = !q;
    }
    system("cls");
    for (i = 0; i < 2; i++) printf("Jugador %d: %d entronadas / %d no entronadas\n", i + 1, per[i].cuantas, 9 - per[i].cuantas);
    if (per[0].cuantas == per[1].cuantas) printf("EMPATE\n");
    else printf("GANADOR: JUGADOR %d\n", per[0].cuantas > per[1].cuantas ? 1 : 2);
    system("pause");
    return 0;
}
