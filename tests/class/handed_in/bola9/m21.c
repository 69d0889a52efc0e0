#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#include <conio.h>

struct bola { int x; int y; };
struct bola bolas[10], caja1[10], caja2[10];
int puntos1, puntos2, numero = 1, jugador = 1;

void gotoxy(int x, int y) { printf("\033[%d;%dH", y, x); }

void pantalla()
{
    int i;
    printf("\033[2J");
    for (i = 5; i <= 74; i++) { gotoxy(i, 3); printf("*"); gotoxy(i, 22); printf("*"); }
    for (i = 3; i <= 22; i++) { gotoxy(5, i); printf("*"); gotoxy(74, i); printf("*"); }
    gotoxy(6, 4); printf("███");
    gotoxy(38, 4); printf("███");
    gotoxy(71, 4); printf("███");
    gotoxy(6, 21); printf("███");
    gotoxy(38, 21); printf("███");
    gotoxy(71, 21); printf("███");
    for (i = 9; i >= numero; i--) { gotoxy(bolas[i].x, bolas[i].y); printf("%d", i); }
    gotoxy(5, 1); printf("JUGADOR %d, ES TU TURNO        PUNTOS: %d / %d", jugador, puntos1, puntos2);
    fflush(stdout);
}

void colocar(int i)
{
    srand(time(NULL));
    bolas[i].x = 9 + rand() % 62;
    bolas[i].y = 5 + rand() % 16;
}

int main()
{
    int i, tecla, dirx, diry, rebotes;
    for (i = 1; i <= 9; i++) colocar(i);
    while (numero < 9) {
        pantalla();
        tecla = getch();
        if (tecla != 224) continue;
        tecla = getch();
        if (tecla == 72) { dirx = 1; diry = -1; }
        else if (tecla == 80) { dirx = -1; diry = 1; }
        else if (tecla == 75) { dirx = -1; diry = -1; }
        else if (tecla == 77) { dirx = 1; diry = 1; }
        else continue;
        rebotes = 0;
        while (1) {
            if (bolas[numero].x + dirx == 5) { dirx = 1; rebotes++; }
            if (bolas[numero].x + dirx == 74) { dirx = -1; rebotes++; }
            if (bolas[numero].y + diry == 3) { diry = 1; rebotes++; }
            if (bolas[numero].y + diry == 22) { diry = -1; rebotes++; }
            if (rebotes >= 3) break;
            bolas[numero].x += dirx;
            bolas[numero].y += diry;
            pantalla();
            usleep(30000);
            if ((bolas[numero].y == 4 || bolas[numero].y == 21) &&
                (bolas[numero].x <= 8 || bolas[numero].x >= 71 || (bolas[numero].x >= 38 && bolas[numero].x <= 40))) {
                if (jugador == 1) { caja1[puntos1] = bolas[numero]; puntos1++; }
                if (jugador == 2) { caja2[puntos2] = bolas[numero]; puntos2++; }
                numero++;
                break;
            }
        }
        if (jugador == 1) jugador = 2; else jugador = 1;
    }
    printf("\033[2J\033[H");
    printf("JUGADOR 1: %d ENTRONADAS, %d NO ENTRONADAS\n", puntos1, 9 - puntos1);
    printf("JUGADOR 2: %d ENTRONADAS, %d NO ENTRONADAS\n", puntos2, 9 - puntos2);
    if (puntos1 > puntos2) printf("GANO EL JUGADOR 1\n");
    else if (puntos2 > puntos1) printf("GANO EL JUGADOR 2\n");
    else printf("EMPATARON\n");
    return 0;
}
