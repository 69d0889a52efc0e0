/*
 * Practica: billar
 * Cada flecha fija un sentido; el otro se conserva del tiro anterior.
 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <windows.h>
#include <conio.h>

typedef struct {
    int etiqueta;
    int x, y;
} Bola;

Bola mesa[9], cajaUno[9], cajaDos[9];
int enUno = 0, enDos = 0, siguiente = 0;
int miraX = 1, miraY = -1;

void escribirEn(int x, int y, int letra)
{
    COORD donde;
    donde.X = (SHORT)x;
    donde.Y = (SHORT)y;
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), donde);
    printf("%c", letra);
}

int fondo(int x, int y)
{
    if (y == 0 || y == 21) return '-';
    if (x == 0 || x == 71) return '|';
    if ((y <= 2 || y >= 19) && (x <= 3 || x >= 68)) return 219;
    if ((y == 1 || y == 20) && x >= 34 && x <= 37) return 219;
    return ' ';
}

void refrescarBolas(void)
{
    int i;
    for (i = 8; i >= siguiente; i--)
        escribirEn(mesa[i].x, mesa[i].y, '0' + mesa[i].etiqueta);
}

void estado(int turno)
{
    escribirEn(0, 22, ' ');
    printf("Jugador %d | Bola %d | Mira: %-6s %-9s | J1: %d  J2: %d\n", turno, siguiente + 1,
           miraY < 0 ? "arriba" : "abajo", miraX < 0 ? "izquierda" : "derecha", enUno, enDos);
    printf(" Cada flecha corrige la mira y dispara");
}

int disparo(Bola *b, int dx, int dy)
{
    int rebotes = 0;
    while (1) {
        int pared = fondo(b->x + dx, b->y + dy);
        if (pared == '-' || pared == '|') {
            if (++rebotes == 3) return 0;
            if (pared == '-') dy = -dy;
            else dx = -dx;
            continue;
        }
        escribirEn(b->x, b->y, ' ');
        if (pared == 219) return 1;
        b->x += dx;
        b->y += dy;
        refrescarBolas();
        Sleep(30);
    }
}

int main(void)
{
    int i, x, y, tecla, turno = 1;
    time_t partida;

    srand((unsigned)time(NULL));
    for (i = 0; i < 9; i++) {
        mesa[i].etiqueta = i + 1;
        mesa[i].x = 5 + rand() % 62;
        mesa[i].y = 3 + rand() % 16;
        for (x = 0; x < i; x++) {
            if (mesa[x].x == mesa[i].x && mesa[x].y == mesa[i].y) {
                i--;
                break;
            }
        }
    }
    printf("BOLA 9\nDos jugadores, tres minutos.\nToque cualquier tecla para ir a la mesa...");
    getch();
    system("cls");
    for (y = 0; y < 22; y++) {
        for (x = 0; x < 72; x++) putchar(fondo(x, y));
        putchar('\n');
    }
    partida = time(NULL);

    while (siguiente < 9 && difftime(time(NULL), partida) < 180) {
        refrescarBolas();
        estado(turno);
        printf("    Quedan %3.0f s", 180 - difftime(time(NULL), partida));
        if (!kbhit()) {
            Sleep(100);
            continue;
        }
        tecla = getch();
        if (tecla == 0 || tecla == 224) {
            tecla = getch();
            if (tecla == 72) miraY = -1;
            else if (tecla == 80) miraY = 1;
            else if (tecla == 75) miraX = -1;
            else if (tecla == 77) miraX = 1;
            else continue;
            if (disparo(&mesa[siguiente], miraX, miraY)) {
                if (turno == 1) cajaUno[enUno++] = mesa[siguiente];
                else cajaDos[enDos++] = mesa[siguiente];
                siguiente++;
            }
            turno = turno == 1 ? 2 : 1;
        }
    }

    system("cls");
    printf("%-12s%-14s%s\n", "", "ENTRONADAS", "NO ENTRONADAS");
    printf("%-12s%-14d%d\n", "Jugador 1", enUno, 9 - enUno);
    printf("%-12s%-14d%d\n\n", "Jugador 2", enDos, 9 - enDos);
    if (enUno != enDos) printf("La victoria es para el Jugador %d\n", enUno > enDos ? 1 : 2);
    else printf("Terminaron en empate\n");
    getch();
    return 0;
}
