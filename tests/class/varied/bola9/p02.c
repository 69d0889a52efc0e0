/* BOLA 9 - Dev C++ - Kevin Arriaga Mtz. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>
#define ARRIBA 72
#define DERECHA 77
#define ABAJO 80
#define IZQUIERDA 75

int bx[10], by[10], dueno[10], fallas[3];
double usado = 0;

void gotoxy(int x, int y) {
    COORD c;
    c.X = x;
    c.Y = y;
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), c);
}

int tronera(int x, int y) {
    return (y == 0 || y == 19) && (x <= 1 || x == 34 || x == 35 || x >= 68);
}

void pintar() {
    int x, y, i;
    system("cls");
    for (y = -1; y <= 20; y++) {
        for (x = -1; x <= 70; x++) {
            if (y == -1 || y == 20 || x == -1 || x == 70) putchar('#');
            else putchar(tronera(x, y) ? 219 : ' ');
        }
        putchar('\n');
    }
    for (i = 9; i >= 1; i--)
        if (!dueno[i]) { gotoxy(bx[i] + 1, by[i] + 1); printf("%d", i); }
    gotoxy(0, 22);
}

/* regresa 0..3, o -1 si se acabo el tiempo de la partida */
int flecha() {
    time_t t0 = time(NULL);
    int r = -2;
    while (r == -2) {
        double t = difftime(time(NULL), t0);
        if (usado + t >= 180) r = -1;
        else if (t > 20) r = rand() % 4;
        else if (kbhit()) {
            int c = getch();
            if (c == 0 || c == 224)
                switch (getch()) {
                    case ARRIBA: r = 0; break;
                    case DERECHA: r = 1; break;
                    case ABAJO: r = 2; break;
                    case IZQUIERDA: r = 3; break;
                }
        } else Sleep(20);
    }
    usado += difftime(time(NULL), t0);
    return r;
}

int main() {
    char *nom[] = {"arriba", "derecha", "abajo", "izquierda"};
    int i, k, b = 1, j = 1, tiros, cuenta[3] = {0};
    srand(time(NULL));
    printf("\n\n      B O L A   9\n\n  Usa las flechas. Quien meta mas bolas gana.\n\n  Presiona cualquier tecla...");
    getch();
    for (i = 1; i <= 9; i++) {
        bx[i] = rand() % 68 + 1;
        by[i] = rand() % 18 + 1;
        for (k = 1; k < i; k++)
            if (bx[k] == bx[i] && by[k] == by[i]) { i--; break; }
    }
    for (tiros = 0; tiros < 300 && b <= 9; tiros++) {
        int d, dx, dy, x = bx[b], y = by[b], reb = 0, cayo = 0;
        pintar();
        printf("\nTira el jugador %d a la bola %d. Quedan %.0f s\n", j, b, 180 - usado);
        d = flecha();
        if (d < 0) break;
        dx = d < 2 ? 1 : -1;
        dy = (d == 1 || d == 2) ? 1 : -1;
        while (reb < 3 && !cayo) {
            int fx = x + dx < 0 || x + dx > 69, fy = y + dy < 0 || y + dy > 19;
            if (fx || fy) {
                if (fx) dx *= -1;
                if (fy) dy *= -1;
                reb++;
            } else {
                x += dx;
                y += dy;
                cayo = tronera(x, y);
            }
        }
        printf("@recreo %d %d %d %d %s %d %d %d\n", j, b, bx[b], by[b], nom[d], x, y, cayo);
        bx[b] = x;
        by[b] = y;
        if (cayo) { dueno[b++] = j; cuenta[j]++; }
        else fallas[j]++;
        j = j == 1 ? 2 : 1;
        Sleep(100);
    }
    for (j = 1; j <= 2; j++) {
        printf("\nJUGADOR %d\n  Bolas:", j);
        for (i = 1; i <= 9; i++) if (dueno[i] == j) printf(" %d", i);
        printf("\n  Total: %d\n  No entronadas: %d\n  Tiros fallados: %d\n", cuenta[j], 9 - cuenta[j], fallas[j]);
    }
    if (cuenta[1] == cuenta[2]) printf("\nEMPATARON\n");
    else printf("\nFELICIDADES JUGADOR %d, ERES EL GANADOR\n", cuenta[1] > cuenta[2] ? 1 : 2);
    getch();
    return 0;
}
