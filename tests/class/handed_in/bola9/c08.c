#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>
typedef struct { int valor, x, y; } bola;
bola mesa[9], guardadas[2][9];
int cuantas[2], actual = 0, jug = 0;
char nombre[2][40];

int es_tronera(int x, int y) {
    if (y != 0 && y != 19) return 0;
    return x < 3 || x > 66 || abs(x - 35) <= 2;
}
void repartir() {
    int i;
    for (i = 0; i < 9; i++) {
        mesa[i].valor = i + 1;
        mesa[i].x = rand() % 64 + 3;
        mesa[i].y = rand() % 16 + 2;
    }
}
void imprimir() {
    int x, y, i;
    char c;
    system("cls");
    printf("%s lleva %d   /   %s lleva %d\n", nombre[0], cuantas[0], nombre[1], cuantas[1]);
    for (y = 0; y < 20; y++) {
        for (x = 0; x < 70; x++) {
            c = (x == 0 || y == 0 || x == 69 || y == 19) ? '*' : ' ';
            if (es_tronera(x, y)) c = 219;
            for (i = 8; i >= actual; i--)
                if (mesa[i].x == x && mesa[i].y == y) c = 48 + mesa[i].valor;
            putchar(c);
        }
        puts("");
    }
    printf("Juega: %s\n", nombre[jug]);
}
void mover(int h, int v, int rebotes) {
    int x = mesa[actual].x + h, y = mesa[actual].y + v;
    if (rebotes == 3) return;
    if (es_tronera(x, y)) {
        guardadas[jug][cuantas[jug]++] = mesa[actual++];
        printf("Muy bien!\n");
        Sleep(600);
    } else if (x == 0 || x == 69) mover(-h, v, rebotes + 1);
    else if (y == 0 || y == 19) mover(h, -v, rebotes + 1);
    else {
        mesa[actual].x = x;
        mesa[actual].y = y;
        imprimir();
        Sleep(15);
        mover(h, v, rebotes);
    }
}
int main() {
    int i, t;
    time_t comienzo;
    for (i = 0; i < 2; i++) {
        printf("Apodo del jugador %d? ", i + 1);
        scanf("%39s", nombre[i]);
    }
    repartir();
    comienzo = time(NULL);
    while (actual < 9) {
        imprimir();
        t = getch();
        if (time(NULL) - comienzo >= 180) { puts("Pasaron los 3 minutos"); break; }
        if (t != 224) continue;
        t = getch();
        if (t == 72) mover(1, -1, 0);
        else if (t == 80) mover(-1, 1, 0);
        else if (t == 75) mover(-1, -1, 0);
        else if (t == 77) mover(1, 1, 0);
        else continue;
        jug = 1 - jug;
    }
    for (i = 0; i < 2; i++)
        printf("%s: %d bolas entronadas y %d sin entronar\n", nombre[i], cuantas[i], 9 - cuantas[i]);
    if (cuantas[0] == cuantas[1]) puts("Empataron");
    else printf("Gano %s\n", nombre[cuantas[1] > cuantas[0]]);
    return 0;
}
