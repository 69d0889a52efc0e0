#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>

struct TBola { int nro, x, y; };
TBola v[10], uno[9], dos[9];
int n1, n2, no1, no2, cual = 1;
time_t arranque;

int pasado() { return (int)difftime(time(NULL), arranque); }
bool agujero(int x, int y) { return (y == 1 || y == 18) && (x < 4 || x > 65 || (x > 32 && x < 37)); }

void cuadro(const char *letrero) {
    COORD o = {0, 0};
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), o);
    printf("%s  - bola %d -  %02d:%02d de 03:00\n", letrero, cual, pasado() / 60, pasado() % 60);
    for (int y = 0; y < 20; y++) {
        for (int x = 0; x < 70; x++) {
            int c = (x % 69 == 0 || y % 19 == 0) ? 176 : agujero(x, y) ? 219 : 32;
            for (int k = 9; k >= cual; k--) if (v[k].x == x && v[k].y == y) c = 48 + k;
            putchar(c);
        }
        putchar('\n');
    }
    printf("Puntos jugador 1: %d\nPuntos jugador 2: %d\n", n1, n2);
    fflush(stdout);
}

// 1 entro, 0 no entro, -1 sin tiempo
int tiro(const char *letrero) {
    cuadro(letrero);
    int t;
    do t = getch(); while (t != 72 && t != 75 && t != 77 && t != 80);
    if (pasado() >= 180) return -1;
    int sx = t == 75 || t == 72 ? -1 : 1;
    int sy = t == 72 || t == 77 ? -1 : 1;
    for (int r = 0; r < 3;) {
        if ((v[cual].x + sx) % 69 == 0) { sx = -sx; r++; }
        if ((v[cual].y + sy) % 19 == 0) { sy = -sy; r++; }
        v[cual].x += sx;
        v[cual].y += sy;
        cuadro(letrero);
        Sleep(20);
        if (agujero(v[cual].x, v[cual].y)) return 1;
    }
    return 0;
}

int main() {
    srand(time(NULL));
    for (int k = 1; k < 10; k++) {
        v[k].nro = k; v[k].x = 4 + rand() % 62; v[k].y = 2 + rand() % 16;
        for (int h = 1; h < k; h++) if (v[h].x == v[k].x && v[h].y == v[k].y) { k--; break; }
    }
    printf("\n\n\t  BILLAR PARA DOS\n\tSe tira con las flechitas\n\n\tToque una tecla...");
    getch();
    system("cls");
    arranque = time(NULL);
    int turno = 1, res = 0;
    while (cual <= 9 && res != -1) {
        if (turno == 1) {
            res = tiro("TURNO DEL JUGADOR 1");
            if (res == 1) { uno[n1] = v[cual]; n1++; cual++; turno = 2; }
            if (res == 0) { no1++; turno = 2; }
        } else {
            res = tiro("TURNO DEL JUGADOR 2");
            if (res == 1) { dos[n2] = v[cual]; n2++; cual++; turno = 1; }
            if (res == 0) { no2++; turno = 2; }
        }
    }
    system("cls");
    printf("RESULTADOS\n\n");
    printf("Jugador 1 entrono %d y no entrono %d\n", n1, no1);
    printf("Jugador 2 entrono %d y no entrono %d\n\n", n2, no2);
    if (n1 > n2) printf("El ganador es el jugador 1\n");
    if (n2 > n1) printf("El ganador es el jugador 2\n");
    if (n1 == n2) printf("Terminaron empatados\n");
    getch();
}
