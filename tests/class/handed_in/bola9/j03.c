#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>

#define IZQ 4
#define DER 73
#define SUP 1
#define INF 20

typedef struct { int num, x, y; } Bola;

Bola b[9];
Bola guardadas[2][9];
int total[2], errados[2];
char nombre[2][30];
int tx[6] = {IZQ, 38, DER-2, IZQ, 38, DER-2};
int ty[6] = {SUP, SUP, SUP, INF, INF, INF};

void ir(int x, int y)
{
    COORD c = {x, y};
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), c);
}

int tronera(int x, int y)
{
    int k;
    for (k = 0; k < 6; k++)
        if (y == ty[k] && x >= tx[k] && x <= tx[k] + 2) return 1;
    return 0;
}

/* pinta lo que hay en una casilla */
void casilla(int x, int y, int desde)
{
    int k;
    ir(x, y);
    for (k = desde; k < 9; k++)
        if (b[k].x == x && b[k].y == y) { printf("%d", b[k].num); return; }
    if (tronera(x, y)) printf("%c", 219);
    else if (y == SUP || y == INF) printf("%c", 196);
    else if (x == IZQ || x == DER) printf("%c", 179);
    else printf(" ");
}

int tiro(int n, int vx, int vy)
{
    int r = 0, ax, ay;
    /* si esta pegada a la banda sale hacia adentro */
    if (b[n].x == IZQ) vx = 1;
    if (b[n].x == DER) vx = -1;
    if (b[n].y == SUP) vy = 1;
    if (b[n].y == INF) vy = -1;
    while (r < 3) {
        ax = b[n].x; ay = b[n].y;
        b[n].x += vx; b[n].y += vy;
        casilla(ax, ay, n);
        casilla(b[n].x, b[n].y, n);
        Sleep(35);
        if (tronera(b[n].x, b[n].y)) {
            casilla(b[n].x, b[n].y, n + 1);
            return 1;
        }
        if (b[n].x == IZQ || b[n].x == DER) { vx = -vx; r++; }
        if (b[n].y == SUP || b[n].y == INF) { vy = -vy; r++; }
    }
    return 0;
}

int main()
{
    int i, k, x, y, rep, n = 0, j = 0, t, vx, vy;
    srand(time(0));
    printf("Nombre del primer jugador: ");
    scanf("%29s", nombre[0]);
    printf("Nombre del segundo jugador: ");
    scanf("%29s", nombre[1]);
    for (i = 0; i < 9; i++) {
        b[i].num = i + 1;
        do {
            b[i].x = IZQ + 1 + rand() % 68;
            b[i].y = SUP + 1 + rand() % 18;
            rep = 0;
            for (k = 0; k < i; k++)
                if (b[k].x == b[i].x && b[k].y == b[i].y) rep = 1;
        } while (rep);
    }
    system("cls");
    for (y = SUP; y <= INF; y++)
        for (x = IZQ; x <= DER; x++) casilla(x, y, 0);
    while (n < 9) {
        ir(IZQ, 22);
        printf("Tira %s (bola %d)                              ", nombre[j], n + 1);
        ir(IZQ, 23);
        printf("%s: %d    %s: %d", nombre[0], total[0], nombre[1], total[1]);
        t = getch();
        if (t != 224 && t != 0) continue;
        switch (getch()) {
            case 72: vx = -1; vy = -1; break;
            case 77: vx = 1;  vy = -1; break;
            case 80: vx = 1;  vy = 1;  break;
            case 75: vx = -1; vy = 1;  break;
            default: continue;
        }
        if (tiro(n, vx, vy)) guardadas[j][total[j]++] = b[n++];
        else errados[j]++;
        j = 1 - j;
    }
    system("cls");
    printf("%-15s %12s %15s\n", "JUGADOR", "ENTRONADAS", "NO ENTRONADAS");
    for (i = 0; i < 2; i++)
        printf("%-15s %12d %15d\n", nombre[i], total[i], errados[i]);
    printf("\nGanador: %s\n", total[0] > total[1] ? nombre[0] : nombre[1]);
    system("pause");
    return 0;
}
